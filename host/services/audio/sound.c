#include "services/audio/sound.h"

#include "services/audio/decoder.h"
#include "services/audio/voices.h"

enum { MAX_SECONDS = 60, MAX_MINUTES_IN_ALL = 20, STEP_FRAMES = MIX_RATE / 4 };

static atomic_uint live_sounds;
static _Atomic int64_t live_frames;
static GMutex replacing;

static int16_t quantised(float level, float full_scale) {
    return (int16_t)lrintf(
        fmaxf(fminf(level * SOUND_FULL_SCALE / full_scale, INT16_MAX), INT16_MIN));
}

/* Resampling and lossy codecs overshoot, so the scale leaves room for the peak. */
static void keep_frames(audio_sound *sound, const mix_frame *frames) {
    float peak = 1;
    bool is_stereo = false;
    for (int64_t i = 0; i < sound->frame_count; i++) {
        peak = MAX(peak, MAX(fabsf(frames[i].left), fabsf(frames[i].right)));
        is_stereo |= frames[i].left != frames[i].right;
    }
    sound->full_scale = fminf(exp2f(ceilf(log2f(peak))), MIX_MAX_GAIN);
    sound->channels = is_stereo ? 2 : 1;
    int16_t *next = sound->samples = g_new(int16_t, sound->frame_count * sound->channels);
    for (int64_t i = 0; i < sound->frame_count; i++) {
        *next++ = quantised(frames[i].left, sound->full_scale);
        if (is_stereo)
            *next++ = quantised(frames[i].right, sound->full_scale);
    }
}

/* Reads to the end, since a header's length cannot be trusted. */
static bool decode_whole(audio_sound *sound, const char *path, GError **error) {
    decoder *file = decoder_open(path, error);
    if (!file)
        return false;
    const int64_t limit = MAX_SECONDS * MIX_RATE;
    g_autoptr(GArray) frames = g_array_new(FALSE, FALSE, sizeof(mix_frame));
    while (sound->frame_count == frames->len && sound->frame_count <= limit) {
        g_array_set_size(frames, frames->len + STEP_FRAMES);
        mix_frame *tail = &g_array_index(frames, mix_frame, sound->frame_count);
        sound->frame_count += (int64_t)decoder_read(file, tail, STEP_FRAMES);
    }
    keep_frames(sound, (const mix_frame *)frames->data);
    live_frames += sound->frame_count;
    bool whole = decoder_check(file, error);
    decoder_free(file);
    if (whole && (sound->frame_count > limit || live_frames > MAX_MINUTES_IN_ALL * 60 * MIX_RATE)) {
        g_autofree char *name = g_filename_display_name(path);
        g_set_error(
            error, G_FILE_ERROR, G_FILE_ERROR_FAILED,
            "Cannot play %s: a sound may last %d seconds at most, and all together %d minutes.",
            name, MAX_SECONDS, MAX_MINUTES_IN_ALL);
        return false;
    }
    return whole;
}

static void free_sound(audio_sound *sound) {
    live_sounds--;
    live_frames -= sound->frame_count;
    audio_sound_unref(sound->replacement);
    g_free(sound->samples);
    g_free(sound);
}

audio_sound *audio_sound_load(const char *path, GError **error) {
    audio_sound *sound = g_new0(audio_sound, 1);
    live_sounds++;
    atomic_init(&sound->references, 1);
    if (!decode_whole(sound, path, error)) {
        free_sound(sound);
        return NULL;
    }
    voices_add_sound(sound);
    return sound;
}

audio_sound *audio_sound_ref(audio_sound *sound) {
    atomic_fetch_add(&sound->references, 1);
    return sound;
}

void audio_sound_unref(audio_sound *sound) {
    if (sound && atomic_fetch_sub(&sound->references, 1) == 1) {
        voices_remove_sound(sound);
        free_sound(sound);
    }
}

int64_t audio_sound_length_us(const audio_sound *sound) {
    g_mutex_lock(&replacing);
    int64_t frame_count = (sound->replacement ? sound->replacement : sound)->frame_count;
    g_mutex_unlock(&replacing);
    return mix_us(frame_count);
}

audio_sound *sound_ref_current(audio_sound *sound) {
    g_mutex_lock(&replacing);
    audio_sound *current = audio_sound_ref(sound->replacement ? sound->replacement : sound);
    g_mutex_unlock(&replacing);
    return current;
}

void audio_sound_replace(audio_sound *sound, audio_sound *fresh) {
    g_mutex_lock(&replacing);
    audio_sound *old = sound->replacement;
    sound->replacement = fresh;
    g_mutex_unlock(&replacing);
    audio_sound_unref(old);
}

unsigned audio_sound_count(void) {
    return live_sounds;
}
