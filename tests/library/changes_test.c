/* The library while the disk and the settings change under it. */
#include "library/rig.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

static void songs_come_and_go(void **state) {
    (void)state;
    scratch_write("songs/readme.txt", "");
    live *game = browse(ARGS("songs"));
    assert_listed(live_state(game), GENERATED);
    const char *first = write_chart("songs/new/b/b.tja", "TITLE:B");
    assert_listed(live_state(game), "new|" GENERATED);
    order(game, "open 0");
    assert_int_equal(number_at(order(game, "favourite B"), "marked_index"), 0);
    write_chart("songs/new/a.tja", "TITLE:A");
    assert_int_equal(number_at(live_state(game), "marked_index"), 1);

    assert_int_equal(rename(first, scratch_path("songs/renamed.tja")), 0);
    json_t *moved = live_state(game);
    assert_string_equal(text_at(moved, "marked"), "null");
    assert_int_equal(number_at(moved, "marked_index"), -1);
    assert_listed(order(game, "collection 1"), "B");
    assert_int_equal(unlink(scratch_path("songs/renamed.tja")), 0);
    assert_listed(live_state(game), "");
    assert_int_equal(live_finish(game)->status, 0);
}

static void the_scan_runs_beside_real_frames(void **state) {
    (void)state;
    for (int i = 0; i < 50; i++)
        write_chart(scratch_text("songs/%d/%d.tja", i % 5, i), "");
    live *game = browse(ARGS("--realtime", "songs"));
    live_await(game, "songs", "50");
    live_await(game, "scanning", "0");
    write_chart("songs/later/later.tja", "");
    live_await(game, "songs", "51");
    assert_int_equal(live_finish(game)->status, 0);
    assert_int_equal(number_at(state_at(run_command("scan", "songs"), 0), "parsed"), 0);
}

static void folders_beyond_the_watches_are_rechecked(void **state) {
    (void)state;
    for (int i = 0; i < 2100; i++)
        assert_int_equal(g_mkdir_with_parents(scratch_path(scratch_text("songs/%d", i)), 0700), 0);
    write_chart("songs/0/deep/a.tja", "");
    live *game = browse(ARGS("songs"));
    assert_int_equal(number_at(live_state(game), "songs"), 1);
    write_chart("songs/0/deep/b.tja", "");
    live_send(game, "wait 8000");
    assert_int_equal(number_at(live_state(game), "songs"), 2);
}

static void nothing_is_scanned_while_no_screen_looks(void **state) {
    (void)state;
    write_chart("songs/a.tja", "TITLE:Song A");
    live *game = browse(ARGS("songs"));
    order(game, "close");
    write_chart("songs/b.tja", "TITLE:Song B");
    live_send(game, "wait 8000");
    live_state(game);
    assert_string_equal(titles_of(run_command("search", "song")->states), "Song A");
    assert_listed(order(game, "top"), "Song A|Song B|" GENERATED);
}

static void song_folders_follow_the_settings(void **state) {
    (void)state;
    write_chart("data/songs/mine.tja", "TITLE:Mine");
    write_chart("extra/a.tja", "TITLE:Extra");
    write_chart("genre/a.tja", "");
    scratch_write("genre/box.def", "#TITLE:Genre");
    live *game = browse(NULL);
    json_t *before = live_state(game);
    assert_string_equal(text_at(before, "folder"), scratch_path("data/songs"));
    const char *usual = titles_of(json_at(before, "items"));
    assert_true(g_str_has_prefix(usual, "Mine|"));
    assert_true(number_at(before, "songs") > 1);

    order(game, scratch_text("add %s", scratch_path("genre")));
    assert_listed(order(game, scratch_text("add %s", scratch_path("extra"))),
                  scratch_text("Mine|Genre|Extra%s", usual + strlen("Mine")));
    order(game, scratch_text("remove %s", scratch_path("extra")));
    assert_int_equal(rename(scratch_path("genre"), scratch_path("unplugged")), 0);
    live_send(game, "wait 8000");
    assert_contains(text_at(live_state(game), "items.1.reason"), "No such file");
    assert_listed(order(game, scratch_text("remove %s", scratch_path("genre"))), usual);
}

static void the_list_works_without_an_index(void **state) {
    (void)state;
    write_chart("songs/a.tja", "TITLE:A");
    scratch_write("data/cache", "a file in the folder's place");
    json_t *top = live_state(browse(ARGS("songs")));
    assert_listed(top, "A|" GENERATED);
    assert_contains(text_at(top, "error"), "the song index cannot be saved");
}

static void checking_a_plugin_leaves_no_trace(void **state) {
    (void)state;
    const run *result = run_command("check-plugin", build_path("tests/library/browser.so"));
    assert_int_equal(result->status, 0);
    assert_false(g_file_test(scratch_path("data/cache/library.sqlite"), G_FILE_TEST_EXISTS));
    assert_false(g_file_test(scratch_path("data/songs"), G_FILE_TEST_EXISTS));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(songs_come_and_go),
        scratch_test(the_scan_runs_beside_real_frames),
        scratch_test(folders_beyond_the_watches_are_rechecked),
        scratch_test(nothing_is_scanned_while_no_screen_looks),
        scratch_test(song_folders_follow_the_settings),
        scratch_test(the_list_works_without_an_index),
        scratch_test(checking_a_plugin_leaves_no_trace),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
