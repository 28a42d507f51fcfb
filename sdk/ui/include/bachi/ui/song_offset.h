/* The offset that is kept for one song, on top of the audio offset and with the same sign. It is
 * shared by all profiles and by the song's courses. */
#ifndef BACHI_UI_SONG_OFFSET_H
#define BACHI_UI_SONG_OFFSET_H

#include <bachi/base.h>

enum { UI_MAX_SONG_OFFSET_MS = 500 };

/* `song` is a taiko_sync_key(). Zero if it has none. */
int32_t ui_song_offset_ms(bachi_ctx *ctx, uint64_t song);

/* Holds it within the limit either way. Zero clears it. */
void ui_set_song_offset(bachi_ctx *ctx, uint64_t song, int32_t offset_ms);

#endif
