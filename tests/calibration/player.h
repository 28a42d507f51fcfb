/* A seeded player who taps along to a test's beats. */
#ifndef TESTS_CALIBRATION_PLAYER_H
#define TESTS_CALIBRATION_PLAYER_H

#include "calibration/estimate.h"
#include "support/run.h"

typedef struct player {
    uint32_t seed;
    int late_ms;
    int scatter_ms; /* each tap is anywhere within this much, either way */
    /* Has a wild warm-up. Skips a beat in ten, and as often bounces, or adds a tap anywhere. */
    bool sloppy;
} player;

tap_list player_taps(player who);

#endif
