/* The parts of the view, and what they share. */
#ifndef DRUMS_VIEW_PARTS_H
#define DRUMS_VIEW_PARTS_H

#include "../rows.h"
#include <bachi/ui/ease.h>

/* From 1 down to 0, just after that moment. */
static inline float view_pulse(const drums_state *state, int64_t then_us) {
    return ui_kick(ui_progress(state->now_us - then_us, 260));
}

/* From 0 to 1, again and again. */
static inline float view_cycle(const drums_state *state, int64_t period_ms) {
    return ui_progress(state->ambient_us % (period_ms * 1000), (float)period_ms);
}

static inline bachi_colour view_tint(bachi_ctx *ctx, const char *prefix, const char *id) {
    return bachi.skin->element(ctx, ui_format("%s_%s", prefix, id).text)->colour;
}

/* At the origin, with each zone lit by an amount from 0 to 1. */
void drum_draw(bachi_ctx *ctx, const float lit[BACHI_ZONES]);

/* A small one with a single zone lit. */
void drum_draw_sign(bachi_ctx *ctx, const char *element, uint32_t zone, const ui_pose *pose);

/* The board on the left, with its big drum. */
void stage_draw(bachi_ctx *ctx, const drums_state *state);

/* A pad's raw buttons, hats and axes. */
void inputs_draw(bachi_ctx *ctx, const drums_state *state);

/* What lies on the paper: the list of pads, the set-up's steps, or the trace and its menu. */
void list_draw(bachi_ctx *ctx, const drums_state *state);
void set_up_draw(bachi_ctx *ctx, const drums_state *state);
void monitor_draw(bachi_ctx *ctx, const drums_state *state);

/* The monitor's menu, or the answers to its question. */
void buttons_draw(bachi_ctx *ctx, const drums_state *state);

#endif
