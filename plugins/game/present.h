/* The screen's `draw` and `report`: what a player and a script see of the state. */
#ifndef GAME_PRESENT_H
#define GAME_PRESENT_H

#include <bachi/base.h>

void present_draw(bachi_ctx *ctx, const void *state);
void present_report(bachi_ctx *ctx, const void *state);

#endif
