#include "services/skin/music.h"

#include "core/context.h"
#include "core/messages.h"
#include "services/layers.h"
#include "services/skin/folder.h"

#include <string.h>

enum { CHANGEOVER_US = 200000, MAX_DEPTH = 4 };

static struct {
    char *name;              /* NULL for silence */
    const char *plugin_skin; /* interned */
    uint32_t visit;          /* the last to ask */
    float volume;
    char *path, *spare_path; /* the topmost file of that name, and the next below it */
    uint64_t stamp;
} wanted;

static void note_file(const char *path, const char *name, void *found) {
    size_t stem_length = strlen(wanted.name);
    if (asset_kind_of(name) == ASSET_SOUND && g_str_has_prefix(name, wanted.name) &&
        strrchr(name, '.') == name + stem_length) {
        g_free(*(char **)found);
        *(char **)found = g_strdup(path);
    }
}

static void find_files(void) {
    g_clear_pointer(&wanted.path, g_free);
    g_clear_pointer(&wanted.spare_path, g_free);
    layer_list layers = layers_for(wanted.plugin_skin);
    for (int i = 0; wanted.name && i < layers.count && !wanted.spare_path; i++)
        layers_walk(layers.roots[i], "music", MAX_DEPTH, note_file,
                    wanted.path ? &wanted.spare_path : &wanted.path);
    wanted.stamp = file_stamp(wanted.path);
}

static void order(int64_t fade_us) {
    audio_music_file file = {wanted.path, wanted.spare_path, wanted.stamp};
    audio_music(wanted.path ? &file : NULL, wanted.volume, fade_us);
}

static void choose(const char *name, const char *plugin_skin) {
    bool same_name = g_strcmp0(name, wanted.name) == 0;
    if (same_name && plugin_skin == wanted.plugin_skin)
        return;
    bool known_missing = same_name && !wanted.path;
    g_free(wanted.name);
    wanted.name = g_strdup(name);
    wanted.plugin_skin = plugin_skin;
    find_files();
    if (name && !wanted.path && !known_missing)
        messages_flash(MESSAGE_ERROR, "the skin has no music \"%s\" in music/", name);
}

void skin_music_play(bachi_ctx *ctx, const char *name, float volume, int64_t fade_us) {
    choose(name, ctx->skin->plugin_skin);
    wanted.visit = ctx->serial;
    wanted.volume = volume;
    order(fade_us);
}

void skin_music_drop_unclaimed(const bachi_ctx *ctx) {
    if (!wanted.name || wanted.visit == ctx->serial)
        return;
    choose(NULL, NULL);
    order(CHANGEOVER_US);
}

void skin_music_follow_disk(void) {
    uint64_t stamp_before = wanted.stamp;
    find_files();
    if (wanted.stamp != stamp_before)
        order(CHANGEOVER_US);
}
