/* The monitor of a drum that is set up. */
#include "drummer.h"

#include <string.h>

#define ZONES "left_ka=button1 left_don=button2 right_don=button3 right_ka=button4"

static live *start_monitor(void) {
    scratch_write("data/settings.ini", "[pads]\nmodel = 03000000412300003680000001010000 " ZONES
                                       " double=12 crosstalk=9\n");
    live *game = drummer_start("drums");
    expect(game, "pad 0 plug drum;wait 100;" DON, "state=MONITOR;selection=test");
    return game;
}

static void the_trace_shows_what_the_filter_drops_as_it_is_adjusted(void **unused) {
    (void)unused;
    live *game = start_monitor();
    expect(game, DON "pad 0 tap 1;wait 8;pad 0 tap 0;wait 3;" DON "pad 0 down 9 left;wait 50",
           "state=TESTING;counted=1;trace.0.verdict=double;trace.1.verdict=crosstalk;"
           "trace.1.zone=left_ka;held.0=Button 10;held.1=Hat 1 left");
    expect(game, LEAVE_TEST RIGHT_KA DON, "state=ADJUSTING;selection=double;counted=1;double=1");
    expect(game, LEFT_KA, "devices.0.double_ms=11;counted=2;double=0;crosstalk=1");
    expect(game, RIGHT_KA DON RIGHT_KA DON LEFT_KA, "devices.0.crosstalk_ms=8;crosstalk=0");
    expect(game, "press page_down", "devices.0.crosstalk_ms=0");
    expect(game, THRICE(THRICE("press page_up;press page_up;")), "devices.0.crosstalk_ms=100");
    expect(game, "press back", "state=MONITOR;selection=crosstalk");
    drummer_finish(game);
    assert_contains(saved_settings(), ZONES " double=12 crosstalk=100");
}

static void a_test_works_no_menu_and_the_drum_alone_leaves_it(void **unused) {
    (void)unused;
    live *game = start_monitor();
    expect(game, DON "wait 900;" LEFT_KA DON "pad 0 tap 2;wait 200;" RIGHT_KA "wait 3000",
           "state=TESTING;counted=4");
    expect(game, THRICE(RIGHT_KA) "wait 3000;" THRICE(DON) "wait 3000", "state=TESTING");
    expect(game, THRICE(RIGHT_KA DON) RIGHT_KA "wait 3000", "state=TESTING");
    expect(game, DON RIGHT_KA DON RIGHT_KA "wait 3000", "state=TESTING;exit_hits=0");
    /* From here on, some hits bounce past the filter. */
    expect(game, "pad 0 tap 3;wait 30;" RIGHT_KA DON, "exit_hits=2");
    expect(game, RIGHT_KA "wait 900", "state=MONITOR;selection=test");
    expect(game, "pad 0 tap 0;wait 30;" LEFT_KA, "selection=back");
    expect(game, "pad 0 tap 1;wait 30;" DON, "state=LIST");
    expect(game, LEFT_KA DON "until screen settings", "screen=settings");
    drummer_finish(game);
}

static void a_set_up_is_kept_until_it_is_replaced_or_forgotten(void **unused) {
    (void)unused;
    live *game = start_monitor();
    expect(game, THRICE(RIGHT_KA) DON, "selection=player;devices.0.drum=2");
    expect(game, RIGHT_KA DON "until state LEARNING;" THRICE(RIGHT_KA), "learnt.0=Button 4");
    expect(game, "press back", "state=LIST;devices.0.left_ka=Button 1");
    expect(game, DON DON "pad 0 unplug;wait 50", "state=EMPTY;message=The device was unplugged.");
    expect(game, "pad 0 plug drum;wait 100;" DON LEFT_KA LEFT_KA DON,
           "state=CONFIRMING;selection=keep");
    expect(game, DON, "state=MONITOR;selection=forget;devices.0.kind=set_up");
    expect(game, DON RIGHT_KA "pad 0 tap 1;wait 30;pad 0 tap 3;wait 200",
           "state=LIST;devices.0.kind=unknown");
    drummer_finish(game);
    assert_null(strstr(saved_settings(), ZONES));
}

static void a_built_in_layout_outlasts_a_change_of_filter(void **unused) {
    (void)unused;
    live *game = drummer_start("drums");
    expect(game,
           "pad 0 plug hori;pad 1 plug gamepad;wait 100;press confirm;press down;"
           "press confirm;press up",
           "devices.0.kind=known_drum;devices.0.double_ms=13");
    expect(game, "press back;press back;press down;press confirm;press confirm;pad 1 tap 4;wait 50",
           "state=TESTING;slot=1;counted=1;trace.0.zone=left_ka");
    expect(game, "pad 1 tap 1;wait 50", "state=TESTING;trace.0.zone=right_don");
    expect(game, "press confirm;press back;press up;press confirm;press confirm",
           "state=TESTING;slot=0");
    expect(game, "pad 0 tap 8;wait 50", "state=MONITOR");
    drummer_finish(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_trace_shows_what_the_filter_drops_as_it_is_adjusted),
        scratch_test(a_test_works_no_menu_and_the_drum_alone_leaves_it),
        scratch_test(a_set_up_is_kept_until_it_is_replaced_or_forgotten),
        scratch_test(a_built_in_layout_outlasts_a_change_of_filter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
