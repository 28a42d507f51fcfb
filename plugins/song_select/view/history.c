/* The best and the latest plays of each course of the highlighted song. */
#include "../plays.h"
#include "../wheel.h"
#include "parts.h"

enum { LATEST_SHOWN = 3 };

static void draw_row(bachi_ctx *ctx, const select_state *select, const select_seat *seat,
                     const bachi_item *song, uint32_t course) {
    const bachi_record_key key = seat_record_key(ctx, seat, song, course);
    const ui_name name = view_course(course);
    ui_picture(ctx, "history_plate", NULL);
    if (!bachi.scores->latest(ctx, key, 0)) {
        ui_picture(ctx, "history_unplayed_icon", UI_POSE(.picture = name.text));
        ui_label(ctx, "history_course", UI_POSE(.text = ui_words(ctx, name.text)));
        ui_label(ctx, "history_unplayed", NULL);
        return;
    }
    ui_picture(ctx, "history_icon", UI_POSE(.picture = name.text));
    view_crown(ctx, "history_crown", seat, song, course);
    ui_counter(ctx, "history_best",
               view_rolled(select, bachi.scores->record(ctx, key).score, select->wheel.moved_at),
               NULL);
    ui_picture(ctx, "history_latest_icon", NULL);
    const bachi_play *play;
    for (uint32_t i = 0; i < LATEST_SHOWN && (play = bachi.scores->latest(ctx, key, i)); i++) {
        ui_counter(ctx, "history_latest", play->result.score, UI_POSE(.step = i));
    }
}

static void draw_board(bachi_ctx *ctx, const select_state *select, const select_seat *seat,
                       const bachi_item *song) {
    uint32_t courses[SELECT_COURSES];
    const uint32_t count = view_courses(song, courses);
    if (count == 0) {
        return;
    }
    const bachi_element *board = view_element(ctx, "history_board");
    const bachi_element *row = view_element(ctx, "history_row");

    view_stretch(ctx, "history_board",
                 (bachi_extent){board->width, board->height + row->step_y * count}, 0);
    ui_picture(ctx, "history_ribbon", NULL);
    ui_label(ctx, "history_title", NULL);
    ui_picture(ctx, "history_key_icon", NULL);
    ui_label(ctx, "history_key", NULL);
    for (uint32_t i = 0; i < count; i++) {
        ui_push(ctx, "history_row", UI_POSE(.step = i));
        draw_row(ctx, select, seat, song, courses[i]);
        ui_pop(ctx);
    }
}

/* Says how to open the board of stored plays. */
static void draw_way_in(bachi_ctx *ctx, const select_state *select) {
    ui_push(ctx, "history_more",
            UI_POSE(.step = plays_tab_count(select),
                    .fade = 1 - view_presence(select, SELECT_SONG_SELECTED)));
    ui_picture(ctx, "history_more_plate", NULL);
    ui_picture(ctx, "history_more_icon", UI_POSE(.grow = 0.1F * view_pulse(select)));
    ui_label(ctx, "history_more_name", NULL);
    ui_label(ctx, "history_more_keys", NULL);
    ui_pop(ctx);
}

static bool is_song(const bachi_item *box) {
    return box && box->kind == BACHI_ITEM_SONG;
}

static const bachi_item *previous_box(bachi_ctx *ctx, const select_wheel *wheel) {
    return wheel->previous ? bachi.library->item(ctx, wheel->previous) : NULL;
}

float history_presence(bachi_ctx *ctx, const select_state *select) {
    const select_wheel *wheel = &select->wheel;
    return ui_mix(is_song(previous_box(ctx, wheel)), is_song(wheel_box(ctx, wheel, 0)),
                  ui_ease_out(view_since(select, wheel->moved_at, VIEW_MOTION_MS)));
}

void history_draw(bachi_ctx *ctx, const select_state *select) {
    const bachi_item *now = wheel_box(ctx, &select->wheel, 0);
    const bachi_item *song = is_song(now) ? now : previous_box(ctx, &select->wheel);
    const float shown = history_presence(ctx, select);
    for (uint32_t seat = 0; shown > 0 && is_song(song) && seat < select->rules.seats; seat++) {
        const uint32_t side = view_side(ctx, seat);
        const float outwards = view_element(ctx, "history_board")->width * (side ? 1.0F : -1.0F);
        ui_push(ctx, "history", UI_POSE(.step = side, .x = outwards * (1 - shown)));
        draw_board(ctx, select, &select->seats[seat], song);
        if (select->phase == SELECT_SONG_SELECTED &&
            plays_exist(ctx, select, &select->seats[seat])) {
            draw_way_in(ctx, select);
        }
        ui_pop(ctx);
    }
}
