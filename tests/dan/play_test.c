/* A Dan course in the play screen. Each song's clock starts at -4000 ms and ends at 5500 ms. */
#include "dan/courses.h"
#include "scores/store.h"

#define TO_A_SONGS_FIRST_NOTE "wait 6000\n"
#define BOTH_NOTES TO_A_SONGS_FIRST_NOTE DON "wait 1000\n" DON
#define TO_NEXT_SONG "wait 2500\n"
#define PERFECT BOTH_NOTES TO_NEXT_SONG BOTH_NOTES
#define STORED "SELECT group_concat(title || ' ' || grade || ' ' || score) FROM dan_attempts"

static const char *course(void) {
    return write_dan_chart("dan.tja", "初段");
}

static void assert_nothing_is_stored(void) {
    assert_false(g_file_test(scratch_path(SCORE_FILE), G_FILE_TEST_EXISTS));
}

static void songs_follow_each_other_to_a_saved_grade(void **unused) {
    (void)unused;
    live *game = live_start(ARGS(course(), "--arg", "mode=dan", QUICKLY));
    json_t *state = live_state(game);
    assert_text(state, "dan.interlude", "true");
    assert_text(state, "dan.song_title", "One");
    live_send(game, "press restart\n" BOTH_NOTES);
    state = live_state(game);
    assert_text(state, "dan.interlude", "false");
    assert_text(state, "state", "PLAYING");
    assert_text(state, "dan.exams.1.standing", "passed");
    live_send(game, "press restart\n" BOTH_NOTES TO_NEXT_SONG "wait 10");
    state = live_state(game);
    assert_text(state, "dan.interlude", "true");
    assert_text(state, "dan.song_title", "Two");
    assert_text(state, "seats.0.score", "1000000");

    live_send(game, "press restart\n" PERFECT TO_THE_END);
    assert_text(live_state(game), "dan.grade", "gold");
    assert_string_equal(query(STORED), "初段 3 2000000");
    assert_string_equal(query("SELECT count(*) FROM plays"), "0");
    live_send(game, "until screen dan_result");
    assert_int_equal(live_finish(game)->status, 0);
}

static void a_failed_exam_ends_the_course_after_its_song(void **unused) {
    (void)unused;
    const char *chart = scratch_write("dan.tja", "TITLE:T\nCOURSE:Dan\nEXAM1:jb,1,1,l\n#START\n"
                                                 "#NEXTSONG One\n0,\n11,\n#NEXTSONG Two\n1,\n");
    const run *game = play("wait 6200\n" STATE TO_THE_END STATE "until screen dan_result\n",
                           ARGS(chart, QUICKLY));
    assert_text(state_at(game, 0), "dan.exams.0.standing", "failed");
    assert_text(state_at(game, 0), "state", "PLAYING");
    assert_text(state_at(game, 1), "dan.grade", "failed");
    assert_text(state_at(game, 1), "dan.song", "0");
    assert_text(state_at(game, 1), "dan.total.bad", "2");
    assert_string_equal(query(STORED), "T 1 0");
}

static void a_course_ends_alike_at_any_frame_rate(void **unused) {
    (void)unused;
    static const char *const rates[] = {"1", "7", "60"};
    for (size_t i = 0; i < G_N_ELEMENTS(rates); i++) {
        /* The last two hits lie on either side of the edge of GOOD. */
        const run *game =
            play(BOTH_NOTES TO_NEXT_SONG "wait 6025\n" DON "wait 1001\n" DON TO_THE_END STATE,
                 ARGS(course(), "--size", "160x90", "--fps", rates[i]));
        assert_text(state_at(game, 0), "dan.total.score", "1750000");
        assert_text(state_at(game, 0), "dan.total.max_combo", "4");
    }
}

static void a_pause_holds_the_course_between_songs(void **unused) {
    (void)unused;
    const run *game = play(BOTH_NOTES "wait 2400\npress pause\nwait 5000\n" STATE
                                      "press pause\nwait 1600\n" BOTH_NOTES STATE,
                           ARGS(course(), QUICKLY));
    assert_text(state_at(game, 0), "state", "PAUSED");
    assert_text(state_at(game, 0), "dan.song", "0");
    assert_text(state_at(game, 1), "dan.total.good", "4");
}

static void a_restart_goes_back_to_the_first_song(void **unused) {
    (void)unused;
    const run *game = play("wait 15600\n" STATE "press restart\n" STATE "wait 500\n",
                           ARGS(course(), "--auto", "--arg", "random=50", QUICKLY));
    assert_text(state_at(game, 0), "dan.total.good", "3");
    assert_text(state_at(game, 1), "dan.song", "0");
    assert_text(state_at(game, 1), "dan.total.score", "0");
    assert_text(state_at(game, 1), "dan.exams.1.value", "0");
    assert_nothing_is_stored();
}

static void auto_passes_and_earns_no_grade(void **unused) {
    (void)unused;
    const run *game = play(TO_THE_END STATE, ARGS(course(), "--course", "dan", "--auto", QUICKLY));
    assert_text(state_at(game, 0), "dan.grade", "gold");
    assert_nothing_is_stored();
}

static void a_reloaded_course_carries_on_and_earns_no_grade(void **unused) {
    (void)unused;
    live *game = live_start_program(ARGS(copy_installation(), "--data-dir", "data", "--script", "-",
                                         "--dev", course(), QUICKLY));
    live_send(game, BOTH_NOTES TO_NEXT_SONG TO_A_SONGS_FIRST_NOTE DON);
    json_t *before = live_state(game);
    scratch_copy("tree/lib/bachi/plugins/game.so", build_path("tests/plugins/game_reshaped.so"));
    json_t *after = live_state(game);
    assert_contains(text_at(after, "notice"), "the layout of game_effects changed");
    assert_text(after, "dan", text_at(before, "dan"));
    live_send(game, TO_THE_END);
    assert_text(live_state(game), "dan.grade", "passed");
    assert_nothing_is_stored();
}

static void a_dan_json_plays_the_librarys_songs(void **unused) {
    (void)unused;
    const char *json = write_dan_json("data/songs/Dojo/dan.json");
    write_dan_song("data/songs/one.tja", SONG_ONE);
    const run *refused = run_bachi(STATE, ARGS(json, QUICKLY));
    assert_contains(refused->err, "its song \"Two\" (oni) is not in the library");

    write_dan_song("data/songs/two.tja", SONG_TWO);
    play(PERFECT TO_THE_END, ARGS(json, QUICKLY));
    play(PERFECT TO_THE_END, ARGS(course(), QUICKLY));
    assert_string_equal(query(STORED), "二段 3 2000000,初段 3 2000000");
    assert_string_equal(query("SELECT count(DISTINCT dan) FROM dan_attempts"), "1");
}

static void a_dan_json_waits_for_the_first_scan(void **unused) {
    (void)unused;
    write_dan_song("data/songs/one.tja", SONG_ONE);
    write_dan_song("data/songs/two.tja", SONG_TWO);
    live *game =
        live_start(ARGS(write_dan_json("data/songs/Dojo/dan.json"), "--realtime", QUICKLY));
    assert_text(live_await(game, "state", "PLAYING"), "dan.title", "二段");
}

static void each_song_opens_its_own_audio(void **unused) {
    (void)unused;
    scratch_copy("one.wav", source_path("skins/default/game/count.wav"));
    const char *chart = scratch_write("dan.tja", "COURSE:Dan\nWAVE:unused.ogg\n#START\n"
                                                 "#NEXTSONG One,,,one.wav\n1,\n"
                                                 "#NEXTSONG Two,,,two.wav\n1,\n");
    const run *game = play(TO_THE_END, ARGS(chart, QUICKLY));
    assert_contains(game->err, "\"two.wav\" is missing");
    assert_null(strstr(game->err, "one.wav"));
    assert_null(strstr(game->err, "unused.ogg"));
}

static void a_course_is_for_one_player(void **unused) {
    (void)unused;
    assert_contains(run_bachi(STATE, ARGS(course(), "--arg", "seats=2"))->err, "for one player");
    assert_contains(run_bachi(STATE, ARGS(chart("1,"), "--arg", "mode=dan"))->err, "no dan course");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(songs_follow_each_other_to_a_saved_grade),
        scratch_test(a_failed_exam_ends_the_course_after_its_song),
        scratch_test(a_course_ends_alike_at_any_frame_rate),
        scratch_test(a_pause_holds_the_course_between_songs),
        scratch_test(a_restart_goes_back_to_the_first_song),
        scratch_test(auto_passes_and_earns_no_grade),
        scratch_test(a_reloaded_course_carries_on_and_earns_no_grade),
        scratch_test(a_dan_json_plays_the_librarys_songs),
        scratch_test(a_dan_json_waits_for_the_first_scan),
        scratch_test(each_song_opens_its_own_audio),
        scratch_test(a_course_is_for_one_player),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
