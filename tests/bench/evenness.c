/* How evenly frames come and notes move, and the worst frame of a whole song. */
#include "bench/measure.h"
#include "bench/row.h"

#include <math.h>
#include <string.h>

/* Returns the median. */
static double print_spread(const char *work, const json_t *list, double target) {
    size_t count = json_array_size(list);
    g_autofree double *values = g_new(double, count);
    for (size_t i = 0; i < count; i++)
        values[i] = json_number_value(json_array_get(list, i));
    double median = quantile(values, count, 0.5);
    for (size_t i = 0; i < count; i++)
        values[i] = fabs(values[i] - median);
    ROW(work, quantile(values, count, 0.95), AGAINST_A_FRAME, OUR_TARGET(target));
    return median;
}

static void measure_spread(void) {
    live *game = live_start(ARGS(PROBE("steps_probe"), "--realtime"));
    live_send(game, "until done true");
    json_t *state = live_state(game);
    live_finish(game);
    double interval_ms = print_spread("Frame intervals: distance from their median, p95",
                                      json_at(state, "intervals_ms"), 0.05);
    print_spread("A note's steps: distance from their median, p95", json_at(state, "steps_ms"),
                 0.01);
    ROW("That median interval's distance from the monitor's", fabs(interval_ms - FRAME_MS),
        AGAINST_A_FRAME, OUR_TARGET(0.002));
}

/* `stats` covers the last four seconds. */
static void measure_song(void) {
    live *game = live_start(
        ARGS(source_path("songs/Folk/sakura-sakura/sakura-sakura.tja"), "--auto", "--realtime"));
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
    ROW("The worst frame of a whole song with lyrics", worst_ms, AGAINST_A_FRAME, OUR_TARGET(1));
    ROW("Its worst before OpenGL draws", worst_own_ms, AGAINST_A_FRAME, OUR_TARGET(0.25));
}

int main(int argc, char **argv) {
    rows_begin(argc, argv);
    rows_group("Even frames, at 1280x720");
    measure_spread();
    measure_song();
    return rows_end();
}
