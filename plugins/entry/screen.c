/* The entry screen, where players join, choose a mode and dress the mascot. */
#include "flow.h"
#include "view.h"
#include <bachi/ui/services.h>
#include <bachi/ui/widgets.h>

enum { MUSIC_FADE_US = 400000 };

static void bind_drums(bachi_ctx *ctx) {
    for (uint32_t drum = 0; drum < BACHI_DRUMS; drum++) {
        for (uint32_t zone = 0; zone < BACHI_ZONES; zone++) {
            const bool ka = bachi_zone_is_ka(zone);
            bachi.audio->bind(ctx, drum, zone,
                              bachi.skin->sound(ctx, ka ? "drums/taiko/ka" : "drums/taiko/don"), 1);
        }
    }
}

static bool enter(bachi_ctx *ctx, void *state) {
    entry_state *entry = state;
    if (!flow_start(ctx, entry)) {
        bachi.visit->fail(ctx, "There is no memory for the list of modes");
        return false;
    }
    view_prepare(ctx);
    bind_drums(ctx);
    entry->script = bachi.scenes->open(ctx, "entry/gate", "entry/gate", NULL);
    bachi.audio->music(ctx, "entry", 1, MUSIC_FADE_US);
    return true;
}

static void update(bachi_ctx *ctx, void *state, const bachi_frame *frame) {
    entry_state *entry = state;
    bachi.scenes->call(ctx, entry->script, "update",
                       BACHI_VALUES(BACHI_NUMBER((double)frame->ambient_us / 1000),
                                    BACHI_NUMBER(ui_menu_beat(ctx, frame->ambient_us))));
    for (uint32_t side = 0; side < BACHI_SEATS; side++) {
        ui_mascot_update_in_menu(ctx, &entry->players[side].mascot, frame->ambient_us);
    }
    entry->ambient_us = frame->ambient_us;
    flow_update(ctx, entry, frame);
}

static void draw(bachi_ctx *ctx, const void *state) {
    view_draw(ctx, state);
}

static void report_seat(bachi_ctx *ctx, const entry_player *player) {
    const bachi_seat seat = bachi.players->seat(ctx, player_seat(ctx, player));
    bachi.report->begin_object(ctx, NULL);
    bachi.report->text(ctx, "side", seat.side == 0 ? "1P" : "2P");
    bachi.report->number(ctx, "drum", seat.drum + 1);
    bachi.report->text(ctx, "name", bachi.players->profile(ctx, seat.profile)->name);
    bachi.report->number(ctx, "songs", seat.songs);
    costume_report(ctx, &player->mascot);
    bachi.report->end(ctx);
}

static const char *selection(bachi_ctx *ctx, const entry_state *entry) {
    static const char sides[][8] = {"", "1P", "Cancel", "2P"};
    if (entry->phase != SELECT_SIDE) {
        return carousel_label(ctx, carousel_choice(&entry->carousel));
    }
    return entry->highlight == SIDE_NONE ? NULL : sides[entry->highlight];
}

static void report(bachi_ctx *ctx, const void *state) {
    static const char phases[][16] = {"SELECT_SIDE", "SELECT_MODE", "SELECT_COSTUME"};
    const entry_state *entry = state;
    bachi.report->text(ctx, "state", phases[entry->phase]);
    bachi.report->text(ctx, "selection", selection(ctx, entry));
    bachi.report->begin_list(ctx, "seats");
    for (uint32_t side = 0; side < BACHI_SEATS; side++) {
        if (entry->players[side].joined) {
            report_seat(ctx, &entry->players[side]);
        }
    }
    bachi.report->end(ctx);
    bachi.report->begin_list(ctx, "boxes");
    for (uint32_t i = 0; entry->phase != SELECT_SIDE && i < entry->carousel.count; i++) {
        bachi.report->text(ctx, NULL, carousel_label(ctx, &entry->carousel.boxes[i]));
    }
    bachi.report->end(ctx);
    bachi.report->text(ctx, "cursor",
                       entry->phase == SELECT_COSTUME ? costume_cursor_word(&entry->costume)
                                                      : NULL);
    bachi.report->number(ctx, "timer", ui_timer_seconds(&entry->timer));
    for (entry_lamp lamp = 0; lamp < ENTRY_LAMPS; lamp++) {
        bachi.report->boolean(ctx, lamp_word(lamp), lamp_is_lit(ctx, lamp));
    }
    bachi.report->number(ctx, "credits", bachi.cabinet->credits(ctx));
}

static const bachi_screen screen = {
    BACHI_SIZED(bachi_screen),
    .state_size = sizeof(entry_state),
    .id = "entry",
    .enter = enter,
    .update = update,
    .draw = draw,
    .report = report,
};

BACHI_ONE_SCREEN_PLUGIN("entry", BACHI_VERSION, screen);
