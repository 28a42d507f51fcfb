#include "report.h"

#include "rows.h"

enum { REPORTED_HITS = 32 };

static const char *state_name(const drums_state *state) {
    static const char phases[][12] = {"LIST",    "LEARNING",  "UNPLUGGED", "TESTING",
                                      "MONITOR", "ADJUSTING", "CONFIRMING"};
    if (state->phase == PHASE_LEARNING && learner_is_settling(&state->learner, state->now_us)) {
        return "SETTLING";
    }
    return state->phase == PHASE_LIST && state->pad_count == 0 ? "EMPTY" : phases[state->phase];
}

static void report_input(bachi_ctx *ctx, const char *key, uint32_t input) {
    bachi.report->text(ctx, key,
                       input < BACHI_PAD_INPUTS ? bachi.pads->input_name(ctx, input) : NULL);
}

static void report_filter(bachi_ctx *ctx, filter_times times) {
    bachi.report->number(ctx, "double_ms", times.double_ms);
    bachi.report->number(ctx, "crosstalk_ms", times.crosstalk_ms);
}

static void report_pad(bachi_ctx *ctx, uint32_t slot, const bachi_pad *pad) {
    bachi.report->begin_object(ctx, NULL);
    bachi.report->number(ctx, "slot", slot);
    bachi.report->text(ctx, "name", pad->name);
    bachi.report->text(ctx, "kind", drums_kind_id(pad->kind));
    bachi.report->number(ctx, "drum", pad->drum < BACHI_DRUMS ? pad->drum + 1 : 0);
    report_filter(ctx, (filter_times){pad->setup.double_ms, pad->setup.crosstalk_ms});
    for (uint32_t zone = 0; zone < BACHI_ZONES; zone++) {
        report_input(ctx, drums_zone_id(zone), drums_input_of(&pad->setup, zone));
    }
    bachi.report->end(ctx);
}

static void report_set_up(bachi_ctx *ctx, const learner *learner) {
    bachi.report->text(ctx, "zone", drums_zone_id(learner->zone));
    bachi.report->number(ctx, "heard", learner->heard);
    report_input(ctx, "ignored", learner_restless(learner));
    bachi.report->begin_list(ctx, "learnt");
    for (uint32_t zone = 0; zone < learner->zone; zone++) {
        report_input(ctx, NULL, learner->bound[zone]);
    }
    bachi.report->end(ctx);
}

static void report_monitor(bachi_ctx *ctx, const drums_state *state) {
    const trace *trace = &state->trace;
    bachi.report->number(ctx, "exit_hits", state->exit_code.matched);
    for (uint32_t verdict = 0; verdict < TRACE_VERDICTS; verdict++) {
        bachi.report->number(ctx, drums_verdict_id(verdict), trace_tally(trace, verdict));
    }
    bachi.report->begin_list(ctx, "trace");
    for (uint32_t age = 0; age < trace->count && age < REPORTED_HITS; age++) {
        const trace_hit *hit = &trace->hits[trace->count - 1 - age];
        bachi.report->begin_object(ctx, NULL);
        bachi.report->text(ctx, "zone", drums_zone_id(hit->zone));
        bachi.report->text(ctx, "verdict", drums_verdict_id(hit->verdict));
        bachi.report->end(ctx);
    }
    bachi.report->end(ctx);
    bachi.report->begin_list(ctx, "held");
    for (uint32_t input = 0; input < BACHI_PAD_INPUTS; input++) {
        if (state->pad.levels[input] > 0.5F) {
            report_input(ctx, NULL, input);
        }
    }
    bachi.report->end(ctx);
    if (state->suggested_for == state->pad.connection) {
        bachi.report->begin_object(ctx, "suggestion");
        report_filter(ctx, state->suggestion);
        bachi.report->end(ctx);
    }
}

void report_state(bachi_ctx *ctx, const void *memory) {
    const drums_state *state = memory;
    const bool listed = state->phase == PHASE_LIST;
    bachi.report->text(ctx, "state", state_name(state));
    bachi.report->text(ctx, "selection", drums_has_menu(state) ? row_id(state->cursor.kind) : NULL);
    if (!listed || state->cursor.kind == ROW_PAD) {
        bachi.report->number(ctx, "slot", listed ? state->cursor.slot : state->watched);
    }
    bachi.report->text(ctx, "message", state->notice[0] ? state->notice : NULL);
    bachi.report->begin_list(ctx, "devices");
    for (uint32_t slot = 0; slot < BACHI_PAD_SLOTS; slot++) {
        const bachi_pad *pad = bachi.pads->pad(ctx, slot);
        if (pad) {
            report_pad(ctx, slot, pad);
        }
    }
    bachi.report->end(ctx);
    if (drums_is_setting_up(state)) {
        report_set_up(ctx, &state->learner);
    } else if (!listed) {
        report_monitor(ctx, state);
    }
}
