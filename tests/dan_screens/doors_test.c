/* The song select's DAN_SELECTED state. */
#include "dojo.h"

// clang-format off
static void a_dan_folder_slides_to_the_dan_select_and_back(void **unused) {
    (void)unused;
    write_dojo();
    write_song("Anthems/Air", "easy 1");
    write_song("Anthems/Aria", "easy 1");
    walk(NEXT ON("Dojo") DON IN("DAN_SELECTED") WAIT(300) AT("song_select")
         WAIT(300) AT("dan_select") IS("items", "3") IS("error", "null")
         PRESS("back") UNTIL("screen", "song_select") IN("BROWSING") ON("Dojo"));
}

static void a_dan_chart_among_songs_opens_by_itself(void **unused) {
    (void)unused;
    write_dan("a", "5th Kyu", EXAMS_TO_PASS);
    write_song("Dojo/Waltz", "oni 5");
    walk(DON IS("folder", "Dojo") ON("5th Kyu") ENTER_DOJO IS("items", "1") ON("5th Kyu"));
}

static void a_press_cuts_the_slide_short(void **unused) {
    (void)unused;
    write_dojo();
    walk(DON NEXT AT("dan_select") IN("BROWSING") ON("5th Kyu"));
}

static void back_calls_the_slide_off(void **unused) {
    (void)unused;
    write_dojo();
    walk(DON PRESS("back") WAIT(700) AT("song_select") IN("BROWSING") ON("Dojo"));
}

static void two_players_and_practice_refuse_a_dan(void **unused) {
    (void)unused;
    write_dojo();
    const char *folders = scratch_path("songs");
    walk_with(DON IN("BROWSING") IS("refusal", "dan_alone") IS("error", "null"),
              ARGS("--screen", "song_select_2p", folders));
    walk_with(DON IN("BROWSING") IS("refusal", "dan_practice") IS("error", "null"),
              ARGS("--screen", "practice", folders));
}

static void a_folder_that_goes_calls_the_slide_off(void **unused) {
    (void)unused;
    write_dojo();
    live *game = start_in_slow_motion();
    live_send(game, "press confirm");
    assert_string_equal(text_at(live_state(game), "state"), "DAN_SELECTED");
    remove_dojo();
    json_t *state = live_await(game, "refusal", "song_gone");
    assert_string_equal(text_at(state, "state"), "BROWSING");
}

static void the_second_stick_of_a_don_does_not_reach_the_next_screen(void **unused) {
    (void)unused;
    write_dojo();
    walk(ENTER_DOJO PREVIOUS PRESS("p1.right_don") WAIT(25) DON AT("song_select") IN("BROWSING")
         DON IN("DAN_SELECTED"));
}
// clang-format on

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_dan_folder_slides_to_the_dan_select_and_back),
        scratch_test(a_dan_chart_among_songs_opens_by_itself),
        scratch_test(a_press_cuts_the_slide_short),
        scratch_test(back_calls_the_slide_off),
        scratch_test(two_players_and_practice_refuse_a_dan),
        scratch_test(a_folder_that_goes_calls_the_slide_off),
        scratch_test(the_second_stick_of_a_don_does_not_reach_the_next_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
