/* What bachi_scores gives a screen of old plays and their replays. */
#include "scores/caller.h"

#include "services/input/service.h"

#include <bachi/taiko/replay.h>

enum { PLAYS = BACHI_LATEST_PLAYS + 2 };

static void assert_same(bachi_file left, bachi_file right) {
    assert_non_null(left.bytes);
    assert_int_equal(left.length, right.length);
    assert_memory_equal(left.bytes, right.bytes, left.length);
}

static void every_play_is_paged_replayed_and_exported(void **unused) {
    (void)unused;
    start_scores();
    bachi_ctx *ctx = new_visit();
    bachi_play play = {BACHI_SIZED(bachi_play), .key = {.course = 5, .profile = 1},
                       .title = "../A/B", .path = "/home/private/song.tja"};
    for (int i = 1; i <= PLAYS; i++) {
        input_service.log(ctx, &(bachi_event){.song_us = i, .character = i % 2});
        play.result.score = i;
        scores->save(ctx, 0, &play);
        assert_int_equal(scores->finish(ctx, 0)->play->id, i);
        assert_same(scores->finish_replay(ctx, 0), scores->replay(ctx, i));
    }
    assert_int_equal(scores->play_count(ctx, play.key), PLAYS);
    assert_int_equal(scores->play_at(ctx, play.key, PLAYS - 1)->id, 1);
    assert_null(scores->play_at(ctx, play.key, PLAYS));
    assert_null(scores->latest(ctx, play.key, BACHI_LATEST_PLAYS));
    assert_int_equal(scores->play(ctx, 2)->result.score, 2);
    assert_contains(scores->replay(ctx, PLAYS + 1).error, "no stored play");

    const bachi_file oldest = scores->replay(ctx, 1);
    assert_null(memmem(oldest.bytes, oldest.length, "private", strlen("private")));
    const char *first = scores->export_replay(ctx, oldest);
    assert_true(g_str_has_prefix(first, scratch_path("data/replays/_._A_B easy ")));
    assert_true(g_str_has_suffix(scores->export_replay(ctx, oldest), " (2).replay"));

    play.flags = BACHI_PLAY_AUTO;
    scores->save(ctx, 0, &play);
    assert_null(scores->finish_replay(ctx, 0).bytes);
    assert_null(scores->export_replay(ctx, scores->finish_replay(ctx, 0)));
    scores_stop();
}

int main(void) {
    const struct CMUnitTest tests[] = {scratch_test(every_play_is_paged_replayed_and_exported)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
