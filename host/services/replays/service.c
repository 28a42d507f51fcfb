#include "services/replays/service.h"

#include "core/context.h"
#include "core/language.h"
#include "core/messages.h"
#include "faults/guard.h"
#include "services/files.h"
#include "services/library/library.h"
#include "services/replays/replays.h"
#include "services/scores/stored.h"

#include <string.h>

bachi_file replays_lend(bachi_ctx *ctx, GBytes *file, const char *error) {
    if (!file)
        return (bachi_file){.error = context_adopt(ctx, g_strdup(error), strlen(error) + 1)};
    size_t size = 0;
    const char *bytes = g_bytes_get_data(file, &size);
    char *copy = g_string_free(g_string_new_len(bytes, (gssize)size), FALSE);
    return (bachi_file){context_adopt(ctx, copy, size + 1), size, NULL};
}

static bachi_file lend_path(bachi_ctx *ctx, const char *path, const GError *error) {
    g_autoptr(GBytes) text = path ? g_bytes_new(path, strlen(path)) : NULL;
    return replays_lend(ctx, text, error ? error->message : "");
}

static GBytes *borrow(bachi_file replay) {
    return g_bytes_new_static(replay.bytes, replay.bytes ? replay.length : 0);
}

bachi_file replays_stored(bachi_ctx *ctx, int64_t id) {
    g_autoptr(GError) error = NULL;
    guard_excuse(true);
    g_autoptr(GBytes) file = stored_replay(id, &error);
    guard_excuse(false);
    return replays_lend(ctx, file, error ? error->message : "");
}

const char *replays_export_for(bachi_ctx *ctx, bachi_file replay) {
    if (files_discards_saves())
        return NULL;
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) file = borrow(replay);
    guard_excuse(true);
    g_autofree char *path = replays_export(file, NULL, &error);
    guard_excuse(false);
    if (path)
        messages_flash(MESSAGE_NOTICE,
                       worded("The replay is saved as %s", "リプレイを %s に保存しました"), path);
    else
        messages_flash(
            MESSAGE_ERROR,
            worded("The replay could not be saved: %s", "リプレイを保存できませんでした: %s"),
            !replay.bytes && replay.error ? replay.error : worded_error(error));
    return path ? lend_path(ctx, path, NULL).bytes : NULL;
}

bachi_file replays_chart_for(bachi_ctx *ctx, bachi_file replay, const char *replay_path) {
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) file = borrow(replay);
    g_auto(GStrv) folders = library_folders();
    guard_excuse(true);
    g_autofree char *path = replays_find_chart(file, replay_path, folders, &error);
    guard_excuse(false);
    return lend_path(ctx, path, error);
}
