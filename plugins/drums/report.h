/* The screen's state, for scripts. */
#ifndef DRUMS_REPORT_H
#define DRUMS_REPORT_H

#include "state.h"

void report_state(bachi_ctx *ctx, const void *memory);

#endif
