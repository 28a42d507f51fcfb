/* Reloading the play screen in the middle of a song. */
#include "plugins/specimens.h"

enum { RELOADS = 200 };

static void rebuild_game(bool reshaped) {
    scratch_copy(
        "tree/lib/bachi/plugins/game.so",
        build_path(reshaped ? "tests/plugins/game_reshaped.so" : "lib/bachi/plugins/game.so"));
}

static live *start_song(const char *program, const char *mix, const char *option) {
    return live_start_program(ARGS(program, "--data-dir", "data", "--script", "-", "--dev",
                                   "--audio-out", mix, "--arg", option,
                                   source_path("songs/Folk/soran-bushi/soran-bushi.tja")));
}

/* Every tenth build changes the state's layout, and so does the one after it. */
static json_t *drum_through(const char *program, const char *mix, bool reloading, json_t **stats,
                            int *descriptors) {
    live *game = start_song(program, mix, "auto=0");
    for (int i = 0; i < RELOADS; i++) {
        live_send(game, "wait 104\npress p1.%s\nwait 104", i % 3 ? "left_don" : "right_ka");
        assert_string_equal(text_at(live_state(game), "error"), "null");
        live_send(game, "press p1.right_don");
        if (reloading)
            rebuild_game(i % 10 == 5);
    }
    json_t *end = live_state(game);
    *stats = live_ask(game, "stats");
    *descriptors = live_descriptor_count(game);
    assert_int_equal(live_finish(game)->status, 0);
    return end;
}

static void two_hundred_reloads_change_nothing(void **state) {
    (void)state;
    const char *program = copy_installation();
    json_t *plain_stats, *stats;
    int plain_descriptors, descriptors;
    json_t *plain = drum_through(program, "plain.wav", false, &plain_stats, &plain_descriptors);
    json_t *reloaded = drum_through(program, "reloaded.wav", true, &stats, &descriptors);

    assert_int_equal(number_at(stats, "reloads"), RELOADS);
    assert_true(number_at(plain, "seats.0.good") + number_at(plain, "seats.0.ok") > 50);
    assert_string_equal(text_at(reloaded, "seats"), text_at(plain, "seats"));
    assert_string_equal(text_at(reloaded, "song_ms"), text_at(plain, "song_ms"));
    assert_int_equal(run_program(ARGS("cmp", "plain.wav", "reloaded.wav"), NULL)->status, 0);
    assert_int_equal(descriptors, plain_descriptors);
    assert_string_equal(text_at(stats, "textures"), text_at(plain_stats, "textures"));
    assert_string_equal(text_at(stats, "sounds"), text_at(plain_stats, "sounds"));
    /* The notice of the last restart is a label, a plate and a badge. */
    assert_true(number_at(stats, "pictures") <= number_at(plain_stats, "pictures") + 3);
}

static void a_new_layout_keeps_auto_and_a_pause(void **state) {
    (void)state;
    live *game = start_song(copy_installation(), "mix.wav", "auto=1");
    live_send(game, "wait 30000\npress pause");
    json_t *before = live_state(game);
    rebuild_game(true);
    json_t *after = live_state(game);
    assert_contains(text_at(after, "notice"), "the layout of game_effects changed");
    assert_string_equal(text_at(after, "state"), "PAUSED");
    assert_string_equal(text_at(after, "song_ms"), text_at(before, "song_ms"));
    assert_string_equal(text_at(after, "seats"), text_at(before, "seats"));
    live_send(game, "press pause\nuntil state FINISHED");
    assert_string_equal(text_at(live_state(game), "seats.0.crown"), "rainbow");
}

static void a_new_layout_keeps_both_seats_and_their_kusudama(void **state) {
    (void)state;
    const char *chart =
        scratch_write("duet.tja", "BPM:120\nBALLOON:5\n#START\n0,\n9008,\n1,\n#END\n");
    live *game = live_start_program(ARGS(copy_installation(), "--data-dir", "data", "--script", "-",
                                         "--dev", "--arg", "seats=2", "--auto", chart));
    live_send(game, "wait 3010");
    for (int i = 0; i < 10; i++)
        live_send(game, "press p2.left_don\nwait 10");
    json_t *before = live_state(game);
    assert_string_equal(text_at(before, "seats.1.roll_hits"), "8");
    rebuild_game(true);
    json_t *after = live_state(game);
    assert_contains(text_at(after, "notice"), "the layout of game_effects changed");
    assert_string_equal(text_at(after, "seats"), text_at(before, "seats"));
}

static void a_reloaded_play_is_stored_once_and_sets_no_record(void **state) {
    (void)state;
    live *game = start_song(copy_installation(), "mix.wav", "auto=0");
    live_state(game);
    rebuild_game(false);
    live_send(game, "until state FINISHED");
    live_state(game);
    rebuild_game(true);
    json_t *after = live_state(game);
    assert_contains(text_at(after, "notice"), "the layout of game_effects changed");
    assert_string_equal(text_at(after, "state"), "FINISHED");
    live_send(game, "until screen result");
    assert_string_equal(text_at(live_state(game), "records.0.outcome"), "reloaded");
    assert_int_equal(json_array_size(run_command("scores")->states), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(two_hundred_reloads_change_nothing),
        scratch_test(a_new_layout_keeps_auto_and_a_pause),
        scratch_test(a_new_layout_keeps_both_seats_and_their_kusudama),
        scratch_test(a_reloaded_play_is_stored_once_and_sets_no_record),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
