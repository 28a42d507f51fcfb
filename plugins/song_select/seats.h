/* The players at the screen: whose press is whose, and what each has of their own. */
#ifndef SELECT_SEATS_H
#define SELECT_SEATS_H

#include "state.h"

#include <bachi/scores.h>

void seats_take(bachi_ctx *ctx, select_state *select);
/* Makes each drum sound as its player has chosen. */
void seats_bind_drums(bachi_ctx *ctx, select_state *select);
/* A lone player has both drums. The keys act for the first player who has yet to choose. */
select_seat *seat_of_press(select_state *select, const bachi_event *event);
bool seats_all_confirmed(const select_state *select);
/* What the seat's plays of a course are stored under, with the way of scoring now in force. */
bachi_record_key seat_record_key(bachi_ctx *ctx, const select_seat *seat, const bachi_item *song,
                                 uint32_t course);
void seat_toggle_favourite(bachi_ctx *ctx, select_seat *seat, const bachi_item *song, int64_t at);

/* Whether this don was on its way when the other player's changed the phase. It was meant for what
 * has gone, so it must not reopen a song that was just left, or start one that was just opened. */
bool seats_is_crossed(const select_state *select, const bachi_event *event);

#endif
