/* settings.ini, as people write it. The pause menu shows the language, and a drop saves a folder.
 */
#include "host/probe.h"

static const run *run_with(const char *settings, const char *script) {
    scratch_write("data/settings.ini", settings);
    return play(script, ARGS(write_chart()));
}

static bool looks_the_same(const char *first, const char *second) {
    assert_string_equal(run_with(first, "press pause\nwait 500\nscreenshot a.png\n")->err, "");
    run_with(second, "press pause\nwait 500\nscreenshot b.png\n");
    return screenshots_match("a.png", "b.png");
}

static void sloppy_files_read_the_same(void **state) {
    (void)state;
    const char *clean = "[game]\nlanguage = ja\n";
    assert_false(looks_the_same(clean, ""));
    assert_true(looks_the_same(
        "\xef\xbb\xbf [ Game ] \r\n; mine\r\n\r\n\t LANGUAGE=JA  # Japanese\r\n  arcade : No",
        clean));
    assert_true(looks_the_same("[game]\rlanguage = \"ja\"\r", clean));
}

static void a_bad_line_is_named_and_left_alone(void **state) {
    (void)state;
    const char *settings = "[game]\nlanguage = klingon\nsongs_per_credit = 0\nwhat\narcad = on\n";
    const run *result = run_with(settings, "state\n");
    assert_contains(result->err, "settings.ini:2: game.language takes en or ja, not \"klingon\"");
    assert_contains(result->err,
                    "settings.ini:3: game.songs_per_credit takes a whole number from 1 to 99");
    assert_contains(result->err, "settings.ini:4: ");
    assert_contains(result->err, "settings.ini:5: there is no setting game.arcad");
    assert_string_equal(stored_settings(), settings);
}

static void saving_changes_only_its_own_lines(void **state) {
    (void)state;
    scratch_write("my; songs #1/a", "");
    run_with("# Mine\r\n[songs]\r\nfolder=/old\r\n\r\n[game]\r\nlanguage = klingon\r\n",
             "drop my; songs #1\nstate\ndrop my; songs #1\nstate\n");
    assert_string_equal(stored_settings(),
                        scratch_text("# Mine\r\n[songs]\r\nfolder = /old\r\nfolder = "
                                     "%s\r\n\r\n[game]\r\nlanguage = klingon\r\n",
                                     scratch_path("my; songs #1")));
}

static void the_first_save_writes_a_commented_file_that_reads_back(void **state) {
    (void)state;
    play("drop song\nstate\n", ARGS(write_chart()));
    assert_contains(stored_settings(), "[format]\nversion = 1\n");
    assert_contains(stored_settings(), "\n# From 1 to 99.\nsongs_per_credit = 3\n");
    assert_string_equal(play("state\n", ARGS(write_chart()))->err, "");
}

static void a_newer_file_is_never_changed(void **state) {
    (void)state;
    const char *newer = "[format]\nversion = 2\n";
    assert_contains(run_with(newer, "drop song\nstate\n")->err, "newer Bachi");
    assert_string_equal(stored_settings(), newer);
}

static void a_dropped_chart_is_played(void **state) {
    (void)state;
    scratch_write("other.TJA", "#START\n111,\n#END\n");
    const run *result = play("drop other.TJA\nstate\ndrop notes.txt\nstate\n", ARGS(write_chart()));
    assert_string_equal(text_at(state_at(result, 0), "notes"), "3");
    assert_contains(text_at(state_at(result, 1), "error"), "notes.txt: drop a folder");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(sloppy_files_read_the_same),
        scratch_test(a_bad_line_is_named_and_left_alone),
        scratch_test(saving_changes_only_its_own_lines),
        scratch_test(the_first_save_writes_a_commented_file_that_reads_back),
        scratch_test(a_newer_file_is_never_changed),
        scratch_test(a_dropped_chart_is_played),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
