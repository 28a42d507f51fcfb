#include "screens/audio_service.h"

#include "core/clock.h"
#include "services/audio/mix.h"
#include "services/chime.h"
#include "services/input/presses.h"
#include "services/input/service.h"
#include "services/settings/device_offsets.h"
#include "services/skin/music.h"
#include "services/skin/service.h"

static void play(bachi_ctx *ctx, bachi_sound handle, float volume) {
    audio_sound *sound = skin_resolve_sound(ctx, handle);
    if (sound)
        audio_play(sound, volume * audio_level(AUDIO_EFFECTS));
}

void audio_service_chime(bachi_ctx *ctx) {
    const char *sound = chime_take();
    if (sound && ctx)
        play(ctx, skin_service.sound(ctx, sound), 1);
}

static void bind(bachi_ctx *ctx, uint32_t drum, uint32_t zone, bachi_sound handle, float volume) {
    if (input_has_zone(ctx, drum, zone))
        presses_bind_sound(drum, zone, skin_resolve_sound(ctx, handle), volume);
}

static int64_t length_us(bachi_ctx *ctx, bachi_sound handle) {
    const audio_sound *sound = skin_resolve_sound(ctx, handle);
    return sound ? audio_sound_length_us(sound) : 0;
}

static int64_t file_time(int64_t song_us) {
    return mix_bounded_us(song_us) + presses_shift_us();
}

static void song_open(bachi_ctx *ctx, const char *path, int64_t start_us, float volume) {
    (void)ctx;
    presses_set_shift(0);
    audio_song_open(path, start_us, volume);
    presses_restamp(start_us);
}

static void song_preview(bachi_ctx *ctx, const char *path, int64_t start_us, float volume) {
    (void)ctx;
    presses_set_shift(0);
    audio_song_preview(path, start_us, volume);
    presses_restamp(audio_song_time(clock_now()));
}

static void song_play(bachi_ctx *ctx, int64_t delay_us) {
    (void)ctx;
    audio_song_play(delay_us);
}

static int64_t song_pause(bachi_ctx *ctx) {
    (void)ctx;
    return audio_song_pause() - presses_shift_us();
}

static void song_seek(bachi_ctx *ctx, int64_t song_us) {
    (void)ctx;
    audio_song_seek(file_time(song_us));
    presses_restamp(song_us);
}

static void song_speed(bachi_ctx *ctx, double speed) {
    (void)ctx;
    audio_song_speed(speed);
}

static void song_fade(bachi_ctx *ctx, float volume, int64_t duration_us) {
    (void)ctx;
    audio_song_fade(volume, duration_us);
}

static void schedule(bachi_ctx *ctx, bachi_sound handle, int64_t song_us, float volume) {
    audio_sound *sound = skin_resolve_sound(ctx, handle);
    if (sound)
        audio_schedule(sound, file_time(song_us), volume);
}

static void unschedule(bachi_ctx *ctx) {
    (void)ctx;
    audio_unschedule();
}

static const char *device_name(bachi_ctx *ctx) {
    (void)ctx;
    const char *name = audio_device_name();
    return name ? device_offsets_name(name) : NULL;
}

static void song_shift(bachi_ctx *ctx, int64_t shift_us) {
    const int64_t song_us = song_pause(ctx);
    presses_set_shift(mix_bounded_us(shift_us));
    song_seek(ctx, song_us);
}

const bachi_audio audio_service = {sizeof(bachi_audio), play,       bind,        length_us,
                                   song_open,           song_play,  song_pause,  song_seek,
                                   song_fade,           schedule,   unschedule,  skin_music_play,
                                   song_preview,        song_speed, device_name, song_shift};
