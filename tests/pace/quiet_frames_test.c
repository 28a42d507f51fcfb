/* During play the frame thread allocates nothing and touches no file. Nor, then, does it rasterise,
 * as Cairo and Pango cannot without allocating. */
#include "support/run.h"

#include <stdio.h>

#define SONG(path) source_path("songs/" path ".tja")
#define TO_THE_END "until state FINISHED\n"
#define QUICKLY "--size", "320x180", "--fps", "15"

static const run *run_watched(const char *script, const char *const *args) {
    g_auto(GStrv) words = g_strdupv((char **)bachi_command(args));
    g_free(words[0]);
    words[0] = g_strdup(build_path("tests/watched-bachi"));
    const run *result = run_program((const char *const *)words, scratch_text("%sstate\n", script));
    if (result->status != 0)
        fail_msg("%s", result->err);
    return result;
}

static json_t *assert_quiet(const char *script, const char *const *args, int least_frames) {
    const run *result = run_watched(script, args);
    json_t *state = state_at(result, -1);
    if (number_at(state, "watch.allocations") > 0 || number_at(state, "watch.file_calls") > 0) {
        fputs(result->err, stderr);
        fail_msg("%s, from the calls above", text_at(state, "watch"));
    }
    assert_in_range(number_at(state, "watch.frames"), least_frames, INT32_MAX);
    return state;
}

/* Hits of all four zones on both drums, which drift across the notes. */
static const char *drumming(int seconds) {
    static const char *const zones[] = {"left_don", "right_don", "left_ka", "right_ka"};
    g_autoptr(GString) script = g_string_new(NULL);
    for (int i = 0; i < seconds * 9; i++)
        g_string_append_printf(script, "wait 111\npress p%d.%s\n", 1 + i % 5 / 4, zones[i % 7 % 4]);
    return scratch_text("%s", script->str);
}

static void the_watch_sees_a_frame_that_looks_at_a_file(void **unused G_GNUC_UNUSED) {
    const run *result = run_watched("wait 500\ndrop nothing.txt\nwait 500\n",
                                    ARGS(SONG("1st-beat/1st-beat"), QUICKLY));
    assert_true(number_at(state_at(result, -1), "watch.allocations") > 0);
    assert_true(number_at(state_at(result, -1), "watch.file_calls") > 0);
}

static void a_song_with_lyrics(void **unused G_GNUC_UNUSED) {
    assert_quiet(TO_THE_END, ARGS(SONG("Folk/sakura-sakura/sakura-sakura"), "--auto", QUICKLY),
                 600);
}

/* Sung twice through, with a gap after each line: 400 changes in all. */
static void a_song_with_long_lyrics(void **unused G_GNUC_UNUSED) {
    g_autoptr(GString) chart = g_string_new("BPM:2400\n#START\n");
    for (int i = 0; i < 200; i++)
        g_string_append_printf(chart, "#LYRIC Line %d\n1\n#LYRIC\n0,\n", i % 100);
    g_string_append(chart, "#END\n");
    assert_quiet(TO_THE_END, ARGS(scratch_write("long.tja", chart->str), "--auto", QUICKLY), 250);
}

static void the_lesson(void **unused G_GNUC_UNUSED) {
    assert_quiet(scratch_text("%s" TO_THE_END, drumming(40)),
                 ARGS(SONG("1st-beat/1st-beat"), "--course", "easy", QUICKLY), 600);
}

static void branches(void **unused G_GNUC_UNUSED) {
    assert_quiet(TO_THE_END, ARGS(SONG("Classical/william-tell/william-tell"), "--auto", QUICKLY),
                 600);
}

static void two_players(void **unused G_GNUC_UNUSED) {
    assert_quiet(scratch_text("%s" TO_THE_END, drumming(40)),
                 ARGS(SONG("Dance/can-can/can-can"), "--arg", "seats=2", QUICKLY), 600);
}

static void a_dan(void **unused G_GNUC_UNUSED) {
    json_t *state =
        assert_quiet(TO_THE_END,
                     ARGS("--screen", "game", "--arg", "mode=dan", "--arg",
                          scratch_text("chart=%s", source_path("songs/Dojo/1-beginner/dan.json")),
                          "--auto", QUICKLY),
                     1200);
    assert_true(number_at(state, "dan.song") > 0);
}

static void practice_loops(void **unused G_GNUC_UNUSED) {
#define LOOPING                                                                                    \
    SONG("Folk/soran-bushi/soran-bushi"), "--practice", "--arg", "loop_from_ms=8000", "--arg",     \
        "loop_to_ms=12000", "--arg", "metronome=1", QUICKLY
    assert_quiet(drumming(30), ARGS(LOOPING), 400);
    assert_quiet("wait 30000\n", ARGS(LOOPING, "--auto"), 400);
}

static void a_play_its_replay_and_its_ghost(void **unused G_GNUC_UNUSED) {
    const char *by_hand = scratch_text("%s" TO_THE_END, drumming(40));
    const char *chart = SONG("Classical/mountain-king/mountain-king");
    assert_quiet(by_hand, ARGS(chart, QUICKLY), 600);
    assert_quiet("wait 120000\n", ARGS(chart, "--arg", "mode=replay", "--arg", "play=1", QUICKLY),
                 600);
    json_at(assert_quiet(scratch_text("wait 40\n%s", by_hand),
                         ARGS(chart, "--arg", "ghost=1", QUICKLY), 600),
            "ghost.winner");
}

static void the_loop_on_the_real_clock(void **unused G_GNUC_UNUSED) {
    assert_quiet(scratch_text("until state PLAYING\n%s", drumming(3)),
                 ARGS(SONG("Folk/sakura-sakura/sakura-sakura"), "--realtime", "--size", "320x180"),
                 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_watch_sees_a_frame_that_looks_at_a_file),
        scratch_test(a_song_with_lyrics),
        scratch_test(a_song_with_long_lyrics),
        scratch_test(the_lesson),
        scratch_test(branches),
        scratch_test(two_players),
        scratch_test(a_dan),
        scratch_test(practice_loops),
        scratch_test(a_play_its_replay_and_its_ghost),
        scratch_test(the_loop_on_the_real_clock),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
