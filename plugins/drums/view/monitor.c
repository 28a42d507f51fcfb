/* The trace of hits, and below it the menu, its question, or the way out of a test. */
#include "parts.h"

/* The stretches after a hit that counted in which the filter drops others. */
static void draw_guards(bachi_ctx *ctx, const bachi_pad_setup *setup, uint32_t zone, float x,
                        float per_ms) {
    for (uint32_t lane = 0; lane < BACHI_ZONES; lane++) {
        const bool own = lane == zone;
        const uint32_t length_ms = own ? setup->double_ms : setup->crosstalk_ms;
        if (length_ms > 0 && (own || bachi_zone_is_ka(lane) != bachi_zone_is_ka(zone))) {
            ui_fill(ctx, own ? "guard_double" : "guard_crosstalk",
                    UI_POSE(.x = x, .step = lane, .width = per_ms * length_ms));
        }
    }
}

static void draw_hits(bachi_ctx *ctx, const drums_state *state) {
    const trace *trace = &state->trace;
    const int64_t now_us = trace_place(trace, state->now_us);
    const float per_ms = bachi.skin->element(ctx, "trace_now")->step_x / 1000;
    const float reach = bachi.skin->element(ctx, "trace_window")->width;
    ui_push_clip(ctx, "trace_window");
    ui_push(ctx, "trace_now", NULL);
    for (const trace_hit *hit = trace->hits; hit < trace->hits + trace->count; hit++) {
        const float x = per_ms * (float)(hit->place_us - now_us) / 1000;
        if (x < -reach - per_ms * BACHI_PAD_MAX_FILTER_MS) {
            continue;
        }
        const bool counted = hit->verdict == BACHI_PAD_COUNTED;
        if (counted) {
            draw_guards(ctx, &state->pad.setup, hit->zone, x, per_ms);
        }
        ui_picture(ctx, ui_format("hit_%s", drums_verdict_id(hit->verdict)).text,
                   UI_POSE(.x = x, .step = hit->zone,
                           .tint = counted ? view_tint(ctx, "zone", drums_zone_id(hit->zone)) : 0));
    }
    ui_pop(ctx);
    ui_pop(ctx);
}

/* How many hits had the verdict, and how soon the latest came after the one that counted. */
static void draw_tally(bachi_ctx *ctx, const trace *trace, uint32_t verdict) {
    const char *id = drums_verdict_id(verdict);
    ui_push(ctx, ui_format("legend_%s", id).text, NULL);
    ui_picture(ctx, ui_format("legend_mark_%s", id).text, NULL);
    const float width = ui_text(ctx, "legend_name", drums_words(ctx, "verdict", id), 0, NULL).width;
    ui_name figures = ui_format("%u", trace_tally(trace, verdict));
    for (uint32_t i = trace->count; verdict != BACHI_PAD_COUNTED && i-- > 0;) {
        if (trace->hits[i].verdict == verdict) {
            figures = ui_format("%s (%.0f ms)", figures.text, (double)trace->hits[i].gap_us / 1000);
            break;
        }
    }
    ui_text(ctx, "legend_figures", figures.text, BACHI_TEXT_COUNTER, UI_POSE(.x = width));
    ui_pop(ctx);
}

static void draw_trace(bachi_ctx *ctx, const drums_state *state) {
    ui_picture(ctx, "trace_plate", NULL);
    for (uint32_t zone = 0; zone < BACHI_ZONES; zone++) {
        const char *id = drums_zone_id(zone);
        ui_fill(ctx, "trace_lane", UI_POSE(.step = zone));
        ui_label(ctx, "trace_zone",
                 UI_POSE(.step = zone, .text = drums_words(ctx, "zone", id),
                         .tint = view_tint(ctx, "prompt", id)));
    }
    draw_hits(ctx, state);
    if (state->trace.count == 0) {
        ui_text(ctx, "trace_empty",
                drums_words(ctx, "trace", state->phase == PHASE_TESTING ? "waiting" : "idle"), 0,
                NULL);
    }
    for (uint32_t verdict = 0; verdict < TRACE_VERDICTS; verdict++) {
        draw_tally(ctx, &state->trace, verdict);
    }
}

static void draw_exit_code(bachi_ctx *ctx, const exit_code *code) {
    ui_label(ctx, "exit_title", NULL);
    for (uint32_t step = 0; step < EXIT_CODE_HITS; step++) {
        const uint32_t zone = exit_code_zone(step);
        ui_push(ctx, "exit_step", UI_POSE(.step = step));
        ui_picture(ctx, step < code->matched ? "exit_card_lit" : "exit_card", NULL);
        drum_draw_sign(ctx, "exit_drum", zone, NULL);
        ui_text(ctx, "exit_name", drums_words(ctx, "zone", drums_zone_id(zone)), 0, NULL);
        ui_picture(ctx, "exit_arrow", NULL);
        ui_picture(ctx, "exit_arrow", UI_POSE(.step = 1, .fade = step > 0));
        ui_pop(ctx);
    }
    ui_label(ctx, "exit_rest", NULL);
    ui_label(ctx, "exit_rest", UI_POSE(.step = 1));
}

void monitor_draw(bachi_ctx *ctx, const drums_state *state) {
    draw_trace(ctx, state);
    if (state->phase == PHASE_TESTING) {
        draw_exit_code(ctx, &state->exit_code);
        return;
    }
    if (state->phase == PHASE_CONFIRMING) {
        ui_picture(ctx, "question_icon", NULL);
        ui_label(ctx, "question", NULL);
        ui_label(ctx, "question_note", NULL);
    }
    buttons_draw(ctx, state);
}
