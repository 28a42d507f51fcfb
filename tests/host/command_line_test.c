#include "host/stagehand.h"

#include <string.h>

static void assert_one_message(const run *result, int status, const char *cause) {
    assert_int_equal(result->status, status);
    assert_contains(result->err, cause);
    assert_ptr_equal(strchr(result->err, '\n'), result->err + strlen(result->err) - 1);
    assert_string_equal(result->out, "");
}

static void help_and_version_go_to_standard_output(void **state) {
    (void)state;
    assert_contains(run_program(ARGS(build_path("bin/bachi"), "--help"), NULL)->out, "--script");
    assert_string_equal(run_program(ARGS(build_path("bin/bachi"), "--version"), NULL)->out,
                        "bachi " BACHI_VERSION "\n");
}

static void wrong_usage_exits_with_2(void **state) {
    (void)state;
    assert_one_message(run_bachi("", ARGS("--loud")), 2, "--loud");
    assert_one_message(run_bachi("", ARGS("a.tja", "--course", "brutal")), 2, "brutal");
    assert_one_message(run_bachi("", ARGS("--fps", "0")), 2, "--fps");
    assert_one_message(run_bachi("", ARGS("--size", "big")), 2, "--size");
    assert_one_message(run_bachi("", ARGS("--realtime", "--audio-out", "a.wav")), 2, "--audio-out");
}

static void missing_things_are_named(void **state) {
    (void)state;
    assert_one_message(run_bachi("", ARGS("--skin", "gone")), 1, "gone: there is no such skin");
    assert_one_message(run_bachi("", ARGS("--screen", "nowhere")), 1, "\"nowhere\"");
    assert_one_message(run_bachi("", ARGS("--script", "lost.txt")), 1, "lost.txt");
    assert_one_message(run_bachi("", ARGS("--audio-out", "no/folder.wav")), 1, "no/folder.wav");
}

static void output_to_a_full_disk_fails(void **state) {
    (void)state;
    assert_one_message(run_program(ARGS("sh", "-c", "\"$0\" --data-dir data plugins > /dev/full",
                                        build_path("bin/bachi")),
                                   NULL),
                       1, "could not be written");
}

static void no_display_is_named(void **state) {
    (void)state;
    assert_one_message(run_program(ARGS("env", "-u", "DISPLAY", build_path("bin/bachi"),
                                        "--data-dir", "data", write_chart()),
                                   NULL),
                       1, "no display");
}

static void an_old_opengl_is_named(void **state) {
    (void)state;
    assert_one_message(
        run_program(ARGS("env", "MESA_GL_VERSION_OVERRIDE=2.1", build_path("bin/bachi"),
                         "--data-dir", "data", "--script", "-", write_chart()),
                    NULL),
        1, "OpenGL 3.3");
}

static void with_no_sound_card_the_song_plays_and_says_so(void **state) {
    (void)state;
    live *game =
        live_start_program(ARGS("env", "ALSOFT_DRIVERS=none", build_path("bin/bachi"), "--data-dir",
                                "data", "--script", "-", "--realtime", "--auto", write_chart()));
    live_await_part(game, "notice", "sound");
    live_send(game, "wait 2000");
    assert_true(number_at(live_state(game), "seats.0.good") > 0);
    assert_int_equal(live_finish(game)->status, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(help_and_version_go_to_standard_output),
        scratch_test(wrong_usage_exits_with_2),
        scratch_test(missing_things_are_named),
        scratch_test(output_to_a_full_disk_fails),
        scratch_test(no_display_is_named),
        scratch_test(an_old_opengl_is_named),
        scratch_test(with_no_sound_card_the_song_plays_and_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
