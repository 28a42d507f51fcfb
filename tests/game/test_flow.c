/* Pause, count-in, restart and the ending. */
#include "charts.h"

#define PAUSE "press pause\n"
#define PAUSE_AT_FIRST_NOTE TO_FIRST_NOTE PAUSE "wait 700\n"

/* The screen was the first, so leaving it ends the program before the script's next `state`. */
static void assert_leaves(const char *script) {
    const run *result = play(scratch_text(STATE "%swait 100\n" STATE, script), ARGS(chart("1,")));
    assert_int_equal(json_array_size(result->states), 1);
}

static void a_pause_stops_the_song_and_the_judging(void **unused) {
    (void)unused;
    for (const char *const *key = ARGS("pause", "back"); *key; key++) {
        const run *result =
            play(scratch_text(TO_FIRST_NOTE "press %s\n" DON "wait 5000\n" STATE, *key),
                 ARGS(chart("1111,")));
        json_t *state = state_at(result, 0);
        assert_text(state, "state", "PAUSED");
        assert_text(state, "song_ms", "2000");
        assert_text(state, "seats.0.good", "0");
        assert_text(state, "seats.0.bad", "0");
    }
}

static void resuming_counts_in_at_any_frame_rate(void **unused) {
    (void)unused;
    for (const char *const *fps = ARGS("15", "60", "1000"); *fps; fps++) {
        const run *result = play(PAUSE_AT_FIRST_NOTE PAUSE STATE
                                 "wait 1300\n" DON STATE "wait 190\n" DON "wait 535\n" DON STATE,
                                 ARGS(chart("1111,"), "--fps", *fps));
        assert_text(state_at(result, 0), "state", "PLAYING");
        /* The clock stands on the note, but the lane is still 200 ms short of it. */
        assert_text(state_at(result, 1), "song_ms", "2000");
        assert_text(state_at(result, 1), "seats.0.score", "0");
        /* 10 ms before the count-in ends, and 25 ms after the next note. */
        assert_text(state_at(result, 2), "song_ms", "2525");
        assert_text(state_at(result, 2), "seats.0.good", "2");
    }
}

static void an_early_hit_at_the_end_of_a_count_in_is_judged_as_early(void **unused) {
    (void)unused;
    const run *result =
        play(PAUSE_AT_FIRST_NOTE PAUSE "wait 1450\n" DON STATE, ARGS(chart("1111,")));
    assert_text(state_at(result, 0), "seats.0.ok", "1");
}

static void pausing_during_a_count_in_keeps_the_place(void **unused) {
    (void)unused;
    const run *result = play(PAUSE_AT_FIRST_NOTE PAUSE "wait 800\n" PAUSE "wait 3000\n" STATE PAUSE
                                                       "wait 1600\n" STATE,
                             ARGS(chart("1111,")));
    assert_text(state_at(result, 0), "state", "PAUSED");
    assert_text(state_at(result, 0), "song_ms", "2000");
    assert_text(state_at(result, 1), "song_ms", "2100");
}

static void the_pause_menu_works_by_drum_and_by_arrows(void **unused) {
    (void)unused;
    const struct {
        const char *presses, *song_ms;
    } cases[] = {
        {DON, "2000"},
        {"press confirm\n", "2000"},
        {KA DON, "-1000"},
        {"press down\npress confirm\n", "-1000"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const run *result = play(scratch_text(PAUSE_AT_FIRST_NOTE "%s" STATE, cases[i].presses),
                                 ARGS(chart("1111,")));
        assert_text(state_at(result, 0), "state", "PLAYING");
        assert_text(state_at(result, 0), "song_ms", cases[i].song_ms);
    }
    assert_leaves(PAUSE_AT_FIRST_NOTE "press p1.left_ka\n" DON);
    assert_leaves(PAUSE_AT_FIRST_NOTE "press back\n");
}

static void a_restart_begins_a_clean_play(void **unused) {
    (void)unused;
    const run *result =
        play(TO_FIRST_NOTE DON "wait 1234\n" STATE "press restart\n" STATE TO_FIRST_NOTE DON STATE,
             ARGS(chart("1111,"), "--fps", "15"));
    assert_text(state_at(result, 0), "seats.0.bad", "2");
    assert_text(state_at(result, 1), "song_ms", "-1000");
    assert_text(state_at(result, 1), "seats.0.score", "0");
    assert_text(state_at(result, 2), "seats.0.good", "1");
    assert_text(state_at(result, 2), "seats.0.bad", "0");
}

/* A drum press waits for the next frame, so the restart and the hit after it share one. */
static void a_restart_from_the_menu_counts_from_the_press(void **unused) {
    (void)unused;
    const run *result = play(PAUSE_AT_FIRST_NOTE KA DON "wait 1\n" DON "wait 2999\n" DON STATE,
                             ARGS(chart("1111,"), "--fps", "15"));
    assert_text(state_at(result, 0), "song_ms", "2000");
    assert_text(state_at(result, 0), "seats.0.good", "1");
    assert_text(state_at(result, 0), "seats.0.bad", "0");
}

static void auto_starts_again_after_a_restart(void **unused) {
    (void)unused;
    const run *result =
        play(TO_THE_END "press restart\n" STATE TO_THE_END STATE, ARGS(chart("1212,"), "--auto"));
    assert_text(state_at(result, 0), "seats.0.good", "0");
    assert_text(state_at(result, 1), "seats.0.good", "4");
}

static void the_play_ends_with_its_last_long_note(void **unused) {
    (void)unused;
    const run *result = play(TO_FIRST_NOTE DON "wait 1490\n" STATE "wait 20\n" STATE
                                               "wait 3400\n" STATE "wait 200\n" STATE,
                             ARGS(chart("1508,\n0,")));
    assert_text(state_at(result, 0), "state", "PLAYING");
    assert_text(state_at(result, 1), "state", "FINISHED");
    assert_text(state_at(result, 2), "state", "FINISHED");
    assert_text(state_at(result, 3), "screen", "result");
    assert_text(state_at(result, 3), "seats", text_at(state_at(result, 2), "seats"));
}

static void the_ending_ignores_drums_for_a_second(void **unused) {
    (void)unused;
    const run *result =
        play(TO_FIRST_NOTE DON "wait 990\n" DON KA "wait 200\n" STATE KA "wait 200\n" STATE,
             ARGS(chart("1,")));
    assert_text(state_at(result, 0), "state", "FINISHED");
    assert_text(state_at(result, 1), "screen", "result");
    result = play(TO_FIRST_NOTE DON "press confirm\nwait 200\n" STATE, ARGS(chart("1,")));
    assert_text(state_at(result, 0), "screen", "result");
}

/* Hits don on every note, twice over, and compares which of them were dons. */
static bool colours_repeat(const char *const *args, const char *between) {
    enum { NOTES = 48 };
    const char *round = TO_FIRST_NOTE;
    for (int i = 0; i < NOTES; i++) {
        round = scratch_text("%s" DON STATE "wait 250\n", round);
    }
    const run *result = play(scratch_text("%s%s%s", round, between, round), args);
    bool same = true;
    for (int i = 0; i < NOTES; i++) {
        same &= number_at(state_at(result, i), "seats.0.good") ==
                number_at(state_at(result, NOTES + i), "seats.0.good");
    }
    return same;
}

static void each_try_has_new_colours_unless_a_seed_is_given(void **unused) {
    (void)unused;
    const char *path = chart("11111111,\n11111111,\n11111111,\n11111111,\n11111111,\n11111111,");
    const char *const *any = ARGS(path, "--fps", "15", "--arg", "random=50");
    const char *const *fixed = ARGS(path, "--fps", "15", "--arg", "random=50", "--arg", "seed=7");
    const char *retry = "until screen result\nwait 1100\npress restart\nuntil screen game\n";
    assert_false(colours_repeat(any, "press restart\n"));
    assert_true(colours_repeat(fixed, "press restart\n"));
    assert_false(colours_repeat(any, retry));
    assert_true(colours_repeat(fixed, retry));
}

static void auto_follows_the_new_colours(void **unused) {
    (void)unused;
    const run *result = play(TO_FIRST_NOTE "press restart\n" TO_THE_END STATE,
                             ARGS(chart("11111111,\n11111111,"), "--auto", "--arg", "random=50"));
    assert_text(state_at(result, 0), "seats.0.good", "16");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_pause_stops_the_song_and_the_judging),
        scratch_test(resuming_counts_in_at_any_frame_rate),
        scratch_test(an_early_hit_at_the_end_of_a_count_in_is_judged_as_early),
        scratch_test(pausing_during_a_count_in_keeps_the_place),
        scratch_test(the_pause_menu_works_by_drum_and_by_arrows),
        scratch_test(a_restart_begins_a_clean_play),
        scratch_test(a_restart_from_the_menu_counts_from_the_press),
        scratch_test(auto_starts_again_after_a_restart),
        scratch_test(the_play_ends_with_its_last_long_note),
        scratch_test(the_ending_ignores_drums_for_a_second),
        scratch_test(each_try_has_new_colours_unless_a_seed_is_given),
        scratch_test(auto_follows_the_new_colours),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
