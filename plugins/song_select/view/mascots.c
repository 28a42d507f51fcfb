#include "mascots.h"

#include "parts.h"

void mascots_open(bachi_ctx *ctx, select_state *select) {
    for (uint32_t seat = 0; seat < select->rules.seats; seat++) {
        ui_mascot_open(ctx, &select->view.mascots[seat], seat);
    }
}

static ui_mascot_mood mood_of(const select_state *select, const select_seat *seat) {
    if (select->phase == SELECT_SONG_SELECTED && seat->confirmed_at) {
        return UI_MASCOT_CHEERING;
    }
    return select->phase == SELECT_SONG_SELECTED ? UI_MASCOT_HAPPY : UI_MASCOT_IDLE;
}

void mascots_update(bachi_ctx *ctx, select_state *select, const bachi_frame *frame) {
    const ui_mascot *mascots = select->view.mascots;
    for (uint32_t seat = 0; seat < select->rules.seats; seat++) {
        ui_mascot_set_mood(ctx, &mascots[seat], mood_of(select, &select->seats[seat]));
        ui_mascot_update_in_menu(ctx, &mascots[seat], frame->ambient_us);
        for (uint32_t i = 0; i < frame->event_count; i++) {
            ui_mascot_hear(ctx, &mascots[seat], bachi_frame_event(frame, i));
        }
    }
}

void mascots_draw(bachi_ctx *ctx, const select_state *select) {
    for (uint32_t seat = 0; seat < select->rules.seats; seat++) {
        ui_mascot_draw(ctx, &select->view.mascots[seat], "mascot",
                       UI_POSE(.step = view_side(ctx, seat)));
    }
}
