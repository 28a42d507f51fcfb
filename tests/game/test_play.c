/* Hits, as the screen hands them to the rules. */
#include "charts.h"

static void reports_the_start_of_a_play(void **unused) {
    (void)unused;
    json_t *state = state_at(play(STATE, ARGS(chart("1234,\n5008,"))), 0);
    assert_text(state, "screen", "game");
    assert_text(state, "state", "PLAYING");
    assert_text(state, "song_ms", "-1000");
    assert_text(state, "notes", "4");
    assert_text(state, "error", "null");
    assert_int_equal(json_array_size(json_at(state, "seats")), 1);
}

static void a_note_on_beat_zero_has_time_to_enter(void **unused) {
    (void)unused;
    const char *path = scratch_write("early.tja", "BPM:70\n#START\n1,\n#END\n");
    const double start_ms = number_at(state_at(play(STATE, ARGS(path)), 0), "song_ms");
    const double pixels_away = -start_ms * 240 * 70 / 60000;
    assert_true(414 + pixels_away - 35 >= 1280);
    assert_true(start_ms == (double)(int64_t)start_ms);
}

/* Each hit is a hair inside or outside a window, so that one stamped by its frame would differ. */
static void the_frame_rate_changes_no_result(void **unused) {
    (void)unused;
    const char *path = chart_with("BALLOON:2", "1212,\n1050,\n8708,");
    const char *script = TO_FIRST_NOTE             /* */
        "wait 25\n" DON                            /* 2025: GOOD */
        "wait 501\n" KA                            /* 2526: OK */
        "wait 399\npress p2.right_don\n"           /* 2925: OK, on the second drum */
        "wait 651\n" KA                            /* 3576: BAD; the note at 4000 is missed */
        "wait 1423\n" DON                          /* 4999: before the roll */
        "wait 1\n" DON "wait 1\n" KA               /* two roll hits within one frame */
        "wait 998\n" DON "wait 1\n" DON            /* 5999 counts, and 6000 does not */
        "wait 600\n" DON "wait 5\n" DON "wait 5\n" /* the balloon pops */
        DON TO_THE_END STATE;
    json_t *first = NULL;
    for (const char *const *fps = ARGS("15", "60", "1000"); *fps; fps++) {
        json_t *seat = json_at(state_at(play(script, ARGS(path, "--fps", *fps)), 0), "seats.0");
        assert_text(seat, "good", "1");
        assert_text(seat, "ok", "2");
        assert_text(seat, "bad", "2");
        assert_text(seat, "roll_hits", "5");
        assert_text(seat, "max_combo", "3");
        first = first ? first : seat;
        assert_true(json_equal(first, seat));
    }
}

static void auto_plays_perfectly_and_ignores_the_drum(void **unused) {
    (void)unused;
    const char *path = chart_with("BALLOON:7", "1234,\n5008,\n7008,\n1,");
    json_t *alone = state_at(play(TO_THE_END STATE, ARGS(path, "--auto")), 0);
    assert_text(alone, "seats.0.good", "5");
    assert_text(alone, "seats.0.roll_hits", "32"); /* 1500 ms at one in 60, and the balloon */
    assert_text(alone, "seats.0.crown", "rainbow");

    const run *disturbed = play("wait 2910\n" DON "wait 2200\n" DON TO_THE_END STATE,
                                ARGS(path, "--auto", "--fps", "15"));
    assert_true(json_equal(json_at(alone, "seats"), json_at(state_at(disturbed, 0), "seats")));
}

static void arguments_reach_the_rules(void **unused) {
    (void)unused;
    const char *path = chart_with("SCOREINIT:430\nSCOREDIFF:110", "1,");
    const run *result =
        play(TO_FIRST_NOTE KA STATE, ARGS(path, "--arg", "inverse=1", "--arg", "scoring=combo"));
    assert_text(state_at(result, 0), "seats.0.score", "430");
}

static const char *dons_hit_with_seed(const char *seed) {
    GString *script = g_string_new(TO_FIRST_NOTE);
    for (int i = 0; i < 16; i++) {
        g_string_append(script, DON STATE "wait 250\n");
    }
    return play(scratch_keep(g_string_free(script, FALSE), g_free),
                ARGS(chart("11111111,\n11111111,"), "--arg", "random=50", "--arg", seed))
        ->out;
}

static void the_seed_fixes_the_random_colours(void **unused) {
    (void)unused;
    const char *first = dons_hit_with_seed("seed=1");
    assert_string_equal(first, dons_hit_with_seed("seed=1"));
    assert_string_not_equal(first, dons_hit_with_seed("seed=2"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(reports_the_start_of_a_play),
        scratch_test(a_note_on_beat_zero_has_time_to_enter),
        scratch_test(the_frame_rate_changes_no_result),
        scratch_test(auto_plays_perfectly_and_ignores_the_drum),
        scratch_test(arguments_reach_the_rules),
        scratch_test(the_seed_fixes_the_random_colours),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
