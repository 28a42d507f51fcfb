#include "view.h"

#include <bachi/ui/ease.h>
#include <bachi/ui/services.h>
#include <bachi/ui/widgets.h>

#define VERSION_TEXT "v" BACHI_VERSION

enum { QUESTION_OPENS_MS = 180, BEATS_IN_BAR = 4, BEATS_IN_VERSE = 32 };

/* Such as "F / J / Enter": the first drum's two keys, and then the element's own text. */
static ui_name keys_of(bachi_ctx *ctx, const char *element, uint32_t left, uint32_t right) {
    return ui_format("%s%s", ui_key_pair(ctx, 0, left, right).text, ui_words(ctx, element));
}

static ui_name don_keys(bachi_ctx *ctx, const char *element) {
    return keys_of(ctx, element, BACHI_LEFT_DON, BACHI_RIGHT_DON);
}

static ui_name ka_keys(bachi_ctx *ctx, const char *element) {
    return keys_of(ctx, element, BACHI_LEFT_KA, BACHI_RIGHT_KA);
}

void view_open(bachi_ctx *ctx, title_state *title) {
    title->festival = bachi.scenes->open(ctx, "title/festival", "title/festival", NULL);
    ui_mascot_open(ctx, &title->mascot, 0);
    ui_prepare_widgets(ctx);
    ui_prepare_labels(ctx, UI_NAMES("tagline", "prompt_label", "hint_start", "hint_quit",
                                    "hint_move", "hint_choose", "question", "stay", "quit"));
    ui_prepare_text(ctx, "version", VERSION_TEXT);
    ui_prepare_text(ctx, "don_keys", don_keys(ctx, "don_keys").text);
    ui_prepare_text(ctx, "quit_keys", ka_keys(ctx, "quit_keys").text);
    ui_prepare_text(ctx, "move_keys", ka_keys(ctx, "move_keys").text);
}

/* He drums through one verse and dances through the next, and droops at the thought of a quit. */
static void lead_mascot(bachi_ctx *ctx, const title_state *title, bool on_new_beat) {
    const int64_t beat = (int64_t)title->beat;
    ui_mascot_update(ctx, &title->mascot, title->now_us, title->beat);
    if (title->asks_to_quit && title->quit_is_chosen) {
        ui_mascot_set_mood(ctx, &title->mascot, UI_MASCOT_SLUMPED);
    } else if (beat / BEATS_IN_VERSE % 2 == 1) {
        ui_mascot_set_mood(ctx, &title->mascot, UI_MASCOT_DANCING);
    } else {
        ui_mascot_set_mood(ctx, &title->mascot, UI_MASCOT_HAPPY);
        if (on_new_beat) {
            ui_mascot_strike(ctx, &title->mascot, beat % 2 == 0,
                             beat % BEATS_IN_BAR == BEATS_IN_BAR - 1);
        }
    }
}

void view_update(bachi_ctx *ctx, title_state *title) {
    const double before = floor(title->beat);
    title->beat = ui_menu_beat(ctx, title->now_us);
    bachi.scenes->call(ctx, title->festival, "update", BACHI_VALUES(BACHI_NUMBER(title->beat)));
    lead_mascot(ctx, title, floor(title->beat) > before);
}

/* 1 on each beat, dying away before the next. */
static float pulse_of(const title_state *title) {
    return ui_kick((float)fmod(title->beat, 1));
}

static void draw_prompt(bachi_ctx *ctx, const title_state *title) {
    ui_push(ctx, "prompt", UI_POSE(.grow = 0.025F * pulse_of(title)));
    ui_picture(ctx, "prompt_plate", NULL);
    ui_picture(ctx, "prompt_note", UI_POSE(.grow = 0.12F * pulse_of(title)));
    ui_label(ctx, "prompt_label", NULL);
    ui_pop(ctx);
}

static void draw_choice(bachi_ctx *ctx, const title_state *title, bool quits) {
    const bool chosen = quits == title->quit_is_chosen;
    ui_push(ctx, "choice", UI_POSE(.step = quits, .grow = chosen ? 0.04F * pulse_of(title) : 0));
    ui_picture(ctx, chosen ? "choice_lit" : "choice_dim", NULL);
    ui_label(ctx, quits ? "quit" : "stay", NULL);
    ui_pop(ctx);
}

static float question_presence(const title_state *title) {
    if (title->asks_to_quit) {
        return ui_ease_back(ui_progress(title->now_us - title->asked_us, QUESTION_OPENS_MS));
    }
    return title->answered_us
               ? ui_kick(ui_progress(title->now_us - title->answered_us, QUESTION_OPENS_MS))
               : 0;
}

static void draw_question(bachi_ctx *ctx, const title_state *title, float shown) {
    ui_push(ctx, "dialogue",
            UI_POSE(.grow = 0.3F * (shown - 1), .fade = 1 - ui_part(shown, 0, 0.4F)));
    ui_picture(ctx, "dialogue_panel", NULL);
    ui_label(ctx, "question", NULL);
    draw_choice(ctx, title, false);
    draw_choice(ctx, title, true);
    ui_pop(ctx);
}

static void draw_footer(bachi_ctx *ctx, bool asks_to_quit) {
    const char *rim_keys = asks_to_quit ? "move_keys" : "quit_keys";
    ui_label(ctx, "version", UI_POSE(.text = VERSION_TEXT));
    ui_hint(ctx, asks_to_quit ? "hint_move" : "hint_quit", 0);
    ui_label(ctx, rim_keys, UI_POSE(.text = ka_keys(ctx, rim_keys).text));
    ui_hint(ctx, asks_to_quit ? "hint_choose" : "hint_start", 0);
    ui_label(ctx, "don_keys", UI_POSE(.text = don_keys(ctx, "don_keys").text));
    ui_coin_overlay(ctx, "coins", NULL);
    ui_network_icon(ctx, "network", NULL);
}

void view_draw(bachi_ctx *ctx, const title_state *title) {
    bachi.scenes->call(ctx, title->festival, "draw_back", NULL);
    ui_mascot_draw(ctx, &title->mascot, "mascot", NULL);
    bachi.scenes->call(ctx, title->festival, "draw_fore", NULL);
    ui_label(ctx, "tagline", NULL);
    if (!title->asks_to_quit) {
        draw_prompt(ctx, title);
    }
    const float shown = question_presence(title);
    if (shown > 0) {
        draw_question(ctx, title, shown);
    }
    draw_footer(ctx, title->asks_to_quit);
}
