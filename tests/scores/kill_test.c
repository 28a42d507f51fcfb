/* kill -9 while the game saves one play after another. BACHI_KILLS sets how many times. */
#include "scores/store.h"

#include <glib/gstdio.h>
#include <signal.h>

enum { DEFAULT_KILLS = 10, PLAYS = 40, LONGEST_WAIT_US = 100000, KILLS_PER_FILE = 5 };

/* Returns how many plays the game had shown as finished. */
static size_t play_until_killed(gulong wait_us) {
    live *game = live_start(ARGS(chart("1,"), "--size", "160x90", "--fps", "1"));
    live_send(game, TO_FIRST_NOTE "press p1.left_ka");
    live_state(game);
    const char *script = DON "state";
    for (int i = 1; i < PLAYS; i++)
        script = scratch_text("%s\n" AGAIN TO_FIRST_NOTE DON "state", script);
    live_send(game, "%s", script);
    g_usleep(wait_us);
    assert_int_equal(kill(live_pid(game), SIGKILL), 0);
    const run *killed = live_finish(game);
    assert_int_equal(killed->status, 128 + SIGKILL);
    for (size_t i = 0; i < json_array_size(killed->states); i++)
        assert_text(state_at(killed, (int)i), "state", "FINISHED");
    return json_array_size(killed->states);
}

static void no_finished_play_is_lost(void **unused) {
    (void)unused;
    const char *wanted = g_getenv("BACHI_KILLS");
    const size_t kills = wanted ? g_ascii_strtoull(wanted, NULL, 10) : DEFAULT_KILLS;
    g_autoptr(GRand) random = g_rand_new_with_seed(4);
    size_t stored = 0, all_shown = 0, mid_write = 0;
    for (size_t i = 0; i < kills; i++) {
        /* So that some kills come as the file is being made. */
        if (i % KILLS_PER_FILE == 0) {
            g_unlink(scratch_path(SCORE_FILE));
            stored = 0;
        }
        const size_t shown = play_until_killed(g_rand_int_range(random, 0, LONGEST_WAIT_US));
        mid_write += g_file_test(scratch_path(SCORE_FILE "-journal"), G_FILE_TEST_EXISTS);
        const size_t listed = listed_plays();
        assert_in_range(listed, stored + shown, stored + shown + 1);
        assert_string_equal(query("PRAGMA integrity_check"), "ok");
        if (listed)
            assert_string_equal(query("SELECT count(*) FROM hits"), scratch_text("%zu", listed));
        stored = listed;
        all_shown += shown;
    }
    print_message("%zu kills, %zu with a journal open; %zu plays shown\n", kills, mid_write,
                  all_shown);
}

int main(void) {
    const struct CMUnitTest tests[] = {scratch_test(no_finished_play_is_lost)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
