#include "dev/reload.h"

#include "core/clock.h"
#include "core/messages.h"
#include "core/watcher.h"
#include "screens/stage.h"
#include "services/file_watch.h"
#include "services/scenes/scenes.h"
#include "services/skin/folder.h"
#include "services/skin/music.h"

#include <errno.h>
#include <stdatomic.h>

enum { SKIN_DEPTH = 8 };

static watcher *plugin_watcher, *skin_watcher;
static reload_record latest;
static atomic_bool restart_wanted;

static void watch(watcher *target, const char *folder, int depth) {
    if (!watcher_add(target, folder, depth))
        messages_flash(MESSAGE_ERROR, "%s cannot be watched for changes: %s", folder,
                       g_strerror(errno));
}

static void record(const char *path) {
    latest = (reload_record){latest.count + 1, g_intern_string(path), clock_now(), 0};
}

static void on_plugin_loaded(plugin *owner, const plugin_build *before) {
    if (owner->skin)
        watch(skin_watcher, owner->skin, SKIN_DEPTH);
    record(owner->path);
    stage_take_build(owner, before);
}

static void watch_skin(void) {
    layer_list layers = layers_for(NULL);
    for (int i = 0; i < layers.count; i++)
        watch(skin_watcher, layers.roots[i], SKIN_DEPTH);
}

static void follow_skin_files(void) {
    skin_folders_follow_disk();
    scenes_follow_disk();
    skin_music_follow_disk();
}

void reload_whole_skin(void) {
    if (skin_watcher)
        watch_skin();
    skin_folders_mark_stale(NULL);
    follow_skin_files();
}

void reload_start(void) {
    plugin_watcher = watcher_new(NULL);
    skin_watcher = watcher_new(NULL);
    for (const plugin_folder *folder = discovery_folders(); folder->path; folder++) {
        g_mkdir_with_parents(folder->path, 0700);
        watch(plugin_watcher, folder->path, 1);
    }
    watch_skin();
    loader_allow_reloads();
    file_watch_allow();
    registry_follow_disk(NULL, true, on_plugin_loaded);
    latest = (reload_record){0};
}

/* Only the file that was finished is read: a linker may be half way through its neighbour. */
static void on_plugin_file(const char *path, bool is_folder, void *unused) {
    (void)unused;
    if (path && watcher_saw_removal(plugin_watcher))
        messages_clear(path);
    else if (!path || is_folder || g_str_has_suffix(path, ".so"))
        registry_follow_disk(path, true, on_plugin_loaded);
}

static void on_skin_file(const char *path, bool is_folder, void *unused) {
    (void)unused;
    bool is_skin_file =
        path && (asset_kind_of(path) != ASSET_KINDS || g_str_has_suffix(path, ".lua"));
    if (is_skin_file)
        record(path);
    if (is_skin_file || is_folder || !path)
        skin_folders_mark_stale(is_skin_file ? path : NULL);
}

void reload_poll(void) {
    if (!plugin_watcher)
        return;
    int64_t began_us = g_get_monotonic_time();
    unsigned count = latest.count;
    if (watcher_poll(skin_watcher, on_skin_file, NULL))
        follow_skin_files();
    watcher_poll(plugin_watcher, on_plugin_file, NULL);
    if (atomic_exchange(&restart_wanted, false))
        stage_restart();
    if (latest.count != count)
        latest.took_us = g_get_monotonic_time() - began_us;
}

const reload_record *reload_latest(void) {
    return &latest;
}

void reload_ask_for_restart(void) {
    restart_wanted = true;
}
