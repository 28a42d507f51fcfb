/* Times the library on 10,000 songs, and with --full on 100,000 too. */
#include "bench/inputs.h"
#include "bench/measure.h"
#include "bench/row.h"

#include <unistd.h>

enum { ROUNDS = 3, MATCHES = 100 };

typedef enum figure {
    FIND,
    CAT,
    SCAN,
    GAME_SCAN,
    FIRST_SONGS,
    LATER_START,
    RECHECK,
    SEARCH,
    SORT,
    FIGURES
} figure;

static json_t *run_probe(const char *folder) {
    return state_at(play("until done true\nstate", ARGS(PROBE("library_probe"), AT_60_HZ, folder)),
                    0);
}

static void measure_round(int songs, int round, double figures[FIGURES][ROUNDS]) {
    figures[FIND][round] = command_ms("find \"$1\" -name '*.tja' -printf '%T@ %s\\n'", "songs");
    figures[CAT][round] = command_ms("find \"$1\" -name '*.tja' -exec cat {} +", "songs");
    unlink(scratch_path("data/cache/library.sqlite"));
    json_t *empty = run_probe("empty");
    figures[SCAN][round] = command_ms("\"$1\" --data-dir data scan songs", build_path("bin/bachi"));
    json_t *later = run_probe("songs");
    unlink(scratch_path("data/cache/library.sqlite"));
    json_t *first = run_probe("songs");
    assert_int_equal(number_at(first, "songs"), songs);
    assert_int_equal(number_at(later, "matches"), MATCHES);
    figures[GAME_SCAN][round] = number_at(first, "scanned_ms") - number_at(empty, "scanned_ms");
    figures[FIRST_SONGS][round] = number_at(first, "usable_ms") - number_at(empty, "usable_ms");
    figures[LATER_START][round] = number_at(later, "usable_ms") - number_at(empty, "usable_ms");
    figures[RECHECK][round] = number_at(later, "scanned_ms") - number_at(later, "usable_ms");
    figures[SEARCH][round] = number_at(later, "search_ms");
    figures[SORT][round] = number_at(later, "sort_ms");
}

static void measure_scan(int songs) {
    static const struct {
        const char *work;
        figure measured, yardstick;
        double target;
    } rows[] = {{"First scan by `bachi scan`", SCAN, CAT, 2.5},
                {"First scan, while drawing at 60 Hz", GAME_SCAN, CAT, 2.5},
                {"First scan, until songs can be browsed", FIRST_SONGS, CAT, 0.5},
                {"Later start, beyond that with no songs", LATER_START, FIND, 0.5},
                {"The recheck behind a later start", RECHECK, FIND, 1.5},
                {"A search keystroke with 100 matches", SEARCH, FIND, 0.01},
                {"A difficulty sort", SORT, FIND, 0.01}};
    double figures[FIGURES][ROUNDS];
    for (int round = 0; round < ROUNDS; round++)
        measure_round(songs, round, figures);
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++)
        ROW(rows[i].work, quantile(figures[rows[i].measured], ROUNDS, 0.5),
            AGAINST(rows[i].yardstick == CAT ? "`cat`" : "`find`",
                    quantile(figures[rows[i].yardstick], ROUNDS, 0.5)),
            .target = rows[i].target, .ours = rows[i].measured == FIRST_SONGS);
}

/* The real song select, moving as fast as a held key repeats. No title has been drawn before. */
static void measure_scrolling(int songs) {
    enum { STEPS = 120, STEP_MS = 33 };
    live *game = live_start(ARGS(AT_60_HZ, "songs"));
    live_send(game, "until songs %d\nwait %d\npress confirm\nwait 500", songs, 1000 + songs / 50);
    for (int step = 0; step < STEPS; step++)
        live_send(game, "press down\nwait %d", STEP_MS);
    json_t *stats = live_ask(game, "stats");
    live_finish(game);
    ROW("Scrolling with a key held: frames over 16.7 ms, of 240", number_at(stats, "late_frames"),
        "", OUR_TARGET(0));
    ROW("Scrolling: the worst frame, before OpenGL draws", number_at(stats, "worst_own_ms"),
        AGAINST_A_FRAME, OUR_TARGET(0.5));
}

static void measure(int songs_so_far, int songs) {
    inputs_write_songs("songs", songs_so_far, songs);
    rows_group(scratch_text("A library of %d,000 songs", songs / 1000));
    measure_scan(songs);
    measure_scrolling(songs);
}

int main(int argc, char **argv) {
    const bool full = rows_begin(argc, argv);
    scratch_write("empty/.keep", "");
    measure(0, BIG_LIBRARY);
    if (full)
        measure(BIG_LIBRARY, 10 * BIG_LIBRARY);
    return rows_end();
}
