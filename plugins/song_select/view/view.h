/* Draws the song select from its state. It changes nothing but `select->view`. */
#ifndef SELECT_VIEW_H
#define SELECT_VIEW_H

#include "../state.h"

/* At the end of `enter`. */
void view_prepare(bachi_ctx *ctx, select_state *select);
/* At the end of each update. */
void view_update(bachi_ctx *ctx, select_state *select, int64_t ambient_us);
void view_draw(bachi_ctx *ctx, const select_state *select);

#endif
