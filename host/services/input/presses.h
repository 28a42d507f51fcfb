/* The queue between the threads that receive presses and the frame thread. */
#ifndef HOST_PRESSES_H
#define HOST_PRESSES_H

#include "services/audio/audio.h"

#include <bachi/input.h>

/* Stamps the event with both clocks, starts its drum sound and queues it. Any thread. */
void presses_add(bachi_event event);
/* Queues a BACHI_TYPED for each character, if text input is on. Any thread. */
void presses_type(const char *utf8);
bool presses_take_text(void);
bool presses_are_captured(void);

/* The rest is for the frame thread. */

typedef struct press_batch {
    int64_t now_us, song_us; /* every press before these is in this batch or an earlier one */
    bachi_event *events;     /* valid until the next batch; `time_us` is on the host's clock */
    uint32_t count;
} press_batch;

press_batch presses_collect(void);
/* Gives the waiting presses this song time, as the clock has been moved. */
void presses_restamp(int64_t song_us);

/* Every song time here, and so every one that a screen sees, is the engine's less this shift. */
void presses_set_shift(int64_t shift_us);
int64_t presses_shift_us(void);

/* `sound` may be NULL. */
void presses_bind_sound(uint32_t drum, uint32_t zone, audio_sound *sound, float volume);
void presses_set_text_input(bool on);
/* Lasts until a BACHI_KEY_CAPTURED or a BACHI_BACK is added. */
void presses_set_capture(bool on);

#endif
