/* The statistics of a play's timing, against figures worked by hand. */
#include "support/run.h"

#include <bachi/taiko/timing.h>
#include <string.h>

enum { MISS = 1000, NOTES = 64 };

#define EIGHT_BARS "1111,\n1111,\n1111,\n1111,\n1111,\n1111,\n1111,\n1111,\n"

static taiko_heap heap;

static const taiko_body *body_of(const char *text) {
    const taiko_song *song = taiko_song_read(taiko_heap_arena(&heap), text, strlen(text), NULL);
    assert_non_null(song);
    return song->bodies;
}

/* Hits the notes on the lane's route in turn, left hand first. A bar lasts 2 s. */
static taiko_timing timing_of(const char *bars, const int *errors_ms) {
    const taiko_arena arena = taiko_heap_arena(&heap);
    const taiko_course *course = taiko_course_build(
        arena, body_of(scratch_text("BPM:120\nCOURSE:Oni\n#START\n%s#END\n", bars)), NULL);
    taiko_play *play = taiko_play_create(arena, course, NULL);
    taiko_timing_log *log = taiko_timing_log_create(arena, play);
    const taiko_listener listener = taiko_timing_listener(log);
    for (uint32_t i = 0, turn = 0; i < course->note_count; i++) {
        const int64_t time_us = course->notes[i].head.time_us;
        taiko_play_advance(play, time_us - 200000, &listener);
        if (taiko_play_shows(play, course->notes[i].path) && errors_ms[turn++] != MISS) {
            taiko_play_hit(play, time_us + errors_ms[turn - 1] * INT64_C(1000),
                           turn % 2 ? TAIKO_LEFT_DON : TAIKO_RIGHT_DON, &listener);
        }
    }
    taiko_play_finish(play, &listener);
    const taiko_timing timing = taiko_timing_of(log);
    taiko_heap_free(&heap);
    return timing;
}

static void figures_match_those_worked_by_hand(void **unused) {
    (void)unused;
    const taiko_timing timing = timing_of("1111,\n1,\n", (const int[]){-10, 30, 10, 90, MISS});
    assert_int_equal(timing.all.hits, 4);
    assert_int_equal(timing.missed, 1);
    assert_float_equal(timing.all.mean_us, 30000, 0.01);
    assert_float_equal(timing.all.spread_us, 43204.94, 0.1);
    assert_float_equal(timing.hands[0].mean_us, 0, 0.01);
    assert_float_equal(timing.hands[1].mean_us, 60000, 0.01);
    assert_float_equal(timing.halves[0].mean_us, 10000, 0.01);
    assert_float_equal(timing.halves[1].mean_us, 50000, 0.01);
    const uint32_t *centre = timing.bins + TAIKO_TIMING_BINS / 2;
    assert_true(centre[-2] == 1 && centre[2] == 1 && centre[6] == 1 && centre[18] == 1);
    assert_true(timing.slices[0].notes == 1 && timing.slices[11].ok == 1);
    assert_true(timing.slices[35].bad == 1 && timing.slices[TAIKO_TIMING_SLICES - 1].bad == 1);
}

static void the_worst_bars_are_the_costliest_run_without_clean_ends(void **unused) {
    (void)unused;
    int errors_ms[NOTES] = {0};
    assert_int_equal(timing_of(EIGHT_BARS EIGHT_BARS, errors_ms).worst.first_bar, 0);
    errors_ms[0] = errors_ms[1] = errors_ms[2] = 50;
    errors_ms[37] = errors_ms[44] = MISS;
    taiko_passage worst = timing_of(EIGHT_BARS EIGHT_BARS, errors_ms).worst;
    assert_true(worst.first_bar == 10 && worst.last_bar == 12);
    assert_true(worst.from_us == 18000000 && worst.to_us == 24000000);
    errors_ms[61] = errors_ms[62] = errors_ms[63] = MISS;
    worst = timing_of(EIGHT_BARS EIGHT_BARS, errors_ms).worst;
    assert_true(worst.first_bar == 16 && worst.last_bar == 16 && worst.to_us == 32000000);
    assert_int_equal(timing_of("0,\n", errors_ms).worst.first_bar, 0);
}

static void the_worst_bars_follow_the_route_that_was_played(void **unused) {
    (void)unused;
    const taiko_passage worst =
        timing_of("11,\n0,\n#BRANCHSTART p,50,200\n#N\n1,\n1,\n#E\n11,\n11,\n#M\n111,\n111,\n",
                  (const int[]){0, 0, 0, 0, 0, MISS})
            .worst;
    assert_true(worst.first_bar == 4 && worst.last_bar == 4 && worst.route == TAIKO_ROUTE_EXPERT);
}

static void only_a_clear_and_lasting_bias_is_steady(void **unused) {
    (void)unused;
    const struct {
        int first_half_ms, second_half_ms, scatter_ms, hits;
        bool steady;
    } plays[] = {
        {30, 30, 10, NOTES, true}, {-8, -8, 5, NOTES, true},   {3, 3, 0, NOTES, false},
        {7, 7, 25, NOTES, false},  {30, 30, 45, NOTES, false}, {0, 40, 5, NOTES, false},
        {30, 30, 10, 36, false},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(plays); i++) {
        int errors_ms[NOTES];
        for (int note = 0; note < NOTES; note++) {
            const int bias_ms = note < NOTES / 2 ? plays[i].first_half_ms : plays[i].second_half_ms;
            errors_ms[note] =
                note < plays[i].hits ? bias_ms + (note % 2 * 2 - 1) * plays[i].scatter_ms : MISS;
        }
        const taiko_timing timing = timing_of(EIGHT_BARS EIGHT_BARS, errors_ms);
        assert_int_equal(taiko_timing_is_steady(&timing), plays[i].steady);
    }
    const taiko_timing few = timing_of("1111,\n", (const int[]){30, 30, 30, 30});
    assert_false(taiko_timing_is_steady(&few));
}

static uint64_t key_of(const char *headers, const char *bars) {
    const uint64_t key =
        taiko_sync_key(body_of(scratch_text("%s\n#START\n%s\n#END\n", headers, bars)));
    taiko_heap_free(&heap);
    return key;
}

static void a_songs_key_follows_its_music_and_not_its_notes(void **unused) {
    (void)unused;
    const uint64_t key = key_of("TITLE:A\nWAVE:a.ogg\nOFFSET:-1", "1,");
    assert_int_equal(key, UINT64_C(0xa4318dc09d803004)); /* stored offsets are found by it */
    assert_int_equal(key, key_of("TITLE:A\nWAVE:a.ogg\nOFFSET:-1\nCOURSE:Easy", "22,"));
    assert_int_not_equal(key, key_of("TITLE:B\nWAVE:a.ogg\nOFFSET:-1", "1,"));
    assert_int_not_equal(key, key_of("TITLE:A\nWAVE:b.ogg\nOFFSET:-1", "1,"));
    assert_int_not_equal(key, key_of("TITLE:A\nWAVE:a.ogg\nOFFSET:-1.03", "1,"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(figures_match_those_worked_by_hand),
        scratch_test(the_worst_bars_are_the_costliest_run_without_clean_ends),
        scratch_test(the_worst_bars_follow_the_route_that_was_played),
        scratch_test(only_a_clear_and_lasting_bias_is_steady),
        scratch_test(a_songs_key_follows_its_music_and_not_its_notes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
