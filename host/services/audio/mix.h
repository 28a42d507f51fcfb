/* The one format that the engine mixes in. Files are converted to it as they are read, because
 * OpenAL's resampler rounds its step and would let a 44.1 kHz song drift from its notes. */
#ifndef HOST_AUDIO_MIX_H
#define HOST_AUDIO_MIX_H

#include <glib.h>
#include <math.h>
#include <stdint.h>

enum { MIX_RATE = 48000, MIX_MAX_GAIN = 16 };

typedef struct mix_frame {
    float left, right;
} mix_frame;

/* Holds a caller's time within thirty years of zero, so that no sum of times overflows. */
static inline int64_t mix_bounded_us(int64_t us) {
    const int64_t limit = 1000000000000000;
    return CLAMP(us, -limit, limit);
}

/* Turns a caller's volume, even NaN, into one that OpenAL accepts. */
static inline float mix_bounded_gain(float volume) {
    return volume > 0 ? fminf(volume, MIX_MAX_GAIN) : 0;
}

/* Where a time or a frame of the song's file falls in the stream that plays it at that speed. */
static inline int64_t mix_stretched(int64_t place, double speed) {
    return llround((double)place / speed);
}

static inline int64_t mix_frames(int64_t us) {
    return llround((double)us * MIX_RATE / G_USEC_PER_SEC);
}

static inline int64_t mix_us(int64_t frames) {
    return llround((double)frames * G_USEC_PER_SEC / MIX_RATE);
}

#endif
