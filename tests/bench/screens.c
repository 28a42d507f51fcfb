/* Times the start of a song from song select, on the real clock. */
#include "bench/row.h"
#include "support/run.h"

enum { STARTS = 7 };
#define SONG "songs/Folk/soran-bushi/soran-bushi"

static double time_oggdec_ms(void) {
    double took_ms[STARTS];
    for (int i = 0; i < STARTS; i++) {
        int64_t began_us = g_get_monotonic_time();
        assert_int_equal(
            run_program(
                ARGS("oggdec", "--quiet", "--output", "/dev/null", source_path(SONG ".ogg")), NULL)
                ->status,
            0);
        took_ms[i] = (double)(g_get_monotonic_time() - began_us) / 1000;
    }
    return quantile(took_ms, STARTS, 0.5);
}

/* Each start is a new process, so that nothing is cached from an earlier song. */
static void measure_song_start(void) {
    double took_ms[STARTS];
    for (int i = 0; i < STARTS; i++) {
        live *game = live_start(ARGS(source_path("songs/Folk/soran-bushi"), "--realtime"));
        live_send(game, "until songs 1\nwait 300\npress confirm\nuntil state SONG_SELECTED\nwait "
                        "500\npress confirm\nuntil screen game");
        took_ms[i] = number_at(live_ask(game, "stats"), "load_ms");
        live_finish(game);
    }
    row_print_ratio("Song chosen to ready to play", quantile(took_ms, STARTS, 0.5), "oggdec",
                    time_oggdec_ms(), 0.1);
}

int main(void) {
    scratch_setup(NULL);
    measure_song_start();
    scratch_teardown(NULL);
    return rows_exit_status();
}
