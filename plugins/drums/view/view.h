/* Draws the drum set-up screen. */
#ifndef DRUMS_VIEW_H
#define DRUMS_VIEW_H

#include "../state.h"

void view_prepare(bachi_ctx *ctx, drums_state *state);
void view_draw(bachi_ctx *ctx, const void *memory);

#endif
