/* The player here knows only what the recorded mix and the screenshots tell him. */
#include "audio/wave.h"
#include "calibration/player.h"
#include "settings/visit.h"

#include <math.h>

#define SCREEN(...) ARGS("--screen", "calibration", __VA_ARGS__)
#define SMALL SCREEN("--size", "320x180", "--fps", "10")
#define RECORDED SCREEN("--size", "320x180", "--fps", "10", "--audio-out", "mix.wav")
#define TAP "press p1.left_don\n"
/* A test starts with the next frame, which a screenshot runs at once. */
#define START TAP "screenshot start.png\n"
#define TO_VISUAL "press p1.right_ka\n"
#define REST WAIT(2200)
#define OFFSETS(audio, visual) IS("audio_offset_ms", #audio) IS("visual_offset_ms", #visual)

enum { BEAT_MS = BEAT_US / 1000, FIRST_NOTE_MS = 7 * BEAT_MS, BEAT_ZERO_MS = 9 * BEAT_MS };

static void write_settings(const char *audio_lines, int audio_ms, int visual_ms) {
    scratch_write("data/settings.ini",
                  scratch_text("[timing]\naudio_offset = %d\nvisual_offset = %d\n[audio]\n"
                               "effect_volume = 0\n%s\n",
                               audio_ms, visual_ms, audio_lines));
}

/* From the start of a test until its result takes answers. */
static const char *tapping(player who, double beat_zero_ms) {
    tap_list taps = player_taps(who);
    GString *script = g_string_new(NULL);
    double now_ms = 0;
    for (uint32_t i = 0; i < taps.count; i++) {
        double at_ms = beat_zero_ms + (double)taps.at_us[i] / 1000;
        g_string_append_printf(script, "wait %.3f\npress p1.left_don\n", at_ms - now_ms);
        now_ms = at_ms;
    }
    g_string_append_printf(script, "wait %.3f\n",
                           beat_zero_ms + (MEASURED_BEATS + 3) * BEAT_MS - now_ms);
    return scratch_keep(g_string_free(script, FALSE), g_free);
}

static const char *steady_tapping(void) {
    return tapping((player){.late_ms = 30}, BEAT_ZERO_MS);
}

typedef struct onsets {
    int count;
    double at_ms[MOST_TAPS];
} onsets;

/* When each sound in mix.wav begins, once the menu's music has faded. */
static onsets listen(void) {
    enum { FRAMES_PER_MS = 48, FADED = 800 * FRAMES_PER_MS, GAP = 60 * FRAMES_PER_MS };
    wave mix = wave_read(scratch_path("mix.wav"));
    onsets heard = {0};
    for (int64_t frame = FADED, last = 0; frame < mix.count && heard.count < MOST_TAPS; frame++) {
        if (fabsf(mix.frames[frame].left) > 0.02F) {
            if (frame - last > GAP)
                heard.at_ms[heard.count++] = (double)frame / FRAMES_PER_MS;
            last = frame;
        }
    }
    g_free(mix.frames);
    return heard;
}

/* The middle of the first red note that lies to the right of a target. */
static double note_x(const char *name, int target_x, int y) {
    const screenshot picture = screenshot_load(scratch_path(name));
    int first = 0, last = 0;
    for (int x = target_x; x < (first ? first + 70 : 1200); x++) {
        const uint32_t colour = screenshot_pixel(picture, x, y);
        if (colour >> 16 > 180 && (colour >> 8 & 0xff) < 110) {
            first = first ? first : x;
            last = x;
        }
    }
    assert_true(first > target_x);
    return (first + last + 1) / 2.0;
}

enum { FAR_MS = 600, NEAR_MS = 100 };

/* Looks twice at a note that is due at about that time, and ends NEAR_MS before it. */
static const char *watching(double due_ms) {
    return scratch_text("wait %.3f\nscreenshot far.png\nwait %d\nscreenshot near.png\n",
                        due_ms - FAR_MS, FAR_MS - NEAR_MS);
}

static double seen_arrival_ms(double due_ms, int target_x, int y) {
    double far = note_x("far.png", target_x, y), near = note_x("near.png", target_x, y);
    return due_ms - NEAR_MS + (near - target_x) * (FAR_MS - NEAR_MS) / (far - near);
}

static void assert_within(const char *what, double error_ms, double most_ms) {
    print_message("%s: %+.1f ms\n", what, error_ms);
    assert_true(fabs(error_ms) <= most_ms);
}

/* Takes and keeps both tests, on the settings as they are. */
static void calibrate(player by_ear, player by_eye) {
    play(START WAIT(7000), RECORDED);
    double heard_ms = listen().at_ms[6];
    play(scratch_text(TO_VISUAL START "%s", watching(FIRST_NOTE_MS)), SCREEN("--fps", "10"));
    double seen_ms = seen_arrival_ms(FIRST_NOTE_MS, 504, 410) + 2 * BEAT_MS;
    const run *result =
        walk_with(scratch_text(START "%s" IN("FOUND") ON("keep") DON IN("MENU") ON("visual") START
                               "%s" IN("FOUND") DON ON("back"),
                               tapping(by_ear, heard_ms), tapping(by_eye, seen_ms)),
                  SMALL);
    json_t *kept = state_at(result, -1);
    assert_within("audio offset", number_at(kept, "audio_offset_ms") - by_ear.late_ms, 3);
    assert_within("visual offset", number_at(kept, "visual_offset_ms") - by_eye.late_ms, 3);
}

static void both_offsets_are_found_from_any_starting_offsets(void **unused) {
    (void)unused;
    write_settings("", 0, 0);
    calibrate((player){1, 30, 10, false}, (player){2, 30, 10, true});
    write_settings("", 500, -300);
    calibrate((player){3, -40, 10, true}, (player){4, 400, 10, true});
}

static double beep_at_2_s(double seconds, int channel) {
    (void)channel;
    return seconds >= 2 && seconds < 2.02 ? 0.5 * cos(seconds * 2 * G_PI * 1000) : 0;
}

/* His sound is 220 ms late, his picture 50 ms, and his drum 30 ms. */
static void a_calibrated_player_hits_on_time_and_sees_what_he_hears(void **unused) {
    (void)unused;
    enum { BY_EAR_MS = 250, BY_EYE_MS = 80, NOTES = 24 };
    write_settings("", -120, 200);
    calibrate((player){5, BY_EAR_MS, 10, true}, (player){6, BY_EYE_MS, 10, true});

    wave_write(scratch_path("song.wav"), (wave_format){SF_FORMAT_WAV | SF_FORMAT_PCM_16, 48000, 1},
               3, beep_at_2_s);
    const char *chart = scratch_write("song.tja", "BPM:120\nWAVE:song.wav\nOFFSET:-2\n#START\n"
                                                  "1111,\n1111,\n1111,\n1111,\n1111,\n1111,\n"
                                                  "1111,\n#END\n");
    play(WAIT(7000), ARGS(chart, "--size", "320x180", "--audio-out", "mix.wav"));
    double hit_ms = listen().at_ms[0] + BY_EAR_MS, due_ms = hit_ms - BY_EYE_MS;
    const char *script = watching(due_ms);
    double now_ms = due_ms - NEAR_MS;
    GRand *random = scratch_keep(g_rand_new_with_seed(7), (GDestroyNotify)g_rand_free);
    for (int note = 0; note < NOTES; note++) {
        double at_ms = hit_ms + 500 * note + g_rand_int_range(random, -10, 11);
        script = scratch_text("%swait %.3f\npress p1.left_don\nstate\n", script, at_ms - now_ms);
        now_ms = at_ms;
    }
    const run *result = play(script, ARGS(chart, "--fps", "10"));
    double mean_ms = 0;
    for (int note = 0; note < NOTES; note++)
        mean_ms += number_at(state_at(result, note), "timing.0.last_ms") / NOTES;
    assert_int_equal(number_at(state_at(result, -1), "seats.0.good"), NOTES);
    assert_within("mean error in play", mean_ms, 4);
    assert_within("seen against heard", seen_arrival_ms(due_ms, 414, 257) - due_ms, 4);
}

static void only_the_clicks_are_heard(void **unused) {
    (void)unused;
    const char *taps = tapping((player){.late_ms = 250}, BEAT_ZERO_MS);
    write_settings("", 0, 0);
    play(scratch_text(START "%s", taps), RECORDED);
    assert_int_equal(listen().count, 6 + MEASURED_BEATS);
    play(scratch_text(TO_VISUAL START "%s", taps), RECORDED);
    assert_int_equal(listen().count, 0);
}

static void the_settings_lead_to_the_tests_and_back(void **unused) {
    (void)unused;
    walk_from("timing", "calibration",
              DON UNTIL("screen", "calibration") IN("MENU") ON("audio") NEXT ON("visual")
                  NEXT ON("back") DON UNTIL("screen", "settings") ON("calibration")
                      ENTER UNTIL("screen", "calibration") ESCAPE UNTIL("screen", "settings")
                          ON("calibration"));
}

static void leaving_midway_changes_nothing(void **unused) {
    (void)unused;
    write_settings("", 12, -7);
    const char *before = saved_settings();
    walk_with(scratch_text(START IN("COUNTING_IN") WAIT(5000) IN("TAPPING")
                               NEXT NEXT DON NEXT NEXT IN("TAPPING") NEXT IN("MENU")
                                   ENTER WAIT(9000) ESCAPE IN("MENU") START
                           "%s" IS("finding_ms", "30") NEXT ON("again") START
                           "%s" IS("finding_ms", "30") PREVIOUS ON("cancel") DON IN("MENU") START
                           "%s" IN("FOUND") ESCAPE IN("MENU") OFFSETS(12, -7),
                           steady_tapping(), steady_tapping(), steady_tapping()),
              SMALL);
    assert_string_equal(saved_settings(), before);
}

static void tapping_on_past_the_end_answers_nothing(void **unused) {
    (void)unused;
    const char *script = START WAIT(6330);
    for (int beat = 0; beat < MEASURED_BEATS + 8; beat++)
        script = scratch_text("%s" TAP WAIT(700), script);
    walk_with(scratch_text("%s" IN("FOUND") OFFSETS(0, 0) REST ENTER OFFSETS(30, 0), script),
              SMALL);
}

static void poor_tapping_gives_a_reason_and_nothing_to_keep(void **unused) {
    (void)unused;
    const run *result =
        walk_with(scratch_text(START WAIT(37000) IN("NOT_FOUND") ON("again") NEXT NEXT START
                               "%s" IN("NOT_FOUND") NEXT ON("cancel") DON OFFSETS(0, 0),
                               tapping((player){1, 30, 300, false}, BEAT_ZERO_MS)),
                  SMALL);
    assert_contains(text_at(state_at(result, 0), "speech"), "too few");
    assert_contains(text_at(state_at(result, 2), "speech"), "too scattered");
}

static void silent_clicks_are_refused(void **unused) {
    (void)unused;
    write_settings("drum_volume = 0", 0, 0);
    const run *result = walk_with(DON IN("MENU") NEXT DON IN("COUNTING_IN"), SMALL);
    assert_contains(text_at(state_at(result, 0), "speech"), "volumes");
}

static void the_audio_offset_is_kept_for_the_output_on_show(void **unused) {
    (void)unused;
    write_settings("device = Earbuds", 12, 0);
    walk_with(scratch_text(IS("device", "Earbuds") START "%s" DON OFFSETS(30, 0), steady_tapping()),
              SMALL);
    assert_saved("device_offset = 30: Earbuds");
    assert_saved("audio_offset = 12");
}

static void a_change_of_output_stops_the_test(void **unused) {
    (void)unused;
    const char *const scripts[] = {START WAIT(9000) IN("TAPPING"),
                                   scratch_text(START "%s" IN("FOUND"), steady_tapping())};
    for (size_t i = 0; i < G_N_ELEMENTS(scripts); i++) {
        write_settings("device = Earbuds", 0, 0);
        const run *result = walk_with(scratch_text("%s" PRESS("coin") WAIT(500) IN("MENU")
                                                       IS("device", "Speakers") OFFSETS(0, 0),
                                                   scripts[i]),
                                      ARGS("--plugins", build_path("tests/calibration"), "--screen",
                                           "fickle", "--fps", "10"));
        assert_contains(text_at(state_at(result, -1), "speech"), "output changed");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(both_offsets_are_found_from_any_starting_offsets),
        scratch_test(a_calibrated_player_hits_on_time_and_sees_what_he_hears),
        scratch_test(only_the_clicks_are_heard),
        scratch_test(the_settings_lead_to_the_tests_and_back),
        scratch_test(leaving_midway_changes_nothing),
        scratch_test(tapping_on_past_the_end_answers_nothing),
        scratch_test(poor_tapping_gives_a_reason_and_nothing_to_keep),
        scratch_test(silent_clicks_are_refused),
        scratch_test(the_audio_offset_is_kept_for_the_output_on_show),
        scratch_test(a_change_of_output_stops_the_test),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
