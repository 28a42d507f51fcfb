/* What the boards show for plays made up by hand_in.c. */
#include "game/charts.h"

#define SKIP_AND_SHOOT "press confirm\nwait 400\nscreenshot shot.png\n" STATE

static const run *hand_in(const char *plays, const char *script) {
    return play(scratch_text("type %s\npress confirm\nuntil screen result\n%s", plays, script),
                ARGS("--plugins", build_path("tests/result"), "--screen", "hand_in"));
}

static uint32_t shot_pixel(int x, int y) {
    return pixel_at(scratch_path("shot.png"), x, y);
}

static void two_seats_have_a_board_each_in_their_own_colour(void **unused) {
    (void)unused;
    json_t *state =
        state_at(hand_in("2 812000 1 4 0 Duet;4 640000 0 2 3 Duet;", SKIP_AND_SHOOT), 0);
    assert_text(state, "error", "null");
    assert_text(state, "seats.0.rank", "gold");
    assert_text(state, "seats.1.rank", "bronze");
    assert_text(state, "records.0.outcome", "practice");
    assert_text(state, "records.1.outcome", "reloaded");
    /* The rims of the nameplates' badges. */
    assert_int_equal(shot_pixel(1016, 360), 0xdc3e26);
    assert_int_equal(shot_pixel(1016, 650), 0x2aa3bf);
}

static void only_a_clear_gets_the_warm_sky(void **unused) {
    (void)unused;
    for (int crown = 0; crown <= 1; crown++) {
        const run *result = hand_in(scratch_text("0 700000 %d 3 0 Sky;", crown), SKIP_AND_SHOOT);
        assert_text(state_at(result, 0), "error", "null");
        const uint32_t sky = shot_pixel(10, 480);
        assert_int_equal(sky >> 16 > (sky & 0xff), crown);
    }
}

static void going_on_returns_to_the_screen_before_and_a_title_stays_text(void **unused) {
    (void)unused;
    const run *result =
        hand_in("1 1000000 3 7 0 <b>%s%n\"';", SKIP_AND_SHOOT "press confirm\nwait 100\n" STATE);
    assert_text(state_at(result, 0), "title", "<b>%s%n\"'");
    assert_text(state_at(result, 0), "error", "null");
    assert_text(state_at(result, 1), "screen", "hand_in");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(two_seats_have_a_board_each_in_their_own_colour),
        scratch_test(only_a_clear_gets_the_warm_sky),
        scratch_test(going_on_returns_to_the_screen_before_and_a_title_stays_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
