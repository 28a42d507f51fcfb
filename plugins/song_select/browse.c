#include "browse.h"

#include "dan.h"
#include "machine.h"
#include "search.h"
#include "seats.h"
#include "selector.h"
#include "sort.h"
#include "wheel.h"
#include <bachi/ui/sound.h>

static void jump(bachi_ctx *ctx, select_state *select, int32_t by) {
    wheel_turn(ctx, &select->wheel, by, select->now_at);
    ui_sound(ctx, "jump");
}

static void turn(bachi_ctx *ctx, select_state *select, const bachi_event *event) {
    const int32_t by = ui_menu_step(event);
    if (machine_completes_pair(select, event)) {
        jump(ctx, select, by * (SELECT_JUMP - 1)); /* the first ka has moved one already */
    } else {
        wheel_turn(ctx, &select->wheel, by, select->now_at);
        ui_sound(ctx, "move");
    }
}

static void go_up(bachi_ctx *ctx, select_state *select) {
    ui_sound(ctx, "cancel");
    if (wheel_is_at_top(&select->wheel)) {
        bachi.visit->back_or(ctx, "entry");
        select->left = true;
    } else {
        wheel_leave(ctx, &select->wheel, select->now_at);
    }
}

static void open_box(bachi_ctx *ctx, select_state *select, const bachi_item *box) {
    if (!box) {
        go_up(ctx, select);
    } else if (box->kind == BACHI_ITEM_SONG) {
        selector_open(ctx, select, box);
    } else if (box_is_dan(box)) {
        dan_open(ctx, select);
    } else if (box->collection == BACHI_COLLECTION_DIFFICULTY) {
        sort_open(ctx, select);
    } else if (box->collection == BACHI_COLLECTION_SEARCH) {
        search_open(ctx, select, box->id);
    } else if (box->kind == BACHI_ITEM_FOLDER || box->kind == BACHI_ITEM_GENERATED) {
        const select_place inside = wheel_place_in(box);
        wheel_enter(ctx, &select->wheel, &inside, select->now_at);
        ui_sound(ctx, "open_folder");
    } else {
        machine_refuse(ctx, select, SELECT_NOTICE_UNREADABLE);
    }
}

void browse_press(bachi_ctx *ctx, select_state *select, const bachi_event *event) {
    const bachi_item *box = wheel_box(ctx, &select->wheel, 0);
    const ui_move move = ui_menu_move(event);
    if (move == UI_PREVIOUS || move == UI_NEXT) {
        turn(ctx, select, event);
    } else if (event->action == BACHI_PAGE_UP || event->action == BACHI_PAGE_DOWN) {
        jump(ctx, select, event->action == BACHI_PAGE_UP ? -SELECT_JUMP : SELECT_JUMP);
    } else if (move == UI_CONFIRM) {
        select->wheel.settling = false;
        open_box(ctx, select, box);
    } else if (move == UI_BACK) {
        go_up(ctx, select);
    } else if (event->action == BACHI_SEARCH) {
        search_open(ctx, select, 0);
    } else if (event->action == BACHI_FAVOURITE && box && box->kind == BACHI_ITEM_SONG) {
        select->wheel.settling = false;
        seat_toggle_favourite(ctx, seat_of_press(select, event), box, select->now_at);
    }
}
