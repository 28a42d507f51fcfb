/* How the engine uses an OpenAL source. */
#ifndef HOST_AUDIO_SOURCE_H
#define HOST_AUDIO_SOURCE_H

#include "services/audio/mix.h"

#include <AL/al.h>
#include <AL/alext.h>
#include <stdbool.h>

/* A source whose two channels go straight to the speakers. */
static inline ALuint source_new(void) {
    ALuint source = 0;
    alGenSources(1, &source);
    alSourcei(source, AL_DIRECT_CHANNELS_SOFT, AL_TRUE);
    alSourcef(source, AL_MAX_GAIN, MIX_MAX_GAIN);
    return source;
}

static inline bool source_playing(ALuint source) {
    ALint state = AL_STOPPED;
    alGetSourcei(source, AL_SOURCE_STATE, &state);
    return state == AL_PLAYING;
}

/* Stops the source and takes its buffers from it. */
static inline void source_empty(ALuint source) {
    alSourceRewind(source);
    alSourcei(source, AL_BUFFER, 0);
}

#endif
