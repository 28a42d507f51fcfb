/* Sounds placed at frames of the song. For one thread at a time. A zeroed schedule is empty. */
#ifndef HOST_AUDIO_SCHEDULE_H
#define HOST_AUDIO_SCHEDULE_H

#include "services/audio/sound.h"

typedef struct schedule {
    GArray *parts; /* one for each distinct sound */
} schedule;

typedef struct schedule_request {
    audio_sound *sound; /* a reference */
    int64_t frame;
    float gain;
} schedule_request;

/* Adds the array's requests from index `first` on, and empties it. */
void schedule_take(schedule *self, GArray *requests, guint first);
void schedule_clear(schedule *self);
/* Writes what sounds from frame `first` on, with the tails of sounds that began earlier.
 * `first` is a frame of the stream, which plays the song at `speed`. */
void schedule_render(schedule *self, double speed, int64_t first, mix_frame *out, int count);

#endif
