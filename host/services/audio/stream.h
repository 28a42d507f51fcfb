/* The song's queue on the device. Music and scheduled sounds are two sources that start on the
 * same sample and so stay in step, which lets the music's gain change without queueing anew.
 * Any thread may call these. Without a device they do nothing. */
#ifndef HOST_AUDIO_STREAM_H
#define HOST_AUDIO_STREAM_H

#include "services/audio/mix.h"

#include <stdbool.h>

/* A third of a second in all: inside the half second by which sounds must be scheduled ahead. */
enum { STREAM_BLOCK_FRAMES = 1024, STREAM_BLOCKS = 16 };

typedef struct stream_block {
    mix_frame music[STREAM_BLOCK_FRAMES];
    mix_frame sounds[STREAM_BLOCK_FRAMES];
} stream_block;

typedef struct stream_reading {
    bool attached;
    bool playing;         /* false too once it has run dry or the device has changed */
    int64_t mixed_frames; /* since stream_start() */
    int64_t heard_us;     /* the stream's time that is being heard */
    int64_t latency_us;   /* until the next frame to be mixed is heard */
    int64_t at_us;        /* when this was so, by g_get_monotonic_time() */
} stream_reading;

/* Bracket the life of the current OpenAL context. */
void stream_attach(void);
void stream_detach(void);

/* Stops, and drops what is queued. */
void stream_clear(void);
/* How many blocks may be queued now. */
int stream_room(void);
void stream_queue(const stream_block *block);
/* What was queued first is that frame of the stream. */
void stream_start(int64_t first_frame);
void stream_set_gains(float music, float sounds);
stream_reading stream_read(void);

#endif
