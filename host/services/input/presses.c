#include "services/input/presses.h"

#include "core/clock.h"
#include "core/rest.h"

#include <stdatomic.h>

typedef struct zone_sound {
    audio_sound *sound;
    float volume;
} zone_sound;

/* The clocks are read under the lock, which is what puts presses and frames in one order. */
static GMutex lock;
static GArray *waiting, *collected;
static _Atomic int64_t song_shift_us;
static zone_sound sounds[BACHI_DRUMS][BACHI_ZONES];
static atomic_bool text_input, capturing;

static void lock_queue(void) {
    g_mutex_lock(&lock);
    if (!waiting) {
        waiting = g_array_sized_new(FALSE, FALSE, sizeof(bachi_event), 256);
        collected = g_array_sized_new(FALSE, FALSE, sizeof(bachi_event), 256);
    }
}

void presses_add(bachi_event event) {
    lock_queue();
    event.time_us = clock_now();
    event.song_us = audio_song_time(event.time_us) - song_shift_us;
    if (event.action == BACHI_KEY_CAPTURED || event.action == BACHI_BACK)
        capturing = false;
    g_array_append_val(waiting, event);
    zone_sound bound = event.action < BACHI_ZONES && !text_input ? sounds[event.drum][event.action]
                                                                 : (zone_sound){0};
    if (bound.sound)
        audio_play(bound.sound, bound.volume * audio_level(AUDIO_DRUMS));
    g_mutex_unlock(&lock);
    rest_disturb();
}

void presses_type(const char *utf8) {
    for (const char *at = utf8; text_input && *at; at = g_utf8_next_char(at))
        presses_add((bachi_event){.action = BACHI_TYPED, .character = g_utf8_get_char(at)});
}

bool presses_take_text(void) {
    return text_input;
}

bool presses_are_captured(void) {
    return capturing;
}

press_batch presses_collect(void) {
    lock_queue();
    GArray *full = waiting;
    waiting = g_array_set_size(collected, 0);
    collected = full;
    int64_t now_us = clock_now();
    press_batch batch = {now_us, audio_song_time(now_us) - song_shift_us, (bachi_event *)full->data,
                         full->len};
    g_mutex_unlock(&lock);
    return batch;
}

void presses_restamp(int64_t song_us) {
    lock_queue();
    for (guint i = 0; i < waiting->len; i++)
        g_array_index(waiting, bachi_event, i).song_us = song_us;
    g_mutex_unlock(&lock);
}

void presses_bind_sound(uint32_t drum, uint32_t zone, audio_sound *sound, float volume) {
    lock_queue();
    audio_sound *old = sounds[drum][zone].sound;
    sounds[drum][zone] = (zone_sound){sound ? audio_sound_ref(sound) : NULL, volume};
    g_mutex_unlock(&lock);
    g_clear_pointer(&old, audio_sound_unref);
}

void presses_set_shift(int64_t shift_us) {
    song_shift_us = shift_us;
}

int64_t presses_shift_us(void) {
    return song_shift_us;
}

void presses_set_capture(bool on) {
    capturing = on;
}

void presses_set_text_input(bool on) {
    text_input = on;
}
