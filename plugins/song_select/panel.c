#include "panel.h"

#include "machine.h"
#include "options.h"
#include "seats.h"
#include <bachi/ui/sound.h>

void panel_show(select_seat *seat, select_panel panel, int64_t at) {
    if (panel == seat->panel) {
        return;
    }
    seat->previous_panel = seat->panel;
    seat->panel = panel;
    seat->panel_at = at;
    if (panel != SELECT_PANEL_NONE) {
        seat->row = panel == SELECT_PANEL_MODIFIERS ? SELECT_OPTION_AUTO : SELECT_OPTION_DRUM_SOUND;
    }
}

static void change(bachi_ctx *ctx, select_state *select, select_seat *seat, int32_t by) {
    option_change(ctx, seat, seat->row, by);
    seat->changed_at = select->now_at;
    seat->changed_by = by;
    if (seat->row == SELECT_OPTION_DRUM_SOUND) {
        seats_bind_drums(ctx, select);
        ui_sound(ctx,
                 ui_format("drums/%s/don", option_word(seat->row, seat->options[seat->row])).text);
    } else {
        ui_sound(ctx, "move");
    }
}

/* False if there is no such row. */
static bool move_row(bachi_ctx *ctx, select_seat *seat, int32_t by, int64_t at) {
    int32_t row = (int32_t)seat->row;
    if (seat->panel != SELECT_PANEL_MODIFIERS ||
        !machine_slide(ctx, &row, by, 0, SELECT_OPTION_DRUM_SOUND - 1)) {
        return false;
    }
    seat->row = (select_option)row;
    seat->row_at = at;
    return true;
}

void panel_press(bachi_ctx *ctx, select_state *select, select_seat *seat,
                 const bachi_event *event) {
    const ui_move move = ui_menu_move(event);
    const int32_t by = ui_menu_step(event);
    const bool vertical = event->action == BACHI_UP || event->action == BACHI_DOWN;
    if (vertical && seat->panel == SELECT_PANEL_MODIFIERS) {
        move_row(ctx, seat, by, select->now_at);
    } else if (by) {
        change(ctx, select, seat, by);
    } else if (move == UI_BACK || (move == UI_CONFIRM && !move_row(ctx, seat, 1, select->now_at))) {
        panel_show(seat, SELECT_PANEL_NONE, select->now_at);
        ui_sound(ctx, move == UI_BACK ? "cancel" : "confirm");
    }
}
