/* Two seats, and the kusudama that they share. */
#include "charts.h"

#define P2_DON "press p2.left_don\n"
#define DUET "--fps", "15", "--arg", "seats=2"

static const char *two_courses(const char *oni, const char *easy) {
    return chart(scratch_text("%s\n#END\nCOURSE:Easy\nLEVEL:1\n#START\n0,\n%s", oni, easy));
}

static void each_drum_plays_its_own_course_and_keeps_its_own_record(void **unused) {
    (void)unused;
    const run *result = play(
        TO_FIRST_NOTE DON "wait 1040\n" P2_DON "wait 500\n" STATE "wait 460\n" P2_DON STATE
                          "until screen result\n" STATE,
        ARGS(two_courses("1,", "02,\n2,"), DUET, "--arg", "course2=easy", "--arg", "inverse2=1"));
    /* The first has finished, and waits. */
    assert_text(state_at(result, 0), "state", "PLAYING");
    assert_text(state_at(result, 0), "seats.0.good", "1");
    /* 40 ms late is a GOOD only on Easy. */
    assert_text(state_at(result, 0), "seats.1.good", "1");
    assert_text(state_at(result, 1), "state", "FINISHED");
    assert_text(state_at(result, 2), "seats.0.good", "1");
    assert_text(state_at(result, 2), "seats.1.good", "2");

    const run *stored = run_command("scores");
    assert_int_equal(json_array_size(stored->states), 2);
    assert_string_not_equal(text_at(state_at(stored, 0), "player"),
                            text_at(state_at(stored, 1), "player"));
}

static void each_seat_takes_its_own_route(void **unused) {
    (void)unused;
    const run *result = play(TO_THE_END STATE,
                             ARGS(chart("1,\n0,\n#BRANCHSTART p,50,80\n#N\n1,\n#E\n11,\n#M\n1111,"),
                                  DUET, "--arg", "auto2=1"));
    assert_text(state_at(result, 0), "seats.0.bad", "2");
    assert_text(state_at(result, 0), "seats.1.good", "5");
}

static void the_two_player_bodies_need_both_on_that_course(void **unused) {
    (void)unused;
    const char *path = chart("1,\n#END\n#START P1\n11,\n#END\n#START P2\n111,\n#END\n"
                             "COURSE:Easy\n#START\n1111,");
    const run *result = play(TO_THE_END STATE, ARGS(path, DUET));
    assert_text(state_at(result, 0), "seats.0.bad", "2");
    assert_text(state_at(result, 0), "seats.1.bad", "3");
    result = play(TO_THE_END STATE, ARGS(path, DUET, "--course", "easy", "--arg", "course2=oni"));
    assert_text(state_at(result, 0), "seats.0.bad", "4");
    assert_text(state_at(result, 0), "seats.1.bad", "1");
}

static void a_wrong_argument_for_the_second_seat_is_named(void **unused) {
    (void)unused;
    assert_contains(run_bachi(STATE, ARGS(chart("1,"), DUET, "--arg", "speed2=9"))->err, "speed2");
    assert_contains(run_bachi(STATE, ARGS(chart("1,"), "--arg", "seats=3"))->err, "1 or 2");
}

/* The person pops it while auto still has hits to give, which must not reach the next note. */
static void auto_shares_a_kusudama_with_a_person(void **unused) {
    (void)unused;
    const run *result =
        play(TO_FIRST_NOTE "wait 10\n" DON DON DON DON DON DON DON DON DON DON TO_THE_END STATE,
             ARGS(chart_with("BALLOON:5", "9000810000000000,"), DUET, "--arg", "auto2=1"));
    assert_text(state_at(result, 0), "seats.0.roll_hits", "9");
    assert_text(state_at(result, 0), "seats.1.roll_hits", "1");
    assert_text(state_at(result, 0), "seats.1.good", "1");
}

static bool is_reddish(uint32_t pixel) {
    return pixel >> 16 > (pixel & 0xff);
}

static void the_second_seat_is_blue_and_has_its_gauge_below(void **unused) {
    (void)unused;
    play(TO_FIRST_NOTE "wait 1400\nscreenshot duet.png\n",
         ARGS(chart("11,\n1,\n1,"), DUET, "--arg", "auto2=1"));
    const char *shot = scratch_path("duet.png");
    assert_true(is_reddish(pixel_at(shot, 322, 240)));
    assert_false(is_reddish(pixel_at(shot, 322, 480)));
    /* The first cell of each gauge: dark when empty. */
    assert_true(pixel_at(shot, 499, 172) >> 16 < 0x80);
    assert_true(pixel_at(shot, 499, 547) >> 16 > 0xc0);
}

/* The second drum joins alone, on the 2P side. */
static void a_lone_player_has_the_top_lane_and_their_own_profile(void **unused) {
    (void)unused;
    chart("1,");
    const run *result =
        play("press p2.right_don\nwait 3000\n" P2_DON "until screen song_select\nwait 100\n" P2_DON
             "wait 100\n" P2_DON "until screen game\n" TO_FIRST_NOTE P2_DON
             "screenshot lone.png\nuntil screen result\n" STATE,
             ARGS("--fps", "15", "--screen", "entry", scratch_path("")));
    assert_int_equal(json_array_size(json_at(state_at(result, 0), "seats")), 1);
    assert_text(state_at(result, 0), "seats.0.good", "1");
    assert_int_equal(pixel_at(scratch_path("lone.png"), 1200, 340), 0x51466b);
    const run *stored = run_command("scores");
    assert_text(state_at(stored, 0), "player", "Player 2");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(each_drum_plays_its_own_course_and_keeps_its_own_record),
        scratch_test(each_seat_takes_its_own_route),
        scratch_test(the_two_player_bodies_need_both_on_that_course),
        scratch_test(a_wrong_argument_for_the_second_seat_is_named),
        scratch_test(auto_shares_a_kusudama_with_a_person),
        scratch_test(the_second_seat_is_blue_and_has_its_gauge_below),
        scratch_test(a_lone_player_has_the_top_lane_and_their_own_profile),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
