#include "services/audio/schedule.h"

#include <string.h>

/* Of one sound at one time. More could not be heard, and could starve the music. */
enum { MAX_OVERLAPS = 256 };

typedef struct strike {
    int64_t frame;
    float gain;
} strike;

/* A sound's strikes all last equally long, so in order of time those that sound are adjacent. */
typedef struct part {
    audio_sound *sound;
    GArray *strikes;
    bool unsorted;
} part;

static guint part_count(const schedule *self) {
    return self->parts ? self->parts->len : 0;
}

static part *part_for(schedule *self, audio_sound *sound) {
    if (!self->parts)
        self->parts = g_array_new(FALSE, FALSE, sizeof(part));
    guint i = 0;
    while (i < self->parts->len && g_array_index(self->parts, part, i).sound != sound)
        i++;
    if (i == self->parts->len) {
        part fresh = {.sound = audio_sound_ref(sound),
                      .strikes = g_array_new(FALSE, FALSE, sizeof(strike))};
        g_array_append_val(self->parts, fresh);
    }
    return &g_array_index(self->parts, part, i);
}

static void append(part *to, strike added) {
    guint count = to->strikes->len;
    if (count > 0 && g_array_index(to->strikes, strike, count - 1).frame > added.frame)
        to->unsorted = true;
    g_array_append_val(to->strikes, added);
}

void schedule_take(schedule *self, GArray *requests, guint first) {
    for (guint i = 0; i < requests->len; i++) {
        const schedule_request *each = &g_array_index(requests, schedule_request, i);
        if (i >= first)
            append(part_for(self, each->sound), (strike){each->frame, each->gain});
        audio_sound_unref(each->sound);
    }
    g_array_set_size(requests, 0);
}

void schedule_clear(schedule *self) {
    for (guint i = 0; i < part_count(self); i++) {
        audio_sound_unref(g_array_index(self->parts, part, i).sound);
        g_array_unref(g_array_index(self->parts, part, i).strikes);
    }
    g_clear_pointer(&self->parts, g_array_unref);
}

static int compare_strikes(const void *a, const void *b) {
    int64_t first = ((const strike *)a)->frame, second = ((const strike *)b)->frame;
    return (first > second) - (first < second);
}

static guint strikes_before(const GArray *strikes, double speed, int64_t frame) {
    guint low = 0, high = strikes->len;
    while (low < high) {
        guint middle = low + (high - low) / 2;
        if (mix_stretched(g_array_index(strikes, strike, middle).frame, speed) < frame)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static void render_part(part *played, double speed, int64_t first, mix_frame *out, int count) {
    if (played->unsorted)
        g_array_sort(played->strikes, compare_strikes);
    played->unsorted = false;

    audio_sound *sound = sound_ref_current(played->sound);
    guint begin = strikes_before(played->strikes, speed, first - sound->frame_count + 1);
    guint end = strikes_before(played->strikes, speed, first + count);
    for (guint i = end - MIN(end - begin, MAX_OVERLAPS); i < end; i++) {
        strike each = g_array_index(played->strikes, strike, i);
        int64_t start = mix_stretched(each.frame, speed) - first;
        int64_t stop = MIN(start + sound->frame_count, count);
        float gain = each.gain * sound->full_scale / SOUND_FULL_SCALE;
        for (int64_t at = MAX(start, 0); at < stop; at++) {
            const sound_frame frame = sound_frame_at(sound, at - start);
            out[at].left += (float)frame.left * gain;
            out[at].right += (float)frame.right * gain;
        }
    }
    audio_sound_unref(sound);
}

void schedule_render(schedule *self, double speed, int64_t first, mix_frame *out, int count) {
    memset(out, 0, count * sizeof *out);
    for (guint i = 0; i < part_count(self); i++)
        render_part(&g_array_index(self->parts, part, i), speed, first, out, count);
}
