#include "recording.h"

#include "support/run.h"

#include <ebur128.h>
#include <math.h>
#include <sndfile.h>

recording recording_read(const char *path) {
    SF_INFO format = {0};
    SNDFILE *file = sf_open(path, SFM_READ, &format);
    if (!file)
        fail_msg("%s: %s", path, sf_strerror(NULL));
    assert_int_equal(format.samplerate, RECORDING_RATE);
    assert_in_range(format.channels, 1, 2);
    recording sound = {.samples = scratch_keep(g_new(float, 2 * format.frames), g_free)};
    sound.frames = sf_readf_float(file, sound.samples, format.frames);
    sf_close(file);
    assert_true(sound.frames > 0);
    if (format.channels == 1)
        for (int64_t i = 2 * sound.frames - 1; i > 0; i--)
            sound.samples[i] = sound.samples[i / 2];
    return sound;
}

void recording_add(recording mix, recording sound, int64_t time_us, double gain) {
    const int64_t start = 2 * (time_us * RECORDING_RATE / G_USEC_PER_SEC);
    const int64_t end = MIN(start + 2 * sound.frames, 2 * mix.frames);
    for (int64_t i = MAX(start, 0); i < end; i++)
        mix.samples[i] += sound.samples[i - start] * (float)gain;
}

double recording_lufs(recording sound) {
    ebur128_state *meter = ebur128_init(2, RECORDING_RATE, EBUR128_MODE_I);
    assert_non_null(meter);
    double lufs = 0;
    assert_int_equal(ebur128_add_frames_float(meter, sound.samples, sound.frames), EBUR128_SUCCESS);
    assert_int_equal(ebur128_loudness_global(meter, &lufs), EBUR128_SUCCESS);
    ebur128_destroy(&meter);
    return lufs;
}

double recording_peak(recording sound) {
    float peak = 0;
    for (int64_t i = 0; i < 2 * sound.frames; i++) {
        const float size = fabsf(sound.samples[i]);
        peak = MAX(peak, size);
    }
    return peak;
}
