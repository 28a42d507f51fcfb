/* USB drums and gamepads, both "pads" here. Their hits reach every screen as ordinary presses; this
 * service is for setting them up and watching them. A pad has a slot, below BACHI_PAD_SLOTS, for as
 * long as it is plugged in. An empty slot is no error, as a pad may go at any moment. */
#ifndef BACHI_PADS_H
#define BACHI_PADS_H

#include <bachi/input.h>

#define BACHI_PADS "bachi.pads/1"

enum {
    BACHI_PAD_SLOTS = 16,
    BACHI_PAD_NONE = 255, /* in place of a slot, a drum, a role or an input */
    BACHI_PAD_MAX_FILTER_MS = 100,
};

/* An input is a number below BACHI_PAD_INPUTS. */
enum {
    BACHI_PAD_FIRST_BUTTON = 0,
    BACHI_PAD_FIRST_HAT = 128,  /* four for each hat: up, right, down, left */
    BACHI_PAD_FIRST_AXIS = 144, /* two for each axis: above its resting value, and below */
    BACHI_PAD_INPUTS = 208,
};

/* An input's role is a zone, such as BACHI_LEFT_KA, or one of these, or BACHI_PAD_NONE. */
enum { BACHI_PAD_PAUSE = BACHI_ZONES, BACHI_PAD_BACK, BACHI_PAD_ROLES };

enum {
    BACHI_PAD_UNKNOWN,    /* it does nothing until it is set up */
    BACHI_PAD_GAMEPAD,    /* it has the standard gamepad layout, which `roles` does not show */
    BACHI_PAD_KNOWN_DRUM, /* Bachi comes with its layout */
    BACHI_PAD_SET_UP,     /* the player gave it its layout */
};

/* Kept in the settings, and shared by all pads of one model. */
typedef struct bachi_pad_setup {
    /* By input. If none has a role, the model keeps its default layout. */
    uint8_t roles[BACHI_PAD_INPUTS];
    /* A hit is dropped if it comes less than this long after one that counted: on the same zone, or
     * on a zone of the other colour. Zero is off. */
    uint32_t double_ms, crosstalk_ms;
} bachi_pad_setup;

typedef struct bachi_pad {
    char name[128]; /* UTF-8, as the device gives it: plain text, never markup or a format */
    char model[40]; /* the same for pads of one model */
    uint32_t kind;
    uint32_t drum; /* BACHI_PAD_NONE for an unknown pad, and for a gamepad until it is pressed */
    uint32_t buttons, hats, axes;
    uint32_t connection; /* differs each time that any pad is plugged in; never 0 */
    bachi_pad_setup setup;
    float levels[BACHI_PAD_INPUTS]; /* from 0 at rest to 1 */
} bachi_pad;

enum { BACHI_PAD_COUNTED, BACHI_PAD_DOUBLE, BACHI_PAD_CROSSTALK };

/* An input going down. */
typedef struct bachi_pad_hit {
    int64_t age_us; /* how long before the call of next_hit it came */
    int64_t gap_us; /* if it was dropped, how long after the hit that counted */
    uint32_t slot;
    uint32_t input; /* BACHI_PAD_NONE if only the gamepad layout felt it */
    uint32_t role;
    uint32_t verdict; /* BACHI_PAD_COUNTED unless the filter dropped it */
} bachi_pad_hit;

/* The filter. Gives a hit on a zone its verdict and gap, and keeps `counted_us`, the time of each
 * zone's last hit that counted. Only those start a filter's time, so a long bounce cannot shut a
 * zone. */
static inline void bachi_pad_filter(const bachi_pad_setup *setup, int64_t counted_us[BACHI_ZONES],
                                    bachi_pad_hit *hit, int64_t now_us) {
    bool is_don = hit->role == BACHI_LEFT_DON || hit->role == BACHI_RIGHT_DON;
    for (uint32_t zone = 0; zone < BACHI_ZONES && hit->verdict != BACHI_PAD_DOUBLE; zone++) {
        int64_t gap_us = now_us - counted_us[zone];
        bool is_same = zone == hit->role;
        uint32_t limit_ms = is_same ? setup->double_ms : setup->crosstalk_ms;
        if (gap_us < limit_ms * INT64_C(1000) &&
            (is_same || (zone == BACHI_LEFT_DON || zone == BACHI_RIGHT_DON) != is_don)) {
            hit->verdict = is_same ? BACHI_PAD_DOUBLE : BACHI_PAD_CROSSTALK;
            hit->gap_us = gap_us;
        }
    }
    if (hit->verdict == BACHI_PAD_COUNTED)
        counted_us[hit->role] = now_us;
}

/* Text and structs that these return are valid until the next call of the same function. `monitor`,
 * `capture` and `drumming` are off at the start of each visit. */
typedef struct bachi_pads {
    uint64_t size;
    /* As it is now, or NULL if the slot is empty. Cheap. */
    const bachi_pad *(*pad)(bachi_ctx *ctx, uint32_t slot);
    /* In the player's language, such as "Button 3", "Hat 1 up" or "Axis 2 +". */
    const char *(*input_name)(bachi_ctx *ctx, uint32_t input);

    /* While on, every input that goes down on any pad is kept for `next_hit`, up to the latest 256,
     * and an unknown pad gives no notice about setting it up. */
    void (*monitor)(bachi_ctx *ctx, bool on);
    /* Takes the oldest, or gives NULL. */
    const bachi_pad_hit *(*next_hit)(bachi_ctx *ctx);
    /* The pad in this slot gives no presses and no sounds, but is still filtered and monitored.
     * BACHI_PAD_NONE ends that, and so does unplugging it. */
    void (*capture)(bachi_ctx *ctx, uint32_t slot);

    /* Applies it to the pad's model at once, and saves it. NULL puts back the defaults. Returns
     * NULL, or the reason for refusing, in the player's language. */
    const char *(*set_up)(bachi_ctx *ctx, uint32_t slot, const bachi_pad_setup *setup);
    /* Makes the pad that drum until Bachi quits. The pad that was that drum becomes the other. */
    void (*set_drum)(bachi_ctx *ctx, uint32_t slot, uint32_t drum);

    /* Turn it on while notes are being played: a gamepad's D-pad and face buttons are then all
     * dons, where otherwise they work menus. Cheap. */
    void (*drumming)(bachi_ctx *ctx, bool on);
} bachi_pads;

#endif
