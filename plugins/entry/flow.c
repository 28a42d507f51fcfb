#include "flow.h"

#include <bachi/ui/sound.h>

/* The highlighted box's id. It is an argument so that a return to this screen brings it back. */
#define BOX_ARGUMENT "box"

enum { IDLE_SECONDS = 60 };

static void set_phase(entry_state *entry, entry_phase phase) {
    entry->phase = phase;
    entry->highlight = SIDE_NONE;
    for (entry_phase each = 0; each < ENTRY_PHASES; each++) {
        motion_send(&entry->presence[each], each == phase, entry->now_us);
    }
}

static void note_box(bachi_ctx *ctx, const entry_state *entry) {
    const carousel_box *box = carousel_choice(&entry->carousel);
    bachi.visit->set_arg(ctx, BOX_ARGUMENT, box->id.text);
    if (box->kind == BOX_SCREEN) {
        bachi.visit->expect(ctx, box->id.text);
    }
}

static void show_modes(bachi_ctx *ctx, entry_state *entry, ui_name box) {
    carousel_fill(ctx, &entry->carousel, bachi.players->joined(ctx), box.text);
    note_box(ctx, entry);
    set_phase(entry, SELECT_MODE);
}

static void give_up_seats(bachi_ctx *ctx, entry_state *entry) {
    for (uint32_t side = 0; side < BACHI_SEATS; side++) {
        player_leave(ctx, &entry->players[side], entry->now_us);
    }
    bachi.visit->set_arg(ctx, BOX_ARGUMENT, NULL);
}

static void return_to_title(bachi_ctx *ctx, entry_state *entry) {
    give_up_seats(ctx, entry);
    entry->exit = EXIT_TAKEN;
    bachi.visit->back_or(ctx, "title");
}

static void open_box(bachi_ctx *ctx, entry_state *entry) {
    entry->exit = EXIT_TAKEN;
    bachi.visit->go(ctx, carousel_choice(&entry->carousel)->id.text, NULL);
}

/* A second player keeps the highlight where it is. Game becomes the first box, its other form. */
static void join(bachi_ctx *ctx, entry_state *entry, uint32_t side, uint32_t drum) {
    const ui_name box =
        entry->phase == SELECT_MODE ? carousel_choice(&entry->carousel)->id : (ui_name){0};
    if (player_join(ctx, &entry->players[side], drum, entry->now_us, entry->ambient_us)) {
        entry->exit = EXIT_NONE;
        show_modes(ctx, entry, box);
    }
}

static bool is_hit(const bachi_event *event) {
    return event->action < BACHI_ZONES;
}

/* The keys stand for the first drum. */
static void press_in_side_select(bachi_ctx *ctx, entry_state *entry, const bachi_event *event,
                                 ui_move move) {
    if (move == UI_PREVIOUS || move == UI_NEXT) {
        const side_button end = move == UI_NEXT ? SIDE_2P : SIDE_1P;
        const side_button other_end = move == UI_NEXT ? SIDE_1P : SIDE_2P;
        entry->highlight = entry->highlight == other_end ? SIDE_CANCEL : end;
        entry->highlighted_us = entry->now_us;
        ui_sound(ctx, "move");
    } else if (move == UI_BACK || entry->highlight == SIDE_CANCEL) {
        ui_sound(ctx, "cancel");
        return_to_title(ctx, entry);
    } else {
        const bool right = entry->highlight == SIDE_NONE ? event->action == BACHI_RIGHT_DON
                                                         : entry->highlight == SIDE_2P;
        join(ctx, entry, right, is_hit(event) ? event->drum : 0);
    }
}

/* NULL for a drum with no seat. The keys stand for the first player. */
static entry_player *player_of(entry_state *entry, const bachi_event *event) {
    for (uint32_t side = 0; side < BACHI_SEATS; side++) {
        entry_player *player = &entry->players[side];
        if (player->joined && (!is_hit(event) || player->drum == event->drum)) {
            return player;
        }
    }
    return NULL;
}

static void press_during_fade(bachi_ctx *ctx, entry_state *entry, ui_move move) {
    if (move == UI_BACK) {
        entry->exit = EXIT_NONE;
        ui_sound(ctx, "cancel");
    } else {
        open_box(ctx, entry);
    }
}

static void press_in_mode_select(bachi_ctx *ctx, entry_state *entry, const bachi_event *event,
                                 ui_move move) {
    const entry_player *player = player_of(entry, event);
    const box_kind kind = carousel_choice(&entry->carousel)->kind;
    if (!player) {
        if (move == UI_CONFIRM) {
            join(ctx, entry, entry->players[0].joined, event->drum);
        }
    } else if (entry->exit == EXIT_FADING) {
        press_during_fade(ctx, entry, move);
    } else if (move == UI_PREVIOUS || move == UI_NEXT) {
        carousel_move(&entry->carousel, move == UI_NEXT ? 1 : -1, entry->now_us);
        note_box(ctx, entry);
        ui_sound(ctx, "move");
    } else if (move == UI_BACK || kind == BOX_BACK) {
        give_up_seats(ctx, entry);
        set_phase(entry, SELECT_SIDE);
        ui_sound(ctx, "cancel");
        ui_sound(ctx, "cloud");
    } else if (kind == BOX_COSTUME) {
        entry->costume = costume_open(player->side);
        set_phase(entry, SELECT_COSTUME);
        ui_sound(ctx, "confirm");
    } else {
        entry->exit = EXIT_FADING;
        entry->confirmed_us = entry->now_us;
        ui_mascot_perform(ctx, &player->mascot, UI_MASCOT_JUMP);
        ui_sound(ctx, "confirm");
    }
}

static void press_in_costume_select(bachi_ctx *ctx, entry_state *entry, const bachi_event *event) {
    entry_player *owner = &entry->players[entry->costume.side];
    if ((!is_hit(event) || event->drum == owner->drum) &&
        costume_press(ctx, &entry->costume, &owner->mascot, event)) {
        set_phase(entry, SELECT_MODE);
    }
}

static void press(bachi_ctx *ctx, entry_state *entry, const bachi_event *event) {
    if (event->action != BACHI_FOCUS_LOST) {
        ui_timer_reset(&entry->timer, IDLE_SECONDS);
    }
    if (event->action == BACHI_COIN && bachi.settings->number(ctx, "game.arcade") != 0) {
        ui_sound(ctx, "coin");
    }
    for (uint32_t side = 0; side < BACHI_SEATS; side++) {
        player_hear(ctx, &entry->players[side], event);
    }
    const ui_move move = ui_menu_move(event);
    if (move == UI_NO_MOVE || ui_is_second_don(&entry->dons, event)) {
        return;
    }
    if (entry->phase == SELECT_SIDE) {
        press_in_side_select(ctx, entry, event, move);
    } else if (entry->phase == SELECT_MODE) {
        press_in_mode_select(ctx, entry, event, move);
    } else {
        press_in_costume_select(ctx, entry, event);
    }
}

bool flow_start(bachi_ctx *ctx, entry_state *entry) {
    if (!carousel_open(ctx, &entry->carousel)) {
        return false;
    }
    const char *box = bachi.visit->arg(ctx, BOX_ARGUMENT);
    for (uint32_t drum = 0; !box && drum < BACHI_DRUMS; drum++) {
        bachi.players->leave(ctx, drum);
    }
    for (uint32_t side = 0; side < BACHI_SEATS; side++) {
        player_open(ctx, &entry->players[side], side);
    }
    if (box && bachi.players->joined(ctx) > 0) {
        show_modes(ctx, entry, ui_format("%s", box));
    }
    entry->presence[entry->phase] = (motion){.from = 1, .to = 1};
    ui_timer_reset(&entry->timer, IDLE_SECONDS);
    return true;
}

void flow_update(bachi_ctx *ctx, entry_state *entry, const bachi_frame *frame) {
    /* Still here, so the screen that was asked for has gone. */
    if (entry->exit == EXIT_TAKEN) {
        entry->exit = EXIT_NONE;
    }
    for (uint32_t i = 0; i < frame->event_count && entry->exit != EXIT_TAKEN; i++) {
        const bachi_event *event = bachi_frame_event(frame, i);
        entry->now_us = event->time_us;
        press(ctx, entry, event);
    }
    const int64_t idle_us = frame->time_us - entry->now_us;
    entry->now_us = frame->time_us;
    if (ui_timer_update(ctx, &entry->timer, idle_us) && entry->exit == EXIT_NONE) {
        return_to_title(ctx, entry);
    } else if (entry->exit == EXIT_FADING &&
               ui_progress(entry->now_us - entry->confirmed_us, FADE_OUT_MS) >= 1) {
        open_box(ctx, entry);
    }
}
