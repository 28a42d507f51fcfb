/* The board of stored plays: a tab for each course, its list, and what can be done with a play. */
#include "../plays.h"
#include "parts.h"
#include <bachi/ui/plays.h>

enum { SCROLL_MS = 140 };

static void draw_cursor(bachi_ctx *ctx, const select_state *select, const char *element) {
    const float arrived = ui_kick(view_since(select, select->plays.moved_at, 160));
    ui_picture(ctx, element, UI_POSE(.grow_y = 0.1F * arrived));
}

static ui_name tab_picture(const select_state *select, int32_t tab) {
    return tab < 0 ? box_icon(NULL) : view_course(plays_course(select, tab));
}

static bachi_colour tab_colour(bachi_ctx *ctx, const select_state *select, int32_t tab) {
    return tab < 0 ? box_colour(ctx, NULL) : course_colour(ctx, plays_course(select, tab));
}

static void draw_tabs(bachi_ctx *ctx, const select_state *select) {
    const select_plays *plays = &select->plays;
    const bachi_colour idle = view_element(ctx, "sort_idle")->colour;
    for (int32_t tab = -1; tab < plays_tab_count(select); tab++) {
        const bool back = tab < 0, chosen = tab == plays->tab;
        const ui_name name = tab_picture(select, tab);
        ui_push(ctx, "plays_tab", UI_POSE(.step = tab + 1, .grow = chosen ? 0 : -0.08F));
        ui_picture(
            ctx, "plays_tab_card",
            UI_POSE(.tint = colour_mix(tab_colour(ctx, select, tab), idle, chosen ? 0 : 0.5F)));
        ui_picture(ctx, "plays_tab_icon", UI_POSE(.picture = name.text));
        ui_label(ctx, "plays_tab_name",
                 UI_POSE(.text = ui_words(ctx, back ? "label_back" : name.text)));
        if (chosen && plays->step == SELECT_PLAYS_COURSE) {
            draw_cursor(ctx, select, "plays_tab_frame");
        }
        if (!back) {
            ui_picture(ctx, "plays_tab_count_plate", NULL);
            ui_counter(ctx, "plays_tab_count", plays_count(ctx, select, tab), NULL);
        }
        ui_pop(ctx);
    }
}

static void draw_modifiers(bachi_ctx *ctx, const bachi_play *play) {
    const taiko_options options = {.speed = play->speed,
                                   .hidden = play->modifiers & BACHI_MODIFIER_HIDDEN,
                                   .inverse = play->modifiers & BACHI_MODIFIER_INVERSE,
                                   .random = (taiko_random)play->random};
    const ui_modifiers modifiers = ui_modifiers_of(&options);
    for (uint32_t i = 0; i < modifiers.count; i++) {
        ui_picture(ctx, "plays_modifier", UI_POSE(.picture = modifiers.pictures[i], .step = i));
    }
    if (play->speed != 1) {
        ui_label(ctx, "plays_speed", UI_POSE(.text = ui_format("×%.3g", play->speed).text));
    }
}

static void draw_play(bachi_ctx *ctx, const bachi_play *play, const char *tag) {
    const bachi_result *result = &play->result;
    const uint32_t counts[] = {result->good, result->ok, result->bad, result->roll_hits,
                               result->max_combo};
    ui_text(ctx, "plays_date", ui_date(play->time).text, BACHI_TEXT_COUNTER, NULL);
    if (tag) {
        const bachi_element *style = view_element(ctx, ui_format("plays_tag_%s", tag).text);
        ui_picture(ctx, "plays_tag_plate", UI_POSE(.tint = style->colour));
        ui_label(ctx, "plays_tag", UI_POSE(.text = style->text));
    }
    if (result->crown == TAIKO_CROWN_NONE) {
        ui_picture(ctx, "plays_no_crown", NULL);
    }
    ui_crown(ctx, "plays_crown", (taiko_crown)result->crown, NULL);
    ui_rank(ctx, "plays_rank", (taiko_rank)result->rank, NULL);
    ui_counter(ctx, "plays_score", result->score, NULL);
    for (uint32_t i = 0; i < sizeof counts / sizeof *counts; i++) {
        ui_counter(ctx, "plays_figure", counts[i], UI_POSE(.step = i));
    }
    draw_modifiers(ctx, play);
}

static void draw_row(bachi_ctx *ctx, const select_state *select, int32_t place) {
    const select_plays *plays = &select->plays;
    const bool chosen = plays->step > SELECT_PLAYS_COURSE && place == plays->place;
    ui_picture(ctx, chosen ? "plays_row_chosen" : "plays_row_plate", NULL);
    const bachi_play *play = plays_at(ctx, select, place);
    if (play) {
        draw_play(ctx, play, plays_tag(ctx, select, play));
    } else {
        ui_picture(ctx, "plays_back_icon", NULL);
        ui_label(ctx, "plays_back", NULL);
    }
    if (chosen && plays->step == SELECT_PLAYS_PLAY) {
        draw_cursor(ctx, select, "plays_row_frame");
    }
}

static void draw_list(bachi_ctx *ctx, const select_state *select) {
    const select_plays *plays = &select->plays;
    const int32_t count = plays->tab < 0 ? 0 : plays_count(ctx, select, plays->tab);
    if (count == 0) {
        ui_picture(ctx, "plays_rosette",
                   UI_POSE(.grow = 0.04F * view_pulse(select),
                           .tint = tab_colour(ctx, select, plays->tab)));
        ui_picture(ctx, "plays_emblem", UI_POSE(.picture = tab_picture(select, plays->tab).text));
        ui_label(
            ctx, "plays_message",
            UI_POSE(.text = ui_words(ctx, plays->tab < 0 ? "plays_leave" : "history_unplayed")));
        return;
    }
    for (int i = 1; i <= 8; i++) {
        ui_label(ctx, ui_format("plays_heading_%d", i).text, NULL);
    }
    const float top = ui_mix((float)plays->previous_top, (float)plays->top,
                             ui_ease_out(view_since(select, plays->moved_at, SCROLL_MS)));
    ui_push_clip(ctx, "plays_window");
    for (int32_t row = (int32_t)top; row <= count && (float)row < top + SELECT_PLAYS_ROWS; row++) {
        ui_push(ctx, "plays_row", UI_POSE(.step = (float)row - top));
        draw_row(ctx, select, row);
        ui_pop(ctx);
    }
    ui_pop(ctx);
    const int32_t hidden = count + 1 - SELECT_PLAYS_ROWS;
    if (hidden > 0) {
        ui_picture(ctx, "plays_track", NULL);
        ui_picture(ctx, "plays_thumb", UI_POSE(.step = top / (float)hidden));
    }
}

static void draw_actions(bachi_ctx *ctx, const select_state *select) {
    const select_plays *plays = &select->plays;
    const bool active = plays->step == SELECT_PLAYS_ACTION;
    for (select_plays_action action = 0; action < SELECT_PLAYS_ACTIONS; action++) {
        const ui_name name = ui_format("plays_action_%s", plays_action_word(action));
        const bool chosen = active && (int32_t)action == plays->action;
        ui_push(ctx, "plays_action", UI_POSE(.step = action, .fade = active ? 0 : 0.45F));
        ui_picture(ctx, chosen ? "plays_action_chosen" : "plays_action_card", NULL);
        ui_picture(ctx, name.text, NULL);
        ui_label(ctx, "plays_action_name", UI_POSE(.text = ui_words(ctx, name.text)));
        if (chosen) {
            draw_cursor(ctx, select, "plays_action_frame");
        }
        ui_pop(ctx);
    }
}

float plays_presence(const select_state *select) {
    const select_plays *plays = &select->plays;
    if (plays->step != SELECT_PLAYS_CLOSED) {
        return ui_ease_out(view_since(select, plays->opened_at, VIEW_MOTION_MS));
    }
    const bool over_same_song =
        select->phase == SELECT_SONG_SELECTED && plays->opened_at > select->phase_at;
    return over_same_song ? 1 - ui_ease_out(view_since(select, plays->moved_at, VIEW_MOTION_MS))
                          : 0;
}

void plays_draw(bachi_ctx *ctx, const select_state *select) {
    const float shown = plays_presence(select);
    const bachi_item *song = shown > 0 ? bachi.library->item(ctx, select->song.id) : NULL;
    if (!song) {
        return;
    }
    ui_push(ctx, "plays", UI_POSE(.grow = 0.1F * (shown - 1), .fade = 1 - ui_part(shown, 0, 0.7F)));
    ui_picture(ctx, "plays_panel", NULL);
    ui_picture(ctx, "plays_ribbon", NULL);
    ui_label(ctx, "plays_title", UI_POSE(.text = song->title));
    ui_picture(ctx, "plays_well", NULL);
    draw_tabs(ctx, select);
    draw_list(ctx, select);
    draw_actions(ctx, select);
    ui_pop(ctx);
}
