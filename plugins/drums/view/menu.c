/* The list of pads, and the monitor's buttons. */
#include "parts.h"

enum { ROWS_IN_VIEW = 5, BUTTON_ROWS = 4 };

static void draw_drum_tag(bachi_ctx *ctx, const char *element, uint32_t drum) {
    const char *id = drum < BACHI_DRUMS ? UI_NAMES("1", "2")[drum] : "none";
    ui_push(ctx, element, NULL);
    ui_picture(ctx, "drum_tag", UI_POSE(.tint = view_tint(ctx, "drum", id)));
    ui_text(ctx, "drum_tag_name", drums_words(ctx, "drum", id), 0, NULL);
    ui_pop(ctx);
}

static void draw_pad(bachi_ctx *ctx, const drums_state *state, uint32_t slot) {
    const bachi_pad *pad = bachi.pads->pad(ctx, slot);
    if (!pad) {
        return;
    }
    const char *icon =
        UI_NAMES("icon_unknown", "icon_gamepad", "icon_drum", "icon_drum")[pad->kind];
    ui_picture(
        ctx, "row_icon",
        UI_POSE(.picture = icon, .grow = 0.3F * view_pulse(state, state->slots[slot].hit_us)));
    ui_text(ctx, "pad_name", pad->name, 0, NULL);
    ui_text(ctx, "pad_kind", drums_words(ctx, "kind", drums_kind_id(pad->kind)), 0, NULL);
    if (pad->kind == BACHI_PAD_UNKNOWN) {
        ui_push(ctx, "pad_call", UI_POSE(.grow = 0.06F * ui_kick(view_cycle(state, 900))));
        ui_picture(ctx, "call_plate", NULL);
        ui_label(ctx, "call_words", NULL);
        ui_pop(ctx);
    } else {
        draw_drum_tag(ctx, "pad_drum", pad->drum);
    }
}

static void draw_row(bachi_ctx *ctx, const drums_state *state, drums_row row, bool chosen,
                     uint32_t place) {
    const float arriving =
        row.kind == ROW_PAD ? view_pulse(state, state->slots[row.slot].plugged_us) : 0;
    ui_push(ctx, "row",
            UI_POSE(.step = place, .x = 20 * arriving,
                    .grow = chosen ? 0.02F * view_pulse(state, state->moved_us) : 0));
    ui_picture(ctx, chosen ? "row_chosen" : "row_plate", NULL);
    if (row.kind == ROW_PAD) {
        draw_pad(ctx, state, row.slot);
    } else {
        ui_picture(ctx, "row_icon",
                   UI_POSE(.picture = ui_format("icon_%s", row_id(row.kind)).text));
        ui_text(ctx, "row_name", drums_words(ctx, "name", row_id(row.kind)), 0, NULL);
    }
    ui_pop(ctx);
}

void list_draw(bachi_ctx *ctx, const drums_state *state) {
    const drums_menu menu = rows_list(ctx, state);
    const uint32_t top = menu.cursor - menu.cursor % ROWS_IN_VIEW;
    const bool empty = state->pad_count == 0;
    if (empty) {
        ui_mascot_draw(ctx, &state->mascot, "empty_mascot", NULL);
        ui_picture(ctx, "plug", UI_POSE(.x = 10 * ui_arch(view_cycle(state, 1200))));
        ui_label(ctx, "empty_title", NULL);
        ui_label(ctx, "empty_note", NULL);
    }
    for (uint32_t i = top; i < menu.count && i < top + ROWS_IN_VIEW; i++) {
        draw_row(ctx, state, menu.rows[i], i == menu.cursor, empty ? ROWS_IN_VIEW - 1 : i - top);
    }
    if (menu.count > ROWS_IN_VIEW) {
        const ui_name pages = ui_format("%u / %u", top / ROWS_IN_VIEW + 1,
                                        (menu.count + ROWS_IN_VIEW - 1) / ROWS_IN_VIEW);
        ui_text(ctx, "list_pages", pages.text, 0, NULL);
    }
}

static void draw_value(bachi_ctx *ctx, const drums_state *state, drums_row_kind kind, bool chosen) {
    const bachi_pad_setup *setup = &state->pad.setup;
    const bool live = chosen && state->phase == PHASE_ADJUSTING;
    const ui_name value =
        kind == ROW_SUGGEST
            ? ui_format("%u / %u ms", state->suggestion.double_ms, state->suggestion.crosstalk_ms)
            : ui_format("%u ms", kind == ROW_DOUBLE ? setup->double_ms : setup->crosstalk_ms);
    ui_picture(ctx, live ? "value_live" : "value_plate", NULL);
    ui_text(ctx, "value", value.text, BACHI_TEXT_COUNTER, NULL);
    if (live) {
        ui_picture(ctx, "value_arrow", NULL);
        ui_picture(ctx, "value_arrow", UI_POSE(.step = 1, .grow_x = -2));
    }
}

void buttons_draw(bachi_ctx *ctx, const drums_state *state) {
    const drums_menu menu = rows_list(ctx, state);
    const bachi_element *grid = bachi.skin->element(ctx, "buttons");
    /* The answers to a question lie at the foot of the two columns. */
    for (uint32_t i = 0; i < menu.count; i++) {
        const drums_row_kind kind = menu.rows[i].kind;
        const bool chosen = i == menu.cursor;
        const uint32_t cell = state->phase == PHASE_CONFIRMING ? (i + 1) * BUTTON_ROWS - 1 : i;
        const uint32_t column = cell / BUTTON_ROWS;
        ui_push(ctx, "buttons",
                UI_POSE(.x = grid->step_x * column, .y = grid->step_y * (cell % BUTTON_ROWS),
                        .grow = chosen ? 0.04F * view_pulse(state, state->moved_us) : 0));
        ui_picture(ctx, chosen ? "button_lit" : "button_plate", NULL);
        ui_picture(ctx, ui_format("badge_%s", row_id(kind)).text, NULL);
        const bool valued = kind >= ROW_DOUBLE && kind <= ROW_PLAYER;
        ui_text(ctx, valued ? "button_short_name" : "button_name",
                drums_words(ctx, "name", row_id(kind)), 0, NULL);
        if (kind == ROW_PLAYER) {
            draw_drum_tag(ctx, "button_drum", state->pad.drum);
        } else if (valued) {
            draw_value(ctx, state, kind, chosen);
        }
        ui_pop(ctx);
    }
}
