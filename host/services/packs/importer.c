#include "services/packs/importer.h"

#include "core/clock.h"
#include "core/language.h"
#include "core/messages.h"
#include "core/slice.h"
#include "faults/guard.h"
#include "services/chime.h"
#include "services/packs/pack.h"

#include <stdatomic.h>
#include <sys/resource.h>

enum { NICENESS = 10, NEWS_US = 50000 };
#define PROGRESS_KEY "import"

static GThreadPool *worker;
static atomic_bool is_stopping;
/* Of the import in hand. */
static const char *pack_name;
static _Atomic int64_t next_news_us;

static bool show_progress(double share) {
    const int64_t now_us = g_get_monotonic_time();
    if (now_us >= next_news_us) {
        next_news_us = now_us + NEWS_US;
        messages_progress(PROGRESS_KEY, (float)share, worded("Importing %s…", "%s を取り込み中…"),
                          pack_name);
    }
    return !is_stopping;
}

static void import(const char *path) {
    g_autofree char *name = g_path_get_basename(path);
    pack_name = name;
    next_news_us = 0;
    g_autoptr(GError) error = NULL;
    pack_result result = {0};
    const bool imported = show_progress(0) && pack_import(path, show_progress, &result, &error);
    messages_clear(PROGRESS_KEY);
    g_autofree char *folder = imported ? g_path_get_basename(result.folder) : NULL;
    g_free(result.folder);
    chime_ask(imported ? "success" : "refuse");
    if (error)
        messages_flash(MESSAGE_ERROR, "%s: %s", name, error->message);
    else if (result.was_there)
        messages_flash(
            MESSAGE_NOTICE,
            worded("%s is already in your songs, as \"%s\"", "%s は「%s」に取り込み済みです"), name,
            folder);
    else if (imported)
        messages_flash(MESSAGE_NOTICE,
                       worded("%s is now in your songs, as \"%s\"", "%s を「%s」に取り込みました"),
                       name, folder);
}

static void work(gpointer path, gpointer unused) {
    (void)unused;
    slice_set(SLICE_BACKGROUND);
    /* On Linux, this holds for one thread and those that it starts. */
    setpriority(PRIO_PROCESS, 0, MAX(getpriority(PRIO_PROCESS, 0), NICENESS));
    import(path);
    g_free(path);
}

void importer_add(const char *path) {
    if (clock_is_virtual()) {
        guard_excuse(true);
        import(path);
        guard_excuse(false);
        return;
    }
    if (!worker)
        worker = g_thread_pool_new(work, NULL, 1, TRUE, NULL);
    g_thread_pool_push(worker, g_strdup(path), NULL);
}

void importer_stop(void) {
    is_stopping = true;
    if (worker)
        g_thread_pool_free(g_steal_pointer(&worker), FALSE, TRUE);
}
