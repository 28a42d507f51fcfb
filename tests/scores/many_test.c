/* A score file with more plays than are kept in memory. */
#include "scores/caller.h"

enum { PLAYS = 3000, COURSES = 30, FIRST_ID = 100 };
/* GLib leaks its table on purpose each time that 2,048 more strings are interned. */
enum { TITLES = 997 };

static bachi_record_key key_of(uint64_t course) {
    return (bachi_record_key){course, 1, TAIKO_ONI, TAIKO_SCORING_SHINUCHI};
}

/* Play n has the id FIRST_ID + 2n, and scores less than those before it. */
static void store_plays(void) {
    query(read_text(source_path("tests/scores/version_1.sql")));
    query(scratch_text(
        "DELETE FROM hits; DELETE FROM plays; WITH RECURSIVE numbers(n) AS"
        " (SELECT 0 UNION ALL SELECT n + 1 FROM numbers WHERE n + 1 < %d)"
        " INSERT INTO plays (id, title, path, profile, course, difficulty, scoring, score, crown,"
        " level) SELECT %d + 2 * n, 'Play ' || (n %% %d), '/a.tja', 1, n %% %d, %d, %d, %d - n,"
        " n %% 2, n FROM numbers",
        PLAYS, FIRST_ID, TITLES, COURSES, TAIKO_ONI, TAIKO_SCORING_SHINUCHI, PLAYS));
}

static void assert_is_play(const bachi_play *play, int n) {
    assert_non_null(play);
    assert_int_equal(play->id, FIRST_ID + 2 * n);
    assert_int_equal(play->result.score, PLAYS - n);
    assert_string_equal(play->title, scratch_text("Play %d", n % TITLES));
}

static void assert_recent_clears(void) {
    scores_clear clears[3];
    assert_int_equal(scores_recent_clears(1, clears, G_N_ELEMENTS(clears)), 3);
    assert_int_equal(clears[0].course, COURSES - 1);
    assert_int_equal(clears[0].level, 5);
    assert_int_equal(clears[1].level, PLAYS - 3);
    assert_int_equal(clears[2].level, PLAYS - 5);
}

static void every_play_can_be_had(void **unused) {
    (void)unused;
    store_plays();
    start_scores();
    bachi_ctx *ctx = new_visit();
    bachi_record_key by_combo = key_of(COURSES - 1);
    by_combo.scoring = TAIKO_SCORING_COMBO;
    scores->save(ctx, 0,
                 &(bachi_play){BACHI_SIZED(bachi_play), .key = by_combo, .level = 5,
                               .result = {.crown = TAIKO_CROWN_SILVER}});
    scores_stop();
    assert_recent_clears();
    assert_int_equal(scores->play(ctx, scores->finish(ctx, 0)->play->id)->level, 5);

    for (int n = 0; n < PLAYS; n += 7) {
        assert_is_play(scores->play(ctx, FIRST_ID + 2 * n), n);
        assert_null(scores->play(ctx, FIRST_ID + 2 * n - 1));
    }
    for (int course = 0; course < COURSES; course++) {
        assert_is_play(scores->best(ctx, key_of(course)), course);
        assert_int_equal(scores->play_count(ctx, key_of(course)), PLAYS / COURSES);
        for (int index = 0; index < PLAYS / COURSES; index++)
            assert_is_play(scores->play_at(ctx, key_of(course), index),
                           PLAYS - COURSES * (index + 1) + course);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {scratch_test(every_play_can_be_had)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
