/* The page of keys: two drums, with a key cap for each zone. */
#include "parts.h"

void drum_draw(bachi_ctx *ctx, const float lit[BACHI_ZONES]) {
    ui_picture(ctx, "drum", NULL);
    for (uint32_t zone = 0; zone < BACHI_ZONES; zone++) {
        const bool ka = bachi_zone_is_ka(zone);
        ui_picture(ctx, ka ? "zone_ka" : "zone_don",
                   UI_POSE(.fade = 1 - lit[zone], .grow_x = zone < BACHI_RIGHT_DON ? 0 : -2));
    }
}

static void draw_key(bachi_ctx *ctx, const settings_state *state, uint32_t position,
                     uint32_t zone) {
    const row_face face = row_describe(ctx, state, page_row(ctx, state, PAGE_KEYS, position));
    const bool highlighted = view_is_highlighted(state, position);
    const float jump =
        fmaxf(view_kick(state, state->moved_us), view_kick(state, state->changed_us));
    const bool ka = bachi_zone_is_ka(zone);
    ui_push(ctx, ui_format("key_%u", zone + 1).text,
            UI_POSE(.grow = highlighted ? 0.06F + 0.12F * jump : 0));
    if (highlighted) {
        ui_picture(ctx, "key_frame", NULL);
    }
    ui_picture(ctx, "keycap", NULL);
    ui_label(ctx, "key_name", UI_POSE(.text = face.value));
    ui_picture(ctx, ka ? "key_ka_plate" : "key_don_plate", NULL);
    ui_label(ctx, ka ? "key_ka" : "key_don", NULL);
    ui_pop(ctx);
}

static void draw_button(bachi_ctx *ctx, const settings_state *state, const char *element,
                        uint32_t position) {
    const row_face face = row_describe(ctx, state, page_row(ctx, state, PAGE_KEYS, position));
    const bool highlighted = view_is_highlighted(state, position);
    ui_push(ctx, element,
            UI_POSE(.grow = highlighted ? 0.04F * view_kick(state, state->moved_us) : 0));
    ui_picture(ctx, highlighted ? "keys_button_chosen" : "keys_button", NULL);
    ui_picture(ctx, "keys_button_icon", UI_POSE(.picture = face.icon));
    ui_label(ctx, "keys_button_name", UI_POSE(.text = face.name));
    ui_pop(ctx);
}

void drums_draw(bachi_ctx *ctx, const settings_state *state) {
    const float arrived = ui_ease_out(view_since(state, state->page_us, VIEW_MOTION_MS));
    draw_button(ctx, state, "keys_back", 0);
    draw_button(ctx, state, "keys_reset", 1 + BACHI_DRUMS * BACHI_ZONES);
    draw_button(ctx, state, "keys_drums", 2 + BACHI_DRUMS * BACHI_ZONES);
    for (uint32_t drum = 0; drum < BACHI_DRUMS; drum++) {
        const uint32_t first = 1 + drum * BACHI_ZONES;
        float lit[BACHI_ZONES];
        for (uint32_t zone = 0; zone < BACHI_ZONES; zone++) {
            lit[zone] = view_is_highlighted(state, first + zone)
                            ? 1
                            : 0.7F * view_kick(state, state->struck_us[drum][zone]);
        }
        ui_push(ctx, "keys_drum", UI_POSE(.step = drum, .x = 30 * (1 - arrived)));
        ui_picture(ctx, "keys_card", NULL);
        ui_push_clip(ctx, "keys_window");
        ui_picture(ctx, "keys_rays", UI_POSE(.rotation = view_spin(state)));
        ui_pop(ctx);
        ui_push(ctx, "keys_picture", NULL);
        drum_draw(ctx, lit);
        ui_pop(ctx);
        ui_picture(ctx, "keys_tag",
                   UI_POSE(.tint = view_colour(ctx, ui_format("name_drum_%u", drum + 1).text)));
        ui_label(ctx, "keys_tag_name",
                 UI_POSE(.text = ui_words(ctx, ui_format("name_drum_%u", drum + 1).text)));
        for (uint32_t zone = 0; zone < BACHI_ZONES; zone++) {
            draw_key(ctx, state, first + zone, zone);
        }
        ui_pop(ctx);
    }
}
