/* Runs frames, on the real clock or a virtual one, and lets a script steer them. */
#ifndef HOST_FRAMES_H
#define HOST_FRAMES_H

#include <stdbool.h>
#include <stdint.h>

/* In place of an exit status: the game is over in this process, and goes on in a new one. */
enum { FRAMES_RESTART = -2 };

/* With `resting_allowed`, a picture that has stopped changing is not drawn again, and frames slow
 * down until something happens. Those of a hidden window always do. */
void frames_configure(bool developing, bool resting_allowed);
/* The frame thread's loop on the real clock. Returns once the game is over. */
void frames_run(void);
/* Ends the game after this frame. The first status given is the program's. Any thread. */
void frames_end(int exit_status);
bool frames_are_over(void);
int frames_exit_status(void);

/* The rest is for a script. In virtual time it runs on the frame thread, and these run the frames;
 * on the real clock it has a thread of its own, and these wait for them. */

/* Lets exactly this much time pass. */
void frames_pass(int64_t duration_us);
/* Runs a frame at the present time, and then more until `check`, which is called after each on the
 * frame thread, returns true. False if time ran out or the game ended first. Only if `seen` can
 * `check` count on the frame having been recorded. */
bool frames_until(bool (*check)(void *data), void *data, int64_t limit_us, bool seen);

#endif
