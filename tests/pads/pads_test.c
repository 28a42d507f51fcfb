/* In a list of presses, k, d, D and K are the zones from left to right, and the digit is the drum.
 */
#include "pads/fake.h"

#include <string.h>

#define DRUM "03000000412300003680000001010000"
#define FOUR_BUTTONS DRUM " left_ka=button1 left_don=button2 right_don=button3 right_ka=button4"
#define PROBE "--plugins", build_path("tests/pads"), "--screen", "pads_probe"

static void store(const char *models) {
    scratch_write("data/settings.ini", scratch_text("[pads]\nmodel = %s\n", models));
}

/* Sends lines with ; between them, and returns the state after them and a pause. */
static json_t *after(live *game, const char *lines) {
    g_autofree char *script = g_strdelimit(g_strdup(lines), ";", '\n');
    live_send(game, "%s\nwait 200", script);
    return live_state(game);
}

#define assert_presses(game, lines, wanted)                                                        \
    assert_string_equal(text_at(after(game, lines), "presses"), wanted)
#define assert_game(game, lines, wanted)                                                           \
    assert_string_equal(text_at(after(game, lines), "state"), wanted)

static void finish(live *game) {
    assert_int_equal(live_finish(game)->status, 0);
}

static live *start_song(const char *option) {
    const char *chart = scratch_write("song.tja", "TITLE:Pads\nBPM:120\nOFFSET:-1\nCOURSE:Oni\n"
                                                  "#START\n1234,\n1111,\n1111,\n1111,\n1111,\n"
                                                  "1111,\n1111,\n1111,\n#END\n");
    return live_start_with_pads(ARGS(chart, option));
}

static void an_unknown_drum_says_where_to_set_it_up_and_is_then_remembered(void **state) {
    (void)state;
    live *game = live_start_with_pads(ARGS(PROBE));
    const char *plug = "pad 0 plug drum %s <b>\\377\\n# ;[x] \"太鼓\"";
    const char *name = "%s <b>? # ;[x] \"太鼓\"";
    live_send(game, "%s", plug);
    json_t *seen = live_state(game);
    assert_string_equal(text_at(seen, "name"), name);
    assert_string_equal(text_at(seen, "notice"), scratch_text("%s is plugged in", name));
    assert_string_equal(text_at(after(game, "wait 3000"), "notice"), "null");
    seen = after(game, "pad 0 tap 5");
    assert_string_equal(text_at(seen, "presses"), "");
    assert_contains(text_at(seen, "notice"), "set it up in Settings");
    assert_presses(game, "press coin;pad 0 tap 4;pad 0 tap 5;pad 0 tap 6;pad 0 tap 7",
                   "k1 d1 D1 K1");
    finish(game);
    assert_contains(saved_settings(),
                    scratch_text("right_ka=button8 double=12 crosstalk=0 # %s\n", name));

    game = live_start_with_pads(ARGS(PROBE));
    assert_presses(game, "pad 0 plug drum;pad 1 plug other;pad 0 tap 5;pad 1 tap 6", "d1");
    assert_presses(game, "press coin;press erase;pad 0 tap 5", "");
    assert_string_equal(text_at(live_state(game), "error"), "null");
    finish(game);
    assert_null(strstr(saved_settings(), DRUM));
}

static void two_drums_of_one_model_keep_their_numbers(void **state) {
    (void)state;
    store(FOUR_BUTTONS);
    live *game = live_start_with_pads(ARGS(PROBE));
    assert_presses(game,
                   "pad 5 plug gamepad;pad 0 plug drum;pad 1 plug drum;pad 1 tap 1;pad 0 tap 1",
                   "d2 d1");
    assert_presses(game, "pad 0 unplug;pad 1 tap 2", "gone1 D2");
    json_t *seen = after(game, "pad 2 plug drum;pad 2 tap 0;pad 1 tap 0");
    assert_string_equal(text_at(seen, "presses"), "k1 k2");
    assert_contains(text_at(seen, "notice"), "as drum 1");
    assert_presses(game, "pad 1 unplug;pad 0 down 3;pad 0 plug drum;pad 0 up 3", "gone2");
    assert_presses(game, "pad 0 tap 3;pad 2 tap 3", "K2 K1");
    /* Two models, back in the other order. */
    assert_presses(game, "pad 0 unplug;pad 0 plug hori;pad 0 unplug;pad 2 unplug",
                   "gone2 gone2 gone1");
    assert_presses(game, "pad 1 plug hori;pad 0 plug drum;pad 1 tap 6 10;pad 0 tap 1", "d2 k2 d1");
    assert_presses(game, "press page_down;pad 1 tap 7 11;pad 0 tap 1", "D1 K1 d2");
    finish(game);
}

static void the_default_filter_drops_bounces_and_nothing_that_was_played(void **state) {
    (void)state;
    store(FOUR_BUTTONS);
    live *game = live_start_with_pads(ARGS(PROBE));
    json_t *seen =
        after(game, "pad 0 plug drum;press restart;pad 0 tap 1;wait 3;pad 0 tap 1;wait 8;"
                    "pad 0 tap 1;wait 2;pad 0 tap 1");
    assert_string_equal(text_at(seen, "presses"), "d1 d1");
    assert_string_equal(text_at(seen, "hits"), "Button 2:counted:0 Button 2:double:3 "
                                               "Button 2:double:11 Button 2:counted:0");
    assert_presses(game, "pad 0 tap 1;wait 16;pad 0 tap 1;wait 16;pad 0 tap 1", "d1 d1 d1");
    assert_presses(game, "pad 0 tap 1 2;wait 50;pad 0 tap 0 3;wait 50;pad 0 tap 1 3",
                   "d1 D1 k1 K1 d1 K1");
    seen = after(game, "press search;pad 0 tap 1");
    assert_string_equal(text_at(seen, "presses"), "");
    assert_string_equal(text_at(seen, "hits"), "Button 2:counted:0");
    finish(game);
}

static void the_crosstalk_filter_drops_only_the_other_colour(void **state) {
    (void)state;
    store(FOUR_BUTTONS " crosstalk=10");
    live *game = live_start_with_pads(ARGS(PROBE));
    json_t *seen = after(game, "pad 0 plug drum;press restart;pad 0 tap 0;wait 4;pad 0 tap 1;"
                               "pad 0 tap 3;wait 10;pad 0 tap 1");
    assert_string_equal(text_at(seen, "presses"), "k1 K1 d1");
    assert_contains(text_at(seen, "hits"), "Button 2:crosstalk:4");
    assert_presses(game, "pad 0 tap 0 1 2", "d1 D1");
    assert_presses(game, "pad 1 plug drum;pad 0 tap 1;pad 1 tap 0", "d1 k2");
    finish(game);
}

static void hats_and_axes_are_zones(void **state) {
    (void)state;
    store(DRUM " left_ka=hat1left,hat1up left_don=axis1+ right_don=axis2+ right_ka=axis3-,axis4+ "
               "pause=button16 back=axis5+ double=0");
    live *game = live_start_with_pads(ARGS(PROBE));
    assert_presses(game,
                   "pad 0 axis 3 -1;pad 0 axis 4 1;pad 0 plug drum;pad 0 tap left;pad 0 tap down;"
                   "pad 0 tap up;pad 0 tap 15",
                   "k1 k1 pause");
    json_t *seen =
        after(game, "pad 0 axis 0 0.4;pad 0 axis 0 0.6;pad 0 axis 0 0.4;pad 0 axis 0 0.75");
    assert_string_equal(text_at(seen, "presses"), "d1");
    assert_float_equal(number_at(seen, "level"), 0.75, 0.001);
    assert_presses(game, "pad 0 axis 0 0.1;pad 0 axis 0 1;pad 0 axis 0 0", "d1");
    /* A trigger that read 0 until it moved, and a stick that read -1 until it first reported. */
    assert_presses(game, "pad 0 axis 1 -1;pad 0 axis 3 0", "");
    assert_presses(game, "pad 0 axis 1 -0.4;pad 0 axis 1 -1;pad 0 axis 3 1;pad 0 axis 3 0",
                   "D1 K1");
    assert_presses(game, "pad 0 axis 2 -1;pad 0 axis 2 0", "K1");
    /* One that was held as it was plugged in. */
    assert_presses(game, "pad 0 axis 4 -1;wait 3000;pad 0 axis 4 1", "back");
    /* A switch on an axis that is not bound yet is seen on the side that it moves to. */
    seen = after(game, "press restart;pad 0 axis 5 -1;wait 20;pad 0 axis 5 0");
    assert_string_equal(text_at(seen, "hits"), "Axis 6 −:counted:0");
    finish(game);
}

static void a_gamepad_works_menus_until_a_set_up_overrides_it(void **state) {
    (void)state;
    live *game = live_start_with_pads(ARGS(PROBE));
    assert_presses(game,
                   "pad 0 plug gamepad;pad 0 tap 4;pad 0 tap 0;pad 0 tap 5;pad 0 tap 1;"
                   "pad 0 tap 7;pad 0 tap 6;pad 0 tap down",
                   "k1 D1 K1 back pause back down");
    assert_presses(game, "pad 0 axis 4 -1;pad 0 axis 4 1;pad 0 axis 4 0;pad 0 axis 4 1", "k1");
    assert_presses(game, "pad 0 axis 0 -1;wait 400;wait 60;pad 0 axis 0 0", "left left left");
    assert_presses(
        game, "pad focus off;pad 0 tap 0;pad 0 down 4;pad focus on;pad 0 up 4;pad 0 tap 5", "K1");
    assert_presses(game, "press coin;pad 0 tap 0;pad 0 tap 5;pad 0 tap 6;pad 0 tap 7;pad 0 tap 1",
                   "d1 D1 K1 back");
    finish(game);
}

static void a_gamepad_plays_a_song_and_works_its_pause_menu(void **state) {
    (void)state;
    live *game = start_song(NULL);
    double song_ms = number_at(after(game, "pad 0 plug gamepad"), "song_ms");
    json_t *seen = after(game, scratch_text("wait %f;pad 0 tap left;wait 500;pad 0 tap 4;wait 500;"
                                            "pad 0 tap 1 up;wait 500;pad 0 tap 4 5",
                                            1000 - song_ms));
    assert_int_equal(number_at(seen, "seats.0.good"), 4);
    assert_game(game, "pad 0 tap 7", "PAUSED");
    seen = after(game, "wait 1000;pad 0 tap down;wait 200;pad 0 tap 0"); /* Restart */
    assert_string_equal(text_at(seen, "state"), "PLAYING");
    assert_int_equal(number_at(seen, "seats.0.good"), 0);
    finish(game);
}

static void unplugging_the_drum_in_use_pauses(void **state) {
    (void)state;
    live *game = start_song(NULL);
    assert_game(game, "pad 0 plug hori;pad 1 plug hori;pad 0 tap 10;pad 1 unplug", "PLAYING");
    assert_game(game, "pad 0 unplug", "PAUSED");
    assert_game(game, "pad 0 plug hori;pad 0 tap 9", "PLAYING");
    assert_game(game, "key F;pad 0 unplug", "PLAYING");
    finish(game);
    game = start_song("--auto");
    assert_game(game, "pad 0 plug hori;pad 0 tap 10;pad 0 unplug", "PLAYING");
    finish(game);
}

static void a_line_may_be_typed_loosely_and_a_wrong_one_is_named(void **state) {
    (void)state;
    store(DRUM "  Left_Don = Button2, HAT1UP  double = 5 ms\n"
               "model = drum left_ka=button1\n"
               "model = " DRUM " left_ka=button0\n"
               "model = " DRUM " left_ka=button1 right_ka=button1\n"
               "model = " DRUM " double=500\n"
               "model = " DRUM " rim=button1");
    live *game = live_start_with_pads(ARGS(PROBE));
    json_t *seen = after(game, "pad 0 plug drum;pad 0 tap 1;wait 6;pad 0 tap up");
    assert_string_equal(text_at(seen, "presses"), "d1 d1");
    for (const char *const *part =
             ARGS(":3: a model begins", ":4: \"button0\"", ":5: button1 has two",
                  ":6: a filter's time", ":7: \"rim\"");
         *part; part++)
        assert_contains(text_at(seen, "error"), *part);
    finish(game);
}

static void the_main_thread_polls_only_in_real_time(void **state) {
    (void)state;
    const run *result =
        play_with_pads("pad 0 plug hori\nwait 5000\nstate\npad figures\n", ARGS(PROBE));
    assert_int_equal(number_at(state_at(result, -1), "calls_by_main"), 0);
    result =
        play_with_pads("pad 0 plug hori\npad 0 tap 10\npad 0 unplug\nwait 50\nstate\npad figures\n",
                       ARGS(PROBE, "--realtime"));
    assert_contains(text_at(state_at(result, 0), "presses"), "d1");
    assert_true(number_at(state_at(result, 1), "calls_by_main") > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(an_unknown_drum_says_where_to_set_it_up_and_is_then_remembered),
        scratch_test(two_drums_of_one_model_keep_their_numbers),
        scratch_test(the_default_filter_drops_bounces_and_nothing_that_was_played),
        scratch_test(the_crosstalk_filter_drops_only_the_other_colour),
        scratch_test(hats_and_axes_are_zones),
        scratch_test(a_gamepad_works_menus_until_a_set_up_overrides_it),
        scratch_test(a_gamepad_plays_a_song_and_works_its_pause_menu),
        scratch_test(unplugging_the_drum_in_use_pauses),
        scratch_test(a_line_may_be_typed_loosely_and_a_wrong_one_is_named),
        scratch_test(the_main_thread_polls_only_in_real_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
