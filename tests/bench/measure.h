/* Ways to take a figure. Times are on the real clock. */
#ifndef TESTS_BENCH_MEASURE_H
#define TESTS_BENCH_MEASURE_H

#include "support/run.h"

#define AT_60_HZ "--realtime", "--fps", "60"
#define UNCAPPED "--realtime", "--fps", "10000"
#define PROBE(screen) "--plugins", build_path("tests/bench"), "--screen", (screen)

/* `began_us` is from g_get_monotonic_time(). */
double ms_since(int64_t began_us);

/* Runs a line of sh in the scratch folder, with `argument` as $1. Returns what it printed. */
const char *shell(const char *command, const char *argument);
/* Times one command of that kind, and discards its output. */
double command_ms(const char *command, const char *argument);

double resident_megabytes(const live *program);

/* Of two answers to `stats`, the one with the lower median, as other work on the machine only ever
 * adds time. `one` may be NULL. */
json_t *quieter_of(json_t *one, json_t *two);
/* Runs the game, and after `settle_ms` asks for its `stats` twice, `stretch_ms` apart. */
json_t *quietest_stats(const char *const *args, int settle_ms, int stretch_ms);

#endif
