/* Real time, on OpenAL's null driver. These assert order and outcome, never speed. */
#include "audio/rig.h"
#include "services/audio/stream.h"

#include <pthread.h>
#include <stdatomic.h>

#include <AL/al.h>
#include <AL/alc.h>
#include <AL/alext.h>

static int64_t song_now(void) {
    return audio_song_time(g_get_monotonic_time());
}

static const char *start_with_song(void) {
    const char *song = rig_sweep_file("a.wav", (wave_format){FLOAT_WAV, 44100, 2}, 1);
    rig_start((audio_config){.state_dir = scratch_path("state")});
    RIG_AWAIT(audio_device().working);
    audio_song_open(song, -100 * MS, 1);
    return song;
}

/* Asserts on the way that the clock never runs backwards. */
static bool clock_has_passed(int64_t song_us, int64_t *last_us) {
    int64_t now_us = song_now();
    assert_true(now_us >= *last_us);
    *last_us = now_us;
    return now_us > song_us;
}

static void the_clock_waits_runs_and_pauses(void **state G_GNUC_UNUSED) {
    start_with_song();
    RIG_AWAIT(!audio_song_loading());
    int64_t last_us = song_now(), asked_us = g_get_monotonic_time();
    assert_int_equal(last_us, -100 * MS);
    audio_song_play(300 * MS);
    RIG_AWAIT(clock_has_passed(0, &last_us));
    assert_true(g_get_monotonic_time() - asked_us > 350 * MS);
    RIG_AWAIT(clock_has_passed(1200 * MS, &last_us) && stream_read().playing);

    int64_t paused_us = audio_song_pause();
    assert_true(paused_us >= last_us);
    RIG_AWAIT(!stream_read().playing);
    assert_int_equal(song_now(), paused_us);
    audio_song_play(0);
    RIG_AWAIT(clock_has_passed(paused_us + 100 * MS, &last_us));
    audio_song_close();
    assert_int_equal(song_now(), 0);
    assert_int_equal(audio_device().buffer_frames, 384);
    assert_int_equal(rig_message_count(), 0);
}

static void a_device_that_stops_taking_audio_is_replaced(void **state G_GNUC_UNUSED) {
    start_with_song();
    audio_sound *sound = rig_flat_sound(MIX_RATE);
    audio_song_play(0);
    int64_t last_us = song_now();
    RIG_AWAIT(clock_has_passed(0, &last_us));
    audio_play(sound, 1);
    alcDevicePauseSOFT(alcGetContextsDevice(alcGetCurrentContext()));

    RIG_AWAIT(clock_has_passed(500 * MS, &last_us) && rig_message_count() > 0);
    rig_assert_one_message("lost", "silence");
    audio_play(sound, 1);
    RIG_AWAIT(clock_has_passed(0, &last_us) && audio_device().working && stream_read().playing);
    assert_int_equal(rig_message_count(), 2);
    audio_play(sound, 1);
    audio_sound_unref(sound);
}

/* Whether the device plays the place in the stream that is due at that speed. */
static bool audio_is_with_clock(double speed) {
    stream_reading device = stream_read();
    return device.playing &&
           llabs(device.heard_us - mix_stretched(audio_song_time(device.at_us), speed)) < 10L * MS;
}

static void the_speed_changes_in_play_and_outlasts_the_device(void **state G_GNUC_UNUSED) {
    start_with_song();
    assert_string_equal(audio_device_name(), "No Output");
    audio_song_play(0);
    int64_t last_us = song_now();
    RIG_AWAIT(clock_has_passed(200L * MS, &last_us));
    audio_song_speed(1.5);
    RIG_AWAIT(clock_has_passed(0, &last_us) && audio_is_with_clock(1.5));
    audio_song_speed(0.5);
    RIG_AWAIT(clock_has_passed(0, &last_us) && audio_is_with_clock(0.5));
    audio_choose_device("Unplugged");
    RIG_AWAIT(clock_has_passed(0, &last_us) && rig_message_count() > 0);
    RIG_AWAIT(clock_has_passed(0, &last_us) && audio_is_with_clock(0.5));
    assert_string_equal(audio_device_name(), "No Output");
    audio_choose_device(NULL);
}

static bool a_source_plays(void) {
    enum { MOST_SOURCES = 256 }; /* OpenAL Soft numbers them from 1 */
    ALint state = AL_STOPPED;
    for (ALuint source = 1; source <= MOST_SOURCES && state != AL_PLAYING; source++)
        if (alIsSource(source))
            alGetSourcei(source, AL_SOURCE_STATE, &state);
    return state == AL_PLAYING;
}

static void music_comes_back_with_the_device(void **state G_GNUC_UNUSED) {
    const char *path = start_with_song();
    assert_false(a_source_plays());
    audio_music(&(audio_music_file){.path = path}, 1, 100 * MS);
    RIG_AWAIT(a_source_plays());
    alcDevicePauseSOFT(alcGetContextsDevice(alcGetCurrentContext()));
    RIG_AWAIT(rig_message_count() == 2 && a_source_plays());
    audio_music(NULL, 0, 100 * MS);
    RIG_AWAIT(!a_source_plays());
}

static void the_last_of_a_flood_of_previews_plays(void **state G_GNUC_UNUSED) {
    const char *path = start_with_song(), *missing = scratch_path("missing.ogg");
    for (int round = 0; round < 1000; round++) {
        audio_song_preview(round % 2 ? path : missing, (int64_t)round * SECOND, 1);
        assert_false(audio_song_loading());
        audio_song_fade(0.5f, 10 * MS);
        g_usleep(round % 3 * 100UL);
    }
    audio_song_preview(path, 2000L * SECOND, 1);
    RIG_AWAIT(stream_read().heard_us > 2000L * SECOND);
    assert_int_equal(rig_message_count(), 0);
}

static void a_missing_song_is_reported_and_plays_in_silence(void **state G_GNUC_UNUSED) {
    rig_start((audio_config){0});
    audio_song_open(scratch_path("missing.ogg"), 0, 1);
    audio_song_play(0);
    RIG_AWAIT(rig_message_count() > 0 && song_now() > 100 * MS);
    assert_false(audio_song_loading());
    rig_assert_one_message("missing.ogg", "No such file");
}

static atomic_bool drummers_stop;

static void *drum(void *path) {
    while (!drummers_stop) {
        audio_sound *sound = audio_sound_load(path, NULL);
        audio_play(sound, 1);
        audio_schedule(sound, song_now() + SECOND, 1);
        audio_sound_unref(sound);
        g_usleep(MS);
    }
    return NULL;
}

static void any_thread_may_call_anything(void **state G_GNUC_UNUSED) {
    const char *song = start_with_song();
    const char *tap = rig_sweep_file("tap.wav", (wave_format){FLOAT_WAV, 44100, 1}, 0.01);
    pthread_t drummers[2];
    for (size_t i = 0; i < G_N_ELEMENTS(drummers); i++)
        assert_int_equal(pthread_create(&drummers[i], NULL, drum, (void *)tap), 0);
    for (int round = 0; round < 200; round++) {
        if (round % 7 == 0)
            audio_song_open(song, 0, 1);
        if (round % 5 == 0)
            audio_unschedule();
        audio_music(&(audio_music_file){.path = song, .version = round % 5}, 1, 5L * MS);
        audio_song_play(0);
        audio_song_speed(0.5 + round % 3 * 0.5);
        audio_song_fade(0.5f, 10 * MS);
        g_usleep(round % 4 * MS);
        audio_song_seek(round * MS);
        g_usleep(round % 2 * MS);
        assert_int_equal(song_now(), round * MS);
    }
    drummers_stop = true;
    for (size_t i = 0; i < G_N_ELEMENTS(drummers); i++)
        pthread_join(drummers[i], NULL);
    assert_int_equal(rig_message_count(), 0);
}

int main(void) {
    g_setenv("ALSOFT_DRIVERS", "null", TRUE);
    const struct CMUnitTest tests[] = {
        RIG_TEST(the_clock_waits_runs_and_pauses),
        RIG_TEST(a_device_that_stops_taking_audio_is_replaced),
        RIG_TEST(the_speed_changes_in_play_and_outlasts_the_device),
        RIG_TEST(music_comes_back_with_the_device),
        RIG_TEST(the_last_of_a_flood_of_previews_plays),
        RIG_TEST(a_missing_song_is_reported_and_plays_in_silence),
        RIG_TEST(any_thread_may_call_anything),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
