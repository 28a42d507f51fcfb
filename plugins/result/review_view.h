/* Draws the timing page, and the hints that lead to it. */
#ifndef RESULT_REVIEW_VIEW_H
#define RESULT_REVIEW_VIEW_H

#include "review.h"

void review_draw(bachi_ctx *ctx, const result_review *review, const ui_show *show);

/* Draws the page unseen, so that its text is ready when it opens. */
void review_draw_ahead(bachi_ctx *ctx, const result_review *review, const ui_show *show);

/* As ui_show_draw_footer, for either page. */
void review_draw_footer(bachi_ctx *ctx, const result_review *review, const ui_show *show,
                        uint32_t seat_count);

#endif
