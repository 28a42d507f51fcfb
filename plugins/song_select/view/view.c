/* The order in which the parts are drawn. */
#include "view.h"

#include "mascots.h"
#include "parts.h"

void view_prepare(bachi_ctx *ctx, select_state *select) {
    const ui_name script = ui_format("%s", ui_words(ctx, "script"));
    select->view.scene = bachi.scenes->open(ctx, script.text, "song_select/festival", NULL);
    doors_prepare(ctx, select);
    mascots_open(ctx, select);
    ui_prepare_widgets(ctx);
    ui_prepare_counters(ctx, UI_NAMES("box_count", "card_level", "open_position", "column_level",
                                      "history_best", "history_latest"));
    ui_prepare_labels(ctx, UI_NAMES("history_title", "history_key", "history_unplayed"));
    for (uint32_t course = 0; course < SELECT_COURSES; course++) {
        const char *name = ui_words(ctx, view_course(course).text);
        ui_prepare_text(ctx, "card_name", name);
        ui_prepare_text(ctx, "history_course", name);
    }
    background_update(ctx, select);
}

void view_update(bachi_ctx *ctx, select_state *select, int64_t ambient_us) {
    select->view.ambient_us = ambient_us;
    select->view.beat = ui_menu_beat(ctx, ambient_us);
    bachi.scenes->call(
        ctx, select->view.scene, "update",
        BACHI_VALUES(BACHI_NUMBER((double)ambient_us / 1000), BACHI_NUMBER(select->view.beat)));
    background_update(ctx, select);
}

static void draw_screen(bachi_ctx *ctx, const select_state *select) {
    background_draw(ctx, select);
    const bool covered = plays_presence(select) >= 1;
    if (!covered) {
        boxes_draw(ctx, select);
    }
    welcome_draw(ctx, select);
    footer_draw(ctx, select);
    header_draw(ctx, select);
    if (!covered) {
        mascots_draw(ctx, select);
        history_draw(ctx, select);
        selector_draw(ctx, select);
    }
    plays_draw(ctx, select);
    for (uint32_t seat = 0; seat < select->rules.seats; seat++) {
        ui_nameplate(ctx, "nameplate", seat, UI_POSE(.step = view_side(ctx, seat)));
    }
    sort_draw(ctx, select);
    search_box_draw(ctx, select);
    overlays_draw(ctx, select);
}

void view_draw(bachi_ctx *ctx, const select_state *select) {
    if (!transition_hides_all(ctx, select) && doors_openness(select) > 0) {
        draw_screen(ctx, select);
    }
    transition_draw(ctx, select);
    doors_draw(ctx, select);
}
