#include "host/stagehand.h"

static void waits_are_exact_between_frames(void **state) {
    (void)state;
    const run *result =
        play("state\nwait 7\nwait 0.5\nstate\n", ARGS(write_chart(), "--fps", "15"));
    assert_true(number_at(state_at(result, 1), "song_ms") -
                    number_at(state_at(result, 0), "song_ms") ==
                7.5);
}

static void a_script_saved_on_windows_reads_the_same(void **state) {
    (void)state;
    const char *chart = write_chart();
    assert_string_equal(
        play("\xef\xbb\xbfwait 500\r\n\r\n# a note\r\n  press\tpause \r\nstate", ARGS(chart))->out,
        play("wait 500\npress pause\nstate\n", ARGS(chart))->out);
}

static void a_bad_line_is_named(void **state) {
    (void)state;
    static const char *const lines[] = {"jump",           "wait soon",
                                        "wait -1",        "press p3.left_don",
                                        "press left_don", "screenshot no/folder.png"};
    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++) {
        const run *result =
            run_bachi(scratch_text("wait 1\n%s\nstate\n", lines[i]), ARGS(write_chart()));
        assert_int_equal(result->status, 1);
        assert_contains(result->err, "standard input:2: ");
        assert_string_equal(result->out, "");
    }
}

static void until_stops_at_the_value_or_gives_up(void **state) {
    (void)state;
    const char *chart = write_chart();
    const run *met = play("until state FINISHED\nstate\nquit\nstate\n", ARGS(chart, "--auto"));
    assert_int_equal(json_array_size(met->states), 1);
    assert_string_equal(text_at(state_at(met, 0), "seats.0.good"), "480");
    const run *missed = run_bachi("press pause\nuntil state SLEEPING\n", ARGS(chart, "--fps", "2"));
    assert_int_equal(missed->status, 1);
    assert_contains(missed->err, "it is PAUSED");
}

static void virtual_time_gives_the_same_frames_each_run(void **state) {
    (void)state;
    const char *chart = write_chart();
    play("wait 9000\nscreenshot a.png\n", ARGS(chart, "--auto"));
    play("wait 9000\nscreenshot b.png\n", ARGS(chart, "--auto"));
    assert_true(screenshots_match("a.png", "b.png"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(waits_are_exact_between_frames),
        scratch_test(a_script_saved_on_windows_reads_the_same),
        scratch_test(a_bad_line_is_named),
        scratch_test(until_stops_at_the_value_or_gives_up),
        scratch_test(virtual_time_gives_the_same_frames_each_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
