/* How evenly frames come and notes move, and the worst frame of a whole song. */
#include "bench/row.h"
#include "support/run.h"

#include <math.h>
#include <string.h>

#define FRAME_MS (1000.0 / 60)

/* Returns the median. */
static double print_spread(const char *work, const json_t *list, double target) {
    size_t count = json_array_size(list);
    g_autofree double *values = g_new(double, count);
    for (size_t i = 0; i < count; i++)
        values[i] = json_number_value(json_array_get(list, i));
    double median = quantile(values, count, 0.5);
    for (size_t i = 0; i < count; i++)
        values[i] = fabs(values[i] - median);
    row_print_ratio(work, quantile(values, count, 0.95), "a frame", FRAME_MS, target);
    return median;
}

static void measure_spread(void) {
    live *game = live_start(ARGS("--plugins", build_path("tests/bench"), "--screen", "steps_probe", "--realtime"));
    live_send(game, "until done true");
    json_t *state = live_state(game);
    live_finish(game);
    double interval_ms = print_spread("Frame intervals: distance from their median, p95", json_at(state, "intervals_ms"), 0.05);
    print_spread("A note's steps: distance from their median, p95", json_at(state, "steps_ms"), 0.01);
    row_print_ratio("That median interval's distance from the monitor's", fabs(interval_ms - FRAME_MS), "a frame", FRAME_MS, 0.002);
}

/* `stats` covers the last four seconds. */
static void measure_song(void) {
    live *game = live_start(ARGS(source_path("songs/Folk/sakura-sakura/sakura-sakura.tja"), "--auto", "--realtime"));
    double worst_ms = 0, worst_own_ms = 0;
    /* By then the first frames, in which the driver compiles its shaders, have left them. */
    live_send(game, "wait 4500");
    while (strcmp(text_at(live_state(game), "state"), "PLAYING") == 0) {
        json_t *stats = live_ask(game, "stats");
        worst_ms = fmax(worst_ms, number_at(stats, "worst_frame_ms"));
        worst_own_ms = fmax(worst_own_ms, number_at(stats, "worst_own_ms"));
        live_send(game, "wait 1000");
    }
    live_finish(game);
    row_print_ratio("The worst frame of a whole song with lyrics", worst_ms, "a frame", FRAME_MS, 1);
    row_print_ratio("Its worst before OpenGL draws", worst_own_ms, "a frame", FRAME_MS, 0.25);
}

int main(void) {
    scratch_setup(NULL);
    measure_spread();
    measure_song();
    scratch_teardown(NULL);
    return rows_exit_status();
}
