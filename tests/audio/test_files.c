/* Every format and rate comes out at the right time, and bad files are explained. */
#include "audio/rig.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define VORBIS (SF_FORMAT_OGG | SF_FORMAT_VORBIS)
#define OPUS (SF_FORMAT_OGG | SF_FORMAT_OPUS)
#define MP3 (SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III)
#define FLAC (SF_FORMAT_FLAC | SF_FORMAT_PCM_16)

/* From two seconds on, the sweep shifted by one frame is wrong by more than either. */
static const double lossless_error = 0.002, lossy_error = 0.06;

/* Plays the file from its start, and then from places ahead and behind, the last second too. */
static void assert_plays_in_time(const char *path, double tolerance) {
    static const int64_t starts_us[] = {0, 4321000, 1000125, 2500000, 5400000, 50000, 3333333};
    const int64_t stretch_us = 500 * MS;
    const int count = G_N_ELEMENTS(starts_us);
    rig_start_recording();
    audio_song_open(path, 0, 1);
    for (int i = 0; i < count; i++) {
        audio_advance(i * stretch_us);
        audio_song_seek(starts_us[i]);
        audio_song_play(0);
    }
    wave mix = rig_finish_recording(count * stretch_us);
    assert_int_equal(rig_message_count(), 0);
    for (int i = 0; i < count; i++) {
        double error = rig_sweep_error(mix, i * stretch_us, (i + 1) * stretch_us, starts_us[i]);
        if (!(error < tolerance))
            fail_msg("%s from %d us is wrong by %g", path, (int)starts_us[i], error);
    }
}

static void lossless_files_of_any_rate_play_in_time(void **state G_GNUC_UNUSED) {
    static const int rates[] = {8000, 22050, 44100, 44101, 48000, 96000};
    for (size_t i = 0; i < G_N_ELEMENTS(rates); i++)
        assert_plays_in_time(rig_sweep_file("a.wav", (wave_format){FLOAT_WAV, rates[i], 2}, 6),
                             lossless_error);
    assert_plays_in_time(rig_sweep_file("a.flac", (wave_format){FLAC, 44100, 2}, 6),
                         lossless_error);
}

static void lossy_files_play_in_time(void **state G_GNUC_UNUSED) {
    assert_plays_in_time(rig_sweep_file("44.ogg", (wave_format){VORBIS, 44100, 2}, 6), lossy_error);
    assert_plays_in_time(rig_sweep_file("48.ogg", (wave_format){VORBIS, 48000, 2}, 6), lossy_error);
    assert_plays_in_time(rig_sweep_file("a.opus", (wave_format){OPUS, 48000, 2}, 6), lossy_error);
    assert_plays_in_time(rig_sweep_file("44.mp3", (wave_format){MP3, 44100, 2}, 6), lossy_error);
    assert_plays_in_time(rig_sweep_file("48.mp3", (wave_format){MP3, 48000, 2}, 6), lossy_error);
}

static void a_file_is_known_by_its_content(void **state G_GNUC_UNUSED) {
    assert_plays_in_time(rig_sweep_file("太鼓 %s.ogg", (wave_format){MP3, 44100, 2}, 6),
                         lossy_error);
}

static GString *read_bytes(const char *path) {
    g_autofree char *bytes = NULL;
    gsize size = 0;
    assert_true(g_file_get_contents(path, &bytes, &size, NULL));
    return g_string_new_len(bytes, (gssize)size);
}

static void write_bytes(const char *path, const GString *bytes) {
    assert_true(g_file_set_contents(path, bytes->str, (gssize)bytes->len, NULL));
}

/* Puts an ID3 tag of 42 bytes, and then some padding, before the sweep. */
static const char *tagged_file(const char *name, int encoding, int padding) {
    static const char tag_and_padding[300] = "ID3\3\0\0\0\0\0\x20";
    const char *path = rig_sweep_file(name, (wave_format){encoding, 44100, 2}, 6);
    g_autoptr(GString) bytes = read_bytes(path);
    g_string_prepend_len(bytes, tag_and_padding, 42 + padding);
    write_bytes(path, bytes);
    return path;
}

static void tags_and_padding_are_skipped(void **state G_GNUC_UNUSED) {
    assert_plays_in_time(tagged_file("a.mp3", MP3, 0), lossy_error);
    assert_plays_in_time(tagged_file("a.mp3", MP3, 250), lossy_error);
    assert_plays_in_time(tagged_file("a.flac", FLAC, 0), lossless_error);
    assert_plays_in_time(tagged_file("a.ogg", VORBIS, 0), lossy_error);
}

/* Busy for a moment and then silent, so that a length guessed from the first frame is far short. */
static double noise_then_sweep(double seconds, int channel) {
    if (seconds < 0.5)
        return fmod(seconds * seconds * 1e9 * (channel + 1.3), 1) - 0.5;
    return seconds < 19 ? 0 : rig_sweep(seconds, channel);
}

static void an_mp3_that_states_no_length_plays_to_its_end(void **state G_GNUC_UNUSED) {
    const char *path = scratch_path("a.mp3");
    wave_write(path, (wave_format){MP3, 48000, 2}, 20, noise_then_sweep);
    g_autoptr(GString) bytes = read_bytes(path);
    const char *header = memmem(bytes->str, bytes->len, "Xing", 4);
    assert_non_null(header);
    const char *second_frame = memmem(header, bytes->len - (header - bytes->str), bytes->str, 2);
    assert_non_null(second_frame);
    write_bytes(path, g_string_erase(bytes, 0, second_frame - bytes->str));
    rig_start((audio_config){.virtual_time = true});
    audio_sound *sound = audio_sound_load(path, NULL);
    assert_non_null(sound);
    assert_in_range(audio_sound_length_us(sound), 20 * SECOND, 20100 * MS);
    audio_sound_unref(sound);
}

static wave record_song(const char *path, int64_t length_us) {
    rig_start_recording();
    audio_song_open(path, 0, 1);
    audio_song_play(0);
    return rig_finish_recording(length_us);
}

static double level_by_channel(double seconds G_GNUC_UNUSED, int channel) {
    return 0.02 * (channel + 1);
}

static void mono_and_surround_become_stereo(void **state G_GNUC_UNUSED) {
    wave_write(scratch_path("a.wav"), (wave_format){FLOAT_WAV, MIX_RATE, 1}, 1, level_by_channel);
    mix_frame mono = record_song(scratch_path("a.wav"), SECOND).frames[1000];
    assert_float_equal(mono.left, 0.02, 1e-4);
    assert_float_equal(mono.right, 0.02, 1e-4);

    wave_write(scratch_path("a.wav"), (wave_format){FLOAT_WAV, MIX_RATE, 6}, 1, level_by_channel);
    mix_frame surround = record_song(scratch_path("a.wav"), SECOND).frames[1000];
    assert_float_equal(surround.left, (0.02 + (0.06 + 0.10) * M_SQRT1_2), 1e-4);
    assert_float_equal(surround.right, (0.04 + (0.06 + 0.12) * M_SQRT1_2), 1e-4);
}

static double sweep_after_nonsense(double seconds, int channel) {
    return seconds < 0.1 ? (channel ? NAN : 1e30) : rig_sweep(seconds, channel);
}

static void samples_that_are_not_numbers_spoil_nothing_else(void **state G_GNUC_UNUSED) {
    wave_write(scratch_path("a.wav"), (wave_format){FLOAT_WAV, 44100, 2}, 1, sweep_after_nonsense);
    wave mix = record_song(scratch_path("a.wav"), SECOND);
    assert_true(rig_sweep_error(mix, 200 * MS, 900 * MS, 200 * MS) < lossless_error);
}

/* As a song with nobody recording, and as a sound. */
static void assert_refused(const char *path, const char *cause) {
    rig_start((audio_config){.virtual_time = true});
    audio_song_open(path, 0, 1);
    assert_false(audio_song_loading());
    audio_song_play(0);
    audio_advance(SECOND);
    assert_int_equal(audio_song_time(SECOND), SECOND);
    rig_assert_one_message(path, cause);
    g_autoptr(GError) error = NULL;
    assert_null(audio_sound_load(path, &error));
    assert_non_null(strstr(error->message, cause));
    rig_stop();
}

static void unreadable_files_name_the_cause(void **state G_GNUC_UNUSED) {
    const char *path = scratch_path("bad.mp3");
    assert_refused(path, "No such file");
    assert_refused(scratch_path("."), "not a file");
    assert_int_equal(mkfifo(scratch_path("pipe.ogg"), 0600), 0);
    assert_refused(scratch_path("pipe.ogg"), "not a file");
    assert_true(g_file_set_contents(path, "", -1, NULL));
    assert_refused(path, "empty");
    assert_true(g_file_set_contents(path, "<html><title>404 Not Found</title></html>", -1, NULL));
    assert_refused(path, "not Ogg, Opus, MP3, FLAC or WAV");
    assert_int_equal(truncate(rig_sweep_file("a.ogg", (wave_format){VORBIS, 44100, 2}, 1), 100), 0);
    assert_refused(scratch_path("a.ogg"), "damaged");
    assert_refused(rig_sweep_file("a.wav", (wave_format){FLOAT_WAV, 44100, 2}, 0), "no audio");
    assert_refused(rig_sweep_file("a.wav", (wave_format){FLOAT_WAV, 44100, 9}, 0.1), "8 channels");
    assert_refused(rig_sweep_file("a.wav", (wave_format){FLOAT_WAV, 10, 1}, 1), "sample rate");
}

static void a_file_cut_short_plays_what_there_is_and_says_so(void **state G_GNUC_UNUSED) {
    static const int encodings[] = {FLAC, MP3, VORBIS, OPUS, FLOAT_WAV};
    for (size_t i = 0; i < G_N_ELEMENTS(encodings); i++) {
        const char *path = rig_sweep_file("cut", (wave_format){encodings[i], 48000, 2}, 12);
        struct stat status;
        assert_int_equal(stat(path, &status), 0);
        assert_int_equal(truncate(path, status.st_size / 2), 0);
        wave mix = record_song(path, 12 * SECOND);
        assert_true(rig_sweep_error(mix, 0, 2 * SECOND, 0) < lossy_error);
        assert_float_equal(mix.frames[mix_frames(10 * SECOND)].left, 0, 0);
        rig_assert_one_message(path, "cut short at 0:0");
    }
}

static void music_keeps_its_time_after_a_damaged_ogg_page(void **state G_GNUC_UNUSED) {
    const char *path = rig_sweep_file("a.ogg", (wave_format){VORBIS, 48000, 2}, 12);
    g_autoptr(GString) bytes = read_bytes(path);
    bytes->str[bytes->len / 2] ^= 1;
    write_bytes(path, bytes);
    wave mix = record_song(path, 12 * SECOND);
    assert_true(rig_sweep_error(mix, 0, 12 * SECOND, 0) > lossy_error);
    assert_true(rig_sweep_error(mix, 10 * SECOND, 12 * SECOND, 10 * SECOND) < lossy_error);
}

static void a_sound_may_last_a_minute(void **state G_GNUC_UNUSED) {
    const wave_format small = {FLOAT_WAV, 4000, 1};
    rig_start((audio_config){.virtual_time = true});
    audio_sound *sound = audio_sound_load(rig_sweep_file("a.wav", small, 60), NULL);
    assert_non_null(sound);
    assert_int_equal(audio_sound_length_us(sound), 60 * SECOND);
    audio_sound_unref(sound);
    g_autoptr(GError) error = NULL;
    assert_null(audio_sound_load(rig_sweep_file("a.wav", small, 61), &error));
    assert_non_null(strstr(error->message, "60 seconds at most"));
}

static void a_recording_that_cannot_be_written_is_refused(void **state G_GNUC_UNUSED) {
    g_autoptr(GError) error = NULL;
    const char *path = scratch_path("missing/mix.wav");
    assert_false(audio_start(&(audio_config){.virtual_time = true, .record_path = path}, &error));
    assert_non_null(strstr(error->message, path));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(lossless_files_of_any_rate_play_in_time),
        RIG_TEST(lossy_files_play_in_time),
        RIG_TEST(a_file_is_known_by_its_content),
        RIG_TEST(tags_and_padding_are_skipped),
        RIG_TEST(an_mp3_that_states_no_length_plays_to_its_end),
        RIG_TEST(mono_and_surround_become_stereo),
        RIG_TEST(samples_that_are_not_numbers_spoil_nothing_else),
        RIG_TEST(unreadable_files_name_the_cause),
        RIG_TEST(a_file_cut_short_plays_what_there_is_and_says_so),
        RIG_TEST(music_keeps_its_time_after_a_damaged_ogg_page),
        RIG_TEST(a_sound_may_last_a_minute),
        RIG_TEST(a_recording_that_cannot_be_written_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
