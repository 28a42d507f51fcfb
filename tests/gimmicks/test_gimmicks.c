/* Gimmicks as the play screen draws them, by a few pixels of the default skin. */
#include "game/charts.h"

#define SHOT "screenshot shot.png\n"

enum {
    DON_RED = 0xf2482b,
    KA_BLUE = 0x39b8cf,
    ROLL_YELLOW = 0xffc61a,
    PAPER = 0xfff4df,
    JUDGE_X = 414,
    JUDGE_Y = 257,
    SEAT_STEP = 176,
    BEAT = 240,
    NOSE = -5 /* where a face shows its own colour */
};

static uint32_t colour_at(int from_judge_x, int from_judge_y) {
    return pixel_at(scratch_path("shot.png"), JUDGE_X + from_judge_x, JUDGE_Y + from_judge_y);
}

static void notes_and_rolls_leave_the_lane(void **unused) {
    (void)unused;
    const run *result =
        play("wait 2500\n" SHOT, ARGS(chart("#SCROLL 2+1i\n2\n#SCROLL 0.5i\n508,"), "--fps", "2"));
    assert_int_equal(colour_at(2 * BEAT, BEAT + NOSE), KA_BLUE);
    assert_int_equal(colour_at(0, BEAT * 3 / 2), ROLL_YELLOW);
    assert_string_equal(result->err, "");
}

static void each_player_has_their_own_target(void **unused) {
    (void)unused;
    const char *path = chart("1,\n#END\n#START P1\n#JPOSSCROLL 0 100 1\n0,\n1,\n#END\n"
                             "#START P2\n#JPOSSCROLL 0 300 1\n0,\n2,");
    play("wait 2500\n" SHOT, ARGS(path, "--fps", "2", "--arg", "seats=2"));
    assert_int_equal(colour_at(100 + BEAT, NOSE), DON_RED);
    assert_int_equal(colour_at(300 + BEAT, SEAT_STEP + NOSE), KA_BLUE);
}

static void only_two_players_hold_hands(void **unused) {
    (void)unused;
    enum { HAND_X = BEAT + 42, UPPER_HAND = 93, LOWER_HAND = 113 };
    play("wait 2500\n" SHOT, ARGS(chart("A3,"), "--fps", "2", "--arg", "seats=2"));
    assert_int_equal(colour_at(HAND_X, UPPER_HAND), PAPER);
    assert_int_equal(colour_at(HAND_X, LOWER_HAND), PAPER);
    assert_int_not_equal(colour_at(HAND_X + 2 * BEAT, UPPER_HAND), PAPER);
    play("wait 2500\n" SHOT, ARGS(chart("A3,"), "--fps", "2"));
    assert_int_not_equal(colour_at(HAND_X, UPPER_HAND), PAPER);
}

/* The host logs each picture or element that is asked for and missing. */
static void a_fuse_goes_off_on_the_moved_target(void **unused) {
    (void)unused;
    const run *result =
        play(TO_FIRST_NOTE DON "wait 100\n" SHOT "wait 900\n" SHOT "wait 550\n" SHOT,
             ARGS(chart("#JPOSSCROLL 0 300+200i 1\nFD08,\n1,"), "--fps", "2"));
    assert_int_equal(colour_at(300, 200), PAPER);
    assert_string_equal(result->err, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(notes_and_rolls_leave_the_lane),
        scratch_test(each_player_has_their_own_target),
        scratch_test(only_two_players_hold_hands),
        scratch_test(a_fuse_goes_off_on_the_moved_target),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
