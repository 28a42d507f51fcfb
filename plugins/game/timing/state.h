/* The part of a seat's effects that the early and late marks and the error meter show. */
#ifndef GAME_TIMING_STATE_H
#define GAME_TIMING_STATE_H

#include <stdint.h>

enum { GAME_RECENT_ERRORS = 24 };

typedef struct game_error {
    int64_t at;
    int32_t late_us;
    uint32_t judgement; /* taiko_judgement */
} game_error;

typedef struct game_errors {
    game_error recent[GAME_RECENT_ERRORS]; /* a ring */
    uint64_t count;                        /* since the play began */
} game_errors;

#endif
