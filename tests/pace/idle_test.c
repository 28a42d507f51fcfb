/* Menus come to rest, and a picture that has stopped, or that nobody can see, is not drawn. */
#include "pace/desktop.h"
#include "support/run.h"

#define SMALL "--size", "320x180"
#define QUICKLY SMALL, "--fps", "5"
/* Pictures a and b are taken at rest, between two ticks of a timer, and c and d after a press that
 * no menu obeys. */
#define REST_AND_WAKE                                                                              \
    "wait 19100\nscreenshot a.png\nwait 700\nscreenshot b.png\n"                                   \
    "press dev.0\nwait 400\nscreenshot c.png\nwait 300\nscreenshot d.png\n"

static void check_rests(const char *name, const char *lead_in, const char *const *args) {
    play(scratch_text("%s" REST_AND_WAKE, lead_in), args);
    if (!screenshots_match("a.png", "b.png"))
        fail_msg("%s does not rest", name);
    if (screenshots_match("c.png", "d.png"))
        fail_msg("%s does not wake", name);
}

static void every_menu_rests_and_wakes(void **unused G_GNUC_UNUSED) {
    const char *const screens[] = {"entry",    "song_select", "dan_select",
                                   "settings", "calibration", "drums"};
    for (size_t i = 0; i < G_N_ELEMENTS(screens); i++)
        check_rests(screens[i], "", ARGS("--screen", screens[i], QUICKLY));
    check_rests("the choice of mode", "press p1.left_don\n", ARGS("--screen", "entry", QUICKLY));
    const char *chart = scratch_write("short.tja", "BPM:240\n#START\n1111,\n#END\n");
    check_rests("result", "until screen result\n", ARGS(chart, "--auto", QUICKLY));
}

static void scenery_stays_lively_for_its_author(void **unused G_GNUC_UNUSED) {
    play(REST_AND_WAKE, ARGS("--screen", "entry", "--dev", QUICKLY));
    assert_false(screenshots_match("a.png", "b.png"));
}

static double frames_drawn(live *game) {
    return number_at(live_ask(game, "stats"), "frames");
}

/* Each `stats` takes a frame, so only frames that are not drawn leave the count as it was. */
static void await_drawing(live *game, bool drawing) {
    for (int tries = 0; tries < 600; tries++) {
        double before = frames_drawn(game);
        live_send(game, "wait 100");
        if ((frames_drawn(game) > before) == drawing)
            return;
    }
    fail_msg("the game never %s drawing", drawing ? "began" : "stopped");
}

static void a_still_picture_is_drawn_again_only_for_a_reason(void **unused G_GNUC_UNUSED) {
    live *game = live_start(ARGS("--plugins", build_path("tests/bench"), "--screen", "probe",
                                 "--arg", "blank=1", "--realtime", SMALL));
    await_drawing(game, true);
    await_drawing(game, false);
    desktop_expose_window();
    await_drawing(game, true);
    await_drawing(game, false);
    desktop_press_key("Down");
    await_drawing(game, true);
    live_await(game, "presses", "1");
    assert_int_equal(live_finish(game)->status, 0);
}

static void a_hidden_window_draws_nothing_and_pauses_a_play(void **unused G_GNUC_UNUSED) {
    const char *chart = scratch_write("long.tja", "BPM:1\n#START\n1111,\n#END\n");
    live *game = live_start(ARGS(chart, "--realtime", SMALL));
    live_await(game, "state", "PLAYING");
    desktop_expose_window();
    desktop_show_window(false);
    live_await(game, "state", "PAUSED");
    await_drawing(game, false);
    desktop_show_window(true);
    await_drawing(game, true);
    assert_int_equal(live_finish(game)->status, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(every_menu_rests_and_wakes),
        scratch_test(scenery_stays_lively_for_its_author),
        scratch_test(a_still_picture_is_drawn_again_only_for_a_reason),
        scratch_test(a_hidden_window_draws_nothing_and_pauses_a_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
