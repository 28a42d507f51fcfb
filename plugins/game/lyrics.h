/* The song's lyrics: those of its lyrics file, or else of its #LYRIC lines. */
#ifndef GAME_LYRICS_H
#define GAME_LYRICS_H

#include "state.h"

/* Waits for the disk. A file that cannot be had gives a warning, and leaves the chart's own. */
void lyrics_load(bachi_ctx *ctx, game_song *song);

/* Whether the first mascot has left his place, to stand beside what he is saying. */
bool lyrics_call_mascot(bachi_ctx *ctx, const game_state *game);

/* Once a frame: the mascot calls out as he begins to speak a line. */
void lyrics_update(bachi_ctx *ctx, game_state *game);

/* Before a song: has its lines rasterised. */
void lyrics_prepare(bachi_ctx *ctx, const game_state *game);
void lyrics_draw(bachi_ctx *ctx, const game_state *game);
void lyrics_report(bachi_ctx *ctx, const game_state *game);

#endif
