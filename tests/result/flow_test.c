/* From a real play to its result, and the ways on from there. */
#include "game/charts.h"

/* Four notes; the first `hits` of them are GOOD. */
static const char *to_result(int hits) {
    const char *script = TO_FIRST_NOTE;
    for (int i = 0; i < hits; i++) {
        script = scratch_text("%s" DON "wait 500\n", script);
    }
    return scratch_text("%suntil screen result\n", script);
}

static const run *after_result(int hits, const char *script) {
    return play(scratch_text("%s%s", to_result(hits), script), ARGS(chart("1111,")));
}

static void the_final_figures_are_reported_while_the_score_counts_up(void **unused) {
    (void)unused;
    const run *result = after_result(4, STATE "wait 1800\n" STATE "until state SHOWN\n" STATE);
    json_t *first = state_at(result, 0);
    assert_text(first, "state", "COUNTING");
    assert_text(first, "title", "Test");
    assert_text(first, "seats.0.good", "4");
    assert_text(first, "seats.0.score", "1000000");
    assert_text(first, "seats.0.crown", "rainbow");
    assert_text(first, "records.0.shown_score", "0");
    assert_in_range(number_at(state_at(result, 1), "records.0.shown_score"), 1, 999999);
    assert_text(state_at(result, 2), "records.0.shown_score", "1000000");
    assert_text(state_at(result, 2), "error", "null");
}

static void drums_wait_a_second_then_skip_then_go_on(void **unused) {
    (void)unused;
    const run *result = after_result(4, DON KA "wait 950\n" DON KA STATE "wait 100\n" KA STATE
                                               "wait 100\n" DON "wait 100\n" STATE);
    assert_text(state_at(result, 0), "state", "COUNTING");
    assert_text(state_at(result, 1), "state", "SHOWN");
    assert_text(state_at(result, 1), "records.0.shown_score", "1000000");
    /* With no screen to go back to, the program ended before the last line. */
    assert_int_equal(json_array_size(result->states), 2);
}

static void a_hit_with_both_sticks_only_skips(void **unused) {
    (void)unused;
    const run *result =
        after_result(4, "wait 1100\n" DON "wait 20\npress p1.right_don\nwait 100\n" STATE);
    assert_text(state_at(result, 0), "state", "SHOWN");
}

static void keys_work_from_the_first_frame(void **unused) {
    (void)unused;
    const run *result = after_result(4, "press confirm\n" STATE "press confirm\nwait 100\n" STATE);
    assert_text(state_at(result, 0), "state", "SHOWN");
    assert_int_equal(json_array_size(result->states), 1);
    assert_int_equal(json_array_size(after_result(4, STATE "press back\nwait 100\n" STATE)->states),
                     1);
}

static void each_retry_is_measured_against_the_record(void **unused) {
    (void)unused;
    const struct {
        int hits;
        const char *outcome, *margin;
    } plays[] = {
        {2, "first", NULL}, {3, "new", "250000"}, {1, "short", "-500000"}, {3, "tied", "0"}};
    const char *script = "";
    for (size_t i = 0; i < G_N_ELEMENTS(plays); i++) {
        script =
            scratch_text("%s%s" STATE "%suntil screen game\n", script, to_result(plays[i].hits),
                         i % 2 ? "press restart\n" : "until state SHOWN\n" KA);
    }
    const run *result = play(script, ARGS(chart("1111,")));
    for (int i = 0; i < (int)G_N_ELEMENTS(plays); i++) {
        assert_text(state_at(result, i), "records.0.outcome", plays[i].outcome);
        if (plays[i].margin) {
            assert_text(state_at(result, i), "records.0.margin", plays[i].margin);
        }
    }
}

static void a_retry_keeps_the_arguments(void **unused) {
    (void)unused;
    const run *result =
        play("until screen result\npress restart\nuntil screen game\nuntil screen result\n" STATE,
             ARGS(chart("1111,"), "--auto"));
    assert_text(state_at(result, 0), "seats.0.good", "4");
    assert_text(state_at(result, 0), "records.0.outcome", "auto");
}

static void a_retry_in_arcade_mode_needs_a_credit(void **unused) {
    (void)unused;
    scratch_write("data/settings.ini", "[game]\narcade = on\n");
    const run *result = after_result(0, "press restart\nwait 500\n" STATE
                                        "press coin\npress restart\nwait 500\n" STATE);
    assert_text(state_at(result, 0), "screen", "result");
    assert_text(state_at(result, 1), "screen", "game");
}

static void a_play_that_could_not_be_saved_says_so(void **unused) {
    (void)unused;
    scratch_write("data/scores.db", "This is no database, and is long enough to be told from one.");
    assert_text(state_at(after_result(4, STATE), 0), "records.0.outcome", "unsaved");
}

static void with_no_finished_play_it_says_why_it_cannot_open(void **unused) {
    (void)unused;
    assert_contains(run_bachi(STATE, ARGS("--screen", "result"))->err, "no result to show");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_final_figures_are_reported_while_the_score_counts_up),
        scratch_test(drums_wait_a_second_then_skip_then_go_on),
        scratch_test(a_hit_with_both_sticks_only_skips),
        scratch_test(keys_work_from_the_first_frame),
        scratch_test(each_retry_is_measured_against_the_record),
        scratch_test(a_retry_keeps_the_arguments),
        scratch_test(a_retry_in_arcade_mode_needs_a_credit),
        scratch_test(a_play_that_could_not_be_saved_says_so),
        scratch_test(with_no_finished_play_it_says_why_it_cannot_open),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
