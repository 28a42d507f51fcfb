/* The calibration screen: a menu of two tests, a run of one, and what to do with its finding. */
#include "view.h"
#include <bachi/ui/sound.h>
#include <bachi/ui/widgets.h>
#include <string.h>

enum {
    MUSIC_FADE_US = 400000,
    KAS_TO_STOP = 3, /* one may be a slip of the stick */
    /* Longer than a beat, so that a player who taps on past the end answers nothing. */
    REST_US = BEAT_US * 3 / 2,
};

static void set_phase(bachi_ctx *ctx, calibration_state *state, calibration_phase phase,
                      uint32_t cursor) {
    if (state->phase == PHASE_RUNNING) {
        run_stop(ctx);
    }
    state->phase = phase;
    state->phase_us = state->moved_us = state->now_us;
    state->cursor = cursor;
    bachi.audio->music(ctx, "settings", phase == PHASE_MENU ? 1 : 0, MUSIC_FADE_US);
    ui_mascot_set_mood(ctx, &state->mascot, UI_MASCOT_IDLE);
}

static bool enter(bachi_ctx *ctx, void *memory) {
    calibration_state *state = memory;
    state->drum = bachi.players->seat(ctx, 0).drum;
    ui_mascot_open(ctx, &state->mascot, 0);
    set_phase(ctx, state, PHASE_MENU, TEST_AUDIO);
    view_prepare(ctx);
    return true;
}

static void start(bachi_ctx *ctx, calibration_state *state, calibration_test test) {
    if (test == TEST_AUDIO && !clicks_are_audible(ctx)) {
        ui_sound(ctx, "refuse");
        set_phase(ctx, state, PHASE_MENU, test);
        state->news = NEWS_MUTED;
        return;
    }
    ui_sound(ctx, "confirm");
    set_phase(ctx, state, PHASE_RUNNING, 0);
    state->kas_in_a_row = 0;
    run_start(ctx, &state->run, test);
}

static void finish(bachi_ctx *ctx, calibration_state *state) {
    state->finding = estimate_delay(&state->run.taps);
    const bool found = state->finding.verdict == ESTIMATE_FOUND;
    set_phase(ctx, state, PHASE_RESULT, first_answer(state));
    state->answers_us = state->now_us + REST_US;
    ui_mascot_set_mood(ctx, &state->mascot, found ? UI_MASCOT_HAPPY : UI_MASCOT_SLUMPED);
    ui_sound(ctx, found ? "success" : "refuse");
}

static void cancel(bachi_ctx *ctx, calibration_state *state) {
    ui_sound(ctx, "cancel");
    set_phase(ctx, state, PHASE_MENU, state->run.test);
}

static void keep(bachi_ctx *ctx, calibration_state *state) {
    const calibration_test test = state->run.test;
    const char *refusal = bachi.settings->set(ctx, test_setting(test).text,
                                              ui_format("%d", state->finding.delay_ms).text);
    if (refusal) {
        bachi.visit->warn(ctx, "%s", refusal);
        ui_sound(ctx, "refuse");
        return;
    }
    const calibration_test other = test == TEST_AUDIO ? TEST_VISUAL : TEST_AUDIO;
    state->kept[test] = true;
    state->news = state->kept[other] ? NEWS_KEPT : NEWS_NONE;
    ui_sound(ctx, "confirm");
    set_phase(ctx, state, PHASE_MENU, state->kept[other] ? MENU_BACK : other);
    ui_mascot_perform(ctx, &state->mascot, UI_MASCOT_JUMP);
}

/* Steps the cursor round the choices from `first` up to `end`. */
static void step(bachi_ctx *ctx, calibration_state *state, ui_move move, uint32_t first,
                 uint32_t end) {
    const uint32_t count = end - first;
    state->cursor = first + (state->cursor - first + (move == UI_NEXT ? 1 : count - 1)) % count;
    state->moved_us = state->now_us;
    ui_sound(ctx, "move");
}

static void move_in_menu(bachi_ctx *ctx, calibration_state *state, ui_move move) {
    state->news = NEWS_NONE;
    if (move == UI_NEXT || move == UI_PREVIOUS) {
        step(ctx, state, move, 0, MENU_CHOICES);
    } else if (move == UI_BACK || state->cursor == MENU_BACK) {
        ui_sound(ctx, "cancel");
        bachi.visit->back_or(ctx, "settings");
        state->left = true;
    } else {
        start(ctx, state, state->cursor);
    }
}

static void move_in_run(bachi_ctx *ctx, calibration_state *state, ui_move move,
                        const bachi_event *event) {
    state->kas_in_a_row = move == UI_CONFIRM ? 0 : state->kas_in_a_row + bachi_is_ka(event);
    if (move == UI_CONFIRM) {
        tap_list_add(&state->run.taps, event->song_us - state->run.zero_us);
    } else if (move == UI_BACK || state->kas_in_a_row == KAS_TO_STOP) {
        cancel(ctx, state);
    }
}

static void move_in_result(bachi_ctx *ctx, calibration_state *state, ui_move move) {
    if (move == UI_NEXT || move == UI_PREVIOUS) {
        step(ctx, state, move, first_answer(state), ANSWERS);
    } else if (move == UI_BACK || state->cursor == ANSWER_CANCEL) {
        cancel(ctx, state);
    } else if (state->cursor == ANSWER_AGAIN) {
        start(ctx, state, state->run.test);
    } else {
        keep(ctx, state);
    }
}

static void press(bachi_ctx *ctx, calibration_state *state, const bachi_event *event) {
    const ui_move move = ui_menu_move(event);
    if (move == UI_NO_MOVE || ui_is_second_don(&state->dons, event)) {
        return;
    }
    state->drum = event->action < BACHI_ZONES ? event->drum : state->drum;
    if (state->phase == PHASE_MENU) {
        move_in_menu(ctx, state, move);
    } else if (state->phase == PHASE_RUNNING) {
        move_in_run(ctx, state, move, event);
    } else if (move == UI_CONFIRM && state->now_us < state->answers_us) {
        state->answers_us = state->now_us + REST_US;
    } else {
        move_in_result(ctx, state, move);
    }
}

/* Another output has another delay, and another offset, which moves the clock. */
static bool output_has_changed(bachi_ctx *ctx, const calibration_state *state) {
    const bool matters = state->phase == PHASE_RUNNING ||
                         (state->phase == PHASE_RESULT && state->run.test == TEST_AUDIO);
    return matters && strcmp(state->run.device.text, output_device(ctx).text) != 0;
}

static void update(bachi_ctx *ctx, void *memory, const bachi_frame *frame) {
    calibration_state *state = memory;
    state->now_us = frame->time_us;
    if (output_has_changed(ctx, state)) {
        cancel(ctx, state);
        state->news = NEWS_DEVICE;
        return;
    }
    /* In a run he must not dance: his tempo would be taken for the beat. */
    if (state->phase == PHASE_RUNNING) {
        ui_mascot_update(ctx, &state->mascot, frame->ambient_us, 0);
        state->run.now_us = frame->song_us - state->run.zero_us;
    } else {
        ui_mascot_update_in_menu(ctx, &state->mascot, frame->ambient_us);
    }
    for (uint32_t i = 0; i < frame->event_count && !state->left; i++) {
        press(ctx, state, bachi_frame_event(frame, i));
    }
    if (state->phase == PHASE_RUNNING && state->run.now_us >= RUN_END_US) {
        finish(ctx, state);
    }
}

static void draw(bachi_ctx *ctx, const void *memory) {
    view_draw(ctx, memory);
}

static void report_result(bachi_ctx *ctx, const calibration_state *state) {
    const bool found = state->finding.verdict == ESTIMATE_FOUND;
    bachi.report->text(ctx, "state", found ? "FOUND" : "NOT_FOUND");
    bachi.report->text(ctx, "selection", answer_name(state->cursor));
    bachi.report->number(ctx, "used", state->finding.used);
    bachi.report->number(ctx, "strays", state->finding.strays);
    if (found) {
        bachi.report->number(ctx, "finding_ms", state->finding.delay_ms);
        bachi.report->number(ctx, "spread_ms", state->finding.spread_ms);
    }
}

static void report(bachi_ctx *ctx, const void *memory) {
    const calibration_state *state = memory;
    if (state->phase == PHASE_MENU) {
        bachi.report->text(ctx, "state", "MENU");
        bachi.report->text(ctx, "selection",
                           state->cursor == MENU_BACK ? "back" : test_name(state->cursor));
    } else if (state->phase == PHASE_RUNNING) {
        bachi.report->text(ctx, "state",
                           run_is_counting_in(&state->run) ? "COUNTING_IN" : "TAPPING");
    } else {
        report_result(ctx, state);
    }
    bachi.report->text(ctx, "speech", view_speech(ctx, state));
    bachi.report->text(ctx, "device", output_device(ctx).text);
    bachi.report->number(ctx, "audio_offset_ms", test_offset_ms(ctx, TEST_AUDIO));
    bachi.report->number(ctx, "visual_offset_ms", test_offset_ms(ctx, TEST_VISUAL));
}

static const bachi_screen screen = {
    BACHI_SIZED(bachi_screen), .state_size = sizeof(calibration_state),
    .id = "calibration",       .enter = enter,
    .update = update,          .draw = draw,
    .report = report,
};

BACHI_ONE_SCREEN_PLUGIN("calibration", BACHI_VERSION, screen);
