#include "services/audio/voices.h"

#include "services/audio/source.h"

#include <pthread.h>

enum { VOICE_COUNT = 64 };

typedef struct voice {
    ALuint source;
    audio_sound *sound; /* a reference; NULL while the voice is free */
    uint64_t turn;      /* the lowest started first; zero while the voice is free */
} voice;

/* Recursive, as releasing a voice may free its sound, which then removes itself. */
static pthread_mutex_t lock = PTHREAD_RECURSIVE_MUTEX_INITIALIZER_NP;
static struct {
    bool attached;
    voice voices[VOICE_COUNT];
    uint64_t turns;
    GQueue sounds; /* all that are alive, for a device that comes later */
} pool;

static void upload(audio_sound *sound) {
    /* OpenAL would pan a mono buffer, and so change its loudness. */
    sound_frame *frames = g_new(sound_frame, sound->frame_count);
    for (int64_t i = 0; i < sound->frame_count; i++)
        frames[i] = sound_frame_at(sound, i);
    alGenBuffers(1, &sound->al_buffer);
    alBufferData(sound->al_buffer, AL_FORMAT_STEREO16, frames,
                 (ALsizei)(sound->frame_count * sizeof *frames), MIX_RATE);
    g_free(frames);
}

static void release(voice *finished) {
    if (!finished->sound)
        return;
    source_empty(finished->source);
    audio_sound_unref(g_steal_pointer(&finished->sound));
    finished->turn = 0;
}

void voices_attach(void) {
    pthread_mutex_lock(&lock);
    for (int i = 0; i < VOICE_COUNT; i++)
        pool.voices[i].source = source_new();
    for (GList *link = pool.sounds.head; link; link = link->next)
        upload(link->data);
    pool.attached = true;
    pthread_mutex_unlock(&lock);
}

void voices_detach(void) {
    pthread_mutex_lock(&lock);
    for (int i = 0; i < VOICE_COUNT; i++) {
        release(&pool.voices[i]);
        alDeleteSources(1, &pool.voices[i].source);
    }
    for (GList *link = pool.sounds.head; link; link = link->next)
        alDeleteBuffers(1, &((audio_sound *)link->data)->al_buffer);
    pool.attached = false;
    pthread_mutex_unlock(&lock);
}

void voices_add_sound(audio_sound *sound) {
    pthread_mutex_lock(&lock);
    sound->link.data = sound;
    g_queue_push_tail_link(&pool.sounds, &sound->link);
    if (pool.attached)
        upload(sound);
    pthread_mutex_unlock(&lock);
}

void voices_remove_sound(audio_sound *sound) {
    pthread_mutex_lock(&lock);
    g_queue_unlink(&pool.sounds, &sound->link);
    if (pool.attached)
        alDeleteBuffers(1, &sound->al_buffer);
    pthread_mutex_unlock(&lock);
}

void voices_release_finished(void) {
    pthread_mutex_lock(&lock);
    for (voice *each = pool.voices; each < pool.voices + VOICE_COUNT; each++)
        if (each->sound && !source_playing(each->source))
            release(each);
    pthread_mutex_unlock(&lock);
}

void audio_play(audio_sound *sound, float volume) {
    pthread_mutex_lock(&lock);
    if (pool.attached) {
        voice *chosen = pool.voices; /* a free one, or else the oldest */
        for (voice *each = pool.voices; each < pool.voices + VOICE_COUNT; each++)
            if (each->turn < chosen->turn)
                chosen = each;
        release(chosen);
        chosen->sound = sound_ref_current(sound);
        chosen->turn = ++pool.turns;
        alSourcei(chosen->source, AL_BUFFER, (ALint)chosen->sound->al_buffer);
        alSourcef(chosen->source, AL_GAIN, mix_bounded_gain(volume) * chosen->sound->full_scale);
        alSourcePlay(chosen->source);
    }
    pthread_mutex_unlock(&lock);
}
