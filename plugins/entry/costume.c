#include "costume.h"

#include <bachi/ui/sound.h>
#include <bachi/ui/widgets.h>

enum { BUTTON_ROW = UI_MASCOT_PARTS, CURSOR_PLACES = BUTTON_ROW + COSTUME_BUTTONS };

static const char words[CURSOR_PLACES][8] = {"outfit", "fur", "cloth", "cancel", "keep", "again"};

static const char *caption(bachi_ctx *ctx, uint32_t place) {
    return ui_words(ctx, ui_format("costume_%s", words[place]).text);
}

static const bachi_element *choice_of(bachi_ctx *ctx, ui_mascot_part part, uint32_t choice) {
    return bachi.skin->element(ctx, ui_mascot_choice_element(part, choice).text);
}

void costume_prepare(bachi_ctx *ctx) {
    for (uint32_t place = 0; place < CURSOR_PLACES; place++) {
        ui_prepare_text(ctx, place < BUTTON_ROW ? "row_caption" : "button_label",
                        caption(ctx, place));
    }
    for (ui_mascot_part part = 0; part < UI_MASCOT_PARTS; part++) {
        const uint32_t count = ui_mascot_choice_count(ctx, part);
        for (uint32_t choice = 0; choice < count; choice++) {
            ui_prepare_text(ctx, "row_value", choice_of(ctx, part, choice)->text);
        }
    }
}

costume_menu costume_open(uint32_t side) {
    return (costume_menu){.side = side, .button = COSTUME_KEEP, .moved_us = LONG_AGO_US};
}

const char *costume_cursor_word(const costume_menu *menu) {
    return words[menu->row < BUTTON_ROW ? menu->row : BUTTON_ROW + menu->button];
}

static void go_to_row(bachi_ctx *ctx, costume_menu *menu, uint32_t row) {
    menu->row = row % (BUTTON_ROW + 1);
    menu->button = COSTUME_KEEP;
    ui_sound(ctx, "move");
}

static void change(bachi_ctx *ctx, costume_menu *menu, ui_mascot *mascot, int32_t step) {
    if (menu->row == BUTTON_ROW) {
        menu->button = (menu->button + COSTUME_BUTTONS + step) % COSTUME_BUTTONS;
        ui_sound(ctx, "move");
    } else {
        ui_mascot_preview(ctx, mascot, menu->row, (int32_t)mascot->choices[menu->row] + step);
        ui_sound(ctx, "costume");
    }
}

bool costume_press(bachi_ctx *ctx, costume_menu *menu, ui_mascot *mascot,
                   const bachi_event *event) {
    const ui_move move = ui_menu_move(event);
    const bool on_button = move == UI_CONFIRM && menu->row == BUTTON_ROW;
    if (move == UI_BACK || (on_button && menu->button == COSTUME_CANCEL)) {
        ui_mascot_drop(ctx, mascot);
        ui_sound(ctx, "cancel");
        return true;
    }
    if (on_button && menu->button == COSTUME_KEEP) {
        ui_mascot_keep(ctx, mascot);
        ui_mascot_perform(ctx, mascot, UI_MASCOT_JUMP);
        ui_sound(ctx, "confirm");
        return true;
    }
    if (move == UI_CONFIRM || event->action == BACHI_DOWN) {
        go_to_row(ctx, menu, menu->row + 1);
    } else if (event->action == BACHI_UP) {
        go_to_row(ctx, menu, menu->row + BUTTON_ROW);
    } else {
        change(ctx, menu, mascot, move == UI_NEXT ? 1 : -1);
    }
    menu->moved_us = event->time_us;
    return false;
}

void costume_report(bachi_ctx *ctx, const ui_mascot *mascot) {
    for (ui_mascot_part part = 0; part < UI_MASCOT_PARTS; part++) {
        bachi.report->text(ctx, words[part], choice_of(ctx, part, mascot->choices[part])->text);
    }
}

/* A bead for each choice, in its colour if it has one. However many there are, they fit the row. */
static void draw_beads(bachi_ctx *ctx, ui_mascot_part part, uint32_t chosen) {
    const uint32_t count = ui_mascot_choice_count(ctx, part);
    for (uint32_t choice = 0; choice < count; choice++) {
        const float step = ((float)choice + 0.5F) / (float)count - 0.5F;
        const bachi_colour colour = choice_of(ctx, part, choice)->colour;
        if (choice == chosen) {
            ui_picture(ctx, "bead_ring", UI_POSE(.step = step));
        }
        ui_picture(ctx, colour ? "bead" : "bead_plain", UI_POSE(.step = step, .tint = colour));
    }
}

static void draw_row(bachi_ctx *ctx, ui_mascot_part part, uint32_t chosen, bool active,
                     float kick) {
    ui_push(ctx, "row", UI_POSE(.step = part, .grow = active ? 0.03F * kick : 0));
    ui_picture(ctx, active ? "row_plate_chosen" : "row_plate", NULL);
    ui_label(ctx, "row_caption", UI_POSE(.text = caption(ctx, part)));
    ui_label(ctx, "row_value", UI_POSE(.text = choice_of(ctx, part, chosen)->text));
    draw_beads(ctx, part, chosen);
    if (active) {
        ui_picture(ctx, "row_highlight", NULL);
        ui_picture(ctx, "row_arrow", UI_POSE(.x = -4 * kick, .grow_x = -2));
        ui_picture(ctx, "row_arrow", UI_POSE(.x = 4 * kick, .step = 1));
    }
    ui_pop(ctx);
}

void costume_draw(bachi_ctx *ctx, const costume_menu *menu, const ui_mascot *mascot, float presence,
                  int64_t now_us) {
    const float kick = ui_kick(ui_progress(now_us - menu->moved_us, MOTION_MS));
    ui_push(ctx, "costume", UI_POSE(.grow = 0.1F * (presence - 1), .fade = 1 - presence));
    ui_picture(ctx, "costume_panel", NULL);
    ui_picture(ctx, "costume_stage", NULL);
    ui_mascot_draw(ctx, mascot, "costume_mascot", NULL);
    ui_label(ctx, ui_format("costume_owner_%up", menu->side + 1).text, NULL);
    for (ui_mascot_part part = 0; part < UI_MASCOT_PARTS; part++) {
        draw_row(ctx, part, mascot->choices[part], menu->row == part, kick);
    }
    for (costume_button button = 0; button < COSTUME_BUTTONS; button++) {
        const bool active = menu->row == BUTTON_ROW && menu->button == button;
        ui_push(ctx, "buttons", UI_POSE(.step = button, .grow = active ? 0.1F * kick : 0));
        ui_picture(ctx, active ? "button_plate_chosen" : "button_plate", NULL);
        ui_label(ctx, "button_label", UI_POSE(.text = caption(ctx, BUTTON_ROW + button)));
        ui_picture(ctx, "button_highlight", UI_POSE(.fade = !active));
        ui_pop(ctx);
    }
    ui_pop(ctx);
}
