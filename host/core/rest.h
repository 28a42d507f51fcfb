/* Lets the frame thread sleep while nothing happens, and wakes it when something does. */
#ifndef HOST_REST_H
#define HOST_REST_H

#include <stdbool.h>
#include <stdint.h>

/* These two are for any thread. The first ends a rest; the second only cuts one sleep short. */
void rest_disturb(void);
void rest_interrupt(void);

/* The rest is for the frame thread. */

typedef enum rest_depth {
    REST_AWAKE,  /* draw this frame */
    REST_STILL,  /* it would change nothing, but the next may */
    REST_ASLEEP, /* nothing has changed for a while */
} rest_depth;

/* Call once a frame. With `lingers`, drawing goes on for a while after each change. */
rest_depth rest_follow(uint64_t picture_fingerprint, bool lingers, int64_t now_us);
/* Returns at once if it was disturbed or interrupted since the last call. */
void rest_sleep_until(int64_t monotonic_us);

#endif
