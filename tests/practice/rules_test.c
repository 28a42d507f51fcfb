/* What a practice asks of the rules. At 120 BPM a measure lasts 2000 ms. */
#include "taiko/rig.h"

#include <bachi/taiko/seek.h>

#define CHART(measures) "BPM:120|COURSE:Oni|#START|" measures "|#END"

static taiko_result at_speed(double speed, const char *hits) {
    return rig_result(CHART("1,|1,|1,|1,"), hits, &(taiko_options){.song_speed = speed});
}

static void windows_stay_in_real_time(void **state) {
    (void)state;
    rig_assert_judged(at_speed(0.5, "D12.5 D2013 D4037.5 D6038"), 1, 2, 1);
    rig_assert_judged(at_speed(1.5, "D37.5 D2038 D4112.5 D6113"), 1, 2, 1);
    rig_assert_judged(at_speed(1, "D25 D2026 D4075 D6076"), 1, 2, 1);

    taiko_play *play = rig_play(CHART("1,|1,"), &(taiko_options){.song_speed = 0.5});
    taiko_play_advance(play, 54000, NULL);
    assert_int_equal(taiko_play_result(play).bad, 0);
    taiko_play_advance(play, 55000, NULL);
    assert_int_equal(taiko_play_result(play).bad, 1);
}

static void a_forced_route_beats_the_earned_one(void **state) {
    (void)state;
    const char *chart = CHART("1,|0,|#BRANCHSTART p,50,90|#N|1,|#E|11,|#M|1111,|#BRANCHEND");
    const taiko_options expert = {.routing = TAIKO_ROUTING_EXPERT};
    rig_assert_judged(rig_result(chart, "", &expert), 0, 0, 3);
    rig_assert_judged(rig_auto_result(rig_course(chart), &expert), 3, 0, 0);
}

static void a_lead_in_has_its_own_gogo_but_keeps_the_route(void **state) {
    (void)state;
    taiko_play *play = rig_play(
        CHART("1,|1,|#BRANCHSTART p,50,90|#N|1,|#E|11,|#M|#GOGOSTART|1111,|#BRANCHEND|1,"), NULL);
    rig_hit(play, "D0 D2000", NULL);
    taiko_play_seek(play, 4000000, play);
    taiko_play_confine(play, 1000000, 6000000);
    assert_false(taiko_play_status(play).gogo);
    taiko_play_advance(play, 5999999, NULL);
    assert_true(taiko_play_status(play).gogo);
    taiko_play_finish(play, NULL);
    rig_assert_judged(taiko_play_result(play), 0, 0, 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(windows_stay_in_real_time),
        RIG_TEST(a_forced_route_beats_the_earned_one),
        RIG_TEST(a_lead_in_has_its_own_gogo_but_keeps_the_route),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
