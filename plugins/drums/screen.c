/* The drum set-up screen: lists USB drums and gamepads, learns a drum's zones, and monitors it. */
#include "flow.h"
#include "report.h"
#include "rows.h"
#include "view/view.h"

enum {
    FIRST_MOMENT_US = 10000000, /* so that a time of zero is long ago */
    MUSIC_FADE_US = 400000,
};

static bool enter(bachi_ctx *ctx, void *memory) {
    drums_state *state = memory;
    bachi.pads->monitor(ctx, true);
    bachi.audio->music(ctx, "settings", 1, MUSIC_FADE_US);
    view_prepare(ctx, state);
    return true;
}

/* A drum is brought here because it bounces or talks across, so the menu cannot trust its filter.
 */
static bool is_echo(drums_state *state, const bachi_event *event) {
    const bachi_event *last = &state->last_hit;
    if (event->action >= BACHI_ZONES) {
        return false;
    }
    if (last->time_us && last->drum == event->drum &&
        event->time_us - last->time_us < LEARNER_STRIKE_US) {
        return true;
    }
    state->last_hit = *event;
    return false;
}

static void press(bachi_ctx *ctx, drums_state *state, const bachi_event *event) {
    const bool ends_test = state->phase == PHASE_TESTING && event->action == BACHI_CONFIRM;
    if (event->action == BACHI_BACK || ends_test) {
        flow_back(ctx, state);
    } else if (drums_has_menu(state) && !is_echo(state, event)) {
        rows_press(ctx, state, event);
    }
}

static void keep_cursor_on_a_row(bachi_ctx *ctx, drums_state *state) {
    if (drums_has_menu(state)) {
        const drums_menu menu = rows_list(ctx, state);
        state->cursor = menu.rows[menu.cursor];
    }
}

static void update(bachi_ctx *ctx, void *memory, const bachi_frame *frame) {
    drums_state *state = memory;
    state->now_us = FIRST_MOMENT_US + frame->time_us;
    state->ambient_us = FIRST_MOMENT_US + frame->ambient_us;
    flow_follow_pads(ctx, state);
    keep_cursor_on_a_row(ctx, state);
    for (uint32_t i = 0; i < frame->event_count && !state->left; i++) {
        press(ctx, state, bachi_frame_event(frame, i));
        keep_cursor_on_a_row(ctx, state);
    }
    ui_mascot_update_in_menu(ctx, &state->mascot, frame->ambient_us);
}

static const bachi_screen screen = {
    BACHI_SIZED(bachi_screen),
    .state_size = sizeof(drums_state),
    .id = "drums",
    .enter = enter,
    .update = update,
    .draw = view_draw,
    .report = report_state,
};

BACHI_ONE_SCREEN_PLUGIN("drums", BACHI_VERSION, screen);
