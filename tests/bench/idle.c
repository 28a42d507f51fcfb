/* The share of a core that the game uses in each menu left alone, and while its window is hidden.
 */
#include "bench/row.h"
#include "pace/desktop.h"
#include "support/run.h"

#include <time.h>

enum { SHOWN_MS = 300, RESTED_MS = 17000, SETTLED_MS = 2400, MEASURED_MS = 2000 };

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
    live_finish(game);
}

static void measure_hidden(const char *work, const char *const *args) {
    live *game = live_start(args);
    pass(game, SHOWN_MS);
    desktop_show_window(false);
    pass(game, SETTLED_MS);
    measure(work, game);
}

/* They all wait at once, hidden, as each takes as long to come to rest. */
static void measure_menus(void) {
    const char *const screens[] = {"result",     "drums",       "calibration", "settings",
                                   "dan_select", "song_select", "entry"};
    live *games[G_N_ELEMENTS(screens)];
    const char *chart = scratch_write("short.tja", "BPM:240\n#START\n1111,\n#END\n");
    for (size_t i = 0; i < G_N_ELEMENTS(screens); i++) {
        games[i] = live_start(i ? ARGS("--screen", screens[i], "--realtime")
                                : ARGS(chart, "--auto", "--realtime"));
        live_send(games[i], "until screen %s", screens[i]);
        pass(games[i], SHOWN_MS);
        desktop_show_window(false);
    }
    pass(games[0], RESTED_MS);
    for (size_t i = G_N_ELEMENTS(screens); i-- > 0;) {
        desktop_show_window(true);
        pass(games[i], SETTLED_MS);
        measure(scratch_text("The screen `%s`, left alone", screens[i]), games[i]);
    }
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
