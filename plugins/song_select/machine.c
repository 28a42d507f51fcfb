#include "machine.h"

#include <bachi/ui/sound.h>

/* A flam with two sticks is quicker than this, and one hand hurrying along is slower. */
enum { DOUBLE_KA_US = 80000 };

void machine_set_phase(bachi_ctx *ctx, select_state *select, select_phase phase) {
    select->previous_phase = select->phase;
    select->phase = phase;
    select->phase_at = select->now_at;
    bachi.input->text_input(ctx, phase == SELECT_SEARCHING);
}

void machine_refuse(bachi_ctx *ctx, select_state *select, select_notice notice) {
    select->notice = notice;
    select->notice_at = select->now_at;
    ui_sound(ctx, "refuse");
}

bool machine_slide(bachi_ctx *ctx, int32_t *place, int32_t by, int32_t first, int32_t last) {
    if (by == 0 || *place + by < first || *place + by > last) {
        return false;
    }
    *place += by;
    ui_sound(ctx, "move");
    return true;
}

/* Each ka belongs to one pair at most, so a third starts another. */
bool machine_completes_pair(select_state *select, const bachi_event *event) {
    if (!bachi_is_ka(event)) {
        return false;
    }
    select_stroke *last = &select->last_ka[event->drum];
    const bool paired = last->zone == event->action && select->now_at - last->at <= DOUBLE_KA_US;
    *last = (select_stroke){.at = paired ? 0 : select->now_at, .zone = event->action};
    return paired;
}
