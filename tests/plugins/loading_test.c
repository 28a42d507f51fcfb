/* Which plugins load, what they may do, and how bad ones are turned away. */
#include "plugins/specimens.h"

#include <elf.h>
#include <string.h>

static void assert_refused(const char *cause) {
    json_t *state =
        state_at(play("wait 100\nstate\n", ARGS(write_chart(), "--plugins", "given")), 0);
    assert_string_equal(text_at(state, "state"), "PLAYING");
    assert_contains(text_at(state, "error"), "given/specimen.so: ");
    assert_contains(text_at(state, "error"), cause);
    const run *check = run_command("check-plugin", "given/specimen.so");
    assert_int_equal(check->status, 1);
    assert_contains(check->out, cause);
}

static void damaged_files_are_refused(void **state) {
    (void)state;
    size_t size;
    char *bytes = read_file(specimen_path("one"), &size);
    const size_t lengths[] = {0, 40, size / 2, size - 1};
    for (size_t i = 0; i < G_N_ELEMENTS(lengths); i++) {
        scratch_write_bytes("given/specimen.so", bytes, lengths[i]);
        assert_refused("cut short");
    }
    memset(bytes + 4096, 0, size - 4096);
    scratch_write_bytes("given/specimen.so", bytes, size);
    assert_refused("half written");
    ((Elf64_Ehdr *)bytes)->e_machine = EM_SPARCV9;
    scratch_write_bytes("given/specimen.so", bytes, size);
    assert_refused("another kind of processor");
}

static void foreign_files_are_refused(void **state) {
    (void)state;
    scratch_write("given/specimen.so", "int main(void) {}\n");
    assert_refused("not a shared library");
    scratch_copy("given/specimen.so", build_path("bin/bachi-chart"));
    assert_refused("not a Bachi plugin");
}

static void mismatches_are_named(void **state) {
    (void)state;
    give_specimen("wrong_abi");
    assert_refused("ABI version 99");
    give_specimen("needy");
    assert_refused("bachi.teleport/1");
    give_specimen("impostor");
    assert_refused("duplicate id");
}

static void misuse_names_the_plugin_and_the_game_goes_on(void **state) {
    (void)state;
    give_specimen("one");
    const char *script = "press p1.left_ka\nwait 100\nstate\n";
    assert_contains(
        text_at(state_at(play(script, ARGS(GIVEN_SPECIMEN, "--arg", "trouble=stale_handle")), 0),
                "error"),
        "plugin \"specimen\" used a stale scene handle");
    assert_contains(
        text_at(state_at(play(script, ARGS(GIVEN_SPECIMEN, "--arg", "trouble=early_draw")), 0),
                "error"),
        "plugin \"specimen\" drew outside");
    json_t *stayed = state_at(play("press confirm\npress p1.left_don\nstate\n",
                                   ARGS(GIVEN_SPECIMEN, "--arg", "next=nowhere")),
                              0);
    assert_contains(text_at(stayed, "error"),
                    "plugin \"specimen\" asked for the screen \"nowhere\"");
    assert_string_equal(text_at(stayed, "hits"), "1");
}

static void a_plugin_brings_its_own_files_and_data(void **state) {
    (void)state;
    install_specimen("mine", "one");
    scratch_write("data/plugins/mine/skin/specimen/square.svg", svg_square("#00ff00"));
    const char *const *args = ARGS("--screen", "specimen", "--arg", "picture=square");
    assert_string_equal(text_at(state_at(play("screenshot own.png\nstate\n", args), 0), "visits"),
                        "1");
    assert_int_equal(pixel_at(scratch_path("own.png"), 100, 100), 0x00ff00);
    assert_int_equal(run_command("check-plugin", "data/plugins/mine/mine.so")->status, 0);
    assert_string_equal(text_at(state_at(play("state\n", args), 0), "visits"), "2");

    scratch_write("skin/specimen/square.svg", svg_square("#0000ff"));
    play("screenshot skinned.png\n",
         ARGS("--screen", "specimen", "--arg", "picture=square", "--skin", "skin"));
    assert_int_equal(pixel_at(scratch_path("skinned.png"), 100, 100), 0x0000ff);
}

static json_t *open_game(const char *option, const char *value) {
    return state_at(play("state\n", ARGS(write_chart(), option, value)), 0);
}

static void a_screen_is_replaced_only_once_enabled(void **state) {
    (void)state;
    install_specimen("mine", "stand_in");
    assert_string_equal(text_at(open_game(NULL, NULL), "screen"), "game");
    assert_int_equal(run_command("plugins", "enable", "mine")->status, 0);
    assert_string_equal(text_at(state_at(run_command("plugins"), -1), "status"), "enabled");
    assert_string_equal(text_at(open_game(NULL, NULL), "screen"), "specimen");
    assert_string_equal(text_at(open_game("--screen", "builtin:game"), "screen"), "game");
    assert_string_equal(text_at(open_game("--safe", NULL), "screen"), "game");

    install_specimen("rival", "rival");
    assert_int_equal(run_command("plugins", "enable", "rival")->status, 0);
    json_t *contested = open_game(NULL, NULL);
    assert_string_equal(text_at(contested, "screen"), "game");
    assert_contains(text_at(contested, "error"), "both replace");
    assert_int_equal(run_command("plugins", "disable", "mine")->status, 0);
    assert_string_equal(text_at(open_game(NULL, NULL), "screen"), "rival");
    assert_int_equal(run_command("plugins", "enable", "absent")->status, 1);
}

static void unreadable_switches_are_never_overwritten(void **state) {
    (void)state;
    install_specimen("mine", "stand_in");
    const char *newer = "[format]\nversion=2\n";
    scratch_write("data/settings.ini", newer);
    assert_contains(run_command("plugins", "enable", "mine")->err, "newer");
    assert_string_equal(run_program(ARGS("cat", "data/settings.ini"), NULL)->out, newer);
}

static void nothing_loads_from_a_skin_a_song_or_the_working_directory(void **state) {
    (void)state;
    static const char *const places[] = {
        "specimen.so",           "plugins/specimen.so",      "song/specimen.so",
        "skin/specimen.so",      "skin/plugins/specimen.so", "data/plugins/mine/skin/specimen.so",
        "data/songs/specimen.so"};
    for (size_t i = 0; i < G_N_ELEMENTS(places); i++)
        scratch_copy(places[i], specimen_path("one"));
    const run *result =
        run_bachi("", ARGS(write_chart(), "--skin", "skin", "--screen", "specimen"));
    assert_int_equal(result->status, 1);
    assert_contains(result->err, "no plugin has a screen \"specimen\"");
}

static void check_plugin_passes_ours_and_finds_bad_habits(void **state) {
    (void)state;
    const run *game = run_command("check-plugin", build_path("lib/bachi/plugins/game.so"), "--arg",
                                  scratch_text("chart=%s", write_chart()));
    assert_string_equal(strchr(game->out, ':'), ": ok\n");
    assert_int_equal(game->status, 0);
    g_autoptr(GDir) built_in = g_dir_open(build_path("lib/bachi/plugins"), 0, NULL);
    for (const char *name; (name = g_dir_read_name(built_in));)
        assert_contains(
            run_command("check-plugin", build_path(scratch_text("lib/bachi/plugins/%s", name)))
                ->out,
            ": ok\n");
    assert_contains(run_command("check-plugin", specimen_path("threaded"))->out,
                    "imports pthread_create");
    assert_contains(
        run_command("check-plugin", specimen_path("one"), "--arg", "trouble=literal")->out,
        "points into the old code");
    assert_contains(run_command("check-plugin", specimen_path("one"), "--arg", "picture=lost")->out,
                    "no picture \"lost\"");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(damaged_files_are_refused),
        scratch_test(foreign_files_are_refused),
        scratch_test(mismatches_are_named),
        scratch_test(misuse_names_the_plugin_and_the_game_goes_on),
        scratch_test(a_plugin_brings_its_own_files_and_data),
        scratch_test(a_screen_is_replaced_only_once_enabled),
        scratch_test(unreadable_switches_are_never_overwritten),
        scratch_test(nothing_loads_from_a_skin_a_song_or_the_working_directory),
        scratch_test(check_plugin_passes_ours_and_finds_bad_habits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
