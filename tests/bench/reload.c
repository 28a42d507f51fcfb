/* Times a rebuilt play screen, and a saved background, from the rename that puts the file in place
 * to the end of the first frame that uses it, in the middle of a song at 60 frames a second. */
#include "bench/measure.h"
#include "bench/row.h"
#include "plugins/specimens.h"

#include <stdio.h>

enum { SAMPLES = 40, TARGET_FRAMES = 3 };

static void measure(const char *work, live *game, const char *name, const char *const *versions) {
    double took_ms[SAMPLES];
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    for (int i = 0; i < SAMPLES; i++) {
        double before = number_at(live_ask(game, "stats"), "reloads");
        const char *staged = scratch_copy("staged", versions[i % 2]);
        g_usleep(g_rand_int_range(random, 20000, 40000));
        int64_t began_us = g_get_monotonic_time();
        assert_int_equal(rename(staged, scratch_path(name)), 0);
        while (number_at(live_ask(game, "stats"), "reloads") == before) {
        }
        took_ms[i] = ms_since(began_us);
    }
    ROW(work, quantile(took_ms, SAMPLES, 1), AGAINST_A_FRAME, .target = TARGET_FRAMES);
}

int main(int argc, char **argv) {
    rows_begin(argc, argv);
    const char *game_build = build_path("lib/bachi/plugins/game.so");
    const char *script = source_path("skins/default/backgrounds/harbour.lua");
    scratch_copy("skin/backgrounds/harbour.lua", script);
    live *game = live_start_program(ARGS(copy_installation(), "--data-dir", "data", "--script", "-",
                                         AT_60_HZ, "--dev", "--auto", "--skin", "skin",
                                         source_path("songs/Folk/soran-bushi/soran-bushi.tja")));
    live_send(game, "wait 5000");
    rows_group(
        scratch_text("Reloading mid-song, to the first new frame: the worst of %d", SAMPLES));
    measure("A rebuilt plugin", game, "tree/lib/bachi/plugins/game.so",
            ARGS(game_build, game_build));
    measure("A rebuilt plugin with a new state layout", game, "tree/lib/bachi/plugins/game.so",
            ARGS(build_path("tests/plugins/game_reshaped.so"), game_build));
    measure("A saved script", game, "skin/backgrounds/harbour.lua", ARGS(script, script));
    live_finish(game);
    return rows_end();
}
