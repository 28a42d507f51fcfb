/* Keeps the state's two clocks in step with the song, through a frame's presses. */
#ifndef GAME_CLOCK_H
#define GAME_CLOCK_H

#include "state.h"

/* One frame's pass over its presses. Each takes effect from its own time, not the frame's. */
typedef struct game_frame {
    bachi_ctx *ctx;
    game_state *game;
    int64_t frame_at;
    /* Once a press has set the song clock, the song times that came with the frame are stale, and
     * the clock is reckoned from this instant instead. */
    bool clock_set;
    game_time running_from;
} game_frame;

/* How much of the song goes by in that much real time, and the reverse. */
int64_t clock_song_us(const game_state *game, int64_t real_us);
int64_t clock_real_us(const game_state *game, int64_t song_us);

/* Runs the song clock as if it had left `from.song_us` at the moment `from.at`. */
void clock_run(game_frame *frame, game_time from);

/* Moves both clocks to a press, or to the end of the frame. */
void clock_set_now(const game_frame *frame, int64_t time_us, int64_t song_us);

#endif
