/* The lives and floors of a Tower course, which take the soul gauge's place. */
#ifndef BACHI_UI_TOWER_H
#define BACHI_UI_TOWER_H

#include <bachi/base.h>
#include <bachi/taiko/tower.h>

/* For `enter`. */
void ui_prepare_tower(bachi_ctx *ctx);

/* The element is the bottom left corner, as a gauge's is. `hurt` is 1 as a life is lost, and falls
 * to 0. */
void ui_tower_draw(bachi_ctx *ctx, const char *element, taiko_tower tower, float hurt);

/* Reports `lives`, `floor` and `floors` into the open object, if there are lives. */
void ui_report_tower(bachi_ctx *ctx, taiko_tower tower);

#endif
