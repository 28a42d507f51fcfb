/* The whole picture, from the back: sky, tabs, page, dialogue, then the help and the hints. */
#include "view.h"

#include "../dialogues.h"
#include "parts.h"
#include <bachi/taiko/utf8.h>
#include <bachi/ui/footer.h>
#include <bachi/ui/widgets.h>
#include <string.h>

ui_name view_tail(const char *text) {
    enum { MOST_COLUMNS = 58, MOST_BYTES = 120, WIDE_LEAD = 0xE3 };
    const char *end = text + strlen(text);
    const char *tail = end;
    for (int columns = 0; tail > text && columns < MOST_COLUMNS && end - tail < MOST_BYTES;) {
        tail = text + taiko_utf8_start(text, tail - text - 1);
        columns += (unsigned char)*tail >= WIDE_LEAD ? 2 : 1;
    }
    return ui_format("%s%s", tail == text ? "" : "…", tail);
}

void view_prepare(bachi_ctx *ctx, settings_state *state) {
    ui_prepare_widgets(ctx);
    ui_prepare_labels(ctx, UI_NAMES("screen_title", "screen_remark", "key_ka", "key_don"));
    for (settings_page tab = PAGE_EXIT; tab < SETTINGS_TABS; tab++) {
        ui_prepare_text(ctx, "tab_name", ui_words(ctx, view_tab(tab).text));
        ui_prepare_text(ctx, "page_title", ui_words(ctx, view_tab(tab).text));
    }
    list_prepare(ctx, state);
}

void view_update(bachi_ctx *ctx, settings_state *state, const bachi_frame *frame) {
    const bool on_stage = state->tab.page == PAGE_PROFILES || state->tab.page == PAGE_EXIT;
    state->beat = ui_menu_beat(ctx, frame->ambient_us);
    if (dialogue_is_open(state)) {
        state->last_dialogue = state->phase;
        state->dialogue_seen_us = state->now_us;
    }
    list_scroll(ctx, state, frame->delta_us);
    for (uint32_t seat = 0; on_stage && seat < BACHI_SEATS; seat++) {
        ui_mascot *mascot = &state->mascots[seat];
        if (mascot->profile != bachi.players->seat(ctx, seat).profile) {
            ui_mascot_open(ctx, mascot, seat);
        }
        ui_mascot_update_in_menu(ctx, mascot, frame->ambient_us);
        for (uint32_t i = 0; i < frame->event_count; i++) {
            ui_mascot_hear(ctx, mascot, bachi_frame_event(frame, i));
        }
    }
}

static void draw_tab(bachi_ctx *ctx, const settings_state *state, settings_page tab) {
    const bachi_element *look = bachi.skin->element(ctx, view_tab(tab).text);
    const bool current = tab == state->tab.page;
    const bool choosing = state->phase == PHASE_SECTIONS;
    const float out = current && choosing
                          ? ui_ease_back(view_since(state, state->page_us, VIEW_MOTION_MS))
                          : current;
    const bachi_colour dim = current || choosing ? 0 : view_colour(ctx, "tab_resting_ink");
    ui_push(ctx, "tabs", UI_POSE(.step = tab, .x = 16 * out));
    ui_picture(ctx, "tab", UI_POSE(.tint = dim ? view_colour(ctx, "tab_resting") : look->colour));
    if (current && choosing) {
        ui_picture(ctx, "tab_frame", NULL);
    }
    ui_picture(ctx, "tab_icon",
               UI_POSE(.picture = ui_format("icon_%s", page_name(tab)).text, .grow = 0.25F * out,
                       .tint = dim));
    ui_label(ctx, "tab_name", UI_POSE(.text = look->text, .tint = dim));
    ui_pop(ctx);
}

/* With Back highlighted, the page shows who is playing. */
static void draw_farewell(bachi_ctx *ctx, const settings_state *state) {
    ui_picture(ctx, "farewell_card", NULL);
    ui_picture(ctx, "farewell_rays", UI_POSE(.rotation = view_spin(state)));
    ui_mascot_draw(ctx, &state->mascots[0], "farewell_mascot", NULL);
    ui_label(ctx, "farewell_title", NULL);
    ui_text(ctx, "farewell_note", NULL, BACHI_TEXT_WRAP, NULL);
}

static void draw_page(bachi_ctx *ctx, const settings_state *state) {
    const settings_page tab = state->tab.page;
    const bachi_element *look = bachi.skin->element(ctx, view_tab(tab).text);
    ui_picture(ctx, "page", NULL);
    ui_picture(ctx, "band", UI_POSE(.tint = look->colour));
    ui_picture(ctx, "page_icon",
               UI_POSE(.picture = ui_format("icon_%s", page_name(tab)).text,
                       .grow = 0.2F * view_kick(state, state->page_us)));
    const bachi_extent title = ui_label(ctx, "page_title", UI_POSE(.text = look->text));
    if (page_is_inner(state)) {
        const row_face parent = row_describe(ctx, state, page_parent_row(ctx, state));
        ui_picture(ctx, "page_arrow", UI_POSE(.x = title.width));
        ui_label(ctx, "page_subtitle", UI_POSE(.text = parent.name, .x = title.width));
    }
    if (tab == PAGE_EXIT) {
        draw_farewell(ctx, state);
    } else if (tab == PAGE_KEYS) {
        drums_draw(ctx, state);
    } else {
        underlay_draw(ctx, state);
        list_draw(ctx, state);
        aside_draw(ctx, state);
    }
}

/* The elements that word the help and the hints just now. */
typedef struct guidance {
    const char *help; /* the words themselves */
    const char *ka, *don;
} guidance;

static guidance guidance_of(bachi_ctx *ctx, const settings_state *state) {
    const settings_row row = page_cursor_row(ctx, state);
    const row_face face = row_describe(ctx, state, row);
    const ui_keyboard *keyboard = &state->keyboard;
    switch (state->phase) {
    case PHASE_SECTIONS:
        return (guidance){ui_words(ctx, ui_format("about_%s", page_name(state->tab.page)).text),
                          "hint_move", state->tab.page == PAGE_EXIT ? "hint_back" : "hint_open"};
    case PHASE_ROWS:
        return (guidance){face.help, "hint_move", face.hint};
    case PHASE_ADJUSTING:
        return (guidance){face.help, "hint_less_more", "hint_done"};
    case PHASE_CAPTURING:
        return (guidance){ui_words(ctx, "about_capture"), NULL, NULL};
    case PHASE_TYPING:
        return (guidance){ui_words(ctx, keyboard->by_drum ? "about_drum_typing" : "about_typing"),
                          keyboard->in_row ? "hint_move" : "hint_row", "hint_choose"};
    default:
        return (guidance){face.help, "hint_move", "hint_choose"};
    }
}

static void draw_help(bachi_ctx *ctx, const settings_state *state, const char *help) {
    const bool refused = state->notice[0];
    const float shake = refused ? view_kick(state, state->notice_us) : 0;
    ui_push(ctx, "help", UI_POSE(.x = 10 * shake * sinf(shake * 3 * UI_TURN)));
    ui_picture(ctx, "help_board", NULL);
    if (refused) {
        ui_picture(ctx, "help_alarm", NULL);
    }
    ui_picture(ctx, "help_icon", UI_POSE(.picture = refused ? "icon_warning" : NULL));
    ui_label(ctx, "help_text", UI_POSE(.text = refused ? state->notice : help));
    ui_pop(ctx);
}

/* While letters are being typed, the drum's own keys do not serve. */
static void draw_hint(bachi_ctx *ctx, const settings_state *state, const char *element,
                      const char *words, uint32_t left_zone) {
    const bool typing = state->phase == PHASE_TYPING && !state->keyboard.by_drum;
    const ui_name pair = ui_key_pair(ctx, state->drum, left_zone, BACHI_RIGHT_KA - left_zone);
    const char *other = ui_words(ctx, element);
    const ui_name keys = typing ? ui_format("%s", other) : ui_format("%s    %s", pair.text, other);
    ui_footer_hint(ctx, element, ui_words(ctx, words), keys.text);
}

void view_draw(bachi_ctx *ctx, const settings_state *state) {
    const guidance guide = guidance_of(ctx, state);
    for (int window = 1; window <= 4; window++) {
        ui_push_clip(ctx, ui_format("sky_%d", window).text);
        ui_strip(ctx, "sky");
        ui_pop(ctx);
    }
    draw_page(ctx, state);
    for (settings_page tab = PAGE_EXIT; tab < SETTINGS_TABS; tab++) {
        if (tab != state->tab.page) {
            draw_tab(ctx, state, tab);
        }
    }
    draw_tab(ctx, state, state->tab.page);
    ui_strip(ctx, "header");
    if (dialogue_is_open(state)) {
        dialogue_draw(ctx, state);
    } else if (state->dialogue_seen_us) {
        dialogue_draw_leaving(ctx, state);
    }
    draw_help(ctx, state, guide.help);
    ui_strip(ctx, "footer");
    if (guide.ka) {
        draw_hint(ctx, state, "footer_ka", guide.ka, BACHI_LEFT_KA);
        draw_hint(ctx, state, "footer_don", guide.don, BACHI_LEFT_DON);
    }
    ui_picture(ctx, "footer_escape", NULL);
    ui_label(ctx, "footer_escape_key", NULL);
    ui_label(ctx, "footer_escape_words", NULL);
    ui_label(ctx, "screen_title", NULL);
    ui_label(ctx, "screen_remark", NULL);
    ui_coin_overlay(ctx, "coin_overlay", NULL);
    ui_network_icon(ctx, "network_icon", NULL);
}
