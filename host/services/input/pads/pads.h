/* Turns USB drums and gamepads into presses. */
#ifndef HOST_PADS_H
#define HOST_PADS_H

#include <bachi/pads.h>

/* Main thread: notices pads coming and going, and adds a press for each hit since the last call. A
 * press and its release between two calls are lost, so call it at least every millisecond. Only a
 * notice allocates. Returns whether any pad is a drum. */
bool pads_poll(void);
/* Main thread: whether the last poll found any pad. */
bool pads_are_connected(void);

/* The rest is for any thread. */

/* Pads are read whichever window has the keyboard, but press only while this one has. */
void pads_set_focus(bool focused);
/* A key has played this drum, so its pad may go without a BACHI_DRUM_UNPLUGGED. */
void pads_note_key(uint32_t drum);
/* Takes the values of the SETUPS_KEY setting, which end with NULL. */
void pads_configure(const char *const *setups);

/* These are as in bachi_pads. The first two are false if there is none. */
bool pads_describe(uint32_t slot, bachi_pad *out);
bool pads_next_hit(bachi_pad_hit *out);
void pads_set_monitor(bool on);
void pads_set_capture(uint32_t slot);
void pads_set_drum(uint32_t slot, uint32_t drum);
void pads_set_drumming(bool on);
/* Whether the screen has said that someone is playing. */
bool pads_are_drumming(void);
void pads_end_visit(void);

#endif
