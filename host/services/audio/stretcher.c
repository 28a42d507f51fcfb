#include "services/audio/stretcher.h"

#include <rubberband/rubberband-c.h>

enum {
    CHUNK_FRAMES = 512,
    /* Made and dropped before a seek's target, since Rubber Band's first frames fade in. */
    RUN_UP_FRAMES = 2048,
    MAX_SKIPPED_FRAMES = MIX_RATE / 4, /* further ahead, starting anew is quicker */
};

struct stretcher {
    double speed;
    stretcher_source source;
    RubberBandState band; /* NULL before the first seek */
    int64_t position, source_position;
    mix_frame chunk[CHUNK_FRAMES];
    float left[CHUNK_FRAMES], right[CHUNK_FRAMES];
};

stretcher *stretcher_new(double speed, stretcher_source source) {
    stretcher *self = g_new0(stretcher, 1);
    self->speed = speed;
    self->source = source;
    return self;
}

void stretcher_free(stretcher *self) {
    if (self && self->band)
        rubberband_delete(self->band);
    g_free(self);
}

static void work_ahead(stretcher *self, int frames) {
    while (rubberband_available(self->band) < frames) {
        self->source(self->source_position, self->chunk, CHUNK_FRAMES);
        self->source_position += CHUNK_FRAMES;
        for (int i = 0; i < CHUNK_FRAMES; i++) {
            self->left[i] = self->chunk[i].left;
            self->right[i] = self->chunk[i].right;
        }
        rubberband_process(self->band, (const float *[]){self->left, self->right}, CHUNK_FRAMES, 0);
    }
}

/* Leaves up to a chunk in `left` and `right`, and returns how many frames. */
static int take_chunk(stretcher *self, int64_t wanted) {
    int count = (int)MIN(wanted, CHUNK_FRAMES);
    work_ahead(self, count);
    rubberband_retrieve(self->band, (float *[]){self->left, self->right}, count);
    self->position += count;
    return count;
}

static void start_before(stretcher *self, int64_t frame) {
    g_clear_pointer(&self->band, rubberband_delete);
    /* The faster engine smears a drum stroke over 30 ms at half speed. */
    self->band = rubberband_new(MIX_RATE, 2,
                                RubberBandOptionProcessRealTime | RubberBandOptionEngineFiner |
                                    RubberBandOptionChannelsTogether,
                                1 / self->speed, 1);
    int64_t start = frame - RUN_UP_FRAMES;
    self->position = start - rubberband_get_start_delay(self->band);
    self->source_position =
        llround((double)start * self->speed) - rubberband_get_preferred_start_pad(self->band);
}

void stretcher_seek(stretcher *self, int64_t frame, int ready_frames) {
    if (!self->band || frame < self->position || frame > self->position + MAX_SKIPPED_FRAMES)
        start_before(self, frame);
    while (self->position < frame)
        take_chunk(self, frame - self->position);
    work_ahead(self, ready_frames);
}

void stretcher_read(stretcher *self, mix_frame *out, int count) {
    for (const mix_frame *end = out + count; out < end;) {
        int got = take_chunk(self, end - out);
        for (int i = 0; i < got; i++)
            *out++ = (mix_frame){self->left[i], self->right[i]};
    }
}
