/* Offsets, volumes, the device and the buffer. */
#include "audio/wave.h"
#include "host/probe.h"

#include <math.h>
#include <sndfile.h>

static double steady(double seconds, int channel) {
    (void)seconds, (void)channel;
    return 0.4;
}

static void write_beep(const char *name) {
    wave_write(scratch_write(name, ""), (wave_format){SF_FORMAT_WAV | SF_FORMAT_FLOAT, MIX_RATE, 2},
               0.2, steady);
}

static const run *record(const char *settings, const char *script, wave *mix) {
    install_probe(settings);
    write_beep("probe/skin/probe/beep.wav");
    write_beep("probe/skin/music/beep.wav");
    write_beep("song.wav");
    const run *result = play(script, PROBE("--audio-out", "mix.wav"));
    *mix = wave_read(scratch_path("mix.wav"));
    scratch_keep(mix->frames, g_free);
    return result;
}

/* In percent of the beep's own. */
static long level_at(wave mix, int ms) {
    assert_true(mix_frames(ms * 1000L) < mix.count);
    return lround(mix.frames[mix_frames(ms * 1000L)].left / 0.004);
}

static void the_audio_offset_moves_the_clock_against_all_sound(void **state) {
    (void)state;
    wave mix;
    const run *result =
        record("[timing]\naudio_offset = +120 ms\n",
               TELL("song song.wav") "state\nwait 1000\npress p1.left_ka\nwait 1500\n" TELL(
                   "pause") "state\n" TELL("seek 700") "state\n",
               &mix);
    assert_reports(result, 0, "song_us", "-1000000");
    assert_reports(result, 1, "press_us", "0");
    assert_reports(result, 1, "paused_us", "1500000");
    assert_reports(result, 1, "song_us", "1500000");
    assert_reports(result, 2, "song_us", "700000");
    /* The sound leaves 120 ms before the clock says so, as it takes that long to arrive. */
    for (int start_ms = 880; start_ms < 2000; start_ms += 1000) {
        assert_int_equal(level_at(mix, start_ms - 2), 0);
        assert_int_equal(level_at(mix, start_ms + 5), 100);
    }
}

static void another_device_brings_its_offset_and_the_clock_runs_on(void **state) {
    (void)state;
    wave mix;
    const run *result = record(
        "[timing]\ndevice_offset = 200: Headset\n",
        TELL("song song.wav") "wait 300\n" TELL("set audio.device Headset") "wait 1000\nstate\n",
        &mix);
    assert_reports(result, 0, "song_us", "300000");
    assert_int_equal(level_at(mix, 798), 0);
    assert_int_equal(level_at(mix, 805), 100);
}

static void the_visual_offset_moves_the_notes_and_not_the_clock(void **state) {
    (void)state;
    const char *chart =
        scratch_write("one.tja", "BPM:120\nCOURSE:Oni\n#START\n#BARLINEOFF\n0,\n0,\n1,\n#END\n");
    const char *const settings[] = {"", "[timing]\nvisual_offset = 300\n", ""};
    uint32_t rows[3][64];
    for (int i = 0; i < 3; i++) {
        scratch_write("data/settings.ini", settings[i]);
        int song_ms = i ? 3000 : 3300;
        live *game = live_start(ARGS(chart, "--size", "320x180"));
        live_send(game, "wait %.0f\nscreenshot lane.png",
                  song_ms - number_at(live_state(game), "song_ms"));
        assert_int_equal(number_at(live_state(game), "song_ms"), song_ms);
        for (int x = 0; x < 64; x++)
            rows[i][x] = pixel_at(scratch_path("lane.png"), 128 + 3 * x, 64);
    }
    int moved[3] = {0};
    for (int i = 1; i < 3; i++)
        for (int x = 0; x < 64; x++)
            moved[i] += !colours_match(rows[0][x], rows[i][x]);
    assert_int_equal(moved[1], 0);
    assert_int_not_equal(moved[2], 0);
}

static void each_volume_scales_its_own_sounds_at_once(void **state) {
    (void)state;
    wave mix;
    record(
        "[audio]\nmusic_volume = 50%\ndrum_volume = 80\neffect_volume = 30\n",
        TELL("song song.wav") "wait 2500\npress p1.left_don\nwait 500\n" TELL(
            "beep") "wait 500\n" TELL("music beep") "wait 500\n" TELL("set audio.music_volume "
                                                                      "100") "wait 500\n" TELL("set"
                                                                                               " au"
                                                                                               "dio"
                                                                                               ".ma"
                                                                                               "ste"
                                                                                               "r_"
                                                                                               "vol"
                                                                                               "ume"
                                                                                               " 5"
                                                                                               "0") "wait 500\n",
        &mix);
    assert_int_equal(level_at(mix, 1100), 25); /* the song */
    assert_int_equal(level_at(mix, 2100), 64); /* scheduled */
    assert_int_equal(level_at(mix, 2600), 64); /* struck */
    assert_int_equal(level_at(mix, 3100), 9);
    assert_int_equal(level_at(mix, 3900), 25);
    assert_int_equal(level_at(mix, 4150), 100);
    assert_int_equal(level_at(mix, 4650), 25);
}

static void a_device_that_has_gone_gives_way_to_the_default(void **state) {
    (void)state;
    install_probe("");
    live *game = live_start(PROBE("--realtime", "--size", "320x180"));
    live_send(game, TELL("show audio.device") TELL("set audio.device Headset #2"));
    json_t *seen = live_await_part(game, "notice", "\"Headset #2\" is not there");
    assert_string_equal(text_at(seen, "choices.0"), "default");
    assert_string_equal(text_at(seen, "choices.2"), "Headset #2");
    const char *real = text_at(seen, "choices.1");
    live_send(game, TELL("set audio.device %s"), real);
    live_await(game, "value", real);
    live_send(game, "wait 300");
    assert_string_equal(
        live_finish(game)->err,
        "bachi: The sound device \"Headset #2\" is not there. Playing through the default one.\n");
}

static void a_new_buffer_restarts_in_the_same_place(void **state) {
    (void)state;
    install_probe("[game]\narcade = on\n");
    const run *result = play(
        TELL("join") "press coin\npress p1.left_don\n" TELL(
            "show audio.buffer") "until hits 1\n" TELL("set audio.buffer 1024") "until hits "
                                                                                "0\nstate\nstats"
                                                                                "\n" TELL(
                                                                                    "set "
                                                                                    "audio."
                                                                                    "buffer "
                                                                                    "1024") "press "
                                                                                            "p1."
                                                                                            "left_"
                                                                                            "don\nw"
                                                                                            "ait "
                                                                                            "100\ns"
                                                                                            "tate"
                                                                                            "\n",
        PROBE("--realtime", "--size", "320x180"));
    assert_reports(result, 0, "label", "1024 (21 ms)");
    assert_reports(result, 0, "joined", "1");
    assert_reports(result, 0, "credits", "1");
    assert_reports(result, 1, "buffer_frames", "1024");
    assert_reports(result, 2, "hits", "1");
    assert_string_equal(result->err, "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_audio_offset_moves_the_clock_against_all_sound),
        scratch_test(another_device_brings_its_offset_and_the_clock_runs_on),
        scratch_test(the_visual_offset_moves_the_notes_and_not_the_clock),
        scratch_test(each_volume_scales_its_own_sounds_at_once),
        scratch_test(a_device_that_has_gone_gives_way_to_the_default),
        scratch_test(a_new_buffer_restarts_in_the_same_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
