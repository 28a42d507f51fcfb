/* What surrounds the wheel: the header, the script's footer, and the indicators on both. */
#include "../wheel.h"
#include "parts.h"

#include <bachi/taiko/utf8.h>
#include <bachi/ui/footer.h>
#include <stdio.h>
#include <string.h>

enum { PATH_DEPTH = 3 }; /* folders above these are left out */

typedef struct path_text {
    char text[1024];
} path_text;

static void path_add(bachi_ctx *ctx, path_text *path, const char *name) {
    enum { MAX_NAME_BYTES = 120 };
    const bool cut = strlen(name) > MAX_NAME_BYTES;
    const size_t length = cut ? taiko_utf8_start(name, MAX_NAME_BYTES) : strlen(name);
    const size_t used = strlen(path->text);
    (void)snprintf(path->text + used, sizeof path->text - used, "%s%.*s%s",
                   used ? ui_words(ctx, "path_separator") : "", (int)length, name, cut ? "…" : "");
}

static path_text path_of(bachi_ctx *ctx, const select_place *place) {
    const bachi_item *folders[PATH_DEPTH];
    uint32_t count = 0;
    bachi_item_id id = place->folder;
    for (; id && count < PATH_DEPTH && (folders[count] = bachi.library->item(ctx, id)); count++) {
        id = folders[count]->parent;
    }
    path_text path = {0};
    path_add(ctx, &path, id ? "…" : ui_words(ctx, "path_top"));
    while (count > 0) {
        path_add(ctx, &path, wheel_label(ctx, folders[--count]));
    }
    if (place->kind == BACHI_LIST_STARS) {
        const char *course = ui_words(ctx, view_course(place->course).text);
        path_add(ctx, &path, ui_format("%s ★%u", course, place->stars).text);
    } else if (place->kind == BACHI_LIST_SEARCH) {
        if (!place->folder) {
            path_add(ctx, &path, ui_words(ctx, "label_search"));
        }
        if (place->text[0]) {
            path_add(ctx, &path, place->text);
        }
    }
    return path;
}

static bool has_right_nameplate(bachi_ctx *ctx, const select_state *select) {
    return view_side(ctx, select->rules.seats - 1) == 1;
}

void header_draw(bachi_ctx *ctx, const select_state *select) {
    ui_strip(ctx, "header");
    const bool selecting = select->phase == SELECT_SONG_SELECTED;
    if (*select->rules.mode) {
        ui_picture(ctx, ui_format("%s_plate", select->rules.mode).text, NULL);
        ui_label(ctx, ui_format("%s_title", select->rules.mode).text, NULL);
    } else {
        const char *title = selecting ? "title_selector" : "title_browsing";
        ui_label(ctx, "screen_title",
                 UI_POSE(.text = ui_words(ctx, select->plays.step ? "title_plays" : title)));
    }
    ui_picture(ctx, "path_plate", NULL);
    ui_picture(ctx, "path_icon", NULL);
    ui_label(ctx, has_right_nameplate(ctx, select) ? "short_path" : "path",
             UI_POSE(.text = path_of(ctx, &select->wheel.place).text));
}

static const char *state_word(const select_state *select) {
    static const char words[][16] = {[SELECT_BROWSING] = "browsing",
                                     [SELECT_SONG_SELECTED] = "song_selected",
                                     [SELECT_DIFF_SORTING] = "diff_sorting",
                                     [SELECT_SEARCHING] = "searching",
                                     [SELECT_DAN_SELECTED] = "dan_selected"};
    return words[select->phase];
}

static const char *selector_don_hint(const select_state *select, const select_seat *seat) {
    if (seat->panel != SELECT_PANEL_NONE) {
        const bool last =
            seat->panel == SELECT_PANEL_DRUM_SOUND || seat->row == SELECT_OPTION_DRUM_SOUND - 1;
        return last ? "hint_close" : "hint_next";
    }
    switch (select->song.columns[seat->position]) {
    case SELECT_COLUMN_BACK:
        return "hint_back";
    case SELECT_COLUMN_FAVOURITE:
        return "button_favourite";
    case SELECT_COLUMN_MODIFIERS:
    case SELECT_COLUMN_DRUM_SOUND:
        return "hint_open";
    default:
        return "hint_play";
    }
}

static const char *don_hint(bachi_ctx *ctx, const select_state *select, const select_seat *seat) {
    if (select->phase == SELECT_SONG_SELECTED && !select->plays.step) {
        return selector_don_hint(select, seat);
    }
    if (select->phase == SELECT_DIFF_SORTING || select->plays.step) {
        return "hint_choose";
    }
    const bachi_item *box = wheel_box(ctx, &select->wheel, 0);
    if (!box) {
        return "hint_back";
    }
    return box->kind == BACHI_ITEM_SONG ? "hint_choose" : "hint_open";
}

/* The keys of each seat that has still to choose. */
static ui_name keys_of(bachi_ctx *ctx, const select_state *select, const select_seat *first,
                       uint32_t left, uint32_t right) {
    const ui_name keys = ui_key_pair(ctx, first->drum, left, right);
    const select_seat *last = &select->seats[select->rules.seats - 1];
    return last == first || last->confirmed_at
               ? keys
               : ui_format("%s  ·  %s", keys.text, ui_key_pair(ctx, last->drum, left, right).text);
}

/* The hints are for the first seat that has still to choose. */
void footer_draw(bachi_ctx *ctx, const select_state *select) {
    const select_seat *seat =
        &select->seats[select->seats[0].confirmed_at ? select->rules.seats - 1 : 0];
    const bool in_panel = select->phase == SELECT_SONG_SELECTED && seat->panel != SELECT_PANEL_NONE;
    const bool jumps = select->phase == SELECT_BROWSING || select->plays.step == SELECT_PLAYS_PLAY;
    const bool typing = select->phase == SELECT_SEARCHING;
    const ui_name ka_keys = keys_of(ctx, select, seat, BACHI_LEFT_KA, BACHI_RIGHT_KA);
    const ui_name don_keys = keys_of(ctx, select, seat, BACHI_LEFT_DON, BACHI_RIGHT_DON);
    float covered[BACHI_SEATS] = {0};
    for (uint32_t i = 0; i < select->rules.seats; i++) {
        covered[view_side(ctx, i)] = history_presence(ctx, select);
    }
    bachi.scenes->call(
        ctx, select->view.scene, "draw_footer",
        BACHI_VALUES(BACHI_STRING(state_word(select)),
                     BACHI_STRING(ui_words(ctx, in_panel ? "hint_change" : "hint_move")),
                     BACHI_STRING(ui_words(ctx, don_hint(ctx, select, seat))),
                     BACHI_STRING(jumps ? ui_words(ctx, "hint_jump") : ""),
                     BACHI_STRING(typing ? ui_words(ctx, "hint_typing_ka") : ka_keys.text),
                     BACHI_STRING(typing ? ui_words(ctx, "hint_typing_don") : don_keys.text),
                     BACHI_NUMBER(covered[0]), BACHI_NUMBER(covered[1])));
}

static void draw_song_count(bachi_ctx *ctx, const select_state *select) {
    const bachi_library_status *status = bachi.library->status(ctx);
    const char *place = has_right_nameplate(ctx, select) ? "song_count_above" : "song_count";
    ui_push(ctx, place, UI_POSE(.grow = view_fit(ctx, place, "song_count_plate")));
    ui_picture(ctx, "song_count_plate", NULL);
    ui_picture(ctx, "song_count_icon", NULL);
    if (status->scanning && (status->charts_to_read > 0 || status->songs == 0)) {
        ui_label(ctx, "scan_text", NULL);
        ui_counter(ctx, "scan_count", status->songs, NULL);
        view_bar(ctx, "scan", status->charts_read / fmaxf(status->charts_to_read, 1));
    } else {
        ui_label(ctx, "song_count_text", UI_POSE(.text = view_song_count(ctx, status->songs).text));
    }
    ui_pop(ctx);
}

void overlays_draw(bachi_ctx *ctx, const select_state *select) {
    if (select->arcade) {
        const bool selecting = select->phase == SELECT_SONG_SELECTED;
        ui_timer_draw(ctx, "timer", selecting ? &select->selector_timer : &select->browse_timer,
                      NULL);
    }
    ui_push(ctx, "status", UI_POSE(.step = !select->arcade));
    ui_play_count(ctx, "play_count", 0, NULL);
    ui_coin_overlay(ctx, "coin_overlay", NULL);
    ui_network_icon(ctx, "network_icon", NULL);
    ui_pop(ctx);
    draw_song_count(ctx, select);
    notice_draw(ctx, select);
    bachi.scenes->call(
        ctx, select->view.scene, "draw_overlays",
        BACHI_VALUES(BACHI_STRING(select->plays.step ? "history" : state_word(select))));
}
