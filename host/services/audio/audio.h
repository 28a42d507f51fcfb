/* The sound engine: the device, one-shot sounds, menu music, the song and its clock. It knows no
 * screen.
 *
 * Any thread may call anything between audio_start() and audio_stop(), and no call but
 * audio_sound_load(), audio_device_names() and audio_advance() waits for a file, a decoder or the
 * device. A `now_us` is g_get_monotonic_time(), or in virtual mode the time last given to
 * audio_advance(). */
#ifndef HOST_AUDIO_H
#define HOST_AUDIO_H

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct audio_config {
    /* No device and no thread: time moves only in audio_advance(), and all work is done at once. */
    bool virtual_time;
    const char *record_path; /* in virtual mode: write the mix to this WAV file */
    const char *state_dir;   /* holds the buffer size that worked; may be NULL */
    int buffer_frames;       /* 0 for the size that worked, which grows after underruns */
    /* These get a whole sentence for the player, on any thread, with no engine lock held. */
    void (*on_device_news)(const char *message);   /* no sound card, lost, or back again */
    void (*on_song_error)(const char *message);    /* names the file and the cause */
    void (*on_preview_error)(const char *message); /* likewise, but it must not call the engine */
} audio_config;

/* Call before the process has other threads. Fails only if `record_path` cannot be written: with
 * no sound card, all else still works, in silence. */
bool audio_start(const audio_config *config, GError **error);
/* Fails if the recording could not be written whole. */
bool audio_stop(GError **error);
/* Virtual mode: mixes up to this time, which starts at zero and never decreases. */
void audio_advance(int64_t now_us);

typedef struct audio_device_status {
    bool working;       /* a real device is taking audio */
    int buffer_frames;  /* as asked of it, at 48 kHz */
    int64_t latency_us; /* as it reports just now: from audio_play() to the ear */
    int underruns;      /* noticed during songs since audio_start(); one a second at most */
} audio_device_status;
audio_device_status audio_device(void);

/* The devices that there are now; none in virtual mode. The caller frees the list. */
char **audio_device_names(void);
/* Moves to a device, or to the default one for NULL. That also stands in, with news, while the
 * device is missing. May be called before audio_start(). */
void audio_choose_device(const char *name);
/* The device that plays or last played, by OpenAL's name for it. Until one has opened, the chosen
 * one, or NULL for the default. Interned. */
const char *audio_device_name(void);

/* The player's volumes, as gains. The engine applies the first to songs and music and the second to
 * scheduled sounds; a caller of audio_play() applies the one that fits. */
typedef enum audio_group { AUDIO_MUSIC, AUDIO_DRUMS, AUDIO_EFFECTS } audio_group;
void audio_set_level(audio_group group, float gain);
float audio_level(audio_group group);

/* A sound, decoded whole. Counted: the engine holds a reference while it plays or is scheduled. */
typedef struct audio_sound audio_sound;
audio_sound *audio_sound_load(const char *path, GError **error);
audio_sound *audio_sound_ref(audio_sound *sound);
void audio_sound_unref(audio_sound *sound);
int64_t audio_sound_length_us(const audio_sound *sound);
/* From now on `sound` plays as `fresh` wherever it is bound or scheduled. Takes the reference. */
void audio_sound_replace(audio_sound *sound, audio_sound *fresh);
unsigned audio_sound_count(void);
/* Starts at once, in place of the oldest if 64 are playing. Allocates nothing of its own. */
void audio_play(audio_sound *sound, float volume);

typedef struct audio_music_file {
    const char *path;
    const char *spare_path; /* plays if the first cannot be opened; may be NULL */
    uint64_t version;       /* a path of another version is other music */
} audio_music_file;
/* Loops a file, or none for NULL, and fades out any other. The same file plays on unbroken. Errors
 * go to `on_song_error`. */
void audio_music(const audio_music_file *file, float volume, int64_t fade_us);

/* The song clock runs this much real time behind the audio. A change makes the clock jump, or with
 * `keep_clock` the audio. May be called before audio_start(). */
void audio_set_offset(int64_t offset_us, bool keep_clock);

/* These behave as their namesakes in <bachi/audio.h>. */
void audio_song_open(const char *path, int64_t start_us, float volume);
void audio_song_preview(const char *path, int64_t start_us, float volume);
void audio_song_play(int64_t delay_us);
int64_t audio_song_pause(void);
void audio_song_seek(int64_t song_us);
void audio_song_speed(double speed);
void audio_song_fade(float volume, int64_t duration_us);
void audio_schedule(audio_sound *sound, int64_t song_us, float volume);
void audio_unschedule(void);
/* Drops the song and its schedule, and stands the clock at zero. */
void audio_song_close(void);
/* Whether the song is still being opened. A song_play before then takes effect once it is open. */
bool audio_song_loading(void);
/* The song clock. Takes well under a microsecond, and never waits for the feed thread's work. */
int64_t audio_song_time(int64_t now_us);

#endif
