/* Sounds, the song, and the song clock.
 *
 * The clock is the position in the song's audio that the player is hearing. While the song plays
 * it is smooth and never runs backwards. It may start below zero, and it carries on past the end
 * of the audio and without a sound card. A volume is linear, and 1 is the file's own.
 *
 * The host applies the player's volumes and audio offset: the clock allows for the offset, and
 * jumps when that setting changes. Bound and scheduled sounds count as drums, and `play` as
 * effects. */
#ifndef BACHI_AUDIO_H
#define BACHI_AUDIO_H

#include <bachi/base.h>

#define BACHI_AUDIO "bachi.audio/1"

typedef struct bachi_audio {
    uint64_t size;

    void (*play)(bachi_ctx *ctx, bachi_sound sound, float volume);
    /* Plays the sound the moment that a drum's zone is struck, without waiting for a frame. A zero
     * sound silences the zone. Lasts for the visit. */
    void (*bind)(bachi_ctx *ctx, uint32_t drum, uint32_t zone, bachi_sound sound, float volume);
    /* Zero until the sound has loaded. */
    int64_t (*length_us)(bachi_ctx *ctx, bachi_sound sound);

    /* Replaces the song with a file, or with silence if `path` is NULL, and stands the clock at
     * `start_us`. The file opens in the background; if it cannot, the host says why and the song
     * is silent. The song ends with the visit. */
    void (*song_open)(bachi_ctx *ctx, const char *path, int64_t start_us, float volume);
    /* Starts the clock, after it has stood for `delay_us` more. */
    void (*song_play)(bachi_ctx *ctx, int64_t delay_us);
    /* Stops the clock, and returns where it stands. */
    int64_t (*song_pause)(bachi_ctx *ctx);
    /* Pauses, and stands the clock at `song_us`. Presses that were stamped before this call and
     * not yet delivered get `song_us` too. */
    void (*song_seek)(bachi_ctx *ctx, int64_t song_us);
    /* Moves the song's volume to `volume` over a time. Scheduled sounds keep their own. */
    void (*song_fade)(bachi_ctx *ctx, float volume, int64_t duration_us);

    /* Mixes the sound into the song at that time, exact to the sample, each time that the clock
     * passes it. Call while paused, or at least half a real second ahead. Lasts until `unschedule`
     * or the next `song_open`; there is room for every note of a chart. */
    void (*schedule)(bachi_ctx *ctx, bachi_sound sound, int64_t song_us, float volume);
    void (*unschedule)(bachi_ctx *ctx);

    /* Loops the skin's music/NAME.ogg (or .opus, .mp3, .flac, .wav), apart from the song and its
     * clock, and moves its volume to `volume` over `fade_us`. Another name cross-fades, and NULL
     * fades to silence. The same name plays on unbroken, at volume 0 and into the next screen too,
     * but it fades out if a screen has not asked for music by the end of its first update. */
    void (*music)(bachi_ctx *ctx, const char *name, float volume, int64_t fade_us);
    /* Replaces the song with a taste of a file: plays from `start_us` (from 0 if that is past the
     * end), fades in, and starts over after 20 seconds or at the file's end, while the clock runs
     * on. Never waits, so it may be called on every frame. An unreadable file is silent and is only
     * logged. `song_fade` fades it, and `song_open` with a NULL path ends it. */
    void (*song_preview)(bachi_ctx *ctx, const char *path, int64_t start_us, float volume);

    /* Runs the song and its clock at `speed`, held within 0.5 to 1.5, with the pitch kept. It may
     * be called while paused or playing, and the clock goes on from where it is. Song times stay
     * those of the file; delays, fades and the audio offset stay in real time. Scheduled sounds
     * keep their pitch and length, and start at their song time. Lasts through seeks, until the
     * next `song_open` or `song_preview`, which go back to 1. */
    void (*song_speed)(bachi_ctx *ctx, double speed);

    /* The output that is playing, whose offset "timing.audio_offset" holds; NULL if none is known.
     * UTF-8, valid for the life of the process. */
    const char *(*device_name)(bachi_ctx *ctx);
    /* For music that is out of step with its chart: from now on, song time T is heard at
     * T + `shift_us` in the file, at any speed. Pauses, and leaves the clock where it stands. Call
     * it before `schedule`. Lasts until the next `song_open` or `song_preview`. */
    void (*song_shift)(bachi_ctx *ctx, int64_t shift_us);
} bachi_audio;

#endif
