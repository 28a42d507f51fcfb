/* What lies over the wheel: the search box, where to put songs, and passing notices. */
#include "../wheel.h"
#include "parts.h"

enum { NOTICE_MS = 2600 };

bool welcome_is_shown(bachi_ctx *ctx, const select_state *select) {
    const bachi_library_status *status = bachi.library->status(ctx);
    if (status->songs > 0 || status->scanning || !wheel_is_at_top(&select->wheel)) {
        return false;
    }
    /* Dan courses are not counted as songs, and would come first. */
    const bachi_item *first = bachi.library->at(ctx, select->wheel.list, 0);
    return !first || (first->kind != BACHI_ITEM_DAN && first->kind != BACHI_ITEM_DAN_FOLDER);
}

void welcome_draw(bachi_ctx *ctx, const select_state *select) {
    if (!welcome_is_shown(ctx, select)) {
        return;
    }
    ui_push(ctx, "welcome", NULL);
    ui_picture(ctx, "welcome_panel", NULL);
    ui_label(ctx, "welcome_title", NULL);
    ui_picture(ctx, "welcome_plate", NULL);
    ui_label(ctx, "welcome_folder", UI_POSE(.text = bachi.library->song_folder(ctx, 0)));
    ui_label(ctx, "welcome_drop", NULL);
    ui_pop(ctx);
}

void search_box_draw(bachi_ctx *ctx, const select_state *select) {
    const float shown = view_presence(select, SELECT_SEARCHING);
    if (shown <= 0) {
        return;
    }
    const select_wheel *wheel = &select->wheel;
    const char *text = wheel->place.text;
    const float typed = ui_kick(view_since(select, select->typed_at, 150));
    ui_push(ctx, "search", UI_POSE(.y = 40 * (shown - 1), .fade = 1 - shown));
    ui_picture(ctx, "search_panel", NULL);
    ui_picture(ctx, "search_icon", UI_POSE(.grow = 0.12F * typed));
    const bachi_extent written = ui_label(ctx, "search_text", UI_POSE(.text = text));
    if (text[0]) {
        ui_picture(ctx, "search_count_plate", NULL);
        ui_label(ctx, "search_count",
                 UI_POSE(.text = view_counted(ctx, "search_found", wheel->box_count - 1).text));
    } else {
        ui_label(ctx, "search_prompt", NULL);
    }
    if ((select->now_at - select->typed_at) % 1000000 < 600000) {
        ui_fill(ctx, "search_caret", UI_POSE(.x = written.width));
    }
    ui_pop(ctx);
}

void notice_draw(bachi_ctx *ctx, const select_state *select) {
    static const char names[][20] = {
        [SELECT_NOTICE_NO_CREDIT] = "notice_no_credit",
        [SELECT_NOTICE_UNREADABLE] = "notice_unreadable",
        [SELECT_NOTICE_DAN_ALONE] = "notice_dan_alone",
        [SELECT_NOTICE_DAN_PRACTICE] = "notice_dan_practice",
        [SELECT_NOTICE_SONG_GONE] = "notice_song_gone",
        [SELECT_NOTICE_RACE_ALONE] = "notice_race_alone",
    };
    const float t = view_since(select, select->notice_at, NOTICE_MS);
    const bool moved_on =
        select->notice != SELECT_NOTICE_SONG_GONE && select->wheel.moved_at > select->notice_at;
    if (select->notice == SELECT_NOTICE_NONE || t >= 1 || moved_on) {
        return;
    }
    const float arrival = view_since(select, select->notice_at, VIEW_MOTION_MS);
    ui_push(ctx, "notice",
            UI_POSE(.grow = 0.3F * (ui_ease_back(arrival) - 1), .fade = ui_part(t, 0.92F, 1)));
    ui_picture(ctx, "notice_plate", NULL);
    ui_picture(ctx, "notice_icon", NULL);
    ui_label(ctx, "notice_text", UI_POSE(.text = ui_words(ctx, names[select->notice])));
    ui_pop(ctx);
}
