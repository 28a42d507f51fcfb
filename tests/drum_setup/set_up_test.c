/* The list of pads, and learning a drum's zones. */
#include "drummer.h"

#include <string.h>

#define TAP(inputs) "pad 0 tap " inputs ";wait 250;"
#define AXIS(number) "pad 0 axis " number " 0.9;wait 10;pad 0 axis " number " 0;wait 250;"
/* A hit that bounces after 20 ms, and sounds another input after 6. */
#define ROUGH(input, other) "pad 0 tap " input ";wait 6;pad 0 tap " other ";wait 14;" TAP(input)

static live *start_set_up(void) {
    live *game = drummer_start("drums");
    expect(game, "pad 0 plug drum;wait 100;" TAP("1"), "state=SETTLING;slot=0");
    return game;
}

static const char *repeated(const char *lines, int times) {
    const char *all = "";
    while (times-- > 0) {
        all = scratch_text("%s%s", all, lines);
    }
    return all;
}

static void the_settings_lead_to_a_list_that_follows_the_plugs(void **unused) {
    (void)unused;
    live *game = drummer_start("settings");
    expect(game, "press confirm;press up;press up", "selection=drums");
    expect(game, "press confirm;until screen drums", "state=EMPTY;selection=back");
    expect(game, "pad 2 plug hori %s <b>;wait 50",
           "state=LIST;selection=pad;slot=2;devices.0.name=%s <b>;devices.0.kind=known_drum");
    expect(game, "pad 0 plug gamepad;pad 5 plug hori;pad 6 plug drum;wait 50",
           "slot=2;devices.0.drum=0;devices.1.drum=1;devices.2.drum=2;devices.3.kind=unknown");
    expect(game, "press down;press down;press down;press confirm",
           "selection=swap;devices.1.drum=2;devices.2.drum=1");
    expect(game, "press up;press confirm", "state=SETTLING;slot=6");
    expect(game, "press back;pad 6 unplug;wait 50", "state=LIST;slot=0;devices.3=missing");
    expect(game, "pad 0 unplug;pad 2 unplug;pad 5 unplug;wait 50", "state=EMPTY");
    expect(game, "press p1.left_don;until screen settings", "selection=drums");
    drummer_finish(game);
}

static void a_rough_drum_is_set_up_by_itself_and_plays_after_a_restart(void **unused) {
    (void)unused;
    live *game = start_set_up();
    expect(game, "until state LEARNING;" ROUGH("7", "4") ROUGH("7", "4"), "zone=left_ka;heard=2");
    expect(game, ROUGH("7", "4"), "zone=left_don;heard=0;learnt.0=Button 8");
    expect(game, THRICE(ROUGH("4", "7")) THRICE(ROUGH("up", "7")), "zone=right_ka;message=null");
    assert_null(strstr(saved_settings(), "model ="));
    expect(game, THRICE(AXIS("2")),
           "state=TESTING;devices.0.kind=set_up;devices.0.drum=1;devices.0.left_ka=Button 8;"
           "devices.0.left_don=Button 5;devices.0.right_don=Hat 1 up;devices.0.right_ka=Axis 3 +;"
           "devices.0.double_ms=25;devices.0.crosstalk_ms=11;counted=12;double=9;crosstalk=9");
    expect(game, "press back;press down;press confirm;press page_up;press confirm",
           "devices.0.double_ms=35");
    expect(game, "press down;press down;press confirm", "selection=suggest;devices.0.double_ms=25");
    drummer_finish(game);

    const char *chart = scratch_write(
        "song.tja", "TITLE:Rough\nBPM:120\nOFFSET:-1\nCOURSE:Oni\n#START\n2112,\n2,\n#END\n");
    game = live_start_with_pads(ARGS(chart, "--size", "320x180"));
    const double now_ms = number_at(expect(game, "pad 0 plug drum", "screen=game"), "song_ms");
    const char *hits = ROUGH("7", "4") "wait 230;" ROUGH("4", "7") "wait 230;" ROUGH("up", "7");
    expect(game, scratch_text("wait %.0f;%swait 230;" AXIS("2"), 1000 - now_ms, hits),
           "seats.0.good=4;seats.0.ok=0;seats.0.bad=0");
    drummer_finish(game);
}

static void noise_drift_and_a_stuck_button_are_never_bound(void **unused) {
    (void)unused;
    live *game = drummer_start("drums");
    expect(game, scratch_text("pad 0 plug drum;wait 100;%s", repeated(AXIS("0"), 10)),
           "state=LIST");
    expect(game, TAP("1") "pad 0 down 9", "state=SETTLING");
    expect(game, repeated(AXIS("0"), 16), "state=LEARNING;zone=left_ka;heard=0;ignored=Button 10");
    expect(game, "pad 0 up 9;wait 2000;" THRICE(AXIS("0")), "zone=left_ka;ignored=Axis 1 +");
    expect(game, THRICE("pad 0 axis 1 0.7;wait 700;pad 0 axis 1 0;wait 200;"),
           "zone=left_ka;heard=0");
    expect(game, repeated("pad 0 tap 8;wait 30;", 30), "zone=left_ka;heard=0");
    expect(game, THRICE("pad 0 tap 6;wait 1700;"), "zone=left_ka;heard=0");
    expect(game, "pad 0 down 9;wait 600;" THRICE("pad 0 axis 1 0.7;" TAP("0")),
           "zone=left_don;learnt.0=Button 1");
    drummer_finish(game);
}

static void one_input_is_refused_for_two_zones(void **unused) {
    (void)unused;
    live *game = start_set_up();
    expect(game, "until state LEARNING;" THRICE(TAP("0")) TAP("0"), "zone=left_don;message=null");
    json_t *state = expect(game, "wait 600;" THRICE(TAP("0")), "zone=left_don;heard=0");
    assert_contains(text_at(state, "message"), "Button 1 is already the left ka");
    /* A button and a hat that always fire together are one sensor. */
    expect(game, THRICE(TAP("1 left")), "zone=right_don;learnt.1=Button 2;message=null");
    state = expect(game, "wait 600;" THRICE(TAP("1 left")), "zone=right_don");
    assert_contains(text_at(state, "message"), "is already the left don");
    /* Two buttons are not, and softer hits tell them apart. */
    state = expect(game, THRICE(TAP("2 3")), "zone=right_don");
    assert_contains(text_at(state, "message"), "fires too");
    expect(game, TAP("3") TAP("3"), "zone=right_ka;learnt.2=Button 4");
    expect(
        game, TAP("0 2") "pad 0 tap 2;wait 60;" TAP("2") TAP("0 2"),
        "state=TESTING;devices.0.right_ka=Button 3;suggestion.double_ms=65;devices.0.double_ms=30");
    drummer_finish(game);
}

static void an_unplug_is_survived_and_giving_up_changes_nothing(void **unused) {
    (void)unused;
    live *game = start_set_up();
    expect(game, "until state LEARNING;" THRICE(TAP("0")) TAP("1") "pad 0 unplug;wait 50",
           "state=UNPLUGGED");
    expect(game, "pad 0 plug other;wait 50;" THRICE(TAP("1")), "state=UNPLUGGED;zone=left_don");
    expect(game, "pad 3 plug drum;wait 50", "state=SETTLING;slot=3;learnt.0=Button 1");
    expect(game, "until state LEARNING;" THRICE("pad 3 tap 1;wait 250;"), "zone=right_don");
    expect(game, "wait 19000", "state=LEARNING");
    expect(game, "wait 1000", "state=LIST;devices.1.kind=unknown");
    expect(game, "pad 3 tap 1;wait 50", "state=SETTLING;zone=left_ka");
    json_t *state = expect(game, "press back", "state=LIST;devices.1.kind=unknown");
    assert_contains(text_at(state, "message"), "Nothing has changed");
    drummer_finish(game);
    assert_null(strstr(saved_settings(), "model ="));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_settings_lead_to_a_list_that_follows_the_plugs),
        scratch_test(a_rough_drum_is_set_up_by_itself_and_plays_after_a_restart),
        scratch_test(noise_drift_and_a_stuck_button_are_never_bound),
        scratch_test(one_input_is_refused_for_two_zones),
        scratch_test(an_unplug_is_survived_and_giving_up_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
