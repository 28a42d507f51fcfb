/* What the screen shows, by the colour of a few pixels of the default skin. */
#include "charts.h"

#define SHOT "screenshot shot.png\n"

enum { DON_RED = 0xf2482b, KA_BLUE = 0x39b8cf, JUDGE_X = 414, JUDGE_Y = 257, BEAT = 240 };

static uint32_t shot_pixel(int x, int y) {
    return pixel_at(scratch_path("shot.png"), x, y);
}

/* The bridge of a note's nose, where both faces show their own colour. */
static uint32_t note_colour(int x) {
    return shot_pixel(x, JUDGE_Y - 5);
}

static void notes_are_a_beat_apart_and_follow_the_modifiers(void **unused) {
    (void)unused;
    const char *script = "wait 2500\n" SHOT;
    play(script, ARGS(chart("1200,")));
    assert_int_equal(note_colour(JUDGE_X + BEAT), DON_RED);
    assert_int_equal(note_colour(JUDGE_X + 2 * BEAT), KA_BLUE);

    play(script, ARGS(chart("1200,"), "--arg", "speed=2"));
    assert_int_equal(note_colour(JUDGE_X + 2 * BEAT), DON_RED);

    play(script, ARGS(chart("1200,"), "--arg", "hidden=1"));
    assert_int_not_equal(note_colour(JUDGE_X + BEAT), DON_RED);
}

static void the_lane_runs_in_during_a_count_in(void **unused) {
    (void)unused;
    play(TO_FIRST_NOTE "press pause\npress pause\nwait 1000\n" SHOT, ARGS(chart("1,")));
    assert_int_equal(note_colour(JUDGE_X + BEAT), DON_RED);
}

static void only_the_struck_zone_of_the_drum_lights(void **unused) {
    (void)unused;
    play(DON "wait 30\n" SHOT, ARGS(chart("1,")));
    assert_int_equal(shot_pixel(231, 280), DON_RED);
    assert_int_not_equal(shot_pixel(271, 280), DON_RED);
}

static void go_go_time_lights_the_lane_and_has_a_cheer_that_passes(void **unused) {
    (void)unused;
    enum { LIT_EDGE = 0xff8a2a, CLOUD = 0xff6a3c };
    play("wait 2900\nscreenshot 0.png\nwait 700\nscreenshot 1.png\nwait 1200\nscreenshot 2.png\n",
         ARGS(chart("#GOGOSTART\n0,\n0,\n1,"), "--fps", "10"));
    for (int i = 0; i < 3; i++) {
        const char *shot = scratch_path(scratch_text("%d.png", i));
        assert_int_equal(pixel_at(shot, 1000, 323) == LIT_EDGE, i > 0);
        assert_int_equal(pixel_at(shot, 420, 46) == CLOUD, i == 1);
    }
}

/* Hits the last `hits` of ten notes, and returns a pixel that is on the crown or else beside it. */
static uint32_t ending_colour(int hits, int late_ms, const char *crown) {
    GString *script = g_string_new(NULL);
    g_string_printf(script, "wait %d\n", 3000 + 250 * (10 - hits) + late_ms);
    for (int i = 0; i < hits; i++) {
        g_string_append_printf(script, DON "wait %d\n", i ? 250 : 250 - late_ms);
    }
    g_string_append(script, TO_THE_END "wait 3000\n" STATE SHOT);
    const run *result = play(scratch_keep(g_string_free(script, FALSE), g_free),
                             ARGS(chart("11111111,\n11000000,")));
    assert_text(state_at(result, 0), "seats.0.crown", crown);
    return shot_pixel(634, 263);
}

static void each_crown_has_its_own_ending(void **unused) {
    (void)unused;
    const uint32_t colours[] = {ending_colour(0, 0, "none"), ending_colour(9, 0, "silver"),
                                ending_colour(10, 50, "gold"), ending_colour(10, 0, "rainbow")};
    for (size_t i = 0; i < G_N_ELEMENTS(colours); i++) {
        for (size_t j = 0; j < i; j++) {
            assert_int_not_equal(colours[i], colours[j]);
        }
    }
}

/* The host logs each picture, sound or element that is asked for and missing. */
static void the_default_skin_has_all_that_a_play_shows(void **unused) {
    (void)unused;
    const char *path = chart_with(
        "SUBTITLE:Every part\nBALLOON:3,3,3",
        "12341110,\n5868,\n7898,\nABCFGD08,\n#GOGOSTART\n#SCROLL -1+1i\n"
        "111111111111111111111111111111111111111111111111,\n#GOGOEND\n#SCROLL 1\n"
        "#BRANCHSTART p,0,0\n#N\n1,\n#E\n1,\n#M\n1,\n#BRANCHSTART p,0,101\n#N\n1,\n#E\n1,\n#M\n1,");
    GString *script = g_string_new("press pause\nwait 300\n" SHOT "press pause\n");
    for (int i = 0; i < 45; i++) {
        g_string_append(script, "wait 430\n" SHOT);
    }
    g_string_append(script, STATE);
    const run *result = play(scratch_keep(g_string_free(script, FALSE), g_free),
                             ARGS(path, "--auto", "--size", "320x180", "--arg", "speed=1.5",
                                  "--arg", "inverse=1", "--arg", "random=20", "--arg", "seed=1"));
    assert_text(state_at(result, 0), "state", "FINISHED");
    assert_string_equal(result->err, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(notes_are_a_beat_apart_and_follow_the_modifiers),
        scratch_test(the_lane_runs_in_during_a_count_in),
        scratch_test(only_the_struck_zone_of_the_drum_lights),
        scratch_test(go_go_time_lights_the_lane_and_has_a_cheer_that_passes),
        scratch_test(each_crown_has_its_own_ending),
        scratch_test(the_default_skin_has_all_that_a_play_shows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
