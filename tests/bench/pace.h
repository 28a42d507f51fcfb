/* Frame times on the real clock. */
#ifndef TESTS_BENCH_PACE_H
#define TESTS_BENCH_PACE_H

#include "support/run.h"

#define PACE_UNCAPPED "--realtime", "--fps", "10000"

/* Runs the game, and after `settle_ms` asks for its `stats` four times, `stretch_ms` apart. Other
 * work on the machine only ever adds time, so the answer with the lowest median counts. */
json_t *pace_quietest(const char *const *args, int settle_ms, int stretch_ms);

#endif
