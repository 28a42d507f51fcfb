/* The title's demonstration, which plays itself for a while and stores nothing. */
#ifndef GAME_DEMO_H
#define GAME_DEMO_H

#include "clock.h"

/* Returns false: it has no ending or result. */
bool demo_advance(game_frame *frame);

/* Once a frame: fades the song and goes back when the time is up, or soon after the last note. */
void demo_update(bachi_ctx *ctx, game_state *game);

/* Any press leaves. */
game_request demo_press(game_frame *frame, const bachi_event *event);

#endif
