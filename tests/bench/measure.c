#include "bench/measure.h"

double ms_since(int64_t began_us) {
    return (double)(g_get_monotonic_time() - began_us) / 1000;
}

const char *shell(const char *command, const char *argument) {
    const run *result = run_program(ARGS("sh", "-c", command, "sh", argument), NULL);
    if (result->status != 0)
        fail_msg("%s failed: %.900s", command, result->err);
    return result->out;
}

double command_ms(const char *command, const char *argument) {
    private_display(); /* whose start is no part of the command */
    const int64_t began_us = g_get_monotonic_time();
    shell(scratch_text("exec %s >/dev/null", command), argument);
    return ms_since(began_us);
}

double resident_megabytes(const live *program) {
    const char *kilobytes =
        shell("sed -n 's/^VmRSS://p' /proc/\"$1\"/status", scratch_text("%d", live_pid(program)));
    return g_ascii_strtod(kilobytes, NULL) / 1024;
}

json_t *quieter_of(json_t *one, json_t *two) {
    return one && number_at(one, "median_frame_ms") < number_at(two, "median_frame_ms") ? one : two;
}

json_t *quietest_stats(const char *const *args, int settle_ms, int stretch_ms) {
    live *game = live_start(args);
    live_send(game, "wait %d", settle_ms);
    const char *question = scratch_text("wait %d\nstats", stretch_ms);
    json_t *first = live_ask(game, question), *second = live_ask(game, question);
    live_finish(game);
    return quieter_of(first, second);
}
