/* A seat's modifier and drum sound panels. */
#include "../options.h"
#include "parts.h"

static ui_name value_text(bachi_ctx *ctx, select_option option, uint32_t value) {
    if (option == SELECT_OPTION_SPEED) {
        return ui_format("×%s", option_word(option, value));
    }
    if (option == SELECT_OPTION_RANDOM && value > 0) {
        return ui_format("%s", ui_words(ctx, ui_format("value_random_%u", value).text));
    }
    return ui_format("%s", ui_words(ctx, value ? "value_on" : "value_off"));
}

/* The last change of value, dying away: negative to the left. */
static float nudge(const select_state *select, const select_seat *seat) {
    return seat->changed_by * ui_kick(view_since(select, seat->changed_at, 160));
}

/* A pair that point away from `x`; the one that was just used jumps. */
static void draw_arrows(bachi_ctx *ctx, const char *element, float x, float nudged) {
    const float reach = view_element(ctx, element)->x;
    ui_picture(ctx, element, UI_POSE(.x = x + 6 * fmaxf(nudged, 0)));
    ui_picture(ctx, element, UI_POSE(.x = x - 2 * reach + 6 * fminf(nudged, 0), .grow_x = -2));
}

static void draw_widened(bachi_ctx *ctx, const char *element, float spread) {
    ui_picture(ctx, element, UI_POSE(.width = view_element(ctx, element)->width + spread));
}

/* The name and the value keep to their own ends of a row that is `spread` wider. */
static void draw_modifier(bachi_ctx *ctx, const select_state *select, const select_seat *seat,
                          select_option option, float spread) {
    const ui_name row = ui_format("row_%s", option_key(option));
    const bool current = seat->row == option;
    const float nudged = current ? nudge(select, seat) : 0;
    const float arrived = current ? ui_kick(view_since(select, seat->row_at, 160)) : 0;
    const bachi_colour changed = view_element(ctx, "option_value_changed")->colour;
    ui_push(ctx, "option_row", UI_POSE(.step = option, .grow = 0.05F * arrived));
    const float out = spread / 2;
    draw_widened(ctx, current ? "option_highlight" : "option_plate", spread);
    ui_push(ctx, "option_icon", UI_POSE(.x = -out));
    ui_picture(ctx, row.text, NULL);
    ui_pop(ctx);
    ui_label(ctx, "option_name", UI_POSE(.text = ui_words(ctx, row.text), .x = -out));
    ui_picture(ctx, "option_value_plate",
               UI_POSE(.x = out, .tint = option_is_default(seat, option) ? 0 : changed));
    ui_label(ctx, "option_value",
             UI_POSE(.text = value_text(ctx, option, seat->options[option]).text,
                     .x = out + 8 * nudged));
    if (current) {
        draw_arrows(ctx, "option_arrow", view_element(ctx, "option_value")->x + out, nudged);
    }
    ui_pop(ctx);
}

static void draw_drum_sounds(bachi_ctx *ctx, const select_state *select, const select_seat *seat) {
    const float nudged = nudge(select, seat);
    ui_picture(ctx, "drum_rosette", UI_POSE(.grow = 0.04F * view_pulse(select)));
    for (uint32_t value = 0; value < option_choices(SELECT_OPTION_DRUM_SOUND); value++) {
        const char *word = option_word(SELECT_OPTION_DRUM_SOUND, value);
        const ui_name icon = ui_format("icon_drum_%s", word);
        const bool chosen = value == seat->options[SELECT_OPTION_DRUM_SOUND];
        ui_picture(ctx, "drum_choice",
                   UI_POSE(.picture = icon.text, .step = value, .grow = chosen ? 0.1F : -0.15F,
                           .fade = chosen ? 0 : 0.45F));
        if (chosen) {
            ui_picture(ctx, "drum_chosen",
                       UI_POSE(.picture = icon.text, .rotation = 0.25F * nudged,
                               .grow = 0.1F * fabsf(nudged)));
            ui_label(ctx, "drum_name",
                     UI_POSE(.text = ui_words(ctx, ui_format("drum_%s", word).text)));
        }
    }
    draw_arrows(ctx, "drum_arrow", 0, nudged);
}

void panels_draw(bachi_ctx *ctx, const select_state *select, uint32_t index) {
    const select_seat *seat = &select->seats[index];
    const bool open = seat->panel != SELECT_PANEL_NONE;
    const select_panel panel = open ? seat->panel : seat->previous_panel;
    const float t = view_since(select, seat->panel_at, VIEW_MOTION_MS);
    const float shown = open ? ui_ease_back(t) : 1 - ui_ease_out(t);
    if (panel == SELECT_PANEL_NONE || shown <= 0) {
        return;
    }
    const bool modifiers = panel == SELECT_PANEL_MODIFIERS;
    const bool beside = select->rules.seats > 1;
    const char *place = beside ? "options_beside" : "options";
    const float spread = beside ? 0 : view_element(ctx, "options_spread")->width;
    ui_push(ctx, place,
            UI_POSE(.grow = view_fit(ctx, place, "options_panel"), .step = view_side(ctx, index),
                    .y = 80 * (1 - shown), .fade = 1 - ui_part(shown, 0, 0.6F)));
    draw_widened(ctx, "options_panel", spread);
    ui_picture(ctx, "options_ribbon", UI_POSE(.tint = view_side_style(ctx, index)->colour));
    ui_label(ctx, "options_title",
             UI_POSE(.text = ui_words(ctx, modifiers ? "panel_modifiers" : "panel_drum_sound")));
    if (modifiers) {
        for (select_option option = 0; option < SELECT_OPTION_DRUM_SOUND; option++) {
            draw_modifier(ctx, select, seat, option, spread);
        }
    } else {
        draw_drum_sounds(ctx, select, seat);
    }
    ui_pop(ctx);
}
