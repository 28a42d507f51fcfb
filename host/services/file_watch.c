#include "services/file_watch.h"

#include "core/context.h"
#include "core/messages.h"
#include "core/watcher.h"

#include <errno.h>
#include <stdlib.h>

enum { MAX_LINKS = 40 };

/* Editors replace files, so it is their folders that are watched. */
typedef struct file_watch {
    char *path;
    GPtrArray *names; /* the file's path and that of each link on the way, with real folders */
    bool saved;
} file_watch;

static bool is_allowed;
static watcher *folders; /* NULL while there are no watches */
static GSList *watches;

void file_watch_allow(void) {
    is_allowed = true;
}

static void follow_links(file_watch *watch) {
    g_ptr_array_set_size(watch->names, 0);
    g_autofree char *path = g_strdup(watch->path);
    while (path && watch->names->len < MAX_LINKS) {
        g_autofree char *given_folder = g_path_get_dirname(path);
        g_autofree char *name = g_path_get_basename(path);
        g_autofree char *folder = realpath(given_folder, NULL);
        if (!folder || !watcher_add(folders, folder, 0)) {
            messages_flash(MESSAGE_ERROR, "%s cannot be watched for changes: %s", watch->path,
                           g_strerror(errno));
            return;
        }
        g_ptr_array_add(watch->names, g_build_filename(folder, name, NULL));
        g_autofree char *target = g_file_read_link(path, NULL);
        g_free(path);
        path = target && !g_path_is_absolute(target) ? g_build_filename(folder, target, NULL)
                                                     : g_steal_pointer(&target);
    }
}

static void close_watch(gpointer data) {
    file_watch *watch = data;
    watches = g_slist_remove(watches, watch);
    if (!watches)
        g_clear_pointer(&folders, watcher_free);
    g_ptr_array_unref(watch->names);
    g_free(watch->path);
    g_free(watch);
}

bachi_watch file_watch_open(bachi_ctx *ctx, const char *path) {
    if (!context_requires(ctx, path, "a path") || !is_allowed)
        return (bachi_watch){0};
    if (!folders)
        folders = watcher_new(NULL);
    file_watch *watch = g_new0(file_watch, 1);
    watch->path = g_strdup(path);
    watch->names = g_ptr_array_new_with_free_func(g_free);
    watches = g_slist_prepend(watches, watch);
    follow_links(watch);
    return (bachi_watch){context_book(ctx, HANDLE_WATCH, watch, close_watch)};
}

/* A file that has gone is half way through a save, as when vim moves it aside. */
static void on_change(const char *path, bool is_folder, void *unused) {
    (void)is_folder, (void)unused;
    for (const GSList *each = watches; each; each = each->next) {
        file_watch *watch = each->data;
        if (!path || g_ptr_array_find_with_equal_func(watch->names, path, g_str_equal, NULL))
            watch->saved = !watcher_saw_removal(folders);
    }
}

bool file_watch_was_saved(bachi_ctx *ctx, bachi_watch handle) {
    file_watch *watch = context_resolve(ctx, HANDLE_WATCH, handle.id);
    if (!watch)
        return false;
    watcher_poll(folders, on_change, NULL);
    if (!watch->saved)
        return false;
    watch->saved = false;
    follow_links(watch);
    return true;
}
