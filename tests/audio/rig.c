#include "audio/rig.h"

#include <stdatomic.h>
#include <string.h>

static struct {
    bool started;
    wave mix;
    char first_message[1024];
    atomic_int message_count, logged_count;
    double level; /* of the file being written */
} rig;

int rig_tear_down(void **state) {
    if (rig.started)
        rig_stop();
    audio_set_offset(0, false);
    g_clear_pointer(&rig.mix.frames, g_free);
    return scratch_teardown(state);
}

double rig_sweep(double seconds, int channel) {
    const double level = 0.25, start_hz = 300, hz_a_second = 150;
    double turns = seconds * (start_hz + hz_a_second * seconds / 2);
    return level * sin(2 * M_PI * turns + channel);
}

const char *rig_sweep_file(const char *name, wave_format format, double seconds) {
    wave_write(scratch_path(name), format, seconds, rig_sweep);
    return scratch_path(name);
}

static double flat(double seconds G_GNUC_UNUSED, int channel G_GNUC_UNUSED) {
    return rig.level;
}

const char *rig_level_file(const char *name, double level, double seconds) {
    rig.level = level;
    wave_write(scratch_path(name), (wave_format){FLOAT_WAV, MIX_RATE, 1}, seconds, flat);
    return scratch_path(name);
}

audio_sound *rig_flat_sound(int frames) {
    const char *path = rig_level_file("flat.wav", 0.25, (double)frames / MIX_RATE);
    audio_sound *sound = audio_sound_load(path, NULL);
    assert_non_null(sound);
    return sound;
}

static void hear_message(const char *message) {
    if (rig.message_count == 0)
        g_strlcpy(rig.first_message, message, sizeof rig.first_message);
    rig.message_count++;
}

static void hear_log(const char *message G_GNUC_UNUSED) {
    rig.logged_count++;
}

void rig_start(audio_config config) {
    config.on_device_news = config.on_song_error = hear_message;
    config.on_preview_error = hear_log;
    rig.message_count = rig.logged_count = 0;
    rig.started = audio_start(&config, NULL);
    assert_true(rig.started);
}

void rig_stop(void) {
    rig.started = false;
    assert_true(audio_stop(NULL));
}

void rig_start_recording(void) {
    rig_start((audio_config){.virtual_time = true, .record_path = scratch_path("mix.wav")});
}

wave rig_finish_recording(int64_t end_us) {
    audio_advance(end_us);
    rig_stop();
    g_free(rig.mix.frames);
    rig.mix = wave_read(scratch_path("mix.wav"));
    assert_int_equal(rig.mix.count, mix_frames(end_us));
    return rig.mix;
}

double rig_sweep_error(wave mix, int64_t from_us, int64_t to_us, int64_t song_us_at_from) {
    double error = 0, level = 0;
    int64_t song_frame = mix_frames(song_us_at_from);
    for (int64_t i = mix_frames(from_us); i < mix_frames(to_us); i++, song_frame++) {
        double seconds = (double)song_frame / MIX_RATE;
        double left = rig_sweep(seconds, 0), right = rig_sweep(seconds, 1);
        error += pow(mix.frames[i].left - left, 2) + pow(mix.frames[i].right - right, 2);
        level += left * left + right * right;
    }
    return sqrt(error / level);
}

int rig_logged_count(void) {
    return rig.logged_count;
}

int rig_message_count(void) {
    return rig.message_count;
}

void rig_assert_one_message(const char *first, const char *second) {
    assert_int_equal(rig.message_count, 1);
    if (!strstr(rig.first_message, first) || !strstr(rig.first_message, second))
        fail_msg("\"%s\" lacks \"%s\" or \"%s\"", rig.first_message, first, second);
}
