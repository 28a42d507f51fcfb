/* What illustrates a list: the picture and the note beside it, and the card below it. */
#include "parts.h"

#include <bachi/ui/widgets.h>

static void draw_players(bachi_ctx *ctx, const settings_state *state) {
    for (uint32_t seat = 0; seat < BACHI_SEATS; seat++) {
        const uint32_t side = bachi.players->seat(ctx, seat).side;
        ui_mascot_draw(ctx, &state->mascots[seat], "aside_mascot", UI_POSE(.step = side));
        ui_nameplate(ctx, "aside_nameplate", seat, UI_POSE(.step = side, .grow = -0.14F));
    }
}

static void draw_song_count(bachi_ctx *ctx) {
    const bachi_library_status *status = bachi.library->status(ctx);
    ui_picture(ctx, "song_count_plate", NULL);
    ui_label(ctx, status->scanning ? "song_count_scanning" : "song_count_caption", NULL);
    ui_counter(ctx, "song_count", status->songs, NULL);
}

void aside_draw(bachi_ctx *ctx, const settings_state *state) {
    const settings_page tab = state->tab.page;
    const float beat = view_beat(state);
    const float bounce =
        0.03F * ui_kick(fmodf(beat, 1)) + 0.08F * view_kick(state, state->changed_us);
    ui_push(ctx, "aside", NULL);
    ui_picture(ctx, "aside_card", NULL);
    ui_picture(ctx, "aside_rays",
               UI_POSE(.rotation = view_spin(state), .tint = view_colour(ctx, view_tab(tab).text)));
    if (tab == PAGE_PROFILES) {
        draw_players(ctx, state);
    } else {
        ui_push(ctx, "aside_art", UI_POSE(.grow = bounce));
        ui_picture(ctx, ui_format("art_%s", page_name(tab)).text, NULL);
        if (tab == PAGE_TIMING) {
            ui_picture(ctx, "pendulum", UI_POSE(.rotation = 0.5F * cosf(beat * UI_TURN / 2)));
        }
        ui_pop(ctx);
        ui_picture(ctx, "aside_note_plate", NULL);
        ui_text(ctx, ui_format("note_%s", page_name(tab)).text, NULL, BACHI_TEXT_WRAP, NULL);
    }
    if (tab == PAGE_SONGS) {
        draw_song_count(ctx);
    }
    ui_pop(ctx);
}

/* What each sign of an offset is for, with a note that leans the way that it is set. */
static void draw_signs(bachi_ctx *ctx, const settings_state *state) {
    const settings_row row = page_cursor_row(ctx, state);
    if (row.entry->kind != ROW_SLIDER) {
        return;
    }
    const row_face face = row_describe(ctx, state, row);
    const float lean = 2 * (face.level - face.rest);
    ui_push(ctx, "signs", NULL);
    ui_picture(ctx, "signs_card", NULL);
    ui_picture(ctx, "signs_lane", NULL);
    ui_picture(ctx, "signs_mark", NULL);
    /* The square root gives the usual few milliseconds room to show. */
    ui_picture(ctx, "signs_note", UI_POSE(.step = copysignf(sqrtf(fabsf(lean)), lean)));
    for (int plus = 0; plus < 2; plus++) {
        const char *sign = plus ? "plus" : "minus";
        const ui_name meaning = ui_format("%s_%s", sign, row.entry->id);
        ui_label(ctx, ui_format("signs_%s", sign).text, NULL);
        ui_picture(ctx, "signs_plate", UI_POSE(.step = plus));
        ui_text(ctx, "signs_meaning", ui_words(ctx, meaning.text), BACHI_TEXT_WRAP,
                UI_POSE(.step = plus));
    }
    ui_pop(ctx);
}

void underlay_draw(bachi_ctx *ctx, const settings_state *state) {
    if (state->list.page == PAGE_TIMING) {
        draw_signs(ctx, state);
    } else if (state->list.page == PAGE_PROFILE) {
        const uint32_t index = page_parent_row(ctx, state).index;
        ui_picture(ctx, "preview_card", NULL);
        ui_nameplate_of(ctx, "preview_nameplate", 0, bachi.players->profile_at(ctx, index),
                        UI_POSE(.grow = 0.5F + 0.1F * view_kick(state, state->changed_us)));
    } else {
        const bachi_element *row = bachi.skin->element(ctx, "row");
        const bachi_element *print = bachi.skin->element(ctx, "watermark");
        const float rows_end =
            row->y + row->step_y * (page_row_count(ctx, state, state->list.page) - 0.5F);
        ui_picture(ctx, "watermark", UI_POSE(.fade = rows_end > print->y - print->height));
    }
}
