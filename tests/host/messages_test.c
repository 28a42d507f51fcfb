/* The host's messages, drawn over a play. */
#include "host/stagehand.h"

enum { PLATE = 0xfff4df, LANE_TOP = 184, LANE_BOTTOM = 360, SECOND_LANE_BOTTOM = 536 };

/* By the blank end of a plate of the greatest width, where the screen has nothing of its colour. */
static int plate_rows(int top, int bottom) {
    int rows = 0;
    for (int y = top; y < bottom; y += 8)
        rows += pixel_at(scratch_path("shot.png"), 90 / 2, y / 2) == PLATE;
    return rows;
}

static void shoot_drops(const int lengths[3], const char *option, const char *another) {
    const char *script = "";
    for (int i = 0; i < 3; i++)
        script = scratch_text("%sdrop /%0*d\n", script, lengths[i], i);
    play(scratch_text("%swait 400\nscreenshot shot.png\n", script),
         ARGS(write_chart(), "--size", "640x360", option, another));
}

static void a_pile_stays_above_the_lane(void **state) {
    (void)state;
    shoot_drops((int[]){150, 150, 150}, NULL, NULL);
    assert_true(plate_rows(0, LANE_TOP) > 0);
    assert_int_equal(plate_rows(LANE_TOP, LANE_BOTTOM), 0);
}

static void a_developers_tall_message_stays_below_the_lanes(void **state) {
    (void)state;
    shoot_drops((int[]){1, 1, 2000}, "--dev", NULL);
    assert_true(plate_rows(SECOND_LANE_BOTTOM, 720) > 0);
    assert_int_equal(plate_rows(LANE_TOP, SECOND_LANE_BOTTOM), 0);
    shoot_drops((int[]){1, 1, 2000}, "--dev", "--auto");
    assert_true(plate_rows(LANE_BOTTOM, SECOND_LANE_BOTTOM) > 0);
    assert_int_equal(plate_rows(LANE_TOP, LANE_BOTTOM), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_pile_stays_above_the_lane),
        scratch_test(a_developers_tall_message_stays_below_the_lanes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
