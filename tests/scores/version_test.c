/* A file of each released format opens whole. */
#include "scores/caller.h"

#define YUKI 1234567

static void assert_profiles(bachi_ctx *ctx) {
    const bachi_profile *profile = players->profile_at(ctx, 2);
    assert_int_equal(profile->id, YUKI);
    assert_string_equal(profile->name, "ゆき");
    assert_string_equal(profile->title, "Early riser");
    assert_string_equal(profile->dan, "初段");
    assert_true(profile->dan_gold);
    const bachi_dan_record record = scores->dan_record(ctx, YUKI, UINT64_MAX - 6);
    assert_memory_equal(&record, (&(bachi_dan_record){2800000, 3, 2}), sizeof record);
    assert_int_equal(players->seat(ctx, 0).profile, YUKI);
    assert_string_equal(players->preference(ctx, YUKI, "drum_sound"), "bell");
    assert_string_equal(keys_text(scores_favourites(YUKI)), "18446744073709551614 11 ");
    assert_string_equal(keys_text(scores_recents(YUKI)), "11 12 ");
}

static void assert_play(bachi_ctx *ctx) {
    const bachi_record_key key = {UINT64_MAX - 4, YUKI, TAIKO_URA, TAIKO_SCORING_COMBO};
    const bachi_play *best = scores->best(ctx, key);
    assert_non_null(best);
    const bachi_play stored = {BACHI_SIZED(bachi_play),
                               .key = key,
                               .result = {812340, 401, 22, 3, 57, 1, 2, 188, 9100, 8000,
                                          TAIKO_SCORING_COMBO, TAIKO_CROWN_SILVER, TAIKO_RANK_GOLD},
                               .speed = 1.5,
                               .seed = 99,
                               .modifiers = BACHI_MODIFIER_HIDDEN | BACHI_MODIFIER_INVERSE,
                               .random = TAIKO_RANDOM_DETARAME,
                               .level = 9,
                               .rules = 1,
                               .offset_us = -1250000,
                               .time = 1798000000,
                               .id = 2,
                               .title = g_intern_string("Harbour Lights"),
                               .path = g_intern_string("/songs/harbour.tja")};
    assert_memory_equal(&best->result, &stored.result, sizeof stored.result);
    assert_true(best->speed == stored.speed);
    assert_memory_equal(&best->seed, &stored.seed, sizeof stored - offsetof(bachi_play, seed));
    assert_int_equal(scores->latest(ctx, key, 0)->flags, BACHI_PLAY_RELOADED);
}

static void version_1_opens_whole(void **unused) {
    (void)unused;
    query(read_text(source_path("tests/scores/version_1.sql")));
    start_scores();
    scores_stop();
    bachi_ctx *ctx = new_visit();
    assert_profiles(ctx);
    assert_play(ctx);

    /* Its first play is of this chart, which the game must still know by its notes. */
    const run *game = play(PLAY_THROUGH "until screen result\n" STATE, ARGS(chart("1,"), QUICKLY));
    assert_text(state_at(game, 1), "records.0.margin", "500000");
    assert_int_equal(listed_plays(), 4);
    assert_string_equal(query("SELECT hex(data) FROM hits WHERE play = 1"), "81FDE807");
}

int main(void) {
    const struct CMUnitTest tests[] = {scratch_test(version_1_opens_whole)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
