/* The ring of boxes: what it lists, and where its cursor is. */
#ifndef SELECT_WHEEL_H
#define SELECT_WHEEL_H

#include "state.h"

/* The item `offset` boxes after the cursor, round the ring, or NULL for the Back box. */
const bachi_item *wheel_box(bachi_ctx *ctx, const select_wheel *wheel, int32_t offset);

/* What is written on a box; NULL is the Back box. The layout words those without a title, in the
 * elements label_back, label_favourites, label_recent, label_new, label_recommended,
 * label_difficulty and label_search. */
const char *wheel_label(bachi_ctx *ctx, const bachi_item *box);

/* How far the ring has still to turn, in boxes: draw the box at offset n in place n + this. */
float wheel_slide(const select_wheel *wheel, int64_t now_at);

/* How far a box, `distance` from the middle, has run on past its place as the ring stops: about 1
 * at most after one step, with the sign of its travel. Outer boxes follow later. */
float wheel_sway(const select_wheel *wheel, float distance, int64_t now_at);

bool wheel_is_at_top(const select_wheel *wheel);

/* Shows a place with the cursor on `box`, or on its first item if it has no such box. */
void wheel_show(bachi_ctx *ctx, select_wheel *wheel, const select_place *place, bachi_item_id box,
                int64_t at);
void wheel_enter(bachi_ctx *ctx, select_wheel *wheel, const select_place *place, int64_t at);
/* Goes one step up, on to the box that led here. Not for the top level. */
void wheel_leave(bachi_ctx *ctx, select_wheel *wheel, int64_t at);
void wheel_turn(bachi_ctx *ctx, select_wheel *wheel, int32_t by, int64_t at);
/* Keeps the cursor on its item as the library changes, and leaves a folder that has gone. */
void wheel_follow(bachi_ctx *ctx, select_wheel *wheel, int64_t at);
/* Like wheel_follow, but the highlighted item stays so even if the list has dropped it. */
void wheel_hold(bachi_ctx *ctx, select_wheel *wheel);

/* The place inside a folder, or the top level for NULL. */
select_place wheel_place_in(const bachi_item *folder);

#endif
