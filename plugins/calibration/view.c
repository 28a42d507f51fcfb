/* The whole picture: the stage, the guide and his words, the board, and the hints. */
#include "view.h"

#include <bachi/ui/ease.h>
#include <bachi/ui/footer.h>
#include <bachi/ui/services.h>
#include <bachi/ui/widgets.h>

enum { MOTION_MS = 200 };

static ui_name of_test(const char *stem, calibration_test test) {
    return ui_format("%s_%s", stem, test_name(test));
}

/* Such as "+30 ms". */
static ui_name milliseconds(bachi_ctx *ctx, int32_t value) {
    return ui_phrase(ctx, "milliseconds", ui_format(value ? "%+d" : "%d", value).text);
}

const char *view_speech(bachi_ctx *ctx, const calibration_state *state) {
    static const char news[][16] = {
        [NEWS_KEPT] = "say_kept", [NEWS_MUTED] = "say_muted", [NEWS_DEVICE] = "say_device"};
    static const char verdicts[][16] = {[ESTIMATE_FOUND] = "say_found",
                                        [ESTIMATE_TOO_FEW] = "say_too_few",
                                        [ESTIMATE_SCATTERED] = "say_scattered"};
    if (state->phase == PHASE_RESULT) {
        return ui_words(ctx, verdicts[state->finding.verdict]);
    }
    if (state->phase == PHASE_RUNNING) {
        const char *stem = run_is_counting_in(&state->run) ? "say_count_in" : "say_tap";
        return ui_words(ctx, of_test(stem, state->run.test).text);
    }
    if (state->news != NEWS_NONE) {
        return ui_words(ctx, news[state->news]);
    }
    return ui_words(ctx,
                    state->cursor == MENU_BACK ? "say_back" : of_test("say", state->cursor).text);
}

void view_prepare(bachi_ctx *ctx) {
    ui_prepare_widgets(ctx);
    ui_prepare_labels(ctx, UI_NAMES("screen_title", "escape_key", "output_caption", "taps_caption",
                                    "plot_late", "plot_early", "plot_beat", "plot_finding"));
    ui_prepare_counters(ctx, UI_NAMES("taps", "count_in_number"));
}

static float kick(const calibration_state *state, int64_t since_us) {
    return ui_kick(ui_progress(state->now_us - since_us, MOTION_MS));
}

static void draw_button(bachi_ctx *ctx, const calibration_state *state, const char *element,
                        const char *name, bool chosen, ui_pose pose) {
    pose.grow = chosen ? 0.06F * kick(state, state->moved_us) : 0;
    ui_push(ctx, element, &pose);
    ui_picture(ctx, chosen ? "answer_chosen" : "answer_plate", NULL);
    ui_label(ctx, "answer_text", UI_POSE(.text = ui_words(ctx, ui_format("answer_%s", name).text)));
    ui_pop(ctx);
}

static void draw_card(bachi_ctx *ctx, const calibration_state *state, calibration_test test) {
    const bool chosen = state->cursor == test;
    ui_push(ctx, "card",
            UI_POSE(.step = test, .grow = chosen ? 0.04F * kick(state, state->moved_us) : 0));
    ui_picture(ctx, chosen ? "card_chosen" : "card_plate", NULL);
    ui_picture(ctx, "card_rays", UI_POSE(.fade = chosen ? 0 : 0.5F));
    ui_picture(ctx, "card_art", UI_POSE(.picture = of_test("art", test).text));
    ui_label(ctx, "card_name", UI_POSE(.text = ui_words(ctx, of_test("name", test).text)));
    ui_picture(ctx, "card_value_plate", NULL);
    ui_label(ctx, "card_setting", UI_POSE(.text = ui_words(ctx, of_test("setting", test).text)));
    ui_label(ctx, "card_value", UI_POSE(.text = milliseconds(ctx, test_offset_ms(ctx, test)).text));
    if (state->kept[test]) {
        ui_picture(ctx, "card_kept", UI_POSE(.grow = kick(state, state->phase_us)));
    }
    ui_pop(ctx);
}

static void draw_menu(bachi_ctx *ctx, const calibration_state *state) {
    draw_card(ctx, state, TEST_AUDIO);
    draw_card(ctx, state, TEST_VISUAL);
    draw_button(ctx, state, "menu_back", "back", state->cursor == MENU_BACK, (ui_pose){0});
}

/* Notes take no notice of a tap: a player who saw how it fell would correct for the delay. */
static void draw_lane(bachi_ctx *ctx, const calibration_run *run) {
    enum { BEATS_IN_VIEW = 4 };
    ui_picture(ctx, "lane", NULL);
    ui_picture(ctx, "target", NULL);
    ui_push_clip(ctx, "lane_window");
    for (int64_t beat = FIRST_BEAT; beat < MEASURED_BEATS; beat++) {
        const float ahead = (float)(beat * BEAT_US - run->now_us) / BEAT_US;
        if (fabsf(ahead) > BEATS_IN_VIEW) {
            continue;
        }
        if (beat < -WARM_UP_BEATS) {
            ui_picture(ctx, "count_in_note", UI_POSE(.step = ahead));
            ui_counter(ctx, "count_in_number", -WARM_UP_BEATS - beat, UI_POSE(.step = ahead));
        } else {
            ui_picture(ctx, "note", UI_POSE(.step = ahead));
        }
    }
    ui_pop(ctx);
}

static void draw_run(bachi_ctx *ctx, const calibration_run *run) {
    const bachi_element *bar = bachi.skin->element(ctx, "progress_bar");
    const float done = ui_part((float)run->now_us, RUN_START_US, RUN_END_US);
    if (run->test == TEST_VISUAL) {
        draw_lane(ctx, run);
    } else {
        ui_picture(ctx, "listening_stage", NULL);
        ui_picture(ctx, "listening", NULL);
    }
    ui_picture(ctx, "run_ribbon", NULL);
    ui_label(ctx, "run_title",
             UI_POSE(.text = ui_words(ctx, run_is_counting_in(run) ? "get_ready" : "tap_now")));
    ui_picture(ctx, "progress_track", NULL);
    ui_picture(ctx, "progress_bar", UI_POSE(.width = ui_mix(bar->height, bar->width, done)));
    ui_picture(ctx, "taps_plate", NULL);
    ui_label(ctx, "taps_caption", NULL);
    ui_counter(ctx, "taps", run->taps.count, NULL);
}

static void draw_figure(bachi_ctx *ctx, int row, const char *element, const char *figure) {
    ui_label(ctx, "figure", UI_POSE(.step = row, .text = ui_phrase(ctx, element, figure).text));
}

static void draw_result(bachi_ctx *ctx, const calibration_state *state) {
    const estimate *finding = &state->finding;
    const calibration_test test = state->run.test;
    const bool found = finding->verdict == ESTIMATE_FOUND;
    scatter_draw(ctx, state);
    ui_picture(ctx, "finding_plate", NULL);
    ui_label(ctx, "finding_name", UI_POSE(.text = ui_words(ctx, of_test("setting", test).text)));
    if (found) {
        ui_label(ctx, "finding",
                 UI_POSE(.text = milliseconds(ctx, finding->delay_ms).text,
                         .grow = 0.5F * kick(state, state->phase_us)));
        draw_figure(ctx, 3, "figure_spread", ui_format("%d", finding->spread_ms).text);
    } else {
        ui_label(ctx, "no_finding", NULL);
    }
    draw_figure(ctx, 0, "figure_now", milliseconds(ctx, test_offset_ms(ctx, test)).text);
    draw_figure(ctx, 1, "figure_used", ui_format("%u", finding->used).text);
    draw_figure(ctx, 2, "figure_strays", ui_format("%u", finding->strays).text);
    ui_picture(ctx, "legend_used", NULL);
    ui_picture(ctx, "legend_stray", NULL);
    const float waiting = 0.7F * ui_progress(state->answers_us - state->now_us, MOTION_MS);
    for (uint32_t answer = first_answer(state); answer < ANSWERS; answer++) {
        draw_button(ctx, state, "answer", answer_name(answer), answer == state->cursor,
                    (ui_pose){.step = answer - first_answer(state) / 2.0F, .fade = waiting});
    }
}

static void draw_hints(bachi_ctx *ctx, const calibration_state *state) {
    const bool running = state->phase == PHASE_RUNNING;
    const ui_name kas = ui_key_pair(ctx, state->drum, BACHI_LEFT_KA, BACHI_RIGHT_KA);
    const ui_name dons = ui_key_pair(ctx, state->drum, BACHI_LEFT_DON, BACHI_RIGHT_DON);
    ui_footer_hint(ctx, "footer_ka", ui_words(ctx, running ? "hint_stop" : "hint_move"),
                   running ? kas.text : ui_phrase(ctx, "footer_ka", kas.text).text);
    ui_footer_hint(ctx, "footer_don", ui_words(ctx, running ? "hint_tap" : "hint_choose"),
                   ui_phrase(ctx, "footer_don", dons.text).text);
    ui_picture(ctx, "escape_cap", NULL);
    ui_label(ctx, "escape_key", NULL);
    ui_label(ctx, "escape_words",
             UI_POSE(.text = ui_words(ctx, state->phase == PHASE_MENU ? "answer_back"
                                                                      : "answer_cancel")));
}

void view_draw(bachi_ctx *ctx, const calibration_state *state) {
    ui_picture(ctx, "stage", NULL);
    ui_label(ctx, "screen_title", NULL);
    ui_coin_overlay(ctx, "coin_overlay", NULL);
    ui_network_icon(ctx, "network_icon", NULL);
    ui_picture(ctx, "output_plate", NULL);
    ui_label(ctx, "output_caption", NULL);
    ui_label(ctx, "output_name", UI_POSE(.text = output_device(ctx).text));
    ui_mascot_draw(ctx, &state->mascot, "guide", NULL);
    ui_picture(ctx, "bubble", NULL);
    ui_text(ctx, "speech", view_speech(ctx, state), BACHI_TEXT_WRAP, NULL);
    ui_push(ctx, "board", UI_POSE(.y = 14 * kick(state, state->phase_us)));
    if (state->phase == PHASE_MENU) {
        draw_menu(ctx, state);
    } else if (state->phase == PHASE_RUNNING) {
        draw_run(ctx, &state->run);
    } else {
        draw_result(ctx, state);
    }
    ui_pop(ctx);
    draw_hints(ctx, state);
}
