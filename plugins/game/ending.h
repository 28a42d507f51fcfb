/* What plays over the lane once the last note is done: fail, clear, full combo or all GOOD. */
#ifndef GAME_ENDING_H
#define GAME_ENDING_H

#include "view/parts.h"

void ending_prepare(bachi_ctx *ctx);

/* Whether the banner of a finished play tells this seat that it failed. */
bool ending_is_failure(const game_state *game, const game_seat *seat);

/* The id of the screen that shows the result. */
const char *ending_next_screen(const game_state *game);

/* For a play that was over at `over_at`. */
void ending_start(game_state *game, int64_t over_at);

/* Once a frame: plays the jingle as the banner comes up, fades the song, and goes to the result. */
void ending_update(bachi_ctx *ctx, game_state *game);

/* May cut the ending short. */
void ending_press(game_ending *ending, const bachi_event *event, int64_t at);

/* In the seat's coordinates. */
void ending_draw(const seat_view *view, const game_state *game);

#endif
