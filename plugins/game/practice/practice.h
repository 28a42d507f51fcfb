/* Practice: passes over any part of a chart, at any speed, and the menu that sets them up.
 * But for practice_glide_us(), call these only when the mode is GAME_PRACTICE. */
#ifndef GAME_PRACTICE_H
#define GAME_PRACTICE_H

#include "../clock.h"

/* Fails the visit and returns false if an argument has a value that it cannot take. */
bool practice_read_settings(bachi_ctx *ctx, practice_settings *settings);

/* After the seats have been given new plays. Returns false if memory runs out. */
bool practice_fit(bachi_ctx *ctx, game_state *game);

/* In `enter`, once the song is open: stands everything at the start of the first pass. */
void practice_start(bachi_ctx *ctx, game_state *game);

/* Before recovery_catch_up(): puts the seats where the logged pass began. */
void practice_recover(bachi_ctx *ctx, game_state *game);

/* After an edit has replaced the course `before`, and the seats have joined the new one. */
void practice_follow_edit(bachi_ctx *ctx, game_state *game, const taiko_course *before);

/* After the seats have advanced. Ends a pass that is over, and loops or pauses. Returns whether
 * the pass is an ordinary play of the whole chart, which ends with a result. */
bool practice_advance(game_frame *frame);

/* For a restart: the first tallies the pass before the seats are reset, and the second begins one
 * at the start of the loop or of the song, for the caller to run the clock. */
void practice_end_pass(bachi_ctx *ctx, game_state *game);
void practice_go_to_top(bachi_ctx *ctx, game_state *game);

void practice_open_menu(bachi_ctx *ctx, game_state *game);
game_request practice_press(game_frame *frame, const bachi_event *event);

/* How far from the standing song clock the lane is shown, as it glides to a chosen bar. */
int64_t practice_glide_us(const game_state *game);

void practice_prepare(bachi_ctx *ctx);
/* The timeline and tallies, and the menu while paused. */
void practice_draw(bachi_ctx *ctx, const game_state *game);
void practice_report(bachi_ctx *ctx, const game_state *game);

#endif
