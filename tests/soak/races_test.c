/* The tour on the real clock under ThreadSanitizer, while every other thread is given work. */
#include "pads/fake.h"
#include "soak/songs.h"
#include "soak/tour.h"

static void run_tool(const char *const *words) {
    assert_int_equal(run_program(words, NULL)->status, 0);
}

static void disturb(tour *self) {
    /* The main thread hears real keys, and polls a pad that comes and goes. */
    run_tool(ARGS("xdotool", "mousemove", "50", "50", "key", "f", "d", "j", "k"));
    live_send(self->game, "pad 0 tap 10\npad 0 tap 11\npad 1 plug other Pad\n"
                          "pad 1 unplug");
    /* The watchers of the library and the skin see files change. */
    scratch_write(scratch_text("data/songs/new/%d.tja", self->screens),
                  "TITLE:New\nCOURSE:Oni\n#START\n1,\n#END\n");
    scratch_write("skin/game/layout.lua", scratch_text("return {} -- %d\n", self->screens));
    live_ask(self->game, "stats");
}

static void no_threads_race(void **unused) {
    (void)unused;
    songs_write(1);
    scratch_write("skin/game/layout.lua", "return {}\n");
    tour evening = {.game = live_start_with_pads(ARGS("--realtime", "--dev", "--skin", "skin",
                                                      "--size", "160x90", "--fps", "30")),
                    .meanwhile = disturb};
    live_send(evening.game, "pad 0 plug hori Drum");
    tour_lap(&evening);
    assert_contains(run_program(ARGS("cat", "data/settings.ini"), NULL)->out, "No Output");
    assert_true(number_at(live_ask(evening.game, "stats"), "reloads") > 0);
    const run *ended = live_finish(evening.game);
    fputs(ended->err, stderr);
    assert_int_equal(ended->status, 0);
}

/* It is the game that is watched. This program's only other thread is GIO's. */
// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
__attribute__((visibility("default"))) const char *__tsan_default_options(void) {
    return "report_bugs=0";
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

int main(void) {
    const struct CMUnitTest tests[] = {scratch_test(no_threads_race)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
