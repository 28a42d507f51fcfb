/* Presses. They are stamped as they arrive, on a thread that never draws, and reach a screen in
 * its next bachi_frame. None is reordered, and none is lost but the second stick of a don with both
 * whose first left the screen before. */
#ifndef BACHI_INPUT_H
#define BACHI_INPUT_H

#include <bachi/base.h>

#define BACHI_INPUT "bachi.input/1"
#define BACHI_DRUMS 2

enum {
    /* The four zones of a drum, from left to right. */
    BACHI_LEFT_KA,
    BACHI_LEFT_DON,
    BACHI_RIGHT_DON,
    BACHI_RIGHT_KA,
    BACHI_ZONES,

    /* One key may give several of these: Space is both PAUSE and FAVOURITE. */
    BACHI_CONFIRM = BACHI_ZONES,
    BACHI_BACK,
    BACHI_PAUSE,
    BACHI_RESTART,
    BACHI_FAVOURITE,
    BACHI_SEARCH,
    BACHI_COIN,
    /* These repeat while the key is held. */
    BACHI_LEFT,
    BACHI_RIGHT,
    BACHI_UP,
    BACHI_DOWN,
    BACHI_PAGE_UP,
    BACHI_PAGE_DOWN,
    BACHI_ERASE,

    BACHI_TYPED,          /* a character, during text input */
    BACHI_FOCUS_LOST,     /* the window no longer gets keys */
    BACHI_DEVELOPER_KEY,  /* a digit key, while the developer's overlay is open */
    BACHI_KEY_CAPTURED,   /* see bachi_input.capture_key */
    BACHI_DRUM_UNPLUGGED, /* the USB drum or gamepad that was playing `drum` has gone */
};

typedef struct bachi_event {
    int64_t time_us; /* on the clock of bachi_frame.time_us */
    int64_t song_us; /* the song clock at the moment of the press */
    uint32_t action;
    uint32_t drum;      /* for a zone: 0 for the first drum, 1 for the second */
    uint32_t character; /* for BACHI_TYPED and BACHI_DEVELOPER_KEY: a Unicode code point */
    uint32_t repeat;    /* 1 if a held key made it */
} bachi_event;

static inline bool bachi_is_don(const bachi_event *event) {
    return event->action == BACHI_LEFT_DON || event->action == BACHI_RIGHT_DON;
}

static inline bool bachi_zone_is_ka(uint32_t zone) {
    return zone == BACHI_LEFT_KA || zone == BACHI_RIGHT_KA;
}

static inline bool bachi_is_ka(const bachi_event *event) {
    return bachi_zone_is_ka(event->action);
}

typedef struct bachi_input {
    uint64_t size;
    /* While on, keys that print give BACHI_TYPED in place of their actions. Off at each visit. */
    void (*text_input)(bachi_ctx *ctx, bool on);
    /* What is printed on the key for a drum's zone in the player's keyboard layout, such as "F".
     * Copy it to keep it past this frame. */
    const char *(*key_name)(bachi_ctx *ctx, uint32_t drum, uint32_t zone);

    /* The visit's log, which outlasts a restart by hot reload: put in the presses that the state
     * follows from, and play them back in `enter`. It takes a million, and ignores more. */
    void (*log)(bachi_ctx *ctx, const bachi_event *event);
    /* Oldest first, then NULL. Valid until the log next changes. */
    const bachi_event *(*logged)(bachi_ctx *ctx, uint32_t index);
    void (*clear_log)(bachi_ctx *ctx);

    /* Lines for the overlay that say what this screen does with BACHI_DEVELOPER_KEY. */
    void (*developer_keys)(bachi_ctx *ctx, const char *legend);

    /* While on, the next key does nothing but arrive as BACHI_KEY_CAPTURED, or as BACHI_BACK if it
     * is Esc. Either turns it off, as does the end of the visit. */
    void (*capture_key)(bachi_ctx *ctx, bool on);
    /* The name of a BACHI_KEY_CAPTURED's key, as a "keys." setting takes it. */
    const char *(*captured_key)(bachi_ctx *ctx, const bachi_event *event);
} bachi_input;

enum { BACHI_BOTH_STICKS_US = 33000 };

/* Whether two dons are one hit with both sticks. Only a script presses twice in one microsecond,
 * and it means both. */
static inline bool bachi_is_second_don(const bachi_event *first, const bachi_event *event) {
    const int64_t gap_us = event->time_us - first->time_us;
    return bachi_is_don(first) && bachi_is_don(event) && event->drum == first->drum &&
           event->action != first->action && gap_us > 0 && gap_us <= BACHI_BOTH_STICKS_US;
}

#endif
