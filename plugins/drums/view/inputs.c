/* The watched pad's raw inputs. Where it has more than the layout has room for, they shrink. */
#include "parts.h"

enum {
    BUTTON_COLUMNS = 16,
    BUTTON_ROWS = 2,
    HAT_WAYS = 4,
    MOST_HATS = (BACHI_PAD_FIRST_AXIS - BACHI_PAD_FIRST_HAT) / HAT_WAYS,
    MOST_AXES = (BACHI_PAD_INPUTS - BACHI_PAD_FIRST_AXIS) / 2,
    ROOMY_AXES = 8,
};

/* A drum's pulse may be over between two frames. */
static float level_of(const drums_state *state, uint32_t input) {
    return fmaxf(state->pad.levels[input],
                 view_pulse(state, state->slots[state->watched].input_us[input]));
}

static void draw_lamp(bachi_ctx *ctx, const char *element, float level, ui_pose pose) {
    ui_picture(ctx, element, &pose);
    pose.fade = 1 - fminf(1, 2 * level);
    pose.tint = view_tint(ctx, "raw", "lit");
    ui_picture(ctx, element, &pose);
}

static void draw_buttons(bachi_ctx *ctx, const drums_state *state) {
    const bachi_element *grid = bachi.skin->element(ctx, "raw_buttons");
    const bool crowded = state->pad.buttons > BUTTON_COLUMNS * BUTTON_ROWS;
    const uint32_t columns = crowded ? 2 * BUTTON_COLUMNS : BUTTON_COLUMNS;
    ui_push(ctx, "raw_buttons", UI_POSE(.grow = crowded ? -0.5F : 0));
    for (uint32_t i = 0; i < state->pad.buttons && i < BACHI_PAD_FIRST_HAT; i++) {
        const uint32_t row = i / columns;
        const ui_pose at = {.x = grid->step_x * (i % columns), .y = grid->step_y * row};
        draw_lamp(ctx, "raw_button", level_of(state, i), at);
        if (!crowded) {
            ui_counter(ctx, "raw_number", i + 1, &at);
        }
    }
    ui_pop(ctx);
}

static void draw_hat(bachi_ctx *ctx, const drums_state *state, uint32_t hat) {
    for (uint32_t way = 0; way < HAT_WAYS; way++) {
        ui_push(ctx, "raw_hats", UI_POSE(.step = hat, .rotation = UI_TURN * way / HAT_WAYS));
        draw_lamp(ctx, "raw_way", level_of(state, BACHI_PAD_FIRST_HAT + hat * HAT_WAYS + way),
                  (ui_pose){0});
        ui_pop(ctx);
    }
}

static void draw_axes(bachi_ctx *ctx, const drums_state *state, uint32_t axes) {
    const float reach = bachi.skin->element(ctx, "raw_axis_knob")->step_y;
    const float squeeze = axes > ROOMY_AXES ? (float)ROOMY_AXES / axes - 1 : 0;
    ui_push(ctx, "raw_axes", UI_POSE(.grow_x = squeeze));
    for (uint32_t axis = 0; axis < axes; axis++) {
        const uint32_t above = BACHI_PAD_FIRST_AXIS + 2 * axis;
        const float value = level_of(state, above) - level_of(state, above + 1);
        ui_push(ctx, "raw_axis", UI_POSE(.step = axis));
        ui_picture(ctx, "raw_axis_track", NULL);
        draw_lamp(ctx, "raw_axis_knob", fabsf(value), (ui_pose){.y = reach * value});
        ui_pop(ctx);
    }
    ui_pop(ctx);
}

void inputs_draw(bachi_ctx *ctx, const drums_state *state) {
    const bachi_pad *pad = &state->pad;
    ui_picture(ctx, "raw_plate", NULL);
    ui_label(ctx, "raw_buttons_caption", UI_POSE(.fade = pad->buttons ? 0 : 0.6F));
    ui_label(ctx, "raw_axes_caption", UI_POSE(.fade = pad->axes ? 0 : 0.6F));
    ui_label(ctx, "raw_hats_caption", UI_POSE(.fade = pad->hats ? 0 : 0.6F));
    draw_buttons(ctx, state);
    draw_axes(ctx, state, pad->axes < MOST_AXES ? pad->axes : MOST_AXES);
    for (uint32_t hat = 0; hat < pad->hats && hat < MOST_HATS; hat++) {
        draw_hat(ctx, state, hat);
    }
}
