/* In the game's own mix, auto's drum falls on the clicks of a click track, for five minutes. */
#include "audio/click_track.h"
#include "support/run.h"

static void assert_drum_on_clicks(int rate) {
    enum { SPAN_SECONDS = 302, CLICKS = SPAN_SECONDS / CLICK_SPACING_SECONDS + 1 };
    const char *chart = scratch_keep(click_track_write(scratch_path("."), rate, CLICKS), g_free);
    const char *mix = scratch_path("mix.wav");
    const run *game = play("until state FINISHED\nwait 500\nstate\n",
                           ARGS(chart, "--auto", "--fps", "15", "--audio-out", mix));
    assert_int_equal(number_at(state_at(game, -1), "seats.0.good"), CLICKS);

    click_sync sync = click_track_measure(mix, CLICKS);
    print_message("Widest gap: %.3f ms\n", sync.worst_ms);
    assert_int_equal(sync.clicks, CLICKS);
    assert_true(sync.worst_ms <= 1);
    assert_true(fabs(sync.span_ms - SPAN_SECONDS * 1000) <= 1);
}

static void drum_keeps_to_a_44100_hz_song(void **state G_GNUC_UNUSED) {
    assert_drum_on_clicks(44100);
}

static void drum_keeps_to_a_48000_hz_song(void **state G_GNUC_UNUSED) {
    assert_drum_on_clicks(48000);
}

/* Practice seeks to a loop late in the song, under an audio offset. */
static void drum_keeps_to_the_song_in_practice(void **state G_GNUC_UNUSED) {
    enum { SONG_CLICKS = 150, CLICKS = 5, SPAN_MS = (CLICKS - 1) * CLICK_SPACING_SECONDS * 1000 };
    const struct {
        const char *argument;
        double speed, limit_ms;
    } speeds[] = {{"song_speed=1", 1, 2},
                  {"song_speed=0.5", 0.5, 10},
                  {"song_speed=0.8", 0.8, 10},
                  {"song_speed=1.5", 1.5, 10}};
    const char *chart =
        scratch_keep(click_track_write(scratch_path("."), 44100, SONG_CLICKS), g_free);
    const char *mix = scratch_path("mix.wav");
    scratch_write("data/settings.ini", "[timing]\naudio_offset = 120\n");
    for (size_t i = 0; i < G_N_ELEMENTS(speeds); i++) {
        /* The lead-in is one bar, whose click the offset has skipped. */
        long wait_ms = lround((CLICKS + 0.25) * CLICK_SPACING_SECONDS * 1000 / speeds[i].speed);
        const run *game =
            play(scratch_text("wait %ld\nstate\n", wait_ms),
                 ARGS(chart, "--practice", "--auto", "--arg", "loop_from_ms=201000", "--arg",
                      speeds[i].argument, "--fps", "15", "--audio-out", mix));
        assert_int_equal(number_at(state_at(game, -1), "seats.0.good"), CLICKS);
        assert_int_equal(number_at(state_at(game, -1), "practice.bar"), 105);
        click_sync sync = click_track_measure(mix, CLICKS);
        print_message("Widest gap at %gx: %.3f ms\n", speeds[i].speed, sync.worst_ms);
        assert_int_equal(sync.clicks, CLICKS);
        assert_true(sync.worst_ms < speeds[i].limit_ms);
        assert_float_equal(sync.span_ms, SPAN_MS / speeds[i].speed, speeds[i].limit_ms);
    }
}

/* The measurement must be able to fail. */
static void a_chart_that_is_3_ms_out_is_found_to_be(void **state G_GNUC_UNUSED) {
    g_free(click_track_write(scratch_path("."), 44100, 2));
    const char *chart = scratch_write(
        "late.tja", "WAVE:clicks.flac\nBPM:120\nOFFSET:-1.003\n#START\n1,\n1,\n#END\n");
    const char *mix = scratch_path("mix.wav");
    play("until state FINISHED\nwait 500\n", ARGS(chart, "--auto", "--audio-out", mix));
    assert_float_equal(click_track_measure(mix, 2).worst_ms, 3, 0.05);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(drum_keeps_to_a_44100_hz_song),
        scratch_test(drum_keeps_to_a_48000_hz_song),
        scratch_test(drum_keeps_to_the_song_in_practice),
        scratch_test(a_chart_that_is_3_ms_out_is_found_to_be),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
