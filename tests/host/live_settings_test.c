/* Language, skin, window, song folders and plugins, changed while a screen is on. */
#include "host/probe.h"

static uint32_t square_in(const char *name) {
    return pixel_at(scratch_path(name), 100, 400);
}

static void the_language_changes_under_the_screen(void **state) {
    (void)state;
    const run *result = probe_with("", "press p1.left_don\nstate\n" TELL("set game.language JA")
                                           TELL("show game.arcade") "drop a.txt\nstate\n" TELL(
                                               "set audio.drum_volume 101") "state\n");
    assert_reports(result, 0, "word", "Square");
    assert_reports(result, 1, "word", "四角");
    assert_reports(result, 1, "label", "オフ");
    assert_reports(result, 1, "hits", "1");
    assert_contains(text_at(state_at(result, 1), "error"), "ドロップしてください");
    assert_contains(text_at(state_at(result, 2), "reason"), "0 から 100 までの整数");
}

static const run *probe_in(const char *locale, const char *script) {
    return run_program(ARGS("env", "-u", "LANGUAGE", "-u", "LC_ALL", "-u", "LC_MESSAGES", locale,
                            build_path("bin/bachi"), "--data-dir", "data", "--plugins", "probe",
                            "--screen", "probe", "--script", "-"),
                       script);
}

static void the_language_is_the_systems_until_one_is_chosen(void **state) {
    (void)state;
    install_probe("[game]\nsongs_per_credit = many\n");
    assert_reports(probe_in("LANG=C", "state\n"), 0, "word", "Square");
    const run *result = probe_in(
        "LANG=ja_JP.UTF-8",
        "state\n" TELL("set game.language en") "state\n" TELL("reset game.language") "state\n");
    assert_contains(result->err, "この行は無視します");
    assert_reports(result, 0, "word", "四角");
    assert_reports(result, 1, "word", "Square");
    assert_reports(result, 2, "word", "四角");
    assert_reports(probe_in("LANG=de_DE.UTF-8", "state\n"), 0, "word", "Square");
}

static void skins_switch_live_and_leave_nothing_behind(void **state) {
    (void)state;
    scratch_write("data/skins/Green/probe/square.svg", svg_square("#00ff00"));
    scratch_write("data/skins/Green/probe/layout.lua", "return { square = { text = 'Lawn' } }");
    scratch_write("data/skins/torn/probe/layout.lua", "return {");
    const run
        *result =
            probe_with(
                "[skin]\nname = green ; mine\n",
                TELL("show skin.name") "screenshot green.png\nstate\n" TELL("set skin.name torn") "state\n" TELL(
                    "reset skin.name") "screenshot plain.png\nstate\n" TELL("set skin.name "
                                                                            "Green") "screenshot"
                                                                                     " again."
                                                                                     "png\n");
    assert_reports(result, 0, "choices", "[\"default\", \"Green\", \"torn\", \"moonlight\"]");
    assert_reports(result, 0, "word", "Lawn");
    assert_reports(result, 1, "word", "Square");
    assert_contains(text_at(state_at(result, 1), "error"), "layout.lua:1");
    assert_reports(result, 2, "error", "null");
    assert_int_equal(square_in("green.png"), 0x00ff00);
    assert_int_equal(square_in("plain.png"), 0);
    assert_int_equal(square_in("again.png"), 0x00ff00);
}

static void a_skin_that_has_gone_or_is_broken_gives_way(void **state) {
    (void)state;
    scratch_write("probe/skin/probe/square.svg", svg_square("#ff0000"));
    scratch_write("data/skins/green/probe/square.svg", svg_square("#00ff00"));
    scratch_write("data/skins/torn/probe/square.svg", "<svg");
    const run *result = probe_with(
        "[skin]\nname = gone\n",
        "screenshot gone.png\n" TELL("set skin.name ../probe") "state\n" TELL("set skin.name green")
            TELL("set skin.name torn") "screenshot torn.png\n");
    assert_contains(result->err, "settings.ini:2: there is no skin \"gone\"");
    assert_contains(text_at(state_at(result, 0), "reason"), "There is no skin");
    assert_contains(result->err, "torn/probe/square.svg");
    assert_int_equal(square_in("gone.png"), 0xff0000);
    assert_int_equal(square_in("torn.png"), 0xff0000);
}

static const char *size_of(const char *png) {
    g_autofree unsigned char *bytes = NULL;
    assert_true(g_file_get_contents(scratch_path(png), (char **)&bytes, NULL, NULL));
    return scratch_text("%dx%d", bytes[18] << 8 | bytes[19], bytes[22] << 8 | bytes[23]);
}

static void the_command_line_wins_and_is_not_saved(void **state) {
    (void)state;
    scratch_write("data/skins/green/probe/square.svg", svg_square("#00ff00"));
    scratch_write("blue/probe/square.svg", svg_square("#0000ff"));
    const char *settings = "[skin]\nname = green\n[window]\nsize = 640 × 360\n";
    probe_with(settings, "screenshot set.png\n");
    assert_string_equal(size_of("set.png"), "640x360");
    play("screenshot given.png\n", PROBE("--skin", "blue", "--size", "1280x720"));
    assert_string_equal(size_of("given.png"), "1280x720");
    assert_int_equal(square_in("given.png"), 0x0000ff);
    assert_string_equal(stored_settings(), settings);
}

static void await_size(live *game, const char *size) {
    for (int tries = 0; tries < 300; tries++) {
        live_ask(game, "wait 30\nscreenshot now.png\nstate");
        if (g_str_equal(size_of("now.png"), size))
            return;
    }
    fail_msg("the window never came to %s", size);
}

static void the_window_follows_its_settings(void **state) {
    (void)state;
    install_probe("[window]\nsize = 320x180\nframe_limit = 45 fps\n");
    live *game = live_start(PROBE("--realtime"));
    live_send(game, TELL("show window.frame_limit"));
    assert_contains(text_at(live_await(game, "value", "45"), "choices"),
                    "[\"monitor\", \"30\", \"45\", \"60\"");
    live_send(game, TELL("set window.size 640x360"));
    await_size(game, "640x360");
    live_send(game, TELL("set window.fullscreen on"));
    await_size(game, "1920x1080");
    live_send(game, "key F11");
    await_size(game, "640x360");
    assert_contains(stored_settings(), "fullscreen = off\n");
}

static void song_folders_are_read_as_people_type_them(void **state) {
    (void)state;
    scratch_write("more/a", "");
    const run *result = probe_with(
        "[songs]\nfolder = ~/Taiko songs/\n",
        TELL("show songs.folder") "state\n" TELL("add songs.folder ../nowhere") "state\n" TELL(
            "add songs.folder ../more/") TELL("remove songs.folder ~/Taiko songs"));
    assert_reports(result, 0, "value", scratch_text("%s/Taiko songs", g_get_home_dir()));
    assert_contains(text_at(state_at(result, 1), "reason"), "There is no folder");
    assert_string_equal(stored_settings(),
                        scratch_text("[songs]\nfolder = %s\n", scratch_path("more")));
}

static void plugins_come_and_go_at_once(void **state) {
    (void)state;
    scratch_copy("data/plugins/Mine.so", build_path("tests/plugins/specimen_stand_in.so"));
    const run *result = probe_with(
        "[plugins]\ndisabled = mine.so\n",
        "state\n" TELL("switch Mine on") "state\n" TELL("switch Mine off")
            TELL("go specimen") "state\n" TELL("switch Mine on") TELL("go game") "state\n");
    assert_reports(result, 0, "plugin", "Mine");
    assert_reports(result, 0, "in_service", "false");
    assert_reports(result, 1, "in_service", "true");
    assert_reports(result, 2, "screen", "probe");
    assert_reports(result, 2, "in_service", "false");
    assert_reports(result, 3, "screen", "specimen");
    assert_string_equal(stored_settings(), "[plugins]\nenabled = mine\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_language_changes_under_the_screen),
        scratch_test(the_language_is_the_systems_until_one_is_chosen),
        scratch_test(skins_switch_live_and_leave_nothing_behind),
        scratch_test(a_skin_that_has_gone_or_is_broken_gives_way),
        scratch_test(the_command_line_wins_and_is_not_saved),
        scratch_test(the_window_follows_its_settings),
        scratch_test(song_folders_are_read_as_people_type_them),
        scratch_test(plugins_come_and_go_at_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
