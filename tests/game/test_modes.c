/* Practice and the demonstration. */
#include "charts.h"

#define RIMS "press p1.left_ka\nwait 10\n" KA "wait 240\n"
#define QUICK "--fps", "10"

static void practice_has_no_gauge_and_no_record(void **unused) {
    (void)unused;
    const char *script =
        TO_FIRST_NOTE DON "wait 1500\nscreenshot play.png\nuntil screen result\n" STATE;
    const run *result = play(script, ARGS(chart("1,\n1,"), QUICK, "--practice"));
    const uint32_t without_gauge = pixel_at(scratch_path("play.png"), 499, 172);
    assert_text(state_at(result, 0), "records.0.outcome", "practice");
    assert_int_equal(listed_plays(), 0);
    play(script, ARGS(chart("1,\n1,"), QUICK));
    assert_int_not_equal(pixel_at(scratch_path("play.png"), 499, 172), without_gauge);
    assert_int_equal(listed_plays(), 1);
}

static void three_rounds_of_both_rims_pause_only_a_practice(void **unused) {
    (void)unused;
    const char *script = RIMS RIMS DON RIMS RIMS "wait 1000\n" RIMS RIMS STATE RIMS STATE DON STATE;
    const run *result = play(script, ARGS(chart("0,\n1,"), QUICK, "--practice"));
    assert_text(state_at(result, 0), "state", "PLAYING");
    assert_text(state_at(result, 1), "state", "PAUSED");
    assert_text(state_at(result, 2), "state", "PLAYING");
    assert_text(state_at(play(script, ARGS(chart("0,\n1,"), QUICK)), 1), "state", "PLAYING");
}

static void rims_that_play_big_notes_or_a_roll_do_not_pause(void **unused) {
    (void)unused;
    const run *result = play(TO_FIRST_NOTE RIMS RIMS RIMS RIMS RIMS RIMS RIMS STATE,
                             ARGS(chart("44450008,\n1,"), QUICK, "--practice"));
    assert_text(state_at(result, 0), "state", "PLAYING");
    assert_text(state_at(result, 0), "seats.0.good", "3");
}

/* It was the first screen, so going back ends the program before the last `state`. */
static json_t *demo_until_it_leaves(const char *measures, const char *before, const char *then) {
    const run *result = play(scratch_text("%s" STATE "%swait 200\n" STATE, before, then),
                             ARGS(chart(measures), "--fps", "5", "--arg", "mode=demo"));
    assert_int_equal(json_array_size(result->states), 1);
    return state_at(result, 0);
}

static void any_press_ends_a_demo(void **unused) {
    (void)unused;
    for (const char *const *press = ARGS("press p2.left_ka\n", "press restart\n"); *press;
         press++) {
        assert_text(demo_until_it_leaves("1,\n1,", "wait 3200\n", *press), "seats.0.good", "1");
    }
}

static void a_demo_ends_with_its_song_or_after_40_s_and_stores_nothing(void **unused) {
    (void)unused;
    assert_text(demo_until_it_leaves("1,", "wait 3500\n", "wait 600\n"), "seats.0.good", "1");
    demo_until_it_leaves("1,\n#DELAY 60\n1,", "wait 39500\n", "wait 600\n");
    assert_int_equal(listed_plays(), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(practice_has_no_gauge_and_no_record),
        scratch_test(three_rounds_of_both_rims_pause_only_a_practice),
        scratch_test(rims_that_play_big_notes_or_a_roll_do_not_pause),
        scratch_test(any_press_ends_a_demo),
        scratch_test(a_demo_ends_with_its_song_or_after_40_s_and_stores_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
