#include "flow.h"

#include <bachi/ui/sound.h>
#include <stdio.h>
#include <string.h>

enum {
    ECHO_US = 2 * LEARNER_STRIKE_US, /* of the hit that has a drum forgotten */
    SAFE_FILTER_MS = 30, /* a longer time may drop real notes, so only the player sets one */
};

static void tell(drums_state *state, const char *text, bool refused) {
    (void)snprintf(state->notice, sizeof state->notice, "%s", text);
    state->refused = refused;
    state->notice_us = state->now_us;
}

static void refuse(bachi_ctx *ctx, drums_state *state, const char *reason) {
    tell(state, reason, true);
    ui_sound(ctx, "refuse");
}

void flow_set_phase(bachi_ctx *ctx, drums_state *state, drums_phase phase, drums_row_kind cursor) {
    const bool captured = phase == PHASE_LEARNING || phase == PHASE_TESTING;
    bachi.pads->capture(ctx, captured ? state->watched : BACHI_PAD_NONE);
    bachi.pads->drumming(ctx, phase == PHASE_TESTING);
    state->phase = phase;
    state->cursor = (drums_row){cursor, cursor == ROW_PAD ? state->watched : 0};
    state->phase_us = state->progress_us = state->now_us;
    state->exit_code = (exit_code){.hit_us = state->now_us};
    state->notice[0] = '\0';
}

static void look_at_pad(bachi_ctx *ctx, drums_state *state) {
    const bachi_pad *pad = bachi.pads->pad(ctx, state->watched);
    if (pad && pad->connection == state->slots[state->watched].connection) {
        state->pad = *pad;
    }
}

void flow_begin_set_up(bachi_ctx *ctx, drums_state *state) {
    state->trace.count = 0;
    learner_begin(&state->learner, state->now_us);
    flow_set_phase(ctx, state, PHASE_LEARNING, ROW_PAD);
}

void flow_open_pad(bachi_ctx *ctx, drums_state *state, uint32_t slot) {
    state->watched = slot;
    look_at_pad(ctx, state);
    if (state->pad.kind == BACHI_PAD_UNKNOWN) {
        flow_begin_set_up(ctx, state);
    } else {
        state->trace.count = 0;
        flow_set_phase(ctx, state, PHASE_MONITOR, ROW_TEST);
    }
}

static bool store(bachi_ctx *ctx, drums_state *state, const bachi_pad_setup *setup) {
    const char *refusal = bachi.pads->set_up(ctx, state->watched, setup);
    if (refusal) {
        refuse(ctx, state, refusal);
    }
    look_at_pad(ctx, state);
    return !refusal;
}

void flow_set_filter(bachi_ctx *ctx, drums_state *state, filter_times times) {
    bachi_pad_setup setup = state->pad.setup;
    if (state->pad.kind != BACHI_PAD_SET_UP) { /* it keeps the layout that it came with */
        memset(setup.roles, BACHI_PAD_NONE, sizeof setup.roles);
    }
    setup.double_ms = times.double_ms;
    setup.crosstalk_ms = times.crosstalk_ms;
    store(ctx, state, &setup);
    trace_refilter(&state->trace, &state->pad.setup);
}

void flow_forget(bachi_ctx *ctx, drums_state *state) {
    if (store(ctx, state, NULL)) {
        flow_set_phase(ctx, state, PHASE_LIST, ROW_PAD);
        tell(state, drums_words(ctx, "news", "forgotten"), false);
    }
}

void flow_back(bachi_ctx *ctx, drums_state *state) {
    const bool abandoned = drums_is_setting_up(state);
    ui_sound(ctx, "cancel");
    if (state->phase == PHASE_LIST) {
        bachi.visit->back_or(ctx, "settings");
        state->left = true;
    } else if (abandoned || state->phase == PHASE_MONITOR) {
        flow_set_phase(ctx, state, PHASE_LIST, ROW_PAD);
    } else if (state->phase == PHASE_ADJUSTING) {
        flow_set_phase(ctx, state, PHASE_MONITOR, state->cursor.kind);
    } else {
        flow_set_phase(ctx, state, PHASE_MONITOR,
                       state->phase == PHASE_TESTING ? ROW_TEST : ROW_FORGET);
    }
    if (abandoned) {
        tell(state, drums_words(ctx, "news", "abandoned"), false);
    }
}

static uint32_t lengthened(uint32_t time_ms, uint32_t suggested_ms) {
    const uint32_t safe_ms = suggested_ms < SAFE_FILTER_MS ? suggested_ms : SAFE_FILTER_MS;
    return time_ms > safe_ms ? time_ms : safe_ms;
}

/* Buttons that pause or go back keep doing so, and the filter only grows, to cover what was seen.
 */
static void finish_set_up(bachi_ctx *ctx, drums_state *state) {
    bachi_pad_setup setup = state->pad.setup;
    for (uint32_t input = 0; input < BACHI_PAD_INPUTS; input++) {
        if (setup.roles[input] < BACHI_ZONES ||
            state->learner.inputs[input].owner != BACHI_PAD_NONE) {
            setup.roles[input] = BACHI_PAD_NONE;
        }
    }
    for (uint32_t zone = 0; zone < BACHI_ZONES; zone++) {
        setup.roles[state->learner.bound[zone]] = (uint8_t)zone;
    }
    trace_assign(&state->trace, &setup);
    state->suggestion = trace_suggest(&state->trace);
    state->suggested_for = state->pad.connection;
    setup.double_ms = lengthened(setup.double_ms, state->suggestion.double_ms);
    setup.crosstalk_ms = lengthened(setup.crosstalk_ms, state->suggestion.crosstalk_ms);
    trace_refilter(&state->trace, &setup);
    flow_set_phase(ctx, state, PHASE_LIST, ROW_PAD); /* where a refusal leaves the player */
    if (store(ctx, state, &setup)) {
        flow_set_phase(ctx, state, PHASE_TESTING, ROW_TEST);
        tell(state, drums_words(ctx, "news", "saved"), false);
        ui_sound(ctx, "success");
    }
}

static void learn(bachi_ctx *ctx, drums_state *state) {
    learner *learner = &state->learner;
    const learner_news news = learner_advance(learner, state->pad.levels, state->now_us);
    if (news == LEARNER_NO_NEWS) {
        return;
    }
    /* A stray blip now and then must not hold the screen for ever. */
    if (news == LEARNER_BOUND || learner->inputs[learner->subject].votes > 1) {
        state->progress_us = state->now_us;
    }
    state->notice[0] = '\0';
    if (news == LEARNER_TAKEN || news == LEARNER_TIED) {
        const char *id =
            news == LEARNER_TIED ? "tied" : drums_zone_id(learner->inputs[learner->subject].owner);
        const char *name = bachi.pads->input_name(ctx, learner->subject);
        refuse(ctx, state, ui_phrase(ctx, ui_format("refusal_%s", id).text, name).text);
    } else if (learner->zone == BACHI_ZONES) {
        finish_set_up(ctx, state);
    } else if (news == LEARNER_BOUND) {
        ui_sound(ctx, "confirm");
    }
}

static void lose_watched_pad(bachi_ctx *ctx, drums_state *state) {
    if (state->phase == PHASE_LEARNING) {
        flow_set_phase(ctx, state, PHASE_UNPLUGGED, ROW_PAD);
    } else if (state->phase >= PHASE_TESTING) {
        flow_set_phase(ctx, state, PHASE_LIST, ROW_PAD);
        refuse(ctx, state, drums_words(ctx, "news", "unplugged"));
    }
}

static void follow_plugs(bachi_ctx *ctx, drums_state *state) {
    const bool was_empty = state->pad_count == 0;
    state->pad_count = 0;
    for (uint32_t slot = 0; slot < BACHI_PAD_SLOTS; slot++) {
        const bachi_pad *pad = bachi.pads->pad(ctx, slot);
        const uint32_t connection = pad ? pad->connection : 0;
        const bool same_model = pad && strcmp(pad->model, state->pad.model) == 0;
        state->pad_count += connection != 0;
        if (connection == state->slots[slot].connection) {
            continue;
        }
        state->slots[slot] = (drums_slot){.connection = connection, .plugged_us = state->now_us};
        if (slot == state->watched) {
            lose_watched_pad(ctx, state);
        }
        if (state->phase == PHASE_UNPLUGGED && same_model) {
            state->watched = slot;
            learner_settle(&state->learner, state->now_us);
            flow_set_phase(ctx, state, PHASE_LEARNING, ROW_PAD);
        } else if (state->phase == PHASE_LIST && connection) {
            state->notice[0] = '\0';
            if (was_empty && state->pad_count == 1) {
                state->cursor = (drums_row){ROW_PAD, slot};
            }
        }
    }
}

/* Noise comes again and again. On an axis it is there from the start, so each axis may ask once. */
static bool asks_for_set_up(bachi_ctx *ctx, const drums_state *state, const bachi_pad_hit *hit) {
    const drums_slot *slot = &state->slots[hit->slot];
    const bachi_pad *pad = bachi.pads->pad(ctx, hit->slot);
    const int64_t long_ago_us = state->now_us - LEARNER_STILL_US;
    return pad && pad->connection == slot->connection && pad->kind == BACHI_PAD_UNKNOWN &&
           state->now_us - state->phase_us > ECHO_US && slot->input_us[hit->input] <= long_ago_us &&
           (hit->input < BACHI_PAD_FIRST_AXIS ||
            (slot->plugged_us <= long_ago_us && slot->input_us[hit->input] == 0));
}

/* A captured pad makes no sound of its own. */
static void sound_zone(bachi_ctx *ctx, uint32_t zone) {
    ui_sound(ctx, bachi_zone_is_ka(zone) ? "drums/taiko/ka" : "drums/taiko/don");
}

static void hear_in_set_up(bachi_ctx *ctx, drums_state *state, const bachi_pad_hit *hit,
                           int64_t time_us) {
    learner *learner = &state->learner;
    const int64_t last_strike_us = learner->strike_us;
    learner_hit(learner, hit->input, time_us);
    if (learner->inputs[hit->input].still_us == 0) {
        trace_add(&state->trace, hit, time_us);
    }
    if (learner->strike_us != last_strike_us) {
        const uint32_t owner = learner->inputs[hit->input].owner;
        const uint32_t zone = owner == BACHI_PAD_NONE ? learner->zone : owner;
        state->slots[hit->slot].zone_us[zone] = time_us;
        sound_zone(ctx, zone);
    }
}

static void hear_in_test(bachi_ctx *ctx, drums_state *state, const bachi_pad_hit *hit,
                         int64_t time_us) {
    if (hit->role < BACHI_ZONES) {
        trace_add(&state->trace, hit, time_us);
        if (hit->verdict == BACHI_PAD_COUNTED) {
            exit_code_hit(&state->exit_code, hit->role, time_us);
            sound_zone(ctx, hit->role);
        }
    } else if (hit->role == BACHI_PAD_BACK) {
        flow_back(ctx, state);
    }
}

static void hear(bachi_ctx *ctx, drums_state *state, const bachi_pad_hit *hit) {
    const int64_t time_us = state->now_us - hit->age_us;
    const bool raw = hit->input < BACHI_PAD_INPUTS;
    const bool watched = hit->slot == state->watched;
    drums_slot *slot = &state->slots[hit->slot];
    if (state->phase == PHASE_LIST && raw && asks_for_set_up(ctx, state, hit)) {
        ui_sound(ctx, "confirm");
        flow_open_pad(ctx, state, hit->slot);
    } else if (state->phase == PHASE_LEARNING && watched && raw) {
        hear_in_set_up(ctx, state, hit, time_us);
    } else if (state->phase == PHASE_TESTING && watched) {
        hear_in_test(ctx, state, hit, time_us);
    }
    slot->hit_us = time_us;
    if (raw) {
        slot->input_us[hit->input] = time_us;
    }
    if (state->phase != PHASE_LEARNING && hit->role < BACHI_ZONES &&
        hit->verdict == BACHI_PAD_COUNTED) {
        slot->zone_us[hit->role] = time_us;
    }
}

void flow_follow_pads(bachi_ctx *ctx, drums_state *state) {
    follow_plugs(ctx, state);
    if (state->phase != PHASE_UNPLUGGED) {
        look_at_pad(ctx, state);
    }
    for (const bachi_pad_hit *hit = NULL; (hit = bachi.pads->next_hit(ctx));) {
        hear(ctx, state, hit);
    }
    if (state->phase == PHASE_LEARNING) {
        learn(ctx, state);
    }
    const bool given_up = drums_is_setting_up(state) &&
                          state->now_us - state->progress_us >= DRUMS_PATIENCE_MS * INT64_C(1000);
    if (given_up) {
        flow_back(ctx, state);
    } else if (state->phase == PHASE_TESTING &&
               exit_code_advance(&state->exit_code, state->now_us)) {
        trace_cut(&state->trace, state->exit_code.began_us); /* to leave the test itself in view */
        flow_back(ctx, state);
    }
}
