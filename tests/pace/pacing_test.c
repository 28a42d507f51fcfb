/* The frame grid, the evening of steps and the ambient clock, on made-up times. */
#include "core/pacing.h"
#include "screens/ambient.h"
#include "support/run.h"

#include <math.h>
#include <stdlib.h>

enum { PERIOD_US = 16666, WORK_US = 3000, SECOND_US = 1000000 };

static void with_no_vertical_sync_frames_keep_to_the_grid(void **unused G_GNUC_UNUSED) {
    int64_t due_us = 0;
    for (int64_t frame = 1; frame < 100; frame++) {
        due_us = pacing_next_due(due_us, due_us + frame * 997 % 14000, PERIOD_US, true);
        assert_int_equal(due_us, frame * PERIOD_US);
    }
}

static void a_late_frame_brings_no_burst(void **unused G_GNUC_UNUSED) {
    assert_int_equal(pacing_next_due(0, 90000, PERIOD_US, false), 90000);
    assert_int_equal(pacing_next_due(90000, 93000, PERIOD_US, false), 90000 + PERIOD_US);
}

static void with_vertical_sync_no_refresh_is_missed(void **unused G_GNUC_UNUSED) {
    const double true_rates[] = {59.5, 59.94, 60, 60.05, 60.49};
    for (size_t i = 0; i < G_N_ELEMENTS(true_rates); i++) {
        double refresh_us = SECOND_US / true_rates[i];
        int64_t due_us = 0;
        for (int frame = 1; frame < 10000; frame++) {
            double refresh = ceil((double)(due_us + WORK_US) / refresh_us);
            assert_int_equal(refresh, frame);
            due_us = pacing_next_due(due_us, llround(refresh * refresh_us), PERIOD_US, true);
        }
    }
}

static void uneven_readings_make_even_steps_at_any_rate(void **unused G_GNUC_UNUSED) {
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    steady_clock clock = {0};
    int64_t ideal_us = 0, shown_us = 0;
    for (int period_us = 4000; period_us < 40000; period_us *= 2) {
        int jitter_us = period_us / 10;
        for (int frame = 0; frame < 600; frame++) {
            ideal_us += frame == 400 ? 2 * period_us : period_us;
            int64_t read_us = ideal_us + g_rand_int_range(random, 0, jitter_us);
            int64_t step_us = read_us + pacing_correction(&clock, read_us) - shown_us;
            shown_us += step_us;
            assert_true(step_us > 0);
            if (frame > 200 && frame != 400)
                assert_in_range(llabs(step_us - period_us), 0, jitter_us / 6);
        }
    }
}

static void scenery_slows_to_a_halt_and_wakes_onto_the_beat(void **unused G_GNUC_UNUSED) {
    enum { TEMPO = 120, BEAT_US = 500000, STEP_US = 10000, WOKEN_US = 31230000 };
    ambient_clock clock = {0};
    int64_t before_us = 0;
    for (int64_t time_us = STEP_US; time_us < WOKEN_US + 3 * SECOND_US; time_us += STEP_US) {
        int64_t ambient_us = ambient_time(&clock, time_us);
        assert_in_range(ambient_us - before_us, time_us > WOKEN_US, 2 * STEP_US);
        if (time_us < 15 * (int64_t)SECOND_US)
            assert_int_equal(ambient_us, time_us);
        if (time_us > 20 * (int64_t)SECOND_US && time_us <= WOKEN_US)
            assert_int_equal(ambient_us, before_us);
        if (time_us > WOKEN_US + SECOND_US)
            assert_int_equal((time_us - ambient_us) % BEAT_US, 0);
        if (time_us == WOKEN_US)
            ambient_stir(&clock, time_us, TEMPO);
        before_us = ambient_us;
    }
}

static void a_rate_learnt_from_slow_frames_is_soon_put_right(void **state) {
    (void)state;
    enum { PERIOD_US = 16667, SLOW_FRAMES = 5, SETTLED = SLOW_FRAMES + 20 };
    for (int64_t slow_us = 18000; slow_us < 60000; slow_us += 700) {
        steady_clock clock = {0};
        int64_t read_us = 1000000, shown_us = 0;
        for (int frame = 0; frame < 200; frame++) {
            read_us += frame < SLOW_FRAMES ? slow_us : PERIOD_US;
            int64_t step_us = read_us + pacing_correction(&clock, read_us) - shown_us;
            shown_us += step_us;
            if (frame >= SETTLED)
                assert_in_range(step_us, PERIOD_US - 100, PERIOD_US + 100);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_rate_learnt_from_slow_frames_is_soon_put_right),
        cmocka_unit_test(with_no_vertical_sync_frames_keep_to_the_grid),
        cmocka_unit_test(a_late_frame_brings_no_burst),
        cmocka_unit_test(with_vertical_sync_no_refresh_is_missed),
        cmocka_unit_test(uneven_readings_make_even_steps_at_any_rate),
        cmocka_unit_test(scenery_slows_to_a_halt_and_wakes_onto_the_beat),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
