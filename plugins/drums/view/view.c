/* The whole picture, from the back: wall, board, paper, then the help and the hints. */
#include "view.h"

#include "parts.h"
#include <bachi/ui/footer.h>
#include <bachi/ui/widgets.h>

enum {
    WALL_WINDOWS = 5,
};

void view_prepare(bachi_ctx *ctx, drums_state *state) {
    ui_prepare_widgets(ctx);
    ui_prepare_labels(ctx, UI_NAMES("screen_title", "screen_remark", "stage_name", "empty_title",
                                    "empty_note", "escape_key", "escape_words"));
    ui_prepare_counters(ctx, UI_NAMES("raw_number", "value", "legend_figures"));
    ui_mascot_open(ctx, &state->mascot, 0);
    ui_mascot_perform(ctx, &state->mascot, UI_MASCOT_WAVE);
}

/* The word that the layout files the help and the don's hint under. */
static const char *topic_of(bachi_ctx *ctx, const drums_state *state) {
    if (!drums_has_menu(state)) {
        return state->phase == PHASE_TESTING ? "testing" : "learning";
    }
    if (state->phase == PHASE_LIST && state->pad_count == 0) {
        return "empty";
    }
    const bachi_pad *pad = bachi.pads->pad(ctx, state->cursor.slot);
    const bool unknown = state->cursor.kind == ROW_PAD && pad && pad->kind == BACHI_PAD_UNKNOWN;
    return unknown ? "unknown" : row_id(state->cursor.kind);
}

static void draw_help(bachi_ctx *ctx, const drums_state *state, const char *topic) {
    const char *text = drums_words(ctx, "help", topic);
    const char *icon = "icon_help";
    const bool listening =
        state->phase == PHASE_LEARNING && !learner_is_settling(&state->learner, state->now_us);
    const uint32_t ignored = listening ? learner_restless(&state->learner) : BACHI_PAD_NONE;
    const bool alarm = state->notice[0] && state->refused;
    ui_name warning;
    if (state->notice[0]) {
        text = state->notice;
        icon = alarm ? "icon_warning" : "icon_done";
    } else if (ignored != BACHI_PAD_NONE) {
        warning = ui_phrase(ctx, "help_ignored", bachi.pads->input_name(ctx, ignored));
        text = warning.text;
        icon = "icon_warning";
    }
    const float jolt = alarm ? view_pulse(state, state->notice_us) : 0;
    ui_push(ctx, "help", UI_POSE(.x = 10 * jolt * sinf(3 * UI_TURN * jolt)));
    ui_picture(ctx, "help_board", NULL);
    ui_picture(ctx, "help_alarm", UI_POSE(.fade = !alarm));
    ui_picture(ctx, "help_icon", UI_POSE(.picture = icon));
    ui_text(ctx, "help_text", text, 0, NULL);
    ui_pop(ctx);
}

static void draw_hints(bachi_ctx *ctx, const drums_state *state, const char *topic) {
    const bool adjusting = state->phase == PHASE_ADJUSTING;
    if (drums_has_menu(state)) {
        ui_footer_hint(ctx, "footer_ka", drums_words(ctx, "hint", adjusting ? "less_more" : "move"),
                       drums_words(ctx, "footer", "ka"));
        ui_footer_hint(ctx, "footer_don", drums_words(ctx, "hint", adjusting ? "done" : topic),
                       drums_words(ctx, "footer", "don"));
    } else {
        ui_text(ctx, "footer_note", drums_words(ctx, "hint", topic), 0, NULL);
    }
    ui_picture(ctx, "escape_cap", NULL);
    ui_label(ctx, "escape_key", NULL);
    ui_label(ctx, "escape_words", NULL);
}

void view_draw(bachi_ctx *ctx, const void *memory) {
    const drums_state *state = memory;
    const char *topic = topic_of(ctx, state);
    for (int window = 0; window < WALL_WINDOWS; window++) {
        ui_push_clip(ctx, ui_format("wall_%d", window + 1).text);
        ui_strip(ctx, "wall");
        ui_pop(ctx);
    }
    ui_strip(ctx, "header");
    ui_strip(ctx, "footer");
    stage_draw(ctx, state);
    ui_picture(ctx, "paper", NULL);
    if (state->phase >= PHASE_TESTING) {
        monitor_draw(ctx, state);
    } else {
        const bool listed = state->phase == PHASE_LIST;
        ui_picture(ctx, "ribbon", NULL);
        ui_text(ctx, "ribbon_title", drums_words(ctx, "title", listed ? "list" : "set_up"), 0,
                NULL);
        (listed ? list_draw : set_up_draw)(ctx, state);
    }
    draw_help(ctx, state, topic);
    draw_hints(ctx, state, topic);
    ui_label(ctx, "screen_title", NULL);
    ui_label(ctx, "screen_remark", NULL);
    ui_coin_overlay(ctx, "coin_overlay", NULL);
    ui_network_icon(ctx, "network_icon", NULL);
}
