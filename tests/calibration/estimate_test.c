#include "calibration/player.h"

#include <stdlib.h>

enum { SEEDS = 500 };

static estimate estimate_of(player who) {
    tap_list taps = player_taps(who);
    return estimate_delay(&taps);
}

/* The mean of 40 such taps has a standard error of 0.9 ms, so about one run in 4000 is 4 ms out. */
static void every_delay_is_found_within_3_ms(void **unused) {
    (void)unused;
    static const int delays_ms[] = {30, 0, -30, -150, 250, 350, 400, 480};
    for (int sloppy = 0; sloppy < 2; sloppy++) {
        int worst_ms = 0;
        for (uint32_t seed = 0; seed < SEEDS; seed++) {
            for (size_t i = 0; i < G_N_ELEMENTS(delays_ms); i++) {
                estimate result = estimate_of((player){seed, delays_ms[i], 10, sloppy});
                assert_int_equal(result.verdict, ESTIMATE_FOUND);
                worst_ms = MAX(worst_ms, abs(result.delay_ms - delays_ms[i]));
            }
        }
        print_message("%s: worst error %d ms\n", sloppy ? "sloppy" : "clean", worst_ms);
        assert_in_range(worst_ms, 0, 3);
    }
}

static void a_beginner_is_still_measured(void **unused) {
    (void)unused;
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        estimate result = estimate_of((player){seed, 120, 40, true});
        assert_int_equal(result.verdict, ESTIMATE_FOUND);
        assert_in_range(result.delay_ms, 100, 140);
    }
}

/* Taps 30 ms late on the first `beats`, each followed by another if `echo_us` is not zero. */
static estimate estimate_of_steady(int beats, int64_t echo_us) {
    tap_list taps = {0};
    for (int64_t beat = 0; beat < beats; beat++) {
        tap_list_add(&taps, beat * BEAT_US + 30000);
        if (echo_us)
            tap_list_add(&taps, beat * BEAT_US + 30000 + echo_us);
    }
    return estimate_delay(&taps);
}

static void a_drum_that_always_bounces_is_measured_by_its_first_hit(void **unused) {
    (void)unused;
    estimate result = estimate_of_steady(MEASURED_BEATS, 12000);
    assert_int_equal(result.delay_ms, 30);
    assert_int_equal(result.strays, MEASURED_BEATS);
}

static void too_few_taps_give_no_value(void **unused) {
    (void)unused;
    assert_int_equal(estimate_of_steady(0, 0).verdict, ESTIMATE_TOO_FEW);
    assert_int_equal(estimate_of_steady(19, 12000).verdict, ESTIMATE_TOO_FEW);
    assert_int_equal(estimate_of_steady(20, 0).verdict, ESTIMATE_FOUND);
}

static void taps_with_no_one_place_in_the_beat_give_no_value(void **unused) {
    (void)unused;
    assert_int_equal(estimate_of_steady(MEASURED_BEATS, BEAT_US / 2).verdict, ESTIMATE_SCATTERED);
    for (uint32_t seed = 0; seed < SEEDS; seed++) {
        assert_int_equal(estimate_of((player){seed, 30, 150, false}).verdict, ESTIMATE_SCATTERED);
        assert_int_equal(estimate_of((player){seed, 30, 350, false}).verdict, ESTIMATE_SCATTERED);
    }
    tap_list roll = {0};
    for (int64_t at_us = 0; at_us < MEASURED_BEATS * (int64_t)BEAT_US; at_us += 61000)
        tap_list_add(&roll, at_us);
    assert_int_equal(estimate_delay(&roll).verdict, ESTIMATE_SCATTERED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_delay_is_found_within_3_ms),
        cmocka_unit_test(a_beginner_is_still_measured),
        cmocka_unit_test(a_drum_that_always_bounces_is_measured_by_its_first_hit),
        cmocka_unit_test(too_few_taps_give_no_value),
        cmocka_unit_test(taps_with_no_one_place_in_the_beat_give_no_value),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
