/* One seat's board of the timing page. Its elements are named "solo_timing_…", or "duet_timing_…"
 * when two played. */
#ifndef RESULT_GRAPHS_H
#define RESULT_GRAPHS_H

#include "analysis.h"

/* `grown` runs from 0 to 1 as the page opens. `advice` is the line along the board's head. */
void graphs_draw(bachi_ctx *ctx, const result_analysis *analysis, uint32_t seat, float grown,
                 const char *advice);

#endif
