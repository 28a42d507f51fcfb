#include "plugins/specimens.h"

static live *start_with_two_hits(const char *trouble) {
    give_specimen("one");
    live *game = live_start(ARGS(GIVEN_SPECIMEN, "--dev", "--arg", trouble, "--arg", "next=kept"));
    live_send(game, "press p1.left_don\npress p2.right_don");
    assert_string_equal(text_at(live_state(game), "hits"), "2");
    return game;
}

static void assert_shows(json_t *state, const char *greeting, const char *hits) {
    assert_string_equal(text_at(state, "greeting"), greeting);
    assert_string_equal(text_at(state, "hits"), hits);
}

static void new_code_takes_over_the_state_in_the_next_frame(void **state) {
    (void)state;
    live *game = start_with_two_hits("trouble=");
    give_specimen("two");
    assert_shows(live_state(game), "two", "2");
    /* cp writes over the file in place. */
    assert_int_equal(
        run_program(ARGS("cp", specimen_path("one"), "given/specimen.so"), NULL)->status, 0);
    assert_shows(live_state(game), "one", "2");
    assert_int_equal(live_finish(game)->status, 0);
    assert_string_equal(run_program(ARGS("find", "data", "-name", "*.so"), NULL)->out, "");
}

static void swapped_fields_restart_the_screen_with_its_arguments(void **state) {
    (void)state;
    live *game = start_with_two_hits("trouble=");
    give_specimen("swapped");
    json_t *after = live_state(game);
    assert_shows(after, "swapped", "0");
    assert_string_equal(text_at(after, "next"), "kept");
    assert_contains(text_at(after, "notice"), "the layout of specimen changed");
}

static void either_of_two_types_of_one_name_is_seen_to_change(void **state) {
    (void)state;
    live *game = start_with_two_hits("trouble=");
    give_specimen("twins_neither");
    assert_shows(live_state(game), "one", "2");
    for (const char *const *variant = ARGS("twins_second", "twins_first", "twins_neither");
         *variant; variant++) {
        give_specimen(*variant);
        json_t *after = live_state(game);
        assert_shows(after, "one", "0");
        assert_contains(text_at(after, "notice"), "the layout of twin changed");
        live_send(game, "press p1.left_don");
        assert_shows(live_state(game), "one", "1");
    }
}

static void a_pointer_into_old_code_restarts_the_screen(void **state) {
    (void)state;
    live *game = start_with_two_hits("trouble=literal");
    give_specimen("two");
    json_t *after = live_state(game);
    assert_shows(after, "two", "0");
    assert_contains(text_at(after, "notice"), "byte 16 of its state points into the old code");
}

static void a_bad_build_leaves_the_old_one_running_until_mended(void **state) {
    (void)state;
    live *game = start_with_two_hits("trouble=");
    scratch_write("given/specimen.so", "\177ELF");
    live_send(game, "wait 60000");
    json_t *broken = live_state(game);
    assert_shows(broken, "one", "2");
    assert_contains(text_at(broken, "error"), "specimen.so: the file is cut short");
    give_specimen("needy");
    assert_contains(text_at(live_state(game), "error"), "bachi.teleport/1");
    give_specimen("two");
    json_t *mended = live_state(game);
    assert_shows(mended, "two", "2");
    assert_string_equal(text_at(mended, "error"), "null");
}

static void a_screen_that_is_not_built_yet_opens_when_it_is(void **state) {
    (void)state;
    scratch_write("given/README", "");
    live *game = live_start(ARGS(GIVEN_SPECIMEN, "--dev"));
    assert_contains(text_at(live_state(game), "error"), "no plugin has a screen");
    give_specimen("one");
    assert_shows(live_state(game), "one", "0");
}

static void nothing_reloads_for_a_player(void **state) {
    (void)state;
    give_specimen("one");
    live *game = live_start(ARGS(GIVEN_SPECIMEN));
    live_state(game);
    give_specimen("two");
    assert_shows(live_state(game), "one", "0");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(new_code_takes_over_the_state_in_the_next_frame),
        scratch_test(swapped_fields_restart_the_screen_with_its_arguments),
        scratch_test(either_of_two_types_of_one_name_is_seen_to_change),
        scratch_test(a_pointer_into_old_code_restarts_the_screen),
        scratch_test(a_bad_build_leaves_the_old_one_running_until_mended),
        scratch_test(a_screen_that_is_not_built_yet_opens_when_it_is),
        scratch_test(nothing_reloads_for_a_player),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
