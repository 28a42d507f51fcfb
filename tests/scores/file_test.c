/* The score file when it is damaged, newer, full, locked or shared. */
#include "scores/store.h"

#include <string.h>

enum { PAGE = 4096 };

static void play_once(void) {
    play(PLAY_THROUGH, ARGS(chart("1,"), QUICKLY));
}

static void assert_left_alone(const char *cause) {
    const char *before = scratch_copy("before.db", scratch_path(SCORE_FILE));
    const run *game = play(STATE PLAY_THROUGH AGAIN PLAY_THROUGH, ARGS(chart("1,"), QUICKLY));
    assert_contains(text_at(state_at(game, 0), "error"), cause);
    assert_text(state_at(game, 2), "state", "FINISHED");
    assert_null(strstr(strstr(game->err, cause) + 1, cause));

    const run *listing = run_command("scores");
    assert_int_equal(listing->status, 1);
    assert_contains(listing->err, cause);
    assert_int_equal(run_program(ARGS("cmp", before, SCORE_FILE), NULL)->status, 0);
}

static void a_damaged_file_is_left_alone(void **unused) {
    (void)unused;
    play_once();
    const size_t hits_page = g_ascii_strtoull(
        query("SELECT rootpage - 1 FROM sqlite_schema WHERE name = 'hits'"), NULL, 10);
    size_t length;
    char *bytes = read_file(scratch_path(SCORE_FILE), &length);

    scratch_write_bytes(SCORE_FILE, bytes, length / 2);
    assert_left_alone("damaged");
    scratch_write(SCORE_FILE, "These were once scores.\n");
    assert_left_alone("damaged");
    scratch_write_bytes(SCORE_FILE, bytes, 1);
    assert_left_alone("damaged");
    scratch_write_bytes(SCORE_FILE, bytes, length);
    query("UPDATE plays SET crown = 9");
    assert_left_alone("damaged");
    /* A page that loading the scores never reads. */
    bytes[hits_page * PAGE] = 0;
    scratch_write_bytes(SCORE_FILE, bytes, length);
    assert_left_alone("damaged");
    assert_int_equal(json_array_size(run_command("scores")->states), 1);
}

static void another_programs_database_is_left_alone(void **unused) {
    (void)unused;
    query("CREATE TABLE plays (name TEXT)");
    assert_left_alone("not a score file");
}

static void a_newer_file_is_left_alone(void **unused) {
    (void)unused;
    play_once();
    live *running = live_start(ARGS(chart("1,"), QUICKLY));
    live_state(running);
    query("PRAGMA user_version = 1000");
    live_send(running, TO_FIRST_NOTE "press p1.left_don");
    assert_contains(text_at(live_state(running), "error"), "newer");
    live_finish(running);
    assert_string_equal(query("SELECT count(*) FROM plays"), "1");
    assert_left_alone("newer");
}

static void limit_file_size(const live *game, const char *bytes) {
    const run *limited = run_program(ARGS("prlimit", scratch_text("--pid=%d", live_pid(game)),
                                          scratch_text("--fsize=%s:", bytes)),
                                     NULL);
    assert_int_equal(limited->status, 0);
}

static void a_full_disk_is_reported_and_the_play_kept_for_later(void **unused) {
    (void)unused;
    play_once();
    live *game = live_start(ARGS(chart("1,"), QUICKLY));
    live_state(game);
    limit_file_size(game, "6000");
    live_send(game, TO_FIRST_NOTE "press p1.left_don");
    json_t *full = live_state(game);
    assert_text(full, "state", "FINISHED");
    assert_contains(text_at(full, "error"), "not saved");
    assert_int_equal(listed_plays(), 1);

    limit_file_size(game, "unlimited");
    assert_int_equal(live_finish(game)->status, 0);
    assert_int_equal(listed_plays(), 2);
}

static void a_play_is_not_finished_until_it_is_saved(void **unused) {
    (void)unused;
    play_once();
    sqlite3 *other = open_store();
    assert_int_equal(sqlite3_exec(other, "BEGIN IMMEDIATE", NULL, NULL, NULL), SQLITE_OK);
    live *game = live_start(ARGS(scratch_write("miss.tja", "BPM:240\n#START\n1,\n#END\n"), "--size",
                                 "160x90", "--realtime"));
    json_t *waiting = live_await(game, "seats.0.bad", "1");
    /* On a very slow machine, the game may have given up and said so already. */
    if (json_is_null(json_at(waiting, "error")))
        assert_text(waiting, "state", "PLAYING");
    sqlite3_close(other);
    json_t *done = live_await(game, "state", "FINISHED");
    if (!json_is_null(json_at(done, "error")))
        live_finish(game);
    assert_int_equal(listed_plays(), 2);
}

static void two_games_at_once_lose_nothing(void **unused) {
    (void)unused;
    enum { PLAYS = 20 };
    live *games[] = {live_start(ARGS(chart("1,"), QUICKLY)),
                     live_start(ARGS(chart("1,"), QUICKLY))};
    live_state(games[0]);
    live_state(games[1]);
    for (int i = 0; i < 2 * PLAYS; i++)
        live_send(games[i % 2], AGAIN "until state PLAYING\nuntil state FINISHED");
    assert_text(live_state(games[0]), "error", "null");
    assert_text(live_state(games[1]), "error", "null");
    assert_int_equal(listed_plays(), 2 * PLAYS);

    /* Only the first game has scored. Saving brings in the other's plays, if nothing has yet. */
    live_send(games[0], AGAIN TO_FIRST_NOTE "press p1.left_don");
    const double best = number_at(live_state(games[0]), "seats.0.score");
    live_send(games[1], AGAIN TO_THE_END AGAIN TO_THE_END "until screen result");
    assert_int_equal((int64_t)number_at(live_state(games[1]), "records.0.margin"), (int64_t)-best);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_damaged_file_is_left_alone),
        scratch_test(another_programs_database_is_left_alone),
        scratch_test(a_newer_file_is_left_alone),
        scratch_test(a_full_disk_is_reported_and_the_play_kept_for_later),
        scratch_test(a_play_is_not_finished_until_it_is_saved),
        scratch_test(two_games_at_once_lose_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
