/* Joining, the carousel, and the ways in and out of the entry screen. */
#include "gate.h"

static void a_don_takes_the_side_that_was_struck_for_its_drum(void **unused) {
    (void)unused;
    const run *result = at_entry(STATE DON_1 STATE ESCAPE PRESS("p1.right_don")
                                     STATE ESCAPE DON_2 STATE ESCAPE ENTER STATE);
    assert_reports(result, 0, "state", "SELECT_SIDE");
    assert_reports(result, 0, "selection", "null");
    assert_seats(result, 0, 0);
    const char *const expected[][3] = {{"1P", "1", "Player 1"},
                                       {"2P", "1", "Player 1"},
                                       {"1P", "2", "Player 2"},
                                       {"1P", "1", "Player 1"}};
    for (int i = 0; i < 4; i++) {
        assert_reports(result, i + 1, "state", "SELECT_MODE");
        assert_reports(result, i + 1, "selection", "Game");
        assert_reports(result, i + 1, "error", "null");
        assert_seats(result, i + 1, 1);
        assert_reports(result, i + 1, "seats.0.side", expected[i][0]);
        assert_reports(result, i + 1, "seats.0.drum", expected[i][1]);
        assert_reports(result, i + 1, "seats.0.name", expected[i][2]);
    }
}

static void ka_moves_a_highlight_that_either_don_takes(void **unused) {
    (void)unused;
    const run *result = at_entry(PREVIOUS_1 PREVIOUS_1 STATE NEXT_2 STATE PRESS(
        "right") NEXT_1 STATE DON_2 STATE ESCAPE PRESS("left") PRESS("p1.right_don") STATE);
    assert_reports(result, 0, "selection", "1P");
    assert_reports(result, 1, "selection", "Cancel");
    assert_reports(result, 2, "selection", "2P");
    assert_reports(result, 3, "seats.0.side", "2P");
    assert_reports(result, 3, "seats.0.drum", "2");
    assert_reports(result, 4, "seats.0.side", "1P");
}

static void cancel_and_back_return_from_side_select_to_the_title(void **unused) {
    (void)unused;
    assert_reports(at_entry(PREVIOUS_1 NEXT_1 DON_1 STATE), 0, "screen", "title");
    assert_reports(at_entry(ESCAPE STATE), 0, "screen", "title");
}

static void a_don_with_both_sticks_only_joins(void **unused) {
    (void)unused;
    const run *result = at_entry("press p1.left_don\nwait 8\npress p1.right_don\n" SETTLE STATE);
    assert_reports(result, 0, "state", "SELECT_MODE");
    assert_seats(result, 0, 1);
}

static void the_carousel_turns_both_ways_and_wraps(void **unused) {
    (void)unused;
    const run *result = at_entry(DON_1 NEXT_1 STATE PRESS("right") STATE PRESS("down")
                                     STATE NEXT_1 STATE NEXT_1 STATE PREVIOUS_1 STATE NEXT_2 STATE);
    const char *const labels[] = {"Practice", "Costume", "Settings", "Back", "Game", "Back"};
    for (int i = 0; i < 6; i++) {
        assert_reports(result, i, "selection", labels[i]);
    }
    /* The last ka was on a drum with no seat. */
    assert_reports(result, 6, "selection", "Back");
}

static void the_other_drum_takes_the_free_side_and_shares_the_carousel(void **unused) {
    (void)unused;
    const run *result =
        at_entry(PRESS("p1.right_don") NEXT_1 NEXT_1 PRESS("p2.right_don") STATE NEXT_2 STATE);
    assert_seats(result, 0, 2);
    assert_reports(result, 0, "seats.0.side", "1P");
    assert_reports(result, 0, "seats.0.drum", "2");
    assert_reports(result, 0, "seats.1.drum", "1");
    assert_reports(result, 0, "selection", "Costume");
    assert_reports(result, 1, "selection", "Settings");
}

static void back_and_the_back_box_give_up_the_seats(void **unused) {
    (void)unused;
    const run *result = at_entry(DON_1 DON_2 ESCAPE STATE DON_1 DON_2 PREVIOUS_1 DON_2 STATE);
    for (int i = 0; i < 2; i++) {
        assert_reports(result, i, "state", "SELECT_SIDE");
        assert_seats(result, i, 0);
    }
}

static void each_mode_opens_after_the_fade_and_back_resumes_on_its_box(void **unused) {
    (void)unused;
#define THERE_AND_BACK DON_1 STATE SETTLE STATE ESCAPE SETTLE STATE
    const run *result = at_entry(DON_1 THERE_AND_BACK NEXT_1 THERE_AND_BACK NEXT_1 NEXT_1
                                     THERE_AND_BACK NEXT_1 NEXT_1 DON_2 THERE_AND_BACK);
    const char *const visits[][2] = {{"song_select", "Game"},
                                     {"practice", "Practice"},
                                     {"settings", "Settings"},
                                     {"song_select_2p", "Game"}};
    for (int i = 0; i < 4; i++) {
        assert_reports(result, 3 * i, "screen", "entry");
        assert_reports(result, 3 * i + 1, "screen", visits[i][0]);
        assert_reports(result, 3 * i + 2, "state", "SELECT_MODE");
        assert_reports(result, 3 * i + 2, "selection", visits[i][1]);
        assert_seats(result, 3 * i + 2, i < 3 ? 1 : 2);
    }
}

static void a_press_cuts_the_fade_short(void **unused) {
    (void)unused;
    assert_reports(at_entry(DON_1 DON_1 DON_1 STATE), 0, "screen", "song_select");
}

static void back_or_a_second_player_calls_off_the_fade(void **unused) {
    (void)unused;
    const run *result = at_entry(DON_1 DON_1 ESCAPE SETTLE STATE DON_1 DON_2 SETTLE STATE);
    for (int i = 0; i < 2; i++) {
        assert_reports(result, i, "state", "SELECT_MODE");
        assert_seats(result, i, i + 1);
    }
}

static void a_plugins_box_follows_the_games_own_shows_its_icon_and_opens(void **unused) {
    (void)unused;
    const run *result =
        at_entry_with_plugin(DON_1 STATE PREVIOUS_1 PREVIOUS_1 SETTLE
                             "screenshot shot.png\n" DON_1 SETTLE STATE DON_1 STATE DON_2 STATE);
    assert_reports(result, 0, "selection", "Game");
    assert_reports(result, 0, "boxes.4", "Goldfish <b>%s");
    assert_reports(result, 0, "boxes.5", "Back");
    assert_reports(result, 0, "error", "null");
    /* The icon is shrunk to fit its box, and keeps its shape. */
    const char *shot = scratch_path("shot.png");
    assert_int_equal(pixel_at(shot, 700, 344), 0x00ff00);
    assert_int_not_equal(pixel_at(shot, 730, 344), 0x00ff00);
    assert_int_not_equal(pixel_at(shot, 640, 384), 0x00ff00);
    assert_reports(result, 1, "screen", "goldfish");
    assert_reports(result, 2, "selection", "Goldfish <b>%s");
    assert_reports(result, 3, "boxes.5", "Duel");
}

static void a_minute_without_a_press_returns_to_the_title(void **unused) {
    (void)unused;
    const char *const approaches[] = {"", DON_1, DON_1 NEXT_1 NEXT_1 DON_1};
    for (int i = 0; i < 3; i++) {
        const run *result =
            play(scratch_text("%swait 40000\n" STATE "press favourite\nwait 59800\n" STATE
                              "wait 400\n" STATE,
                              approaches[i]),
                 ARGS("--screen", "entry", "--fps", "10"));
        assert_reports(result, 0, "timer", "20");
        assert_reports(result, 1, "timer", "1");
        assert_reports(result, 2, "screen", "title");
    }
}

static void arriving_from_the_title_clears_the_seats(void **unused) {
    (void)unused;
    const run *result = play("until screen title\n" DON_1 "until screen entry\n" DON_1 DON_2 STATE
                             "until screen title\n" DON_1 "until screen entry\n" STATE,
                             ARGS("--fps", "10"));
    assert_seats(result, 0, 2);
    assert_reports(result, 1, "state", "SELECT_SIDE");
    assert_seats(result, 1, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_don_takes_the_side_that_was_struck_for_its_drum),
        scratch_test(ka_moves_a_highlight_that_either_don_takes),
        scratch_test(cancel_and_back_return_from_side_select_to_the_title),
        scratch_test(a_don_with_both_sticks_only_joins),
        scratch_test(the_carousel_turns_both_ways_and_wraps),
        scratch_test(the_other_drum_takes_the_free_side_and_shares_the_carousel),
        scratch_test(back_and_the_back_box_give_up_the_seats),
        scratch_test(each_mode_opens_after_the_fade_and_back_resumes_on_its_box),
        scratch_test(a_press_cuts_the_fade_short),
        scratch_test(back_or_a_second_player_calls_off_the_fade),
        scratch_test(a_plugins_box_follows_the_games_own_shows_its_icon_and_opens),
        scratch_test(a_minute_without_a_press_returns_to_the_title),
        scratch_test(arriving_from_the_title_clears_the_seats),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
