#include "screens/files_service.h"

#include "core/context.h"
#include "core/language.h"
#include "core/messages.h"
#include "core/paths.h"
#include "faults/guard.h"
#include "services/chart_files/chart_files.h"
#include "services/file_watch.h"
#include "services/files.h"
#include "services/library/library.h"
#include "services/song_pictures.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

enum { MAX_SAVED_BYTES = 16 << 20 };

static const char *adopt_text(bachi_ctx *ctx, char *text) {
    return text ? context_adopt(ctx, text, strlen(text) + 1) : NULL;
}

static bachi_file read_for_screen(bachi_ctx *ctx, const char *path, uint64_t limit) {
    if (!context_requires(ctx, path, "a path"))
        return (bachi_file){.error = "no path was given"};
    g_autoptr(GError) error = NULL;
    guard_excuse(true);
    GBytes *file = files_load(path, limit, &error);
    guard_excuse(false);
    if (!file)
        return (bachi_file){.error = adopt_text(ctx, g_strdup(error->message))};
    gsize length;
    char *bytes = g_bytes_unref_to_data(file, &length);
    return (bachi_file){context_adopt(ctx, bytes, length), length, NULL};
}

static const char *find(bachi_ctx *ctx, const char *chart_path, const char *name,
                        chart_file_kind kind) {
    if (!context_requires(ctx, chart_path, "a chart's path") ||
        !context_requires(ctx, name, "a file name"))
        return NULL;
    g_auto(GStrv) folders = library_folders();
    guard_excuse(true);
    const chart_file found =
        chart_files_find(&(chart_place){chart_path, folders, NULL}, name, kind);
    guard_excuse(false);
    if (found.is_refused)
        messages_flash(
            MESSAGE_ERROR,
            worded("%s: \"%s\" is refused, as it lies outside the folders that this chart may use",
                   "%s: 「%s」は譜面が使えるフォルダーの外にあるため、開きません"),
            chart_path, name);
    else if (kind == CHART_FILE_AUDIO && *name && !found.path)
        messages_flash(MESSAGE_ERROR,
                       worded("%s: its audio \"%s\" is missing, so it plays in silence",
                              "%s: 音源「%s」が見つからないため、無音で再生します"),
                       chart_path, name);
    return adopt_text(ctx, found.path);
}

static const char *find_beside(bachi_ctx *ctx, const char *chart_path, const char *name) {
    return find(ctx, chart_path, name, CHART_FILE_OTHER);
}

static const char *find_audio(bachi_ctx *ctx, const char *chart_path, const char *name) {
    return find(ctx, chart_path, name, CHART_FILE_AUDIO);
}

static char *saved_path(bachi_ctx *ctx, const char *name) {
    if (name && g_regex_match_simple("^[A-Za-z0-9_-][A-Za-z0-9_.-]{0,99}$", name,
                                     G_REGEX_RAW | G_REGEX_DOLLAR_ENDONLY, 0))
        return g_build_filename(paths.data, "plugin-data", ctx->plugin_id, name, NULL);
    context_blame(ctx, "named its saved data \"%s\"; use letters, digits, _, - and .",
                  name ? name : "");
    return NULL;
}

static bachi_file load_saved(bachi_ctx *ctx, const char *name) {
    g_autofree char *path = saved_path(ctx, name);
    bool absent = !path || (access(path, F_OK) != 0 && errno == ENOENT);
    return absent ? (bachi_file){0} : read_for_screen(ctx, path, MAX_SAVED_BYTES);
}

static bool save(bachi_ctx *ctx, const char *name, const void *bytes, uint64_t length) {
    g_autofree char *path = saved_path(ctx, name);
    if (length > MAX_SAVED_BYTES)
        context_blame(ctx, "saved more than 16 MiB as \"%s\"", name ? name : "");
    if (!context_requires(ctx, bytes, "the bytes to save") || ctx->failure ||
        files_discards_saves())
        return !ctx->failure;
    g_autofree char *folder = g_path_get_dirname(path);
    g_autoptr(GError) error = NULL;
    guard_excuse(true);
    g_mkdir_with_parents(folder, 0700);
    if (!g_file_set_contents(path, bytes, (gssize)length, &error))
        messages_flash(MESSAGE_ERROR,
                       worded("plugin \"%s\" could not save its data: %s",
                              "プラグイン「%s」のデータを保存できませんでした: %s"),
                       ctx->plugin_id, worded_error(error));
    guard_excuse(false);
    return !error;
}

const bachi_files files_service = {
    sizeof(bachi_files), read_for_screen, find_beside, load_saved,      save,
    song_picture,        song_backdrop,   find_audio,  file_watch_open, file_watch_was_saved};
