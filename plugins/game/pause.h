/* The pause menu, and the count-in that follows it. */
#ifndef GAME_PAUSE_H
#define GAME_PAUSE_H

#include "state.h"

void pause_prepare(bachi_ctx *ctx);

/* Pauses the play, by hand or by itself. The caller stands the song and opens a menu. */
void pause_play(bachi_ctx *ctx, game_state *game);

void pause_open(bachi_ctx *ctx, game_pause *pause, int64_t at);
game_request pause_press(bachi_ctx *ctx, game_pause *pause, const bachi_event *event, int64_t at);
void pause_draw(bachi_ctx *ctx, const game_pause *pause, int64_t now_at);

/* Sets `resume_at`. */
void count_in_start(game_pause *pause, int64_t at);
/* Once a frame: sounds each number as it comes. */
void count_in_update(bachi_ctx *ctx, game_pause *pause, int64_t now_at);
/* How far behind the standing song clock the lane is shown, as it glides back and runs in. */
int64_t count_in_rewind_us(const game_pause *pause, int64_t now_at);
/* Stands clear of that many lanes. */
void count_in_draw(bachi_ctx *ctx, const game_pause *pause, uint32_t lanes, int64_t now_at);

#endif
