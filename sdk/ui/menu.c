#include <bachi/ui/widgets.h>

#include <bachi/ui/services.h>

ui_move ui_menu_move(const bachi_event *event) {
    switch (event->action) {
    case BACHI_LEFT_KA:
    case BACHI_LEFT:
    case BACHI_UP:
        return UI_PREVIOUS;
    case BACHI_RIGHT_KA:
    case BACHI_RIGHT:
    case BACHI_DOWN:
        return UI_NEXT;
    case BACHI_LEFT_DON:
    case BACHI_RIGHT_DON:
    case BACHI_CONFIRM:
        return UI_CONFIRM;
    case BACHI_BACK:
        return UI_BACK;
    default:
        return UI_NO_MOVE;
    }
}

int32_t ui_menu_step(const bachi_event *event) {
    const ui_move move = ui_menu_move(event);
    return (move == UI_NEXT) - (move == UI_PREVIOUS);
}

double ui_menu_beat(bachi_ctx *ctx, int64_t time_us) {
    return (double)time_us / 60e6 * bachi.skin->element(ctx, "tempo")->x;
}

bool ui_is_second_stick(const bachi_event *first, const bachi_event *event) {
    return first->action < BACHI_ZONES && event->action < BACHI_ZONES &&
           event->action != first->action &&
           event->time_us - first->time_us <= BACHI_BOTH_STICKS_US;
}

bool ui_is_second_don(ui_dons *dons, const bachi_event *event) {
    if (!bachi_is_don(event)) {
        return false;
    }
    bachi_event *last = &dons->last[event->drum];
    if (bachi_is_second_don(last, event)) {
        return true;
    }
    *last = *event;
    return false;
}

ui_name ui_key_pair(bachi_ctx *ctx, uint32_t drum, uint32_t left, uint32_t right) {
    const ui_name first = ui_format("%s", bachi.input->key_name(ctx, drum, left));
    return ui_format("%s / %s", first.text, bachi.input->key_name(ctx, drum, right));
}
