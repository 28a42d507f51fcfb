#include "dan.h"

#include "machine.h"
#include "wheel.h"
#include <bachi/ui/arguments.h>
#include <bachi/ui/sound.h>
#include <inttypes.h>

void dan_open(bachi_ctx *ctx, select_state *select) {
    if (select->rules.seats > 1 || *select->rules.mode) {
        machine_refuse(ctx, select,
                       *select->rules.mode ? SELECT_NOTICE_DAN_PRACTICE : SELECT_NOTICE_DAN_ALONE);
        return;
    }
    machine_set_phase(ctx, select, SELECT_DAN_SELECTED);
    bachi.visit->expect(ctx, "dan_select");
    ui_sound(ctx, "dan_slide");
}

static void leave(bachi_ctx *ctx, select_state *select) {
    const ui_name folder = ui_format("%" PRIu64, select->wheel.highlighted);
    select->left =
        ui_go(ctx, "dan_select", (const bachi_arg[]){{"folder", folder.text}, {NULL, NULL}});
    if (!select->left) {
        machine_set_phase(ctx, select, SELECT_BROWSING);
    }
}

void dan_advance(bachi_ctx *ctx, select_state *select) {
    const bachi_item_id chosen = select->wheel.highlighted;
    wheel_follow(ctx, &select->wheel, select->now_at);
    if (select->wheel.highlighted != chosen || !box_is_dan(wheel_box(ctx, &select->wheel, 0))) {
        machine_set_phase(ctx, select, SELECT_BROWSING);
        machine_refuse(ctx, select, SELECT_NOTICE_SONG_GONE);
    } else if (select->now_at - select->phase_at >= INT64_C(1000) * SELECT_DAN_SLIDE_MS) {
        leave(ctx, select);
    }
}

void dan_press(bachi_ctx *ctx, select_state *select, const bachi_event *event) {
    const ui_move move = ui_menu_move(event);
    if (move == UI_BACK) {
        machine_set_phase(ctx, select, SELECT_BROWSING);
        ui_sound(ctx, "cancel");
    } else if (move != UI_NO_MOVE && !event->repeat) {
        leave(ctx, select);
    }
}
