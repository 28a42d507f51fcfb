/* Practice in the real program. Bar 1 is empty, and bar N begins at (N - 1) * 2000 ms. */
#include "audio/wave.h"
#include "game/charts.h"
#include "plugins/specimens.h"

#include <math.h>

#define FIVE_BARS "1111,\n1111,\n1111,\n1111,\n1111,"
#define PRACTICE "--practice", "--fps", "10"
#define LOOP_BAR_3 "--arg", "loop_from_ms=4000", "--arg", "loop_to_ms=6000"
#define TWO_SEATS "--arg", "seats=2"

#define PAUSE "press pause\nwait 200\n"
#define NEXT KA "wait 100\n"
#define PREVIOUS "press p1.left_ka\nwait 100\n"
#define CHOOSE DON "wait 100\n"
#define RIMS "press p1.left_ka\nwait 10\n" KA "wait 190\n"

static void check_near(json_t *state, const char *path, double value, double slack) {
    assert_float_equal(number_at(state, path), value, slack);
}

static void ka_steps_a_bar_and_don_resumes_a_bar_early(void **unused) {
    (void)unused;
    const run *result = play("wait 3800\n" RIMS RIMS RIMS STATE NEXT NEXT STATE DON
                             "wait 4000\n" DON STATE PAUSE NEXT NEXT NEXT STATE,
                             ARGS(chart(FIVE_BARS), PRACTICE));
    assert_text(state_at(result, 0), "seats.0.bad", "3");
    assert_text(state_at(result, 0), "practice.miss_marks", "3");
    assert_text(state_at(result, 0), "practice.bar", "2");
    assert_text(state_at(result, 1), "song_ms", "6000");
    assert_text(state_at(result, 1), "practice.passes.0.bad", "3");
    /* Two seconds of lead-in, four missed notes, and a hit on the next bar's first. */
    assert_text(state_at(result, 2), "seats.0.bad", "4");
    assert_text(state_at(result, 2), "seats.0.good", "1");
    assert_text(state_at(result, 3), "practice.bar", "6");
}

static void the_drum_alone_sets_a_loop_and_leaves(void **unused) {
    (void)unused;
    const run *result =
        play(PAUSE NEXT NEXT NEXT RIMS STATE NEXT NEXT CHOOSE CHOOSE CHOOSE PREVIOUS PREVIOUS CHOOSE
                 STATE PREVIOUS PREVIOUS DON STATE PAUSE RIMS PREVIOUS PREVIOUS CHOOSE STATE,
             ARGS(chart(FIVE_BARS), PRACTICE));
    assert_text(state_at(result, 0), "practice.bar", "4");
    assert_text(state_at(result, 0), "practice.adjusting", "false");
    /* A was set on bar 4, and B on bar 2. */
    assert_text(state_at(result, 1), "practice.loop.from_ms", "2000");
    assert_text(state_at(result, 1), "practice.loop.to_ms", "8000");
    assert_text(state_at(result, 1), "practice.choice", "play");
    check_near(state_at(result, 2), "song_ms", 50, 51);
    assert_int_equal(json_array_size(result->states), 3);
}

static void a_seek_restores_the_chart_and_a_route_can_be_forced(void **unused) {
    (void)unused;
    const char *measures = "#LYRIC one\n1,\n1,\n#GOGOSTART\n#BPMCHANGE 240\n#LYRIC two\n1,\n"
                           "#GOGOEND\n1,\n#BRANCHSTART p,50,90\n#N\n1,\n#E\n11,\n#M\n1111,";
    const run *result = play(
        PAUSE "press page_down\n" STATE "press left\n" STATE "press down\npress left\npress left\n"
              "press left\npress left\npress left\npress confirm\npress left\npress confirm\n"
              "press confirm\npress page_down\npress page_down\npress page_down\n" STATE
              "press confirm\nwait 100\nuntil state PAUSED\n" STATE,
        ARGS(chart(measures), PRACTICE));
    assert_text(state_at(result, 0), "practice.gogo", "true");
    assert_text(state_at(result, 0), "practice.bpm", "240");
    assert_text(state_at(result, 0), "lyric", "two");
    assert_text(state_at(result, 1), "practice.gogo", "false");
    assert_text(state_at(result, 1), "practice.bpm", "120");
    assert_text(state_at(result, 1), "lyric", "one");
    assert_text(state_at(result, 2), "practice.on_route", "expert");
    assert_text(state_at(result, 3), "practice.passes.0.good", "2");
}

static void only_clean_passes_speed_up(void **unused) {
    (void)unused;
    /* At half speed a pass lasts 8 s. The second has a hit, 20 ms late. */
    const run *result = play("wait 12020\n" DON "wait 7313\n" STATE,
                             ARGS(chart("1,\n1,\n1,"), PRACTICE, LOOP_BAR_3, "--arg",
                                  "song_speed=0.5", "--arg", "speed_up=1"));
    json_t *now = state_at(result, 0);
    assert_text(now, "practice.passes.1.bad", "1");
    assert_text(now, "practice.passes.0.good", "1");
    assert_text(now, "practice.passes.0.clean", "true");
    check_near(now, "practice.passes.0.song_speed", 0.5, 1e-6);
    check_near(now, "practice.song_speed", 0.6, 1e-6);
    assert_text(now, "practice.miss_marks", "0");
    check_near(now, "song_ms", 4030, 31);
}

static void the_end_of_a_partial_pass_pauses_where_it_began(void **unused) {
    (void)unused;
    const char *script = PAUSE PREVIOUS NEXT CHOOSE "until state PAUSED\n" STATE;
    assert_text(state_at(play(script, ARGS(chart("0,"), PRACTICE)), 0), "practice.bar", "2");
    json_t *now = state_at(play(script, ARGS(chart("11,"), PRACTICE, "--auto")), 0);
    assert_text(now, "song_ms", "2000");
    assert_text(now, "practice.passes.0.good", "2");
}

static void two_players_share_the_tallies(void **unused) {
    (void)unused;
    /* A pass lasts 4 s. 2P sits out the first, and both hit the note of the second. */
    const run *result =
        play("wait 2000\n" DON "wait 4000\n" DON "press p2.left_don\nwait 2500\n" STATE,
             ARGS(chart("1,\n1,\n1,"), PRACTICE, LOOP_BAR_3, TWO_SEATS, "--arg", "speed_up=1"));
    json_t *now = state_at(result, 0);
    assert_text(now, "practice.passes.1.good", "1");
    assert_text(now, "practice.passes.1.bad", "1");
    assert_text(now, "practice.passes.1.clean", "false");
    assert_text(now, "practice.passes.0.good", "2");
    assert_text(now, "practice.passes.0.clean", "true");
    check_near(now, "practice.song_speed", 1.1, 1e-6);
}

static void a_partner_on_auto_is_left_out_of_the_tallies(void **unused) {
    (void)unused;
    json_t *now = state_at(play("wait 4500\n" STATE, ARGS(chart("1,\n1,\n1,"), PRACTICE, LOOP_BAR_3,
                                                          TWO_SEATS, "--auto")),
                           0);
    assert_text(now, "practice.auto", "false");
    assert_text(now, "practice.passes.0.good", "0");
    assert_text(now, "practice.passes.0.bad", "1");
    assert_text(now, "practice.miss_marks", "1");
}

static void auto_takes_both_drums(void **unused) {
    (void)unused;
    const char *script = PAUSE "press down\n" PREVIOUS PREVIOUS PREVIOUS PREVIOUS PREVIOUS CHOOSE
                               "press pause\nuntil screen result\n" STATE;
    json_t *now = state_at(play(script, ARGS(chart("1,"), PRACTICE, TWO_SEATS)), 0);
    assert_text(now, "seats.0.good", "1");
    assert_text(now, "seats.1.good", "1");
}

static void arguments_are_swapped_held_or_refused(void **unused) {
    (void)unused;
    json_t *now = state_at(play(STATE, ARGS(chart(FIVE_BARS), PRACTICE, "--arg",
                                            "loop_from_ms=1e30", "--arg", "loop_to_ms=4000.4")),
                           0);
    assert_text(now, "state", "PLAYING");
    assert_text(now, "practice.loop.from_ms", "4000");
    assert_text(now, "practice.loop.to_ms", "12000");
    assert_contains(run_bachi(STATE, ARGS("song.tja", PRACTICE, "--arg", "song_speed=nan"))->err,
                    "0.5 to 1.5");
    assert_contains(run_bachi(STATE, ARGS("song.tja", "--arg", "song_speed=0.5"))->err,
                    "mode=practice");
}

static float peak(wave mix, int64_t from_ms, int64_t to_ms) {
    float largest = 0;
    for (int64_t i = mix_frames(from_ms * 1000); i < mix_frames(to_ms * 1000); i++)
        largest = fmaxf(largest, fabsf(mix.frames[i].left));
    return largest;
}

static void the_metronome_keeps_time_through_a_loop(void **unused) {
    (void)unused;
    play("wait 9000\n", ARGS(chart("0,\n#MEASURE 3/4\n#BPMCHANGE 90\n0,\n1,"), PRACTICE, LOOP_BAR_3,
                             "--arg", "metronome=1", "--audio-out", "mix.wav"));
    const wave mix = wave_read(scratch_path("mix.wav"));
    scratch_keep(mix.frames, g_free);
    for (const int *ms = (const int[]){500, 1500, 2000, 2667, 3333, 4000, 4500, 6667, 8000, 0}; *ms;
         ms++) {
        assert_true(peak(mix, *ms - 300, *ms - 2) < 0.001F);
        assert_true(peak(mix, *ms, *ms + 3) > 0.02F);
    }
    assert_true(peak(mix, 2000, 2050) > 1.3F * peak(mix, 1500, 1550));
}

static void a_loop_outlasts_an_edit_and_a_new_build(void **unused) {
    (void)unused;
    live *game = live_start_program(ARGS(copy_installation(), "--data-dir", "data", "--script", "-",
                                         "--dev", chart(FIVE_BARS), PRACTICE, LOOP_BAR_3, "--auto",
                                         "--arg", "speed_up=1"));
    live_send(game, "wait 4300");
    live_state(game);
    chart_with("BPM:240", "1111,\n11,\n1111,");
    json_t *now = live_state(game);
    assert_text(now, "practice.loop.from_ms", "2000");
    assert_text(now, "practice.loop.to_ms", "3000");
    live_send(game, "wait 1800");
    assert_text(live_state(game), "practice.passes.0.good", "2");
    scratch_copy("tree/lib/bachi/plugins/game.so", build_path("tests/plugins/game_reshaped.so"));
    now = live_state(game);
    assert_contains(text_at(now, "notice"), "layout");
    check_near(now, "practice.song_speed", 1.2, 1e-6);
    live_send(game, "wait 2000");
    now = live_state(game);
    assert_text(now, "practice.loop.to_ms", "3000");
    assert_text(now, "practice.passes.0.good", "2");
    assert_text(now, "practice.passes.0.bad", "0");
    assert_int_equal(live_finish(game)->status, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(ka_steps_a_bar_and_don_resumes_a_bar_early),
        scratch_test(the_drum_alone_sets_a_loop_and_leaves),
        scratch_test(a_seek_restores_the_chart_and_a_route_can_be_forced),
        scratch_test(only_clean_passes_speed_up),
        scratch_test(the_end_of_a_partial_pass_pauses_where_it_began),
        scratch_test(two_players_share_the_tallies),
        scratch_test(a_partner_on_auto_is_left_out_of_the_tallies),
        scratch_test(auto_takes_both_drums),
        scratch_test(arguments_are_swapped_held_or_refused),
        scratch_test(the_metronome_keeps_time_through_a_loop),
        scratch_test(a_loop_outlasts_an_edit_and_a_new_build),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
