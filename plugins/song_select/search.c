#include "search.h"

#include "machine.h"
#include "wheel.h"
#include <bachi/ui/keyboard.h>
#include <bachi/ui/sound.h>

void search_open(bachi_ctx *ctx, select_state *select, bachi_item_id box) {
    const select_place *here = &select->wheel.place;
    /* Results take the place of other results, so that Back always leads to a folder. */
    const bool in_folder = here->kind == BACHI_LIST_FOLDER;
    const select_place results = {
        .kind = BACHI_LIST_SEARCH,
        .folder = box,
        .outer = in_folder ? here->folder : here->outer,
        .outer_box = in_folder ? select->wheel.highlighted : here->outer_box,
    };
    wheel_enter(ctx, &select->wheel, &results, select->now_at);
    machine_set_phase(ctx, select, SELECT_SEARCHING);
    ui_sound(ctx, "confirm");
}

static void edit(bachi_ctx *ctx, select_state *select, const bachi_event *event) {
    select_place results = select->wheel.place;
    if (ui_edit_text(results.text, sizeof results.text, event)) {
        wheel_show(ctx, &select->wheel, &results, 0, select->now_at);
        select->typed_at = select->now_at;
        ui_sound(ctx, "tick");
    }
}

bool search_press(bachi_ctx *ctx, select_state *select, const bachi_event *event) {
    const ui_move move = ui_menu_move(event);
    if (event->action == BACHI_TYPED || event->action == BACHI_ERASE) {
        edit(ctx, select, event);
        return true;
    }
    if (move == UI_CONFIRM || move == UI_BACK) {
        machine_set_phase(ctx, select, SELECT_BROWSING);
    }
    /* With nothing found the only box is Back, so a don is a drum's way out. */
    if (move == UI_CONFIRM && select->wheel.highlighted) {
        ui_sound(ctx, "confirm");
        return true;
    }
    return false;
}
