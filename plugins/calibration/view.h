#ifndef CALIBRATION_VIEW_H
#define CALIBRATION_VIEW_H

#include "state.h"

void view_prepare(bachi_ctx *ctx);
void view_draw(bachi_ctx *ctx, const calibration_state *state);

/* What the guide is saying. Valid until the callback returns. */
const char *view_speech(bachi_ctx *ctx, const calibration_state *state);

/* The finished run's taps, in order from left to right, and the later the higher. */
void scatter_draw(bachi_ctx *ctx, const calibration_state *state);

#endif
