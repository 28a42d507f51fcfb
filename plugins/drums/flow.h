/* Moving between phases, and following the pads. */
#ifndef DRUMS_FLOW_H
#define DRUMS_FLOW_H

#include "state.h"

void flow_set_phase(bachi_ctx *ctx, drums_state *state, drums_phase phase, drums_row_kind cursor);

/* Opens the pad's monitor, or its set-up if it has no layout. */
void flow_open_pad(bachi_ctx *ctx, drums_state *state, uint32_t slot);

/* These act on the watched pad. */
void flow_begin_set_up(bachi_ctx *ctx, drums_state *state);
void flow_set_filter(bachi_ctx *ctx, drums_state *state, filter_times times);
void flow_forget(bachi_ctx *ctx, drums_state *state);

/* One step up, and from the list to the previous screen. */
void flow_back(bachi_ctx *ctx, drums_state *state);

/* Takes in the frame's plugs, unplugs and raw hits. */
void flow_follow_pads(bachi_ctx *ctx, drums_state *state);

#endif
