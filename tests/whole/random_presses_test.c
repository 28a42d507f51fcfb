/* Seeded random presses from both drums and the keys, all over the game. BACHI_PRESSES sets how
 * many; under the sanitizers this finds crashes and leaks too. */
#include "support/run.h"

#include <stdlib.h>
#include <string.h>

enum {
    DEFAULT_PRESSES = 12000,
    BATCH = 10,
    PRESSES_PER_RUN = 1000,
    PRESSES_PER_PLAY = 200,
    MAX_STEPS_HOME = 40
};

/* A random walk from the title would seldom get far, so each run starts somewhere else. */
static const char *const starts[] = {
    "--screen title",    "--screen entry",    "--screen song_select", "--screen song_select_2p",
    "--screen practice", "--screen settings", "--screen drums"};
/* These take turns at shorter runs, as going back from them ends the program. */
static const char *const plays[] = {"--arg mode=replay --arg play=1",
                                    "--arg ghost=1 --arg random=50", "--practice --arg seats=2",
                                    "--course tower", "--arg seats=2"};
static const char *const screens[] = {"title",      "entry",      "song_select", "song_select_2p",
                                      "practice",   "settings",   "game",        "result",
                                      "dan_select", "dan_result", "calibration", "drums"};
/* Parts of the report that only some states have. */
static const char *const parts[] = {"replay.bar",    "ghost.lead", "practice.loop.from_ms",
                                    "seats.0.lives", "dan.song",   "history.step",
                                    "choice"};

static void write_songs(void) {
    scratch_write("songs/0 Dojo/first.tja",
                  "TITLE:First\nBPM:240\nCOURSE:Dan\nEXAM1:jb,9,2,l\nEXAM2:h,1,5,m\n#START\n"
                  "#NEXTSONG One,,,,0,0\n1212,\n#NEXTSONG Two,,,,0,0\n5008,\n#END\n");
    scratch_write("songs/Pair.tja",
                  "TITLE:Pair\nBPM:240\nBALLOON:2\nCOURSE:Easy\n#START\n1708,\n#END\nCOURSE:Oni\n#"
                  "START\n34,\n#END\n"
                  "#START P1\n9008,\n#END\n#START "
                  "P2\n9008,\n#END\nCOURSE:Edit\n#START\n#GOGOSTART\n1CGF,\n#END\n");
    scratch_write("songs/Paths/fork.tja", "TITLE:分岐\nBPM:300\n#START\n11,\n#BRANCHSTART "
                                          "p,30,60\n#N\n1,\n#E\n2,\n#M\n6008,\n#END\n");
    scratch_write("songs/Tower.tja",
                  "TITLE:Tower\nBPM:240\nLIFE:2\n#START\n#LYRIC Go\n1212,\n1122,\n#END\n"
                  "COURSE:Tower\n#START\n1212,\n1,\n#END\n");
    scratch_write("songs/Paths/broken.tja", "");
}

static const char *random_press(GRand *random) {
    static const char *const zones[] = {"left_ka", "left_don", "right_don", "right_ka", "right_ka"};
    static const char *const keys[] = {"confirm",   "back",   "back",    "pause",     "restart",
                                       "favourite", "search", "coin",    "left",      "right",
                                       "up",        "down",   "page_up", "page_down", "erase"};
    if (g_rand_int_range(random, 0, 6) == 0)
        return keys[g_rand_int_range(random, 0, G_N_ELEMENTS(keys))];
    int drum = g_rand_int_range(random, 1, 3);
    return scratch_text("p%d.%s", drum, zones[g_rand_int_range(random, 0, G_N_ELEMENTS(zones))]);
}

static void send_batch(live *game, GRand *random) {
    static const int waits_ms[] = {0, 0, 20, 90, 150, 150, 300, 1200};
    g_autoptr(GString) lines = g_string_new(NULL);
    for (int i = 0; i < BATCH; i++) {
        const char *press = random_press(random);
        g_string_append_printf(lines, "press %s\nwait %d\n", press,
                               waits_ms[g_rand_int_range(random, 0, G_N_ELEMENTS(waits_ms))]);
    }
    if (g_rand_int_range(random, 0, 10) == 0)
        g_string_append(lines, "type aあ%s\n");
    live_offer(game, lines->str);
}

/* A mistyped song folder may be complained of. Nothing of ours may. */
static void assert_healthy(json_t *state) {
    const char *error = text_at(state, "error");
    if (!json_find(state, "state") ||
        g_regex_match_simple("plugin|skin|\\.lua|\\.svg", error, 0, 0))
        fail_msg("%s", text_at(state, ""));
}

/* There is no dead end if Back always comes to the title, or out of the program, in the end. */
static void assert_back_leads_home(live *game, json_t *state) {
    for (int step = 0; state && strcmp(text_at(state, "screen"), "title") != 0; step++) {
        if (step == MAX_STEPS_HOME)
            fail_msg("Back does not lead out of %s", text_at(state, ""));
        live_offer(game, "press back\nwait 700\n");
        state = live_state_unless_over(game);
    }
}

/* Returns how many presses it made, which is fewer if one of them quit the game. */
static int wander(const char *start, int most, GRand *random, GHashTable *seen) {
    g_auto(GStrv) words = g_strsplit(scratch_text("%s --size 160x90 --fps 10", start), " ", -1);
    live *game = live_start((const char *const *)words);
    json_t *state = live_state(game);
    int presses = 0;
    for (; state && presses < most; presses += BATCH) {
        assert_healthy(state);
        g_hash_table_add(seen, (gpointer)text_at(state, "screen"));
        for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
            if (json_find(state, parts[i]) && !json_is_null(json_find(state, parts[i])))
                g_hash_table_add(seen, (gpointer)parts[i]);
        send_batch(game, random);
        state = live_state_unless_over(game);
    }
    if (state)
        assert_back_leads_home(game, state);
    const run *result = live_finish(game);
    if (result->status != 0 || strstr(result->err, "crashed") || strstr(result->err, "CRITICAL")) {
        fputs(result->err, stderr);
        fail_msg("a run from %s went wrong, and ended with %d", start, result->status);
    }
    return presses;
}

static void random_presses_find_no_fault_or_dead_end(void **state) {
    (void)state;
    const char *asked = g_getenv("BACHI_PRESSES");
    long wanted = asked ? strtol(asked, NULL, 10) : DEFAULT_PRESSES;
    GRand *random = scratch_keep(g_rand_new_with_seed(5), (GDestroyNotify)g_rand_free);
    GHashTable *seen =
        scratch_keep(g_hash_table_new(g_str_hash, g_str_equal), (GDestroyNotify)g_hash_table_unref);
    write_songs();
    play("until state FINISHED\n", ARGS("songs/Tower.tja", "--size", "160x90", "--fps", "10"));
    long presses = 0;
    for (size_t turn = 0; presses < wanted; turn++) {
        /* Arcade mode, say, would otherwise keep every later run out of the songs. */
        if (turn % (2 * G_N_ELEMENTS(starts)) != G_N_ELEMENTS(starts))
            scratch_write("data/settings.ini", "");
        presses += wander(scratch_text("songs %s", starts[turn % G_N_ELEMENTS(starts)]),
                          PRESSES_PER_RUN, random, seen);
        presses += wander(scratch_text("songs/Tower.tja %s", plays[turn % G_N_ELEMENTS(plays)]),
                          PRESSES_PER_PLAY, random, seen);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(screens); i++)
        if (!g_hash_table_contains(seen, screens[i]))
            fail_msg("the presses never came to %s", screens[i]);
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        if (!g_hash_table_contains(seen, parts[i]))
            fail_msg("the presses never came to a state with %s", parts[i]);
}

int main(void) {
    const struct CMUnitTest tests[] = {scratch_test(random_presses_find_no_fault_or_dead_end)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
