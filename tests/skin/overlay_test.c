/* The overlay's keys, which fool a background and leave the play alone; and its state. */
#include "plugins/specimens.h"
#include "skin/studio.h"

#include <math.h>

/* On a chart whose only note is a minute away. */
static live *start_listening(const char *mode) {
    scratch_write(SCRIPT,
                  "local M = { draw_back = function() bachi.rect(0, 0, 9, 9, 0xff00) end }\n"
                  "for name in ('gauge gogo good ok bad drumroll balloon'):gmatch('%a+') do\n"
                  "M['handle_' .. name] = function(_, ...) print(name, ...) end end\n"
                  "function M.new(player) print('new', player) return M end return M");
    const char *chart = scratch_write(
        "quiet.tja", "BPM:120\nSCENEPRESET:test\nCOURSE:Oni\n#START\n#MEASURE 240/4\n01,\n#END\n");
    return live_start(ARGS(chart, "--skin", "skin", "--dev", "--fps", "20", mode));
}

static void each_key_reaches_the_background(void **state) {
    (void)state;
    live *game = start_listening(NULL);
    for (const char *digit = "2213456789420"; *digit; digit++)
        live_send(game, "press dev.%c\nwait 50", *digit);
    assert_no_error(game);
    assert_int_equal(number_at(live_state(game), "seats.0.good"), 0);
    const char *log = live_finish(game)->err;
    for (const char *const *line =
             ARGS("gauge\t1\t0.2\t", "gauge\t1\t0.1\t", "gogo\t1\ttrue", "good\t1", "ok\t1",
                  "bad\t1", "drumroll\t1", "balloon\t1", "new\t0", "gogo\t2\ttrue", "good\t2",
                  "gauge\t2\t0.2\t", "new\t1", "gauge\t1\t0\t", "gogo\t1\tfalse");
         *line; line++) {
        assert_contains(log, *line);
        log = strstr(log, *line);
    }
}

static void press_keys(const char *const *argv) {
    assert_int_equal(run_program(argv, NULL)->status, 0);
}

static void real_keys_work_while_the_overlay_is_open(void **state) {
    (void)state;
    live *game = start_listening("--realtime");
    live_send(game, "wait %.0f", fmax(-number_at(live_state(game), "song_ms"), 0) + 100);
    assert_int_equal(shown_at(game, 2, 2), 0x00ff00);
    press_keys(ARGS("xdotool", "key", "--delay", "100", "6", "F3", "4", "5"));
    assert_int_not_equal(shown_at(game, 2, 2), 0x00ff00);
    double before_ms = number_at(live_state(game), "song_ms");
    press_keys(ARGS("xdotool", "key", "--delay", "100", "F3", "F5"));
    assert_int_equal(shown_at(game, 2, 2), 0x00ff00);
    assert_true(number_at(live_state(game), "song_ms") < before_ms);
    const char *log = live_finish(game)->err;
    assert_contains(log, "good\t1\nok\t1\nnew\t1\n");
    assert_null(strstr(log, "bad\t"));
}

static screenshot overlay_with(const char *name, const char *argument) {
    play(scratch_text("overlay\nwait 100\nscreenshot %s\n", name),
         ARGS(GIVEN_SPECIMEN, "--dev", "--arg", argument));
    return screenshot_load(scratch_path(name));
}

static bool states_match(screenshot one, screenshot two) {
    enum { STATE_WIDTH = 540, STATE_HEIGHT = 74 }; /* down to "next"; the visits differ */
    for (int y = 0; y < STATE_HEIGHT * one.height / 720; y++)
        for (int x = 0; x < STATE_WIDTH * one.width / 1280; x++)
            if (!colours_match(screenshot_pixel(one, x, y), screenshot_pixel(two, x, y)))
                return false;
    return true;
}

static void a_long_value_shows_only_its_start(void **state) {
    (void)state;
    give_specimen("one");
    const screenshot first =
        overlay_with("1.png", "next=one value that is far too long for its column");
    assert_true(states_match(
        first, overlay_with("2.png",
                            "next=one value that is far too long for its column, 長い, and more")));
    assert_false(states_match(
        first, overlay_with("3.png", "next=any value that is far too long for its column")));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(each_key_reaches_the_background),
        scratch_test(real_keys_work_while_the_overlay_is_open),
        scratch_test(a_long_value_shows_only_its_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
