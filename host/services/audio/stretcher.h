/* Plays audio at another speed with its pitch kept. Frame N of the result is frame N * speed of the
 * source. For one thread at a time. */
#ifndef HOST_AUDIO_STRETCHER_H
#define HOST_AUDIO_STRETCHER_H

#include "services/audio/mix.h"

typedef struct stretcher stretcher;
/* Fills `out` from that frame of the source on, which may be below zero. */
typedef void (*stretcher_source)(int64_t frame, mix_frame *out, int count);

stretcher *stretcher_new(double speed, stretcher_source source);
void stretcher_free(stretcher *self);

/* Call before the first read. Works `ready_frames` ahead, so that reading them takes no time. Costs
 * nothing if it is there already, and little just ahead. */
void stretcher_seek(stretcher *self, int64_t frame, int ready_frames);
void stretcher_read(stretcher *self, mix_frame *out, int count);

#endif
