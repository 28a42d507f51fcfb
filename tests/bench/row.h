/* Prints the benchmark's tables as Markdown. ./bench runs each program, with --full or nothing. */
#ifndef TESTS_BENCH_ROW_H
#define TESTS_BENCH_ROW_H

#include <stdbool.h>
#include <stddef.h>

#define FRAME_MS (1000.0 / 60)

/* Makes the scratch folder. Returns true for --full. */
bool rows_begin(int argc, char **argv);
/* Removes it. Returns the exit status: 1 if any row has missed its target. */
int rows_end(void);

/* Starts a table. The heading gives what all of its rows have in common. */
void rows_group(const char *heading);

/* A target is one that was set against other games, or else `ours`, and is then marked so. */
typedef struct row {
    const char *work;
    double measured;
    const char *unit; /* NULL for milliseconds, and "" for a count */
    /* With a yardstick, in the same unit, the target is the highest ratio to it. Without one it is
     * the highest figure. */
    const char *yardstick_name;
    double yardstick, target;
    bool ours;
} row;

void row_show(row figures);
#define ROW(...) row_show((row){.work = __VA_ARGS__})
#define AGAINST(name, figure) .yardstick_name = (name), .yardstick = (figure)
#define AGAINST_A_FRAME AGAINST("a frame at 60 Hz", FRAME_MS)
#define OUR_TARGET(limit) .target = (limit), .ours = true

/* Sorts the values. `share` is 0.5 for the median. */
double quantile(double *values, size_t count, double share);

#endif
