/* Watching a replay, and racing one as a ghost. */
#ifndef GAME_REPLAY_H
#define GAME_REPLAY_H

#include "../clock.h"

/* open.c */

/* Reads the replay that the arguments name, and its song. Fails the visit and returns false if
 * either cannot be had. */
bool replay_read(bachi_ctx *ctx, game_state *game);
/* Adds who played it, when, and its final score to the open object of the report. */
void replay_report_origin(bachi_ctx *ctx, const game_replay *replay);

/* watch.c. For GAME_REPLAY, where the first seat's play is the rerun's. */

/* Returns false if memory runs out. */
bool watch_start(bachi_ctx *ctx, game_state *game);
/* Gives GAME_LEAVE or GAME_STAY. */
game_request watch_press(game_frame *frame, const bachi_event *event);
/* From 1; 0 before the first. */
uint32_t watch_bar(const game_state *game);
void watch_report(bachi_ctx *ctx, const game_state *game);

/* watch_view.c */
const char *watch_button_word(watch_button button);
void watch_prepare(bachi_ctx *ctx, const game_state *game);
void watch_draw(bachi_ctx *ctx, const game_state *game);

/* ghost.c. For GAME_RACE. The ghost has a play of its own, which no seat's play ever meets. */

/* Returns false if memory runs out. */
bool ghost_start(bachi_ctx *ctx, game_state *game);
/* Once a frame: follows the song clock, either way. */
void ghost_update(bachi_ctx *ctx, game_state *game);
/* "player", "ghost" or "tie"; NULL until the play is over. */
const char *ghost_winner(const game_state *game);
void ghost_report(bachi_ctx *ctx, const game_state *game);

/* ghost_view.c */
void ghost_prepare(bachi_ctx *ctx, const game_state *game);
void ghost_draw(bachi_ctx *ctx, const game_state *game, int64_t shown_us);

#endif
