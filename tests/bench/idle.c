/* The share of a core that the game uses in each menu left alone, and while its window is hidden.
 */
#include "bench/row.h"
#include "pace/desktop.h"
#include "support/run.h"

#include <time.h>

enum { RESTED_MS = 21000, SETTLED_MS = 1000, MEASURED_MS = 2000 };

static double seconds_on(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static void pass(live *game, int ms) {
    live_send(game, "wait %d", ms);
    live_state(game);
}

static void measure(const char *work, live *game) {
    clockid_t used;
    assert_int_equal(clock_getcpuclockid(live_pid(game), &used), 0);
    double used_s = seconds_on(used), real_s = seconds_on(CLOCK_MONOTONIC);
    pass(game, MEASURED_MS);
    double percent = 100 * (seconds_on(used) - used_s) / (seconds_on(CLOCK_MONOTONIC) - real_s);
    ROW(work, percent, "%", OUR_TARGET(5));
}

static void measure_hidden(const char *work, const char *const *args) {
    live *game = live_start(args);
    pass(game, SETTLED_MS);
    desktop_show_window(false);
    pass(game, SETTLED_MS);
    measure(work, game);
    live_finish(game);
}

/* They all wait side by side, as each takes as long to come to rest. */
static void measure_menus(void) {
    const char *const screens[] = {"entry",       "song_select", "dan_select", "settings",
                                   "calibration", "drums",       "result"};
    live *games[G_N_ELEMENTS(screens)];
    const char *chart = scratch_write("short.tja", "BPM:240\n#START\n1111,\n#END\n");
    size_t last = G_N_ELEMENTS(screens) - 1;
    games[last] = live_start(ARGS(chart, "--auto", "--realtime"));
    live_await(games[last], "screen", screens[last]);
    for (size_t i = 0; i < last; i++) {
        games[i] = live_start(ARGS("--screen", screens[i], "--realtime"));
        live_state(games[i]);
    }
    pass(games[last - 1], RESTED_MS);
    for (size_t i = 0; i <= last; i++)
        measure(scratch_text("The screen `%s`, left alone", screens[i]), games[i]);
    /* Only now, as a window that is uncovered draws again. */
    for (size_t i = 0; i <= last; i++)
        live_finish(games[i]);
}

int main(int argc, char **argv) {
    rows_begin(argc, argv);
    rows_group("Idling, as a share of one core");
    measure_menus();
    measure_hidden("A hidden window, in song select",
                   ARGS("--screen", "song_select", "--realtime"));
    measure_hidden("A hidden window, in a play",
                   ARGS(source_path("songs/Folk/soran-bushi/soran-bushi.tja"), "--realtime"));
    return rows_end();
}
