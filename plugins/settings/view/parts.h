/* The parts of the view, and what they share. */
#ifndef SETTINGS_VIEW_PARTS_H
#define SETTINGS_VIEW_PARTS_H

#include "../flow.h"
#include "../rows.h"
#include <bachi/ui/ease.h>

enum { VIEW_MOTION_MS = 200 };

static inline float view_since(const settings_state *state, int64_t then_us, float length_ms) {
    return ui_progress(state->now_us - then_us, length_ms);
}

/* From 1 down to 0, just after that moment. */
static inline float view_kick(const settings_state *state, int64_t then_us) {
    return ui_kick(view_since(state, then_us, VIEW_MOTION_MS));
}

/* Counts the beats of the music, with a fraction, and wraps round at the hundredth. */
static inline float view_beat(const settings_state *state) {
    return (float)fmod(state->beat, 100);
}

/* One turn in a hundred beats. */
static inline float view_spin(const settings_state *state) {
    return view_beat(state) * UI_TURN / 100;
}

static inline bachi_colour view_colour(bachi_ctx *ctx, const char *element) {
    return bachi.skin->element(ctx, element)->colour;
}

/* The element that holds a tab's name, colour and icon. */
static inline ui_name view_tab(settings_page tab) {
    return ui_format("tab_%s", page_name(tab));
}

static inline bool view_is_highlighted(const settings_state *state, uint32_t position) {
    return state->phase != PHASE_SECTIONS && position == state->list.cursor;
}

/* The end of a long text: the telling part of a path, and where the typing is. */
ui_name view_tail(const char *text);

void list_prepare(bachi_ctx *ctx, const settings_state *state);
void list_scroll(bachi_ctx *ctx, settings_state *state, int64_t delta_us);
void list_draw(bachi_ctx *ctx, const settings_state *state);

/* The page of keys. */
void drums_draw(bachi_ctx *ctx, const settings_state *state);
/* At the origin, with each zone lit by an amount from 0 to 1. */
void drum_draw(bachi_ctx *ctx, const float lit[BACHI_ZONES]);

/* The picture and the note beside a list. */
void aside_draw(bachi_ctx *ctx, const settings_state *state);

/* What fills the paper below a short list. */
void underlay_draw(bachi_ctx *ctx, const settings_state *state);

void dialogue_draw(bachi_ctx *ctx, const settings_state *state);
/* The bare sheet of a dialogue that has just closed, shrinking away. */
void dialogue_draw_leaving(bachi_ctx *ctx, const settings_state *state);

#endif
