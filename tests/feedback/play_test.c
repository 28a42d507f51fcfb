/* The marks and the meter, during play. */
#include "game/charts.h"

/* The plate of the first seat's mark, and the GOOD window of its meter. */
enum { MARK_X = 380, MARK_Y = 308, METER_X = 666, METER_Y = 127, GOLD = 0xffc61a };

static void imperfect_hits_are_marked_for_their_own_seat(void **unused) {
    (void)unused;
    const run *result = play("wait 2960\n" DON "wait 90\npress p2.left_don\nwait 100\n" STATE
                             "wait 340\n" DON "wait 200\n" STATE,
                             ARGS(chart("1111,"), "--arg", "seats=2", "--fps", "100"));
    assert_text(state_at(result, 0), "timing.0.mark", "early");
    assert_text(state_at(result, 0), "timing.0.last_ms", "-40");
    assert_text(state_at(result, 0), "timing.1.mark", "late");
    assert_text(state_at(result, 0), "timing.1.last_ms", "50");
    json_t *later = state_at(result, 1);
    assert_text(later, "timing.0.mark", "null");
    assert_text(later, "timing.1.mark", "null");
    assert_float_equal(number_at(later, "timing.0.mean_ms"),
                       (number_at(later, "timing.0.last_ms") - 40) / 2, 0.01);
}

static void each_has_a_setting_that_switches_it_off(void **unused) {
    (void)unused;
    for (int has_marks = 0; has_marks < 2; has_marks++) {
        scratch_write("data/settings.ini",
                      has_marks ? "[timing]\nmeter = off\n" : "[timing]\nmarks = off\n");
        play("wait 3050\n" DON "wait 200\nscreenshot lane.png\n", ARGS(chart("11,")));
        const char *picture = scratch_path("lane.png");
        assert_int_equal(pixel_at(picture, MARK_X, MARK_Y) == 0xf0561e, has_marks);
        assert_int_equal(pixel_at(picture, METER_X, METER_Y) == GOLD, !has_marks);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(imperfect_hits_are_marked_for_their_own_seat),
        scratch_test(each_has_a_setting_that_switches_it_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
