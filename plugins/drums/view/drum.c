/* The big drum, and the board that it stands on. */
#include "parts.h"

void drum_draw(bachi_ctx *ctx, const float lit[BACHI_ZONES]) {
    ui_picture(ctx, "drum", NULL);
    for (uint32_t zone = 0; zone < BACHI_ZONES; zone++) {
        const ui_pose light = {.fade = 1 - lit[zone], .grow_x = zone > BACHI_LEFT_DON ? -2 : 0};
        ui_picture(ctx, bachi_zone_is_ka(zone) ? "zone_ka" : "zone_don", &light);
    }
}

void drum_draw_sign(bachi_ctx *ctx, const char *element, uint32_t zone, const ui_pose *pose) {
    ui_push(ctx, element, pose);
    ui_picture(ctx, "sign_drum", NULL);
    ui_picture(ctx, bachi_zone_is_ka(zone) ? "sign_ka" : "sign_don",
               UI_POSE(.grow_x = zone > BACHI_LEFT_DON ? -2 : 0));
    ui_pop(ctx);
}

/* A stick that shows where to hit. */
static void draw_stick(bachi_ctx *ctx, const drums_state *state, uint32_t zone) {
    const float lift = ui_arch(view_cycle(state, 600));
    ui_push(ctx, "stick_side", UI_POSE(.grow_x = zone > BACHI_LEFT_DON ? -2 : 0));
    ui_picture(ctx, bachi_zone_is_ka(zone) ? "stick_ka" : "stick_don",
               UI_POSE(.rotation = 0.3F - 0.22F * lift, .grow = 0.08F * lift));
    ui_pop(ctx);
}

/* In the list, a hit on any pad shows. */
static float struck(const drums_state *state, uint32_t zone) {
    float light = 0;
    for (uint32_t slot = 0; slot < BACHI_PAD_SLOTS; slot++) {
        if (state->phase == PHASE_LIST || slot == state->watched) {
            light = fmaxf(light, view_pulse(state, state->slots[slot].zone_us[zone]));
        }
    }
    return light;
}

static void draw_zone_inputs(bachi_ctx *ctx, const drums_state *state) {
    for (uint32_t zone = 0; zone < BACHI_ZONES; zone++) {
        const uint32_t input = drums_input_of(&state->pad.setup, zone);
        if (input < BACHI_PAD_INPUTS) {
            ui_push(ctx, ui_format("tag_%s", drums_zone_id(zone)).text, NULL);
            ui_picture(ctx, "input_tag",
                       UI_POSE(.tint = view_tint(ctx, "zone", drums_zone_id(zone))));
            ui_text(ctx, "input_tag_name", bachi.pads->input_name(ctx, input), 0, NULL);
            ui_pop(ctx);
        }
    }
}

void stage_draw(bachi_ctx *ctx, const drums_state *state) {
    const bool monitoring = state->phase >= PHASE_TESTING;
    const bool asking =
        state->phase == PHASE_LEARNING && !learner_is_settling(&state->learner, state->now_us);
    const float shrink = monitoring ? bachi.skin->element(ctx, "monitor_drum")->width /
                                              bachi.skin->element(ctx, "drum")->width -
                                          1
                                    : 0;
    float lit[BACHI_ZONES];
    float jolt = 0;
    for (uint32_t zone = 0; zone < BACHI_ZONES; zone++) {
        const float pulse = struck(state, zone);
        jolt = fmaxf(jolt, pulse);
        lit[zone] = asking && zone == state->learner.zone ? 1 : fminf(1, 2 * pulse);
    }
    ui_picture(ctx, "stage", NULL);
    ui_push(
        ctx, monitoring ? "monitor_drum" : "stage_drum",
        UI_POSE(.grow = shrink + 0.03F * jolt, .fade = state->phase == PHASE_UNPLUGGED ? 0.6F : 0));
    ui_picture(ctx, "rays", UI_POSE(.fade = state->phase == PHASE_UNPLUGGED));
    drum_draw(ctx, lit);
    if (asking) {
        draw_stick(ctx, state, state->learner.zone);
    }
    ui_pop(ctx);
    ui_picture(ctx, "stage_plate", NULL);
    ui_text(ctx, "stage_name", state->phase == PHASE_LIST ? NULL : state->pad.name, 0, NULL);
    if (monitoring) {
        draw_zone_inputs(ctx, state);
        inputs_draw(ctx, state);
    }
}
