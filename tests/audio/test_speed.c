/* In recorded mixes, the music, scheduled sounds and the clock agree after seeks and at any speed.
 * BACHI_SPEED_SECONDS lengthens the stretch of song that is played at each speed. */
#include "audio/rig.h"

#include <stdlib.h>

enum { BEAT_US = 370 * MS, OFFSET_US = 120 * MS, TONE_HZ = 440, MAX_LEGS = 16 };

/* A quiet tone with a click on each beat, on the left only. */
static double music(double seconds, int channel) {
    const double half_width = 0.0005;
    if (channel != 0)
        return 0;
    double from_beat = remainder(seconds, (double)BEAT_US / SECOND);
    double click = fabs(from_beat) < half_width ? 1 + cos(M_PI * from_beat / half_width) : 0;
    return 0.3 * click + 0.03 * sin(2 * M_PI * TONE_HZ * seconds);
}

/* On the right only, and loudest at its start. */
static double drum(double seconds, int channel) {
    return channel == 1 ? 0.3 * exp(-seconds * 2000) : 0;
}

/* A stretch of the recording over which the clock ran straight. */
typedef struct leg {
    int64_t from_us, to_us, song_us;
    double speed;
} leg;

static struct {
    int64_t now_us;
    leg legs[MAX_LEGS];
    int leg_count;
} take;

static const char *write_song(int encoding, int rate, int seconds) {
    wave_write(scratch_path("song"), (wave_format){encoding, rate, 2}, seconds, music);
    return scratch_path("song");
}

static void start_take(const char *song, int seconds) {
    take.now_us = take.leg_count = 0;
    wave_write(scratch_path("drum.wav"), (wave_format){FLOAT_WAV, MIX_RATE, 2}, 0.005, drum);
    rig_start_recording();
    audio_set_offset(OFFSET_US, false);
    audio_song_open(song, 0, 1);
    audio_sound *sound = audio_sound_load(scratch_path("drum.wav"), NULL);
    for (int64_t beat_us = 0; beat_us < (int64_t)seconds * SECOND; beat_us += BEAT_US)
        audio_schedule(sound, beat_us, 1);
    audio_sound_unref(sound);
}

/* Changes the speed, and lets that much real time pass. */
static void play_leg(double speed, int64_t real_us) {
    int64_t song_us = audio_song_time(take.now_us);
    audio_song_speed(speed);
    assert_int_equal(audio_song_time(take.now_us), song_us);
    audio_song_play(0);
    assert_true(take.leg_count < MAX_LEGS);
    take.legs[take.leg_count++] = (leg){take.now_us, take.now_us + real_us, song_us, speed};
    take.now_us += real_us;
    audio_advance(take.now_us);
    assert_int_equal(audio_song_time(take.now_us), song_us + llround((double)real_us * speed));
}

/* The time of the loudest frame near `around_us`. */
static int64_t peak_us(wave mix, int64_t around_us, int64_t reach_us, bool right) {
    int64_t peak = 0;
    float loudest = 0;
    for (int64_t i = mix_frames(around_us - reach_us); i < mix_frames(around_us + reach_us); i++) {
        float level = fabsf(right ? mix.frames[i].right : mix.frames[i].left);
        peak = level > loudest ? i : peak;
        loudest = fmaxf(level, loudest);
    }
    assert_true(loudest > 0.08);
    return mix_us(peak);
}

static double pitch_hz(wave mix, int64_t from_us, int64_t to_us) {
    int64_t first = 0, last = 0;
    int rises = 0;
    for (int64_t i = mix_frames(from_us); i < mix_frames(to_us); i++) {
        if (mix.frames[i - 1].left < 0 && mix.frames[i].left >= 0) {
            first = rises++ ? first : i;
            last = i;
        }
    }
    return (rises - 1) * (double)MIX_RATE / (double)(last - first);
}

/* Ends the take. Each beat's drum leaves the offset before the clock says so, its click is within
 * `limit_ms` of the drum, and the tone between the beats has its pitch. */
static void assert_in_step(const char *name, double limit_ms) {
    enum { REACH_US = 50 * MS };
    wave mix = rig_finish_recording(take.now_us + SECOND / 2);
    double earliest_ms = INFINITY, latest_ms = -INFINITY, worst_cents = 0;
    for (const leg *each = take.legs; each < take.legs + take.leg_count; each++) {
        int beats = 0;
        for (int64_t beat_us = each->song_us / BEAT_US * BEAT_US;; beat_us += BEAT_US) {
            int64_t due_us =
                each->from_us + mix_stretched(beat_us - each->song_us, each->speed) - OFFSET_US;
            if (due_us > each->to_us - 4L * REACH_US)
                break;
            if (due_us < each->from_us + REACH_US)
                continue;
            int64_t drum_us = peak_us(mix, due_us, REACH_US, true);
            assert_true(llabs(drum_us - due_us) <= mix_us(2));
            double gap_ms = (double)(peak_us(mix, due_us, REACH_US, false) - drum_us) / MS;
            earliest_ms = fmin(earliest_ms, gap_ms);
            latest_ms = fmax(latest_ms, gap_ms);
            double hz = pitch_hz(mix, due_us + 2L * REACH_US, due_us + 4L * REACH_US);
            worst_cents = fmax(worst_cents, fabs(1200 * log2(hz / TONE_HZ)));
            beats++;
        }
        assert_true(beats > 0);
    }
    print_message("%s: music from %+.2f to %+.2f ms of the drum; pitch within %.1f cents\n", name,
                  earliest_ms, latest_ms, worst_cents);
    assert_true(earliest_ms >= -limit_ms && latest_ms <= limit_ms);
    assert_true(worst_cents < 10);
    assert_int_equal(rig_message_count(), 0);
}

static void every_format_keeps_in_step_after_seeks(void **state G_GNUC_UNUSED) {
    enum { SECONDS = 8, SEEKS = 12 };
    const struct {
        const char *name;
        int encoding;
    } formats[] = {{"Ogg", SF_FORMAT_OGG | SF_FORMAT_VORBIS},
                   {"MP3", SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III},
                   {"WAV", SF_FORMAT_WAV | SF_FORMAT_PCM_16}};
    g_autoptr(GRand) random = g_rand_new_with_seed(7);
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(formats); i++) {
        int rate = i % 2 ? 48000 : 44100;
        start_take(write_song(formats[i / 2].encoding, rate, SECONDS), SECONDS);
        for (int seek = 0; seek < SEEKS; seek++) {
            audio_song_seek(g_rand_int_range(random, 0, (SECONDS - 1) * SECOND));
            play_leg(1, 700L * MS);
        }
        assert_in_step(scratch_text("%s at %d Hz", formats[i / 2].name, rate), 2);
    }
}

static void each_speed_keeps_in_step_late_in_a_long_song(void **state G_GNUC_UNUSED) {
    enum { START_SECONDS = 200 };
    const char *asked = g_getenv("BACHI_SPEED_SECONDS");
    int played = asked ? (int)strtol(asked, NULL, 10) : 4, seconds = START_SECONDS + played + 1;
    const char *song = write_song(SF_FORMAT_WAV | SF_FORMAT_PCM_16, 11025, seconds);
    const double speeds[] = {0.5, 0.8, 1.5};
    for (size_t i = 0; i < G_N_ELEMENTS(speeds); i++) {
        start_take(song, seconds);
        audio_song_speed(speeds[i]);
        audio_song_seek((int64_t)START_SECONDS * SECOND);
        play_leg(speeds[i], mix_stretched((int64_t)played * SECOND, speeds[i]));
        assert_in_step(scratch_text("%gx", speeds[i]), 10);
    }
}

static void the_speed_changes_in_play_and_outlasts_pauses_and_seeks(void **state G_GNUC_UNUSED) {
    start_take(write_song(FLOAT_WAV, 44100, 8), 8);
    const double speeds[] = {0.6, 1.3, 1, 0.55, 1.1, 0.9};
    for (size_t i = 0; i < G_N_ELEMENTS(speeds); i++)
        play_leg(speeds[i], SECOND);
    audio_song_pause();
    play_leg(0.7, SECOND);
    audio_song_seek(-200L * MS);
    audio_song_play(0);
    audio_advance(take.now_us += SECOND);
    assert_int_equal(audio_song_time(take.now_us), 500 * MS);
    play_leg(0.7, SECOND);
    assert_in_step("Changing", 10);
}

static void back_at_normal_speed_the_file_plays_untouched(void **state G_GNUC_UNUSED) {
    rig_start_recording();
    audio_song_open(rig_sweep_file("a.wav", (wave_format){FLOAT_WAV, MIX_RATE, 2}, 2), 0, 1);
    audio_song_speed(0.5);
    audio_song_play(0);
    audio_advance(SECOND);
    audio_song_speed(1);
    wave mix = rig_finish_recording(2L * SECOND);
    assert_true(rig_sweep_error(mix, 1010L * MS, 2L * SECOND, 510L * MS) < 0.001);
}

static int64_t song_us_in_a_second(void) {
    int64_t before_us = audio_song_time(take.now_us);
    audio_song_play(0);
    audio_advance(take.now_us += SECOND);
    return audio_song_time(take.now_us) - before_us;
}

static void the_speed_is_bounded_and_ends_with_the_song(void **state G_GNUC_UNUSED) {
    take.now_us = 0;
    rig_start((audio_config){.virtual_time = true});
    const double asked_and_given[][2] = {{-1, 0.5}, {NAN, 1}, {INFINITY, 1.5}, {0, 0.5}};
    for (size_t i = 0; i < G_N_ELEMENTS(asked_and_given); i++) {
        audio_song_speed(asked_and_given[i][0]);
        assert_int_equal(song_us_in_a_second(), llround(asked_and_given[i][1] * SECOND));
    }
    audio_song_open(NULL, 0, 1);
    assert_int_equal(song_us_in_a_second(), SECOND);

    audio_song_seek(1);
    audio_song_play(SECOND / 2); /* real time, whatever the speed becomes */
    audio_song_speed(1.5);
    assert_int_equal(audio_song_time(take.now_us), 1);
    assert_int_equal(song_us_in_a_second(), 750 * MS);
}

static void another_devices_offset_moves_the_audio_and_not_the_clock(void **state G_GNUC_UNUSED) {
    start_take(write_song(FLOAT_WAV, MIX_RATE, 3), 3);
    audio_set_offset(-300L * MS, true);
    audio_song_speed(0.8);
    assert_int_equal(song_us_in_a_second(), 800 * MS);
    audio_set_offset(OFFSET_US, true);
    assert_int_equal(audio_song_time(take.now_us), 800 * MS);
    play_leg(0.8, SECOND);
    assert_in_step("Another offset", 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(every_format_keeps_in_step_after_seeks),
        RIG_TEST(each_speed_keeps_in_step_late_in_a_long_song),
        RIG_TEST(the_speed_changes_in_play_and_outlasts_pauses_and_seeks),
        RIG_TEST(back_at_normal_speed_the_file_plays_untouched),
        RIG_TEST(the_speed_is_bounded_and_ends_with_the_song),
        RIG_TEST(another_devices_offset_moves_the_audio_and_not_the_clock),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
