/* What set-up asks for, and the four zones with what is known of them. */
#include "parts.h"

static void draw_step(bachi_ctx *ctx, const drums_state *state, uint32_t zone, bool asking) {
    const learner *learner = &state->learner;
    const bool current = asking && zone == learner->zone;
    const bool known = zone < learner->zone;
    const bool fresh = asking && zone + 1 == learner->zone;
    ui_push(ctx, "step",
            UI_POSE(.step = zone, .grow = fresh ? 0.1F * view_pulse(state, learner->asked_us) : 0));
    ui_picture(ctx, current ? "step_current" : "step_card", NULL);
    drum_draw_sign(ctx, "step_drum", zone, NULL);
    ui_text(ctx, "step_name", drums_words(ctx, "zone", drums_zone_id(zone)), 0, NULL);
    if (known) {
        ui_picture(ctx, "step_done", NULL);
        ui_picture(ctx, "step_plate", NULL);
        ui_text(ctx, "step_input", bachi.pads->input_name(ctx, learner->bound[zone]), 0, NULL);
    }
    for (uint32_t hit = 0; !known && hit < LEARNER_HITS; hit++) {
        const bool heard = current && hit < learner->heard;
        ui_picture(
            ctx, "step_pip",
            UI_POSE(.step = hit, .tint = heard ? view_tint(ctx, "zone", drums_zone_id(zone)) : 0));
    }
    ui_pop(ctx);
}

static void draw_countdown(bachi_ctx *ctx, float left) {
    const bachi_element *bar = bachi.skin->element(ctx, "patience_bar");
    ui_label(ctx, "patience_caption", NULL);
    ui_picture(ctx, "patience_track", NULL);
    ui_picture(ctx, "patience_bar", UI_POSE(.width = ui_mix(bar->height, bar->width, left)));
}

void set_up_draw(bachi_ctx *ctx, const drums_state *state) {
    const learner *learner = &state->learner;
    const bool unplugged = state->phase == PHASE_UNPLUGGED;
    const bool asking = !unplugged && !learner_is_settling(learner, state->now_us);
    const char *waiting = unplugged ? "unplugged" : "settling";
    const char *id = asking ? drums_zone_id(learner->zone) : waiting;
    const float pop = view_pulse(state, asking ? learner->asked_us : state->phase_us);
    ui_label(ctx, "prompt",
             UI_POSE(.text = drums_words(ctx, "prompt", id), .grow = 0.15F * pop,
                     .tint = view_tint(ctx, "prompt", id)));
    ui_text(ctx, "prompt_note", drums_words(ctx, "note", id), 0, NULL);
    for (uint32_t zone = 0; zone < BACHI_ZONES; zone++) {
        draw_step(ctx, state, zone, asking);
    }
    draw_countdown(ctx, 1 - ui_progress(state->now_us - state->progress_us, DRUMS_PATIENCE_MS));
}
