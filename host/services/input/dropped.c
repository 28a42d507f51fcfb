#include "services/input/dropped.h"

#include "core/rest.h"

#include <glib.h>

static GMutex lock;
static GQueue dropped = G_QUEUE_INIT;

void dropped_add(const char *path) {
    g_mutex_lock(&lock);
    g_queue_push_tail(&dropped, g_canonicalize_filename(path, NULL));
    g_mutex_unlock(&lock);
    rest_disturb();
}

char *dropped_take(void) {
    g_mutex_lock(&lock);
    char *path = g_queue_pop_head(&dropped);
    g_mutex_unlock(&lock);
    return path;
}
