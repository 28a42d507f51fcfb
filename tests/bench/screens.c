/* Tours every screen as a quick player would, in a new process each round. A change of screen is
 * timed from its press until the frame after the new screen's first has been worked out. */
#include "bench/inputs.h"
#include "bench/measure.h"
#include "bench/row.h"

#include <math.h>
#include <sqlite3.h>

enum { ROUNDS = 3, PLAYS = 10000, DWELL_MS = 350, INSTANT_MS = 100, MEGABYTES = 100 };

typedef struct step {
    const char *work;   /* NULL if it is not timed */
    const char *choice; /* Right is first pressed until this is selected */
    const char *before; /* then come these lines of script, and a dwell */
    const char *timed;
} step;

/* A second press cuts short a screen's own farewell, which is not a wait for anything. */
#define TO(screen) "press confirm\nuntil screen " screen
#define BACK_TO(screen) "press back\nuntil screen " screen
#define FINISHED "until state FINISHED"
static const step tour[] = {
    {"Title to entry", .timed = TO("entry")},
    {.timed = "press confirm\nuntil state SELECT_MODE"},
    {"Entry to settings", "Settings", .timed = "press confirm\n" TO("settings")},
    {.timed = "press confirm\nuntil state ROWS"},
    {"Settings to the drums' set-up", "drums", .timed = TO("drums")},
    {.timed = BACK_TO("settings")},
    {.timed = "press back\npress down\npress confirm"},
    {"Settings to calibration", "calibration", .timed = TO("calibration")},
    {.timed = BACK_TO("settings")},
    {"Settings to entry", .before = "press back", .timed = BACK_TO("entry")},
    {"Entry to song select", "Game", .timed = "press confirm\n" TO("song_select")},
    {"A song to its courses", "Brief", .timed = "press confirm\nuntil state SONG_SELECTED"},
    {"The courses to the history of plays", .timed = "press page_down"},
    {"Song select to play", .before = "press back\npress confirm\nwait 300\npress confirm",
     .timed = TO("game")},
    {"Play to the result", .before = FINISHED, .timed = TO("result")},
    {"The result to song select", .timed = BACK_TO("song_select")},
    {"Song select to Dan select", "Dojo", "press confirm", TO("dan_select")},
    {"Dan select to play", .before = "press confirm", .timed = TO("game")},
    {"Play to the Dan's result", .before = FINISHED, .timed = TO("dan_result")},
};
enum { STEPS = G_N_ELEMENTS(tour) };

typedef enum figure { START = STEPS, EMPTY_START, MEMORY, DRAW_CALLS, FIGURES } figure;

static void choose(live *game, const char *choice) {
    for (int i = 0; i < 50; i++) {
        json_t *state = live_ask(game, "wait 40\nstate");
        if (g_str_equal(text_at(state, "selection"), choice))
            return;
        live_send(game, "press %s",
                  g_str_equal(text_at(state, "screen"), "settings") ? "down" : "left");
    }
    fail_msg("%s cannot be chosen", choice);
}

static double first_frame_ms(const char *const *argv, live **program) {
    const int64_t began_us = g_get_monotonic_time();
    *program = live_start_program(argv);
    live_state(*program);
    return ms_since(began_us);
}

static void take_tour(int round, double figures[FIGURES][ROUNDS]) {
    live *window, *game;
    figures[EMPTY_START][round] =
        first_frame_ms(ARGS(build_path("tests/bench/empty-window")), &window);
    const double window_megabytes = resident_megabytes(window);
    live_finish(window);
    figures[START][round] =
        first_frame_ms(bachi_command(ARGS("--screen", "title", "songs", AT_60_HZ)), &game);
    figures[MEMORY][round] = figures[DRAW_CALLS][round] = NAN;
    for (size_t i = 0; i < STEPS; i++) {
        if (tour[i].choice)
            choose(game, tour[i].choice);
        live_ask(game, scratch_text("%s\nwait %d\nstate", tour[i].before ? tour[i].before : "",
                                    tour[i].work ? DWELL_MS : 100));
        const int64_t began_us = g_get_monotonic_time();
        json_t *state = live_ask(game, scratch_text("%s\nstate", tour[i].timed));
        figures[i][round] = ms_since(began_us);
        assert_string_equal(text_at(state, "error"), "null");
        if (g_strcmp0(tour[i].work, "Song select to play") == 0) {
            figures[DRAW_CALLS][round] = number_at(live_ask(game, "wait 900\nstats"), "draw_calls");
            figures[MEMORY][round] = resident_megabytes(game) - window_megabytes;
        }
        if (g_str_has_suffix(tour[i].timed, "page_down"))
            assert_true(number_at(state, "history.plays") >= PLAYS / 10.0);
    }
    assert_int_equal(live_finish(game)->status, 0);
}

/* Copies of the first play, each with a real song's worth of hits. One in ten is of the song that
 * the tour plays, and the rest are spread over other songs. */
static void store_plays(int count) {
    sqlite3 *db;
    assert_int_equal(sqlite3_open(scratch_path("data/scores.db"), &db), SQLITE_OK);
    const char *sql = scratch_text(
        "BEGIN; CREATE TEMP TABLE more AS WITH RECURSIVE numbers(n) AS"
        " (SELECT max(id) + 1 FROM plays UNION ALL SELECT n + 1 FROM numbers WHERE n < %d)"
        " SELECT plays.*, n FROM numbers, plays WHERE id = 1;"
        "UPDATE more SET id = n, score = n * 7919 %% 1000000, time = time - 100000 + n;"
        "UPDATE more SET course = n %% 7001, title = 'Song ' || (n %% 7001),"
        " path = '/songs/' || (n %% 7001) || '.tja' WHERE n %% 10;"
        "ALTER TABLE more DROP COLUMN n; INSERT INTO plays SELECT * FROM more;"
        "INSERT INTO hits SELECT id, randomblob(1500), x'' FROM more; COMMIT",
        count);
    if (sqlite3_exec(db, sql, NULL, NULL, NULL) != SQLITE_OK)
        fail_msg("%s", sqlite3_errmsg(db));
    sqlite3_close(db);
}

static void measure(int songs, int plays) {
    store_plays(plays);
    shell("\"$1\" --data-dir data scan songs && sync", build_path("bin/bachi"));
    double figures[FIGURES][ROUNDS], medians[FIGURES];
    for (int round = 0; round < ROUNDS; round++)
        take_tour(round, figures);
    for (int i = 0; i < FIGURES; i++)
        medians[i] = quantile(figures[i], ROUNDS, 0.5);
    rows_group(scratch_text("Starting and changing screens, with %d,000 songs and %d,000 plays",
                            songs / 1000, plays / 1000));
    ROW("Start to the title's first frame", medians[START],
        AGAINST("an empty OpenGL window", medians[EMPTY_START]), OUR_TARGET(3));
    for (size_t i = 0; i < STEPS; i++)
        if (tour[i].work)
            ROW(tour[i].work, medians[i], AGAINST_A_FRAME, OUR_TARGET(INSTANT_MS / FRAME_MS));
    ROW("Draw calls in play, after those screens", medians[DRAW_CALLS], "", OUR_TARGET(10));
    ROW("Memory in play, less an empty OpenGL window's", medians[MEMORY], "MB",
        .target = (double)MEGABYTES * songs / BIG_LIBRARY, .ours = plays > PLAYS);
}

static void write_short_song(void) {
    scratch_copy("songs/brief/brief.ogg", inputs_audio(1));
    const char *chart = scratch_write(
        "songs/brief/brief.tja", "TITLE:Brief\nBPM:240\nWAVE:brief.ogg\n#START\n11100000,\n#END\n");
    scratch_write(
        "songs/Dojo/1/dan.json",
        "{\"title\": \"Trial\", \"charts\": [{\"title\": \"Brief\", \"difficulty\": 3}],"
        " \"exams\": [{\"type\": \"judgebad\", \"range\": \"less\", \"value\": [9, 8]}]}");
    scratch_write("songs/Dojo/box.def", "#TITLE:Dojo\n");
    play("until screen result", ARGS(chart));
}

int main(int argc, char **argv) {
    const bool full = rows_begin(argc, argv);
    write_short_song();
    inputs_write_songs("songs", 0, BIG_LIBRARY);
    measure(BIG_LIBRARY, PLAYS);
    if (full)
        inputs_write_songs("songs", BIG_LIBRARY, 10 * BIG_LIBRARY);
    measure(full ? 10 * BIG_LIBRARY : BIG_LIBRARY, 10 * PLAYS);
    return rows_end();
}
