/* The short soak. ./bench soak is the long one. */
#include "soak/soak.h"
#include "soak/songs.h"

enum { MOST_LAPS = 5 };

/* Names the first figure that grew by more than a lap may add, or gives "". */
static const char *growth(json_t *before, json_t *after) {
    for (const soak_figure *figure = soak_figures; figure->key; figure++)
        if (soak_growth(figure, before, after) > figure->leeway_a_lap)
            return scratch_text("%s grew from %s to %s", figure->key, text_at(before, figure->key),
                                text_at(after, figure->key));
    return "";
}

/* A leak shows in every lap. A worker's first use of a font shows in one, and chance says which. */
static void a_lap_of_new_songs_leaves_nothing_behind(void **unused) {
    (void)unused;
    songs_write(MOST_LAPS);
    tour evening = {.game = soak_start(NULL)};
    json_t *after = soak_laps(&evening, 1);
    const char *grown = "all";
    for (int lap = 1; lap < MOST_LAPS && *grown; lap++) {
        json_t *before = after;
        after = soak_laps(&evening, 1);
        grown = growth(before, after);
    }
    assert_string_equal(grown, "");
    assert_int_equal(live_finish(evening.game)->status, 0);
}

static live *start_gossip(void) {
    scratch_copy("given/gossip/gossip.so", build_path("tests/soak/gossip.so"));
    scratch_write(
        "given/gossip/skin/listener.lua",
        "return { hear = function(_, tale, word) assert(#tale == 2000 and word == 'word') end }");
    live *game = soak_start(ARGS("--plugins", "given", "--screen", "gossip"));
    live_send(game, "wait 10000");
    return game;
}

static void a_scene_keeps_only_the_latest_that_it_was_told(void **unused) {
    (void)unused;
    live *game = start_gossip();
    json_t *before = live_ask(game, "stats");
    live_send(game, "wait 200000");
    assert_string_equal(growth(before, live_ask(game, "stats")), "");
    assert_string_equal(text_at(live_state(game), "error"), "null");
    assert_int_equal(live_finish(game)->status, 0);
}

static void every_figure_shows_a_planted_leak(void **unused) {
    (void)unused;
    live *game = start_gossip();
    json_t *before = live_ask(game, "stats");
    scratch_write("leak", "");
    json_t *after = live_ask(game, "stats");
    for (const soak_figure *figure = soak_figures; figure->key; figure++)
        if (soak_growth(figure, before, after) <= figure->leeway_a_lap)
            fail_msg("%s missed the leak", figure->key);
}

int main(void) {
    const struct CMUnitTest tests[] = {scratch_test(a_scene_keeps_only_the_latest_that_it_was_told),
                                       scratch_test(every_figure_shows_a_planted_leak),
                                       scratch_test(a_lap_of_new_songs_leaves_nothing_behind)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
