/* watched-bachi is the game, with the C library's allocation and file calls counted. */
#ifndef TESTS_PACE_WATCH_H
#define TESTS_PACE_WATCH_H

#include <stdbool.h>

typedef struct watch_tally {
    unsigned allocations, file_calls;
} watch_tally;

/* Whether the calling thread's calls count. The OpenGL driver's own never do. */
extern _Thread_local bool watch_is_on;

/* Returns what has been counted since the last call. With `explain`, first prints where the first
 * such call came from. */
watch_tally watch_take(bool explain);

#endif
