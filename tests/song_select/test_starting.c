/* From a chosen course to the game and back, at home and in arcade mode. */
#include "walk.h"

static void a_played_song_leads_through_the_result_to_the_same_box(void **unused) {
    (void)unused;
    write_library();
    // clang-format off
    walk(DON DON NEXT DON PREVIOUS PREVIOUS DON NEXT PRESS("back") NEXT NEXT DON
         UNTIL("screen", "game") IS("notes", "2")
         UNTIL("screen", "result") SEAT("good", "2") WAIT(20000) PRESS("back")
         UNTIL("screen", "song_select") IN("BROWSING") IS("folder", "Inner") ON("Deep Two")
         PRESS("back") ON("Inner") PRESS("back") ON("Anthems") IS("error", "null"));
    // clang-format on
}

static void a_seat_is_ready_once_its_voice_clip_ends(void **unused) {
    (void)unused;
    write_library();
    // clang-format off
    walk(NEXT DON DON SEAT("confirmed", "true") SEAT("ready", "false")
         PRESS("back") IN("BROWSING") WAIT(5000) IN("BROWSING") SEAT("ready", "false"));
    // clang-format on
    live *game = live_start(select_args());
    live_send(game, NEXT DON DON);
    int waited_ms = 0;
    for (; !json_is_true(json_at(live_state(game), "seats.0.ready")); waited_ms += 100) {
        assert_true(waited_ms < 5000);
        live_send(game, WAIT(100));
    }
    assert_string_equal(text_at(live_state(game), "screen"), "song_select");
    live_send(game, WAIT(700));
    assert_string_equal(text_at(live_state(game), "screen"), "game");
    live_finish(game);
}

static void a_press_cuts_the_voice_and_the_transition_short(void **unused) {
    (void)unused;
    write_library();
    // clang-format off
    walk(NEXT DON DON DON SEAT("ready", "true") PRESS("back") IN("BROWSING") WAIT(2000)
         DON DON DON IS("screen", "song_select") DON IS("screen", "game"));
    // clang-format on
}

static void nobody_is_hurried_at_home(void **unused) {
    (void)unused;
    write_library();
    // clang-format off
    walk_with(NEXT WAIT(101000) IN("BROWSING") DON WAIT(70000) IN("SONG_SELECTED")
              SEAT("confirmed", "false"),
              ARGS(scratch_path("songs"), "--fps", "10"));
    // clang-format on
}

static void arcade_timers_confirm_the_current_choice(void **unused) {
    (void)unused;
    write_library();
    turn_arcade_on();
    // clang-format off
    walk_with(IS("timer", "100") PRESS("coin") NEXT WAIT(99000) IN("BROWSING") IS("timer", "1")
              UNTIL("state", "SONG_SELECTED") ON("Ballad") IS("timer", "60")
              PREVIOUS PREVIOUS PREVIOUS PREVIOUS WAIT(60000) IN("BROWSING")
              DON PREVIOUS DON WAIT(59000) SEAT("row", "drum_sound") WAIT(900)
              SEAT("confirmed", "true") SEAT("course", "easy") UNTIL("screen", "game"),
              ARGS(scratch_path("songs"), "--fps", "10"));
    // clang-format on
}

static void an_arcade_song_is_paid_for_as_it_starts(void **unused) {
    (void)unused;
    write_library();
    turn_arcade_on();
    // clang-format off
    walk(NEXT DON DON IS("refusal", "no_credit") IN("SONG_SELECTED") SEAT("confirmed", "false")
         PRESS("coin") DON SEAT("confirmed", "true") PRESS("back") IS("credits", "1")
         DON DON QUIT_GAME IS("credits", "0") IS("songs_left", "1")
         DON DON QUIT_GAME IS("songs_left", "0") DON DON SEAT("confirmed", "false"));
    // clang-format on
}

static void a_failed_screen_restarts_on_the_same_box(void **unused) {
    (void)unused;
    write_library();
    // clang-format off
    const run *result = walk_with(DON DON NEXT DON DON DON DON IS("screen", "song_select")
                                  PRESS("restart") IS("folder", "Inner") ON("Deep Two"),
                                  ARGS(scratch_path("songs"), "--arg", "next=nowhere"));
    // clang-format on
    assert_contains(text_at(state_at(result, 0), "error"), "nowhere");
}

static void a_don_with_both_sticks_takes_one_step(void **unused) {
    (void)unused;
    write_library();
    // clang-format off
    walk(BOTH_DONS IS("folder", "Anthems") PRESS("back")
         NEXT BOTH_DONS IN("SONG_SELECTED") SEAT("confirmed", "false")
         PREVIOUS PREVIOUS PREVIOUS BOTH_DONS SEAT("favourite", "true"));
    // clang-format on
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_played_song_leads_through_the_result_to_the_same_box),
        scratch_test(a_seat_is_ready_once_its_voice_clip_ends),
        scratch_test(a_press_cuts_the_voice_and_the_transition_short),
        scratch_test(nobody_is_hurried_at_home),
        scratch_test(arcade_timers_confirm_the_current_choice),
        scratch_test(an_arcade_song_is_paid_for_as_it_starts),
        scratch_test(a_failed_screen_restarts_on_the_same_box),
        scratch_test(a_don_with_both_sticks_takes_one_step),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
