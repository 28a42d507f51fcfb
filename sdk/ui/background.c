#include <bachi/ui/background.h>

#include <bachi/ui/services.h>
#include <string.h>

#define FOLDER "backgrounds"

/* FNV-1a. The plain title is the same for every course and language, wherever the chart is kept. */
static uint32_t song_hash(const taiko_song *song, const char *title) {
    const char *plain = song->headers.title[TAIKO_LANGUAGE_PLAIN];
    uint32_t hash = 2166136261U;
    for (const char *c = plain[0] ? plain : title; *c; c++) {
        hash = (hash ^ (uint8_t)*c) * 16777619U;
    }
    return hash;
}

/* The preset is only ever compared with the skin's own list, so it cannot name a path. */
ui_name ui_background(bachi_ctx *ctx, const taiko_song *song, const taiko_body *body,
                      const char *title) {
    uint32_t count = 0;
    for (const char *name; (name = bachi.skin->script_name(ctx, FOLDER, count)); count++) {
        if (strcmp(name, body->headers.scene_preset) == 0) {
            return ui_format(FOLDER "/%s", name);
        }
    }
    const char *picked =
        count ? bachi.skin->script_name(ctx, FOLDER, song_hash(song, title) % count) : NULL;
    return picked ? ui_format(FOLDER "/%s", picked) : (ui_name){0};
}
