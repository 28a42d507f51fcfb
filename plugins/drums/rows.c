#include "rows.h"

#include "flow.h"
#include <bachi/ui/sound.h>
#include <bachi/ui/widgets.h>

enum { LEAP_MS = 10 };

const char *row_id(drums_row_kind kind) {
    static const char ids[ROW_KINDS][12] = {"pad",       "swap",    "test",   "double",
                                            "crosstalk", "suggest", "player", "set_up",
                                            "forget",    "back",    "keep",   "agree"};
    return ids[kind];
}

/* The first pad that is one of the drums, or BACHI_PAD_NONE. */
static uint32_t first_drum(bachi_ctx *ctx) {
    for (uint32_t slot = 0; slot < BACHI_PAD_SLOTS; slot++) {
        const bachi_pad *pad = bachi.pads->pad(ctx, slot);
        if (pad && pad->drum < BACHI_DRUMS) {
            return slot;
        }
    }
    return BACHI_PAD_NONE;
}

static void add(drums_menu *menu, const drums_state *state, drums_row_kind kind, uint32_t slot) {
    if (kind == state->cursor.kind && slot == state->cursor.slot) {
        menu->cursor = menu->count;
    }
    menu->rows[menu->count++] = (drums_row){kind, slot};
}

drums_menu rows_list(bachi_ctx *ctx, const drums_state *state) {
    drums_menu menu = {0};
    if (state->phase == PHASE_CONFIRMING) {
        add(&menu, state, ROW_KEEP, 0);
        add(&menu, state, ROW_AGREE, 0);
    } else if (state->phase == PHASE_LIST) {
        for (uint32_t slot = 0; slot < BACHI_PAD_SLOTS; slot++) {
            if (state->slots[slot].connection) {
                add(&menu, state, ROW_PAD, slot);
            }
        }
        if (first_drum(ctx) != BACHI_PAD_NONE) {
            add(&menu, state, ROW_SWAP, 0);
        }
        add(&menu, state, ROW_BACK, 0);
    } else {
        for (drums_row_kind kind = ROW_TEST; kind <= ROW_BACK; kind++) {
            if (kind != ROW_SUGGEST || state->suggested_for == state->pad.connection) {
                add(&menu, state, kind, 0);
            }
        }
    }
    return menu;
}

static void make_other_drum(bachi_ctx *ctx, uint32_t slot) {
    const bachi_pad *pad = slot == BACHI_PAD_NONE ? NULL : bachi.pads->pad(ctx, slot);
    if (pad) {
        bachi.pads->set_drum(ctx, slot, pad->drum == 0);
    }
}

static void choose(bachi_ctx *ctx, drums_state *state) {
    const drums_row row = state->cursor;
    if (row.kind == ROW_BACK || row.kind == ROW_KEEP || state->phase == PHASE_ADJUSTING) {
        flow_back(ctx, state);
        return;
    }
    ui_sound(ctx, "confirm");
    state->moved_us = state->now_us;
    switch (row.kind) {
    case ROW_PAD:
        flow_open_pad(ctx, state, row.slot);
        break;
    case ROW_SWAP:
        make_other_drum(ctx, first_drum(ctx));
        break;
    case ROW_PLAYER:
        make_other_drum(ctx, state->watched);
        break;
    case ROW_TEST:
        state->trace.count = 0;
        flow_set_phase(ctx, state, PHASE_TESTING, ROW_TEST);
        break;
    case ROW_SUGGEST:
        flow_set_filter(ctx, state, state->suggestion);
        break;
    case ROW_SET_UP:
        flow_begin_set_up(ctx, state);
        break;
    case ROW_FORGET:
        flow_set_phase(ctx, state, PHASE_CONFIRMING, ROW_KEEP);
        break;
    case ROW_AGREE:
        flow_forget(ctx, state);
        break;
    default:
        flow_set_phase(ctx, state, PHASE_ADJUSTING, row.kind);
    }
}

static void adjust(bachi_ctx *ctx, drums_state *state, int32_t by_ms) {
    filter_times times = {state->pad.setup.double_ms, state->pad.setup.crosstalk_ms};
    uint32_t *time_ms = state->cursor.kind == ROW_DOUBLE ? &times.double_ms : &times.crosstalk_ms;
    const int32_t wanted_ms = (int32_t)*time_ms + by_ms;
    *time_ms = wanted_ms < 0 ? 0 : wanted_ms;
    *time_ms = *time_ms > BACHI_PAD_MAX_FILTER_MS ? BACHI_PAD_MAX_FILTER_MS : *time_ms;
    ui_sound(ctx, "tick");
    flow_set_filter(ctx, state, times);
}

void rows_press(bachi_ctx *ctx, drums_state *state, const bachi_event *event) {
    const ui_move move = ui_menu_move(event);
    const int32_t direction = ui_menu_step(event);
    const int32_t leap = (event->action == BACHI_PAGE_UP) - (event->action == BACHI_PAGE_DOWN);
    const bool upright = event->action == BACHI_UP || event->action == BACHI_DOWN;
    if (move != UI_NO_MOVE) {
        state->notice[0] = '\0';
    }
    if (move == UI_CONFIRM) {
        choose(ctx, state);
    } else if (state->phase == PHASE_ADJUSTING && (direction || leap)) {
        adjust(ctx, state, (upright ? -direction : direction) + leap * LEAP_MS);
    } else if (direction) {
        const drums_menu menu = rows_list(ctx, state);
        state->cursor = menu.rows[(menu.cursor + menu.count + direction) % menu.count];
        state->moved_us = state->now_us;
        ui_sound(ctx, "move");
    }
}
