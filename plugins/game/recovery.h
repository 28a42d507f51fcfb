/* Picks a play up again after hot reload has had to throw its state away. The host has kept the
 * song going, and the log of hits, pauses and the save. */
#ifndef GAME_RECOVERY_H
#define GAME_RECOVERY_H

#include "state.h"
#include <bachi/plugin.h>

/* Actions in the log that no press has. */
enum { RECOVERY_SAVE = 0x10000, RECOVERY_NEXT_SONG, RECOVERY_EDIT, RECOVERY_PASS };

void recovery_note_pause(bachi_ctx *ctx, bool paused);
void recovery_note_save(bachi_ctx *ctx);
void recovery_note_next_song(bachi_ctx *ctx);
/* The seat has joined an edited chart at `song_us`. */
void recovery_note_edit(bachi_ctx *ctx, uint32_t seat, int64_t song_us);
/* A pass of a practice has begun, at a speed in tenths. */
void recovery_note_pass(bachi_ctx *ctx, int64_t from_us, uint32_t speed);
/* Leaves both alone if the log has none. */
void recovery_find_pass(bachi_ctx *ctx, int64_t *from_us, uint32_t *speed);
bool recovery_was_saved(bachi_ctx *ctx);
bool recovery_was_paused(bachi_ctx *ctx);

/* In the first update: brings the new state up to just before that frame's presses. */
void recovery_catch_up(bachi_ctx *ctx, game_state *game, const bachi_frame *frame);

#endif
