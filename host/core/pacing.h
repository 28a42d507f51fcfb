/* The arithmetic of even frames. Times are microseconds on any one clock. */
#ifndef HOST_PACING_H
#define HOST_PACING_H

#include <stdbool.h>
#include <stdint.h>

/* When to begin the frame after one that was due at `due_us` and has ended at `now_us`. Frames keep
 * to a grid of `period_us`. With `in_step`, a monitor that holds them back sets the pace instead.
 */
int64_t pacing_next_due(int64_t due_us, int64_t now_us, int64_t period_us, bool in_step);

/* Learns the rate at which frames come. Zero it to begin. */
typedef struct steady_clock {
    int64_t read_us;
    double steady_us, step_us;
    double intervals_us[2]; /* between the readings before */
} steady_clock;

/* Frames read the clock at slightly uneven moments, but are shown at even ones. Given each frame's
 * reading, returns what to add to it to make even steps: at most a third of a frame. */
int64_t pacing_correction(steady_clock *clock, int64_t read_us);

#endif
