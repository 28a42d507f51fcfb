#include <bachi/ui/song_offset.h>

#include <bachi/ui/ease.h>
#include <bachi/ui/element.h>
#include <bachi/ui/services.h>
#include <inttypes.h>
#include <stdlib.h>

/* Both seats hear one clock, so the offsets are kept by the profile that always exists. */
enum { KEEPER = 1 };

/* The 1 is the version of what is stored. */
static ui_name key_of(uint64_t song) {
    return ui_format("song_offset/1/%016" PRIx64, song);
}

static int32_t bounded(long offset_ms) {
    return (int32_t)ui_clamp((float)offset_ms, -UI_MAX_SONG_OFFSET_MS, UI_MAX_SONG_OFFSET_MS);
}

int32_t ui_song_offset_ms(bachi_ctx *ctx, uint64_t song) {
    const char *stored = bachi.players->preference(ctx, KEEPER, key_of(song).text);
    return stored ? bounded(strtol(stored, NULL, 10)) : 0;
}

void ui_set_song_offset(bachi_ctx *ctx, uint64_t song, int32_t offset_ms) {
    bachi.players->set_preference(ctx, KEEPER, key_of(song).text,
                                  offset_ms ? ui_format("%d", bounded(offset_ms)).text : NULL);
}
