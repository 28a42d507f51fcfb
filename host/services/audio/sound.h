/* What the engine's own files know of a sound. */
#ifndef HOST_AUDIO_SOUND_H
#define HOST_AUDIO_SOUND_H

#include "services/audio/audio.h"
#include "services/audio/mix.h"

#include <stdatomic.h>

#define SOUND_FULL_SCALE 32768.0F

/* Every sound is held twice, here and by OpenAL, so it is worth having small. */
struct audio_sound {
    atomic_int references;
    int16_t *samples; /* these four never change */
    int64_t frame_count;
    int channels;       /* 1 if left and right are the same, or else 2 */
    float full_scale;   /* the level of SOUND_FULL_SCALE: a power of two, 1 or more */
    unsigned al_buffer; /* these two belong to voices.c */
    GList link;
    audio_sound *replacement; /* a reference, or NULL */
};

typedef struct sound_frame {
    int16_t left, right;
} sound_frame;

static inline sound_frame sound_frame_at(const audio_sound *sound, int64_t index) {
    const int16_t *first = sound->samples + index * sound->channels;
    return (sound_frame){first[0], first[sound->channels - 1]};
}

/* A new reference to what the sound plays as just now. */
audio_sound *sound_ref_current(audio_sound *sound);

#endif
