/* The dialogues that lie over a page. */
#include "parts.h"

static void draw_sheet(bachi_ctx *ctx, const char *sheet, const char *heading, const char *title) {
    ui_picture(ctx, sheet, NULL);
    ui_push(ctx, heading, NULL);
    ui_picture(ctx, "dialogue_ribbon", NULL);
    ui_label(ctx, "dialogue_title", UI_POSE(.text = title));
    ui_pop(ctx);
}

static void draw_capture(bachi_ctx *ctx, const settings_state *state, const row_face *face) {
    const float left = 1 - view_since(state, state->phase_us, SETTINGS_CAPTURE_MS);
    const bachi_element *bar = bachi.skin->element(ctx, "capture_bar");
    const float pulse = ui_kick(fmodf(view_beat(state), 1));
    float lit[BACHI_ZONES] = {0};
    lit[(state->list.cursor - 1) % BACHI_ZONES] = 1;
    draw_sheet(ctx, "small_sheet", "small_heading", face->name);
    ui_push(ctx, "capture_drum", NULL);
    drum_draw(ctx, lit);
    ui_pop(ctx);
    ui_label(ctx, "capture_prompt", NULL);
    ui_push(ctx, "capture_key", UI_POSE(.grow = 0.3F + 0.08F * pulse));
    ui_picture(ctx, "keycap", NULL);
    ui_label(ctx, "key_name", UI_POSE(.text = "?"));
    ui_pop(ctx);
    ui_picture(ctx, "capture_track", NULL);
    ui_picture(ctx, "capture_bar", UI_POSE(.width = ui_mix(bar->height, bar->width, left)));
}

static void draw_typing(bachi_ctx *ctx, const settings_state *state, const row_face *face) {
    draw_sheet(ctx, "typing_sheet", "typing_heading", face->name);
    ui_picture(ctx, "typing_field", NULL);
    const bachi_extent written =
        ui_label(ctx, "typing_text", UI_POSE(.text = view_tail(state->text).text));
    if ((state->now_us - state->changed_us) % 1000000 < 600000) {
        ui_fill(ctx, "typing_caret", UI_POSE(.x = written.width));
    }
    ui_keyboard_draw(ctx, "typing_keyboard", &state->keyboard);
}

static ui_name default_keys(bachi_ctx *ctx, const settings_state *state) {
    ui_name keys = {0};
    for (uint32_t key = 0; key < BACHI_DRUMS * BACHI_ZONES; key++) {
        const char *id = page_row(ctx, state, PAGE_KEYS, key + 1).entry->id;
        const char *gap = key == BACHI_ZONES ? "        " : "  ";
        keys = ui_format("%s%s%s", keys.text, key ? gap : "",
                         bachi.settings->describe(ctx, id)->fallback);
    }
    return keys;
}

static void draw_confirmation(bachi_ctx *ctx, const settings_state *state, const char *id) {
    draw_sheet(ctx, "small_sheet", "small_heading",
               ui_words(ctx, ui_format("question_%s", id).text));
    ui_picture(ctx, "confirm_icon", NULL);
    ui_picture(ctx, "confirm_plate", NULL);
    const ui_name subject =
        state->list.page == PAGE_KEYS ? default_keys(ctx, state) : view_tail(state->text);
    ui_label(ctx, "confirm_subject", UI_POSE(.text = subject.text));
    for (uint32_t yes = 0; yes < 2; yes++) {
        const bool highlighted = state->agreed == (yes == 1);
        const ui_name answer = yes ? ui_format("answer_%s", id) : ui_format("answer_no");
        ui_push(ctx, "answer",
                UI_POSE(.step = yes, .grow = highlighted
                                                 ? 0.04F + 0.06F * view_kick(state, state->moved_us)
                                                 : 0));
        ui_picture(ctx, highlighted ? "answer_chosen" : "answer_plate", NULL);
        ui_label(ctx, "answer_text", UI_POSE(.text = ui_words(ctx, answer.text)));
        ui_pop(ctx);
    }
}

void dialogue_draw(bachi_ctx *ctx, const settings_state *state) {
    const settings_row row = page_cursor_row(ctx, state);
    const row_face face = row_describe(ctx, state, row);
    const float t = view_since(state, state->phase_us, VIEW_MOTION_MS);
    ui_fill(ctx, "dialogue_shade", UI_POSE(.fade = 1 - t));
    ui_push(ctx, "dialogue",
            UI_POSE(.grow = 0.15F * (ui_ease_back(t) - 1), .fade = 1 - ui_part(t, 0, 0.4F)));
    if (state->phase == PHASE_CAPTURING) {
        draw_capture(ctx, state, &face);
    } else if (state->phase == PHASE_TYPING) {
        draw_typing(ctx, state, &face);
    } else {
        draw_confirmation(ctx, state, row.entry->id);
    }
    ui_pop(ctx);
}

void dialogue_draw_leaving(bachi_ctx *ctx, const settings_state *state) {
    const float shown = view_kick(state, state->dialogue_seen_us);
    if (shown <= 0) {
        return;
    }
    ui_fill(ctx, "dialogue_shade", UI_POSE(.fade = 1 - shown));
    ui_push(ctx, "dialogue", UI_POSE(.grow = 0.2F * (shown - 1), .fade = 1 - shown));
    ui_picture(ctx, state->last_dialogue == PHASE_TYPING ? "typing_sheet" : "small_sheet", NULL);
    ui_pop(ctx);
}
