/* The board of the open song's stored plays. Both rims together open it, so that the selector's row
 * needs no column for it. */
#ifndef SELECT_PLAYS_H
#define SELECT_PLAYS_H

#include "state.h"
#include <bachi/scores.h>

/* Whether the seat has stored a play of the open song. */
bool plays_exist(bachi_ctx *ctx, const select_state *select, const select_seat *seat);

/* For a press in the selector. Returns true if it opened the board, or was meant for it. */
bool plays_press(bachi_ctx *ctx, select_state *select, const bachi_event *event);

void plays_report(bachi_ctx *ctx, const select_state *select);

int32_t plays_tab_count(const select_state *select);
uint32_t plays_course(const select_state *select, int32_t tab);
int32_t plays_count(bachi_ctx *ctx, const select_state *select, int32_t tab);

/* The chosen tab's list: the record, the other plays under the player's way of scoring from the
 * newest, and then likewise those under the other way. NULL past its end. */
const bachi_play *plays_at(bachi_ctx *ctx, const select_state *select, int32_t place);
/* "best", "shinuchi" or "combo" for a play that stands apart from the rest of its list, or NULL. */
const char *plays_tag(bachi_ctx *ctx, const select_state *select, const bachi_play *play);

const char *plays_action_word(select_plays_action action);

#endif
