/* Sounds placed at frames of the song. For one thread at a time. A zeroed schedule is empty. */
#ifndef HOST_AUDIO_SCHEDULE_H
#define HOST_AUDIO_SCHEDULE_H

#include "services/audio/sound.h"

typedef struct schedule {
    GArray *parts; /* one for each distinct sound */
} schedule;

void schedule_add(schedule *self, audio_sound *sound, int64_t frame, float gain);
/* Moves all of `from` into `self`. */
void schedule_take(schedule *self, schedule *from);
void schedule_clear(schedule *self);
/* Writes what sounds from frame `first` on, with the tails of sounds that began earlier.
 * `first` is a frame of the stream, which plays the song at `speed`. */
void schedule_render(schedule *self, double speed, int64_t first, mix_frame *out, int count);

#endif
