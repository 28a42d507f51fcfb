/* All that the drum set-up screen remembers. Times are on the frame's clock. */
#ifndef DRUMS_STATE_H
#define DRUMS_STATE_H

#include "exit_code.h"
#include "learner.h"
#include "trace.h"
#include <bachi/ui/mascot.h>
#include <bachi/ui/services.h>

enum { DRUMS_PATIENCE_MS = 20000 }; /* after which a set-up that gets nowhere is given up */

typedef enum drums_phase {
    PHASE_LIST,
    /* Setting up the watched pad. */
    PHASE_LEARNING,
    PHASE_UNPLUGGED,
    /* Its monitor. */
    PHASE_TESTING,
    PHASE_MONITOR,
    PHASE_ADJUSTING,  /* ka changes the highlighted time */
    PHASE_CONFIRMING, /* whether to forget it */
} drums_phase;

typedef enum drums_row_kind {
    ROW_PAD,
    ROW_SWAP,
    ROW_TEST,
    ROW_DOUBLE,
    ROW_CROSSTALK,
    ROW_SUGGEST,
    ROW_PLAYER,
    ROW_SET_UP,
    ROW_FORGET,
    ROW_BACK,
    ROW_KEEP,
    ROW_AGREE,
    ROW_KINDS,
} drums_row_kind;

typedef struct drums_row {
    drums_row_kind kind;
    uint32_t slot; /* of ROW_PAD */
} drums_row;

typedef struct drums_slot {
    uint32_t connection; /* 0 if it is empty */
    int64_t plugged_us, hit_us;
    int64_t input_us[BACHI_PAD_INPUTS]; /* when each last went down */
    int64_t zone_us[BACHI_ZONES];
} drums_slot;

typedef struct drums_state {
    drums_phase phase;
    drums_row cursor; /* a row, not a position, as pads come and go around it */
    drums_slot slots[BACHI_PAD_SLOTS];
    uint32_t pad_count;

    uint32_t watched; /* a slot, outside the list */
    bachi_pad pad;    /* the watched one, as it was last seen */
    learner learner;
    trace trace;
    exit_code exit_code;
    filter_times suggestion;
    uint32_t suggested_for; /* a connection */

    char notice[512]; /* shown in place of the help, or "" */
    bool refused;     /* the notice is bad news */
    bachi_event last_hit;
    bool left;

    int64_t now_us, ambient_us, phase_us, moved_us, notice_us, progress_us;
    ui_mascot mascot;
} drums_state;

static inline bool drums_is_setting_up(const drums_state *state) {
    return state->phase == PHASE_LEARNING || state->phase == PHASE_UNPLUGGED;
}

static inline bool drums_has_menu(const drums_state *state) {
    return state->phase == PHASE_LIST || state->phase >= PHASE_MONITOR;
}

/* The first input with that role, or BACHI_PAD_INPUTS. */
static inline uint32_t drums_input_of(const bachi_pad_setup *setup, uint32_t role) {
    uint32_t input = 0;
    while (input < BACHI_PAD_INPUTS && setup->roles[input] != role) {
        input++;
    }
    return input;
}

/* The layout's wording for PREFIX_ID. */
static inline const char *drums_words(bachi_ctx *ctx, const char *prefix, const char *id) {
    return ui_words(ctx, ui_format("%s_%s", prefix, id).text);
}

/* Words for the layout and the report. */
static inline const char *drums_zone_id(uint32_t zone) {
    return UI_NAMES("left_ka", "left_don", "right_don", "right_ka")[zone];
}

static inline const char *drums_kind_id(uint32_t kind) {
    return UI_NAMES("unknown", "gamepad", "known_drum", "set_up")[kind];
}

static inline const char *drums_verdict_id(uint32_t verdict) {
    return UI_NAMES("counted", "double", "crosstalk")[verdict];
}

#endif
