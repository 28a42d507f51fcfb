/* Small steps that every phase takes. */
#ifndef SELECT_MACHINE_H
#define SELECT_MACHINE_H

#include "state.h"

void machine_set_phase(bachi_ctx *ctx, select_state *select, select_phase phase);
/* Shows why something cannot be done. */
void machine_refuse(bachi_ctx *ctx, select_state *select, select_notice notice);
/* Moves along a row that does not wrap, with a sound. False at its end. */
bool machine_slide(bachi_ctx *ctx, int32_t *place, int32_t by, int32_t first, int32_t last);
/* Whether this is the second of two quick ka on one side, which jump. */
bool machine_completes_pair(select_state *select, const bachi_event *event);

#endif
