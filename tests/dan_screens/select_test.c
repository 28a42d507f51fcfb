#include "dojo.h"
#include "plugins/specimens.h"

// clang-format off
static void ka_moves_round_the_plaques(void **unused) {
    (void)unused;
    write_dojo();
    walk(ENTER_DOJO IN("BROWSING") ON("5th Kyu") NEXT ON("1st Dan") NEXT ON("2nd Dan")
         NEXT ON("Back") NEXT PREVIOUS PREVIOUS ON("2nd Dan")
         PRESS("page_up") ON("Back") PRESS("page_down") ON("2nd Dan") IS("error", "null"));
}

static void the_back_plaque_returns_to_the_songs(void **unused) {
    (void)unused;
    write_dojo();
    walk(ENTER_DOJO PREVIOUS DON AT("song_select") ON("Dojo"));
}

static void with_no_folder_there_is_only_back(void **unused) {
    (void)unused;
    write_dojo();
    walk_with(IS("items", "0") NEXT ON("Back") IS("error", "null") DON AT("song_select"),
              ARGS("--screen", "dan_select", scratch_path("songs")));
}

static void a_course_shows_its_songs_and_conditions(void **unused) {
    (void)unused;
    write_dan("a", "5th Kyu", "EXAM1:g,85,90,m\nEXAM2:jb,5,3,l\n");
    write_dan("b", "1st Dan", EXAMS_TO_PASS);
    walk(ENTER_DOJO IS("songs.0", "One") IS("songs.1", "? ? ?") IS("best", "null")
         IS("exams.0.type", "gauge") IS("exams.0.condition", "At least 85%")
         IS("exams.1.condition", "Fewer than 5"));
    scratch_write("data/settings.ini", "[game]\nlanguage = ja\n");
    walk(ENTER_DOJO IS("exams.0.condition", "85%以上") IS("exams.1.condition", "5未満"));
}

static void don_starts_the_course_and_quitting_comes_back_to_it(void **unused) {
    (void)unused;
    write_dojo();
    walk(ENTER_DOJO NEXT DON IN("STARTING") WAIT(1100) AT("game") IS("error", "null")
         PRESS("pause") PRESS("back") UNTIL("screen", "dan_select") IN("BROWSING") ON("1st Dan"));
}

static void a_press_hurries_the_start_and_back_calls_it_off(void **unused) {
    (void)unused;
    write_dojo();
    walk(ENTER_DOJO DON PRESS("back") WAIT(1200) AT("dan_select") IN("BROWSING")
         DON NEXT AT("game"));
}

static void a_missing_song_is_named_and_stops_the_course(void **unused) {
    (void)unused;
    write_dojo();
    scratch_write("songs/Dojo/d/dan.json",
                  "{\"title\": \"3rd Dan\", \"exams\": [], \"charts\": ["
                  "{\"title\": \"Waltz\", \"difficulty\": 3},"
                  "{\"title\": \"Polka\", \"difficulty\": 3}]}");
    walk(ENTER_DOJO PRESS("page_down") ON("3rd Dan") IS("missing", "Polka")
         DON IN("BROWSING") IS("refusal", "song_missing") IS("error", "null"));
    write_song("Polka", "oni 3");
    walk(ENTER_DOJO PRESS("page_down") IS("missing", "null") DON IN("STARTING"));
}

static void an_unreadable_course_gives_its_reason(void **unused) {
    (void)unused;
    write_dojo();
    write_dan("d", "3rd Dan", "EXAM1:zz,1,2,m\n");
    const run *result = walk(ENTER_DOJO PRESS("page_down") ON("3rd Dan")
                             DON IN("BROWSING") IS("refusal", "unreadable"));
    assert_contains(text_at(state_at(result, -1), "reason"), "EXAM1");
}

static void arcade_mode_takes_one_song_of_a_credit(void **unused) {
    (void)unused;
    write_dojo();
    turn_arcade_on();
    walk(ENTER_DOJO DON IN("BROWSING") IS("refusal", "no_credit")
         PRESS("coin") DON IN("STARTING") PRESS("back") IS("credits", "1")
         DON UNTIL("screen", "game") WAIT(100) PRESS("pause") PRESS("back")
         UNTIL("screen", "dan_select") IS("credits", "0") IS("songs_left", "1"));
}

static void the_arcade_timer_confirms_the_choice(void **unused) {
    (void)unused;
    write_dojo();
    turn_arcade_on();
    walk_with(ENTER_DOJO PRESS("coin") IS("timer", "100") WAIT(95000) IN("BROWSING")
              UNTIL("state", "STARTING") UNTIL("screen", "game"),
              ARGS(scratch_path("songs"), "--fps", "10"));
}

static void a_course_that_goes_calls_the_start_off(void **unused) {
    (void)unused;
    write_dojo();
    live *game = start_in_slow_motion();
    live_send(game, PRESS("confirm") PRESS("confirm") UNTIL("screen", "dan_select") "press confirm");
    assert_string_equal(text_at(live_state(game), "state"), "STARTING");
    remove_dojo();
    json_t *state = live_await(game, "items", "0");
    assert_string_equal(text_at(state, "state"), "BROWSING");
}

static void a_don_with_both_sticks_leaves_time_to_call_it_off(void **unused) {
    (void)unused;
    write_dojo();
    walk(ENTER_DOJO BOTH_DONS AT("dan_select") IN("STARTING"));
}

static void with_no_game_screen_nothing_is_paid_and_the_rack_still_moves(void **unused) {
    (void)unused;
    write_dojo();
    turn_arcade_on();
    live *game = start_without_game();
    live_send(game, PRESS("coin") ENTER_DOJO DON DON NEXT);
    json_t *state = live_state(game);
    assert_text(state, "selection", "1st Dan");
    assert_text(state, "credits", "1");
}
// clang-format on

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(ka_moves_round_the_plaques),
        scratch_test(the_back_plaque_returns_to_the_songs),
        scratch_test(with_no_folder_there_is_only_back),
        scratch_test(a_course_shows_its_songs_and_conditions),
        scratch_test(don_starts_the_course_and_quitting_comes_back_to_it),
        scratch_test(a_press_hurries_the_start_and_back_calls_it_off),
        scratch_test(a_missing_song_is_named_and_stops_the_course),
        scratch_test(an_unreadable_course_gives_its_reason),
        scratch_test(arcade_mode_takes_one_song_of_a_credit),
        scratch_test(the_arcade_timer_confirms_the_choice),
        scratch_test(a_course_that_goes_calls_the_start_off),
        scratch_test(a_don_with_both_sticks_leaves_time_to_call_it_off),
        scratch_test(with_no_game_screen_nothing_is_paid_and_the_rack_still_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
