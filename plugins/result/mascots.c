#include "mascots.h"

#include "record.h"
#include "show.h"
#include <bachi/taiko/play.h>
#include <bachi/ui/ease.h>
#include <bachi/ui/services.h>

enum { STROKE_US = 125000 };

void mascots_open(bachi_ctx *ctx, result_mascots *mascots, uint32_t seat_count) {
    mascots->count = seat_count;
    for (uint32_t seat = 0; seat < seat_count; seat++) {
        ui_mascot_open(ctx, &mascots->seats[seat], seat);
    }
}

static ui_mascot_mood verdict_mood(const bachi_finish *finish) {
    if (record_is_practice(finish)) {
        return UI_MASCOT_HAPPY;
    }
    return finish->play->result.crown == TAIKO_CROWN_NONE ? UI_MASCOT_SLUMPED : UI_MASCOT_CHEERING;
}

void mascots_update(bachi_ctx *ctx, result_mascots *mascots, const ui_show *show) {
    const int64_t strokes = show->now_us / STROKE_US;
    for (uint32_t seat = 0; seat < mascots->count; seat++) {
        const ui_mascot *mascot = &mascots->seats[seat];
        ui_mascot_update_in_menu(ctx, mascot, show->ambient_us);
        if (ui_show_progress(show, SHOW_VERDICT_AT_MS, 1) > 0) {
            ui_mascot_set_mood(ctx, mascot, verdict_mood(bachi.scores->finish(ctx, seat)));
        } else if (strokes != mascots->strokes) {
            ui_mascot_strike(ctx, mascot, strokes % 2, false);
        }
    }
    mascots->strokes = strokes;
}

void mascots_draw(bachi_ctx *ctx, const result_mascots *mascots, const ui_show *show) {
    const float away = 1 - ui_ease_out(ui_show_progress(show, 0, SHOW_ENTRANCE_MS));
    for (uint32_t seat = 0; seat < mascots->count; seat++) {
        ui_mascot_draw(ctx, &mascots->seats[seat],
                       mascots->count > 1 ? "duet_mascot" : "solo_mascot",
                       UI_POSE(.step = seat, .x = 80 * away));
    }
}
