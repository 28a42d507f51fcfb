/* The board of stored plays, watching a replay, and racing a ghost. */
#include "game/charts.h"
#include "plugins/specimens.h"

/* Bars 2 to 8. Full marks in bar 2 earn the Master route, which has the go-go. */
#define MEASURES                                                                                   \
    "1111,\n0,\n#BRANCHSTART p,50,90\n#N\n1,\n#E\n11,\n#M\n#GOGOSTART\n1212,\n#GOGOEND\n"          \
    "#BRANCHEND\n9008,\n11,\n0,\n1,"
#define BEAT "wait 500\n"
#define BAR_2 DON BEAT DON BEAT DON BEAT DON BEAT
#define TAP(zone) "press p1." zone "\nwait 100\n"
#define NEXT TAP("right_ka")
#define PREVIOUS TAP("left_ka")
#define CHOOSE TAP("left_don")
#define BOTH_RIMS "wait 300\npress p1.left_ka\nwait 10\n" NEXT
#define OPEN_SONG "until selection Test\n" CHOOSE
#define WATCH_1 "--screen", "game", "--arg", "mode=replay", "--arg", "play=1"

/* With an OK, a miss and a popped kusudama. It gives a state just inside bars 3, 5 and 7. */
#define GOOD_PLAY                                                                                  \
    TO_FIRST_NOTE BAR_2 STATE "wait 2000\n" DON "wait 550\n" KA "wait 450\n" DON                   \
                              "wait 1000\n" STATE "wait 100\n" DON "wait 100\n" DON                \
                              "wait 100\n" DON "wait 1700\n" DON "wait 1000\n" DON                 \
                              "wait 1000\n" STATE TO_THE_END STATE

static const char *song(void) {
    return scratch_copy("songs/song.tja", chart_with("BALLOON:3", MEASURES));
}

static void check_same(json_t *one, const char *one_path, json_t *other, const char *other_path) {
    assert_string_equal(text_at(one, one_path), text_at(other, other_path));
}

static void a_seek_either_way_restores_that_moment(void **unused) {
    (void)unused;
    const run *played = play(GOOD_PLAY, ARGS(song()));
    assert_text(state_at(played, -1), "seats.0.roll_hits", "3");
    const run *watched =
        play("press pause\npress page_down\npress left\n" STATE "press left\npress left\n" STATE
             "press left\npress left\n" STATE "press right\npress pause\nwait 1100\n" STATE
             "press page_down\npress page_down\n" STATE TO_THE_END PREVIOUS STATE
             "until screen result\n" STATE,
             ARGS(WATCH_1));
    for (int i = 0; i < 3; i++) {
        assert_int_equal(number_at(state_at(watched, i), "replay.bar"), 7 - 2 * i);
        check_same(state_at(watched, i), "seats", state_at(played, 2 - i), "seats");
    }
    assert_text(state_at(watched, 0), "replay.combo", "2");
    assert_text(state_at(watched, 2), "replay.combo", "4");
    assert_text(state_at(watched, 2), "replay.route", "normal");
    assert_text(state_at(watched, 3), "replay.combo", "7");
    assert_text(state_at(watched, 3), "replay.route", "master");
    assert_text(state_at(watched, 3), "replay.gogo", "true");
    assert_text(state_at(watched, 4), "replay.bar", "8");
    assert_text(state_at(watched, 5), "state", "PLAYING");
    check_same(state_at(watched, 6), "seats", state_at(played, -1), "seats");
    assert_text(state_at(watched, 6), "records.0.outcome", "replay");
    assert_int_equal(listed_plays(), 1);
}

static void the_drum_alone_works_every_button(void **unused) {
    (void)unused;
    play(GOOD_PLAY, ARGS(song()));
    const run *watched = play(
        CHOOSE NEXT NEXT CHOOSE STATE PREVIOUS PREVIOUS PREVIOUS CHOOSE STATE PREVIOUS CHOOSE STATE
            PREVIOUS PREVIOUS PREVIOUS CHOOSE CHOOSE PREVIOUS PREVIOUS CHOOSE PREVIOUS DON
        "wait 1000\n" STATE CHOOSE PREVIOUS PREVIOUS PREVIOUS STATE CHOOSE STATE,
        ARGS(WATCH_1));
    assert_text(state_at(watched, 0), "replay.bar", "8");
    assert_text(state_at(watched, 1), "replay.bar", "7");
    assert_text(state_at(watched, 2), "song_ms", "-1000");
    assert_float_equal(number_at(state_at(watched, 3), "replay.speed"), 0.8, 1e-6);
    assert_in_range(number_at(state_at(watched, 3), "song_ms"), 795, 805);
    assert_text(state_at(watched, 4), "replay.button", "quit");
    assert_int_equal(json_array_size(watched->states), 5);
}

static void a_replay_sounds_as_auto_does_and_a_ghost_not_at_all(void **unused) {
    (void)unused;
    const char *path = chart("1111,\n0,\n1,");
    play(TO_FIRST_NOTE BAR_2 TO_THE_END, ARGS(path));
    play("wait 5500\n", ARGS(path, "--auto", "--audio-out", "auto.wav"));
    play("wait 5500\n", ARGS(WATCH_1, "--audio-out", "replay.wav"));
    play("wait 5500\n", ARGS(path, "--audio-out", "alone.wav"));
    play("wait 5500\n", ARGS(path, "--arg", "ghost=1", "--audio-out", "race.wav"));
    assert_int_equal(run_program(ARGS("cmp", "auto.wav", "replay.wav"), NULL)->status, 0);
    assert_int_equal(run_program(ARGS("cmp", "alone.wav", "race.wav"), NULL)->status, 0);
    assert_int_equal(run_program(ARGS("cmp", "alone.wav", "replay.wav"), NULL)->status, 1);
}

static void a_ghost_races_without_touching_the_play(void **unused) {
    (void)unused;
    const char *path = song();
    const run *first = play(GOOD_PLAY, ARGS(path));
    const run *race = play("wait 9500\n" STATE "press restart\n" STATE GOOD_PLAY
                           "press restart\n" TO_THE_END STATE,
                           ARGS(path, "--arg", "ghost=1"));
    assert_text(state_at(race, 0), "ghost.play.roll_hits", "3");
    assert_text(state_at(race, 0), "seats.0.roll_hits", "0");
    assert_int_equal(number_at(state_at(race, 0), "ghost.lead"),
                     -number_at(state_at(race, 0), "ghost.play.score"));
    assert_text(state_at(race, 1), "ghost.play.score", "0");
    assert_text(state_at(race, 4), "ghost.winner", "null");
    assert_text(state_at(race, 5), "ghost.winner", "tie");
    check_same(state_at(race, 5), "seats", state_at(first, -1), "seats");
    assert_text(state_at(race, 6), "ghost.winner", "ghost");
    assert_int_equal(listed_plays(), 3);
    assert_text(state_at(play(GOOD_PLAY, ARGS(path, "--arg", "ghost=3")), -1), "ghost.winner",
                "player");
}

static void the_board_lists_the_best_and_then_the_newest(void **unused) {
    (void)unused;
    enum { PLAYS = 13, BEST = 3 };
    const char *path = scratch_copy("songs/song.tja", chart("1,"));
    assert_text(state_at(play(OPEN_SONG BOTH_RIMS STATE, ARGS("songs")), 0), "history", "null");
    const char *script = "";
    for (int i = 1; i < PLAYS; i++) {
        script = scratch_text("%s" TO_FIRST_NOTE "%s" TO_THE_END "press restart\n", script,
                              i == BEST ? DON : "");
    }
    play(script, ARGS(path, "--fps", "10"));
    play(TO_THE_END, ARGS(path, "--arg", "scoring=combo"));

    live *game = live_start(ARGS("songs"));
    live_send(game, OPEN_SONG "wait 300\n" PREVIOUS NEXT PREVIOUS KA);
    assert_text(live_state(game), "history", "null");
    live_send(game, BOTH_RIMS CHOOSE);
    assert_int_equal(number_at(live_state(game), "history.plays"), PLAYS);
    const int ids[] = {BEST, 12, 11, 10, 9, 8, 7, 6, 5, 4, 2, 1, PLAYS, 0};
    for (size_t i = 0; i < G_N_ELEMENTS(ids); i++) {
        assert_int_equal(number_at(live_state(game), "history.id"), ids[i]);
        live_send(game, NEXT);
    }
    live_send(game, KA "wait 20\n" NEXT);
    assert_text(live_state(game), "history.place", "10");
    live_send(game, "press page_down\n" CHOOSE);
    assert_text(live_state(game), "history.step", "course");
    live_send(game, PREVIOUS CHOOSE);
    json_t *closed = live_state(game);
    assert_text(closed, "history", "null");
    assert_text(closed, "seats.0.column", "oni");
    live_send(game, "press page_down\npress confirm\npress up\npress up\npress confirm\n"
                    "press right\npress confirm\nuntil screen game");
    assert_text(live_state(game), "error", "null");
    assert_text(live_state(game), "ghost.final_score", "0");
    assert_int_equal(live_finish(game)->status, 0);
}

static void a_drum_exports_watches_for_free_and_races(void **unused) {
    (void)unused;
    play(GOOD_PLAY, ARGS(song()));
    scratch_write("data/settings.ini", "[game]\narcade = on\n");
#define TO_ACTIONS OPEN_SONG BOTH_RIMS CHOOSE CHOOSE
    const run *walked =
        play(TO_ACTIONS NEXT NEXT CHOOSE STATE PREVIOUS CHOOSE STATE PREVIOUS CHOOSE
             "until screen result\nwait 8000\n" NEXT STATE "press back\nuntil screen song_select\n"
             "press coin\n" TO_ACTIONS NEXT CHOOSE "until screen game\n" STATE,
             ARGS("songs"));
    assert_contains(text_at(state_at(walked, 0), "notice"), "data/replays/Test oni ");
    assert_text(state_at(walked, 1), "refusal", "no_credit");
    assert_text(state_at(walked, 2), "replay.player", "Player 1");
    assert_text(state_at(walked, 3), "ghost.player", "Player 1");
}

static void a_changed_or_missing_chart_is_named(void **unused) {
    (void)unused;
    const char *path = chart("1,");
    play(TO_THE_END, ARGS(path));
    assert_contains(run_bachi(STATE, ARGS(path, "--arg", "ghost=7"))->err, "play 7");
    assert_contains(run_bachi(STATE, ARGS(path, "--arg", "ghost=1", "--arg", "scoring=combo"))->err,
                    "needs shinuchi scoring");
    chart("2,");
    assert_contains(run_bachi(STATE, ARGS(WATCH_1))->err, "has changed");
    assert_contains(run_bachi(STATE, ARGS(path, "--arg", "ghost=1"))->err, "changed");
    assert_int_equal(remove(path), 0);
    assert_contains(run_bachi(STATE, ARGS(WATCH_1))->err, "is missing");
}

/* Through new code that keeps the state, and then through code that cannot. */
static void check_reloads(const char *program, const char *argument, const char *script,
                          const char *key) {
    static const char *const builds[] = {"lib/bachi/plugins/game.so",
                                         "tests/plugins/game_reshaped.so"};
    live *game = live_start_program(ARGS(program, "--data-dir", "data", "--script", "-", "--dev",
                                         "--screen", "game", "--arg", "play=1", "--arg", argument));
    live_send(game, "%s", script);
    json_t *before = live_state(game);
    for (size_t i = 0; i < G_N_ELEMENTS(builds); i++) {
        scratch_copy("tree/lib/bachi/plugins/game.so", build_path(builds[i]));
        json_t *after = live_state(game);
        check_same(after, key, before, key);
        check_same(after, "seats", before, "seats");
        check_same(after, "state", before, "state");
    }
    assert_contains(text_at(live_state(game), "notice"), "layout");
    assert_text(live_ask(game, "stats"), "reloads", "2");
    live_send(game, TO_THE_END);
    json_t *end = live_state(game);
    check_same(end, argument[0] == 'g' ? "ghost.play.score" : "seats.0.score", end,
               scratch_text("%s.final_score", key));
    assert_int_equal(live_finish(game)->status, 0);
    scratch_copy("tree/lib/bachi/plugins/game.so", build_path(builds[0]));
}

static void both_outlast_a_new_build(void **unused) {
    (void)unused;
    play(GOOD_PLAY, ARGS(song()));
    const char *program = copy_installation();
    check_reloads(program, "mode=replay",
                  "press page_down\npress left\npress left\npress up\nwait 700", "replay");
    check_reloads(program, "ghost=1", TO_FIRST_NOTE DON "wait 4700", "ghost");
}

static void with_no_game_screen_the_board_still_answers(void **unused) {
    (void)unused;
    play(GOOD_PLAY, ARGS(song()));
    live *game = start_without_game();
    live_send(game, OPEN_SONG BOTH_RIMS CHOOSE CHOOSE CHOOSE NEXT);
    assert_text(live_state(game), "history.action", "race");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_seek_either_way_restores_that_moment),
        scratch_test(the_drum_alone_works_every_button),
        scratch_test(a_replay_sounds_as_auto_does_and_a_ghost_not_at_all),
        scratch_test(a_ghost_races_without_touching_the_play),
        scratch_test(the_board_lists_the_best_and_then_the_newest),
        scratch_test(a_drum_exports_watches_for_free_and_races),
        scratch_test(a_changed_or_missing_chart_is_named),
        scratch_test(both_outlast_a_new_build),
        scratch_test(with_no_game_screen_the_board_still_answers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
