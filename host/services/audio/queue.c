#include "services/audio/queue.h"

void queue_open(queue *self) {
    *self = (queue){.source = source_new()};
    alGenBuffers(STREAM_BLOCKS, self->buffers);
}

void queue_close(queue *self) {
    alDeleteSources(1, &self->source);
    alDeleteBuffers(STREAM_BLOCKS, self->buffers);
}

void queue_clear(queue *self) {
    source_empty(self->source);
    self->added = self->retired = 0;
}

int queue_room(queue *self) {
    ALint played = 0;
    alGetSourcei(self->source, AL_BUFFERS_PROCESSED, &played);
    ALuint retired[STREAM_BLOCKS];
    if (played > 0)
        alSourceUnqueueBuffers(self->source, played, retired);
    self->retired += played;
    return STREAM_BLOCKS - (int)(self->added - self->retired);
}

void queue_add(queue *self, const mix_frame block[STREAM_BLOCK_FRAMES]) {
    ALuint buffer = self->buffers[self->added++ % STREAM_BLOCKS];
    alBufferData(buffer, AL_FORMAT_STEREO_FLOAT32, block, STREAM_BLOCK_FRAMES * sizeof *block,
                 MIX_RATE);
    alSourceQueueBuffers(self->source, 1, &buffer);
}
