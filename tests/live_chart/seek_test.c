/* Joining a play in the middle. At 120 BPM a measure lasts 2000 ms. */
#include "taiko/rig.h"

#include <bachi/taiko/seek.h>

#define CHART(measures) "BPM:120|BALLOON:20,20|COURSE:Oni|#START|" measures "|#END"
#define BRANCH(rule) "#BRANCHSTART " rule "|#N|1,|#E|11,|#M|1111,|#BRANCHEND|"

static void earlier_notes_go_unjudged_and_counters_start_again(void **state) {
    (void)state;
    taiko_play *play = rig_play(CHART("1111,|1111,"), NULL);
    rig_hit(play, "D0 D500", NULL);
    taiko_play_seek(play, 2500000, play);
    assert_int_equal(taiko_play_result(play).score, 0);
    assert_int_equal(taiko_play_status(play).combo, 0);
    assert_int_equal(taiko_play_status(play).gauge, 0);
    assert_int_equal(taiko_play_note(play, 4).state, TAIKO_STATE_HIT);
    rig_hit(play, "D2500 D3000", NULL);
    taiko_play_finish(play, NULL);
    rig_assert_judged(taiko_play_result(play), 2, 0, 1);

    taiko_play_seek(play, 400000, play);
    taiko_play_finish(play, NULL);
    rig_assert_judged(taiko_play_result(play), 0, 0, 7);
    taiko_play_seek(play, 3500001, play);
    assert_true(taiko_play_status(play).finished);
}

static void gogo_and_the_route_are_restored(void **state) {
    (void)state;
    const char *chart = CHART("1,|0,|" BRANCH("p,50,90") "#GOGOSTART|1,|#GOGOEND|1,");
    taiko_play *play = rig_play(chart, NULL), *draft = rig_play(chart, NULL);
    rig_hit(play, "D0 D4000", NULL);
    taiko_play_seek(draft, 6000000, play);
    assert_int_equal(taiko_play_status(draft).route, TAIKO_ROUTE_MASTER);
    assert_true(taiko_play_status(draft).gogo);
    taiko_play_seek(draft, 4100000, draft);
    assert_int_equal(taiko_play_status(draft).route, TAIKO_ROUTE_MASTER);
    assert_false(taiko_play_status(draft).gogo);

    /* From before the decision, the route has to be earned again. */
    taiko_play_seek(draft, 0, draft);
    taiko_play_advance(draft, 4100000, NULL);
    assert_int_equal(taiko_play_status(draft).route, TAIKO_ROUTE_NORMAL);
}

static void a_skipped_branch_takes_the_route_that_it_forces(void **state) {
    (void)state;
    static const struct {
        const char *chart;
        taiko_route route;
    } cases[] = {
        {CHART("1,|0,|" BRANCH("p,50,90") "0,|1,"), TAIKO_ROUTE_NORMAL},
        {CHART("1,|0,|" BRANCH("p,0,85") "0,|1,"), TAIKO_ROUTE_EXPERT},
        {CHART("1,|0,|" BRANCH("p,0,0") BRANCH("p,50,90") "1,"), TAIKO_ROUTE_MASTER},
        {CHART("1,|0,|" BRANCH("p,0,0") BRANCH("p,101,102") "1,"), TAIKO_ROUTE_NORMAL},
        {CHART("1,|0,|" BRANCH("p,0,0") BRANCH("r,0,1") "1,"), TAIKO_ROUTE_EXPERT},
        {CHART("1,|#LEVELHOLD|0,|" BRANCH("p,0,0") "0,|1,"), TAIKO_ROUTE_NORMAL},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        taiko_play *play = rig_play(cases[i].chart, NULL);
        taiko_play_seek(play, 7000000, play);
        assert_int_equal(taiko_play_status(play).route, cases[i].route);
    }
}

static void a_roll_goes_on_and_a_fuse_does_no_harm(void **state) {
    (void)state;
    taiko_play *play = rig_play(CHART("5008,|D008,|1,"), NULL);
    taiko_play_seek(play, 700000, play);
    rig_hit(play, "D800", NULL);
    assert_int_equal(taiko_play_result(play).roll_hits, 1);
    taiko_play_seek(play, 2700000, play);
    assert_int_equal(taiko_play_note(play, 0).state, TAIKO_STATE_HIT);
    taiko_play_finish(play, NULL);
    assert_int_equal(taiko_play_result(play).bombs, 0);
}

static void auto_is_perfect_from_anywhere(void **state) {
    (void)state;
    taiko_play *play = rig_play(
        CHART("1234,|7000000000000081,|5008,|1,|" BRANCH("r,5,10") BRANCH("s,1000,200000") "1212,"),
        NULL);
    const taiko_course *course = taiko_play_course(play);
    const taiko_hits hits = rig_auto_hits(course, NULL);
    for (int64_t from_us = -50000; from_us < course->end_us; from_us += 25000) {
        uint32_t left = 0;
        for (const taiko_note *note = course->notes; note < course->notes + course->note_count;
             note++)
            left += taiko_is_hit_note(note->kind) && note->head.time_us >= from_us &&
                    taiko_path_has(note->path, TAIKO_ROUTE_MASTER);
        for (uint32_t i = taiko_auto_seek(play, from_us, hits); i < hits.count; i++)
            taiko_play_hit(play, hits.items[i].time_us, hits.items[i].pad, NULL);
        taiko_play_finish(play, NULL);
        rig_assert_judged(taiko_play_result(play), left, 0, 0);
    }
}

static void a_bar_is_found_by_its_number(void **state) {
    (void)state;
    const taiko_course *slow = rig_course(CHART("1,|1,|1,"));
    const taiko_course *fast = rig_course(CHART("1,|#BPMCHANGE 240|1,"));
    const taiko_course *branched = rig_course(CHART("1,|" BRANCH("p,1,2") "1,"));
    assert_int_equal(taiko_same_bar_us(slow, fast, 3000000), 2500000);
    assert_int_equal(taiko_same_bar_us(fast, slow, 2500000), 3000000);
    assert_int_equal(taiko_same_bar_us(slow, branched, 5000000), 5000000);
    assert_int_equal(taiko_same_bar_us(slow, fast, 5000000), 5000000);
    assert_int_equal(taiko_same_bar_us(slow, fast, -1000), -1000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(earlier_notes_go_unjudged_and_counters_start_again),
        RIG_TEST(gogo_and_the_route_are_restored),
        RIG_TEST(a_skipped_branch_takes_the_route_that_it_forces),
        RIG_TEST(a_roll_goes_on_and_a_fuse_does_no_harm),
        RIG_TEST(auto_is_perfect_from_anywhere),
        RIG_TEST(a_bar_is_found_by_its_number),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
