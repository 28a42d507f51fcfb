/* Timing feedback during play: early and late marks, the error meter and the song's own offset. */
#ifndef GAME_TIMING_H
#define GAME_TIMING_H

#include "../view/parts.h"

/* Takes the judgement of a note that was hit. */
void timing_hear(game_errors *errors, const taiko_event *event, int64_t at);

void timing_prepare(bachi_ctx *ctx, const game_song *song);
/* Call it before the notes are drawn, so that it can hide none. */
void timing_draw(const seat_view *view);
/* Says what offset the song has, if any. */
void timing_draw_song_offset(bachi_ctx *ctx, const game_song *song, float fade);

void timing_report(bachi_ctx *ctx, const game_state *game);

#endif
