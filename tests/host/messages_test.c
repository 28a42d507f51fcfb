/* The host's messages, drawn over a play. */
#include "host/stagehand.h"

enum {
    PLATE = 0xfff4df,
    NAMEPLATE_TOP = 62,
    LANE_TOP = 184,
    LANE_BOTTOM = 360,
    SECOND_LANE_BOTTOM = 536
};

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

static uint32_t pixel_of(const char *name, int x, int y) {
    return pixel_at(scratch_path(name), x, y);
}

static void a_message_keeps_off_the_nameplate_and_eases_away(void **state) {
    (void)state;
    enum { X = 740, PLATE_Y = 15, NAMEPLATE_Y = 72, RED_SHIFT = 16 };
    play("drop /no-such-chart\nwait 400\nscreenshot shown.png\nwait 7700\n"
         "screenshot leaving.png\nwait 300\nscreenshot gone.png\n",
         ARGS(write_chart(), "--fps", "60"));
    assert_int_equal(pixel_of("shown.png", X, PLATE_Y), PLATE);
    assert_int_equal(pixel_of("shown.png", X, NAMEPLATE_Y), pixel_of("gone.png", X, NAMEPLATE_Y));
    assert_in_range(pixel_of("leaving.png", X, PLATE_Y) >> RED_SHIFT,
                    (pixel_of("gone.png", X, PLATE_Y) >> RED_SHIFT) + 16, 0xf0);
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
        scratch_test(a_message_keeps_off_the_nameplate_and_eases_away),
        scratch_test(a_developers_tall_message_stays_below_the_lanes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
