/* Shows the play on the soul gauge, or a Tower's lives in its place. */
#include "parts.h"
#include <bachi/ui/tower.h>

void gauge_prepare(bachi_ctx *ctx) {
    ui_prepare_gauge(ctx);
    ui_prepare_tower(ctx);
}

/* How lately a note has landed on the emblem: 1 just now, 0 not lately. */
static float landing(const seat_view *view) {
    float strongest = 0;
    for (int i = 0; i < GAME_MAX_FLYERS; i++) {
        const int64_t landed_at = view->effects->flyers[i].at + FLIGHT_MS * 1000;
        if (landed_at <= view->now.at) {
            strongest = fmaxf(strongest, 1 - view_since(view, landed_at, 220));
        }
    }
    return strongest;
}

void gauge_draw(const seat_view *view) {
    const taiko_tower tower = taiko_play_tower(view->seat->play);
    if (tower.full_lives) {
        ui_tower_draw(view->ctx, view->lower ? "tower_lower" : "tower", tower,
                      1 - view_since(view, view->effects->hurt_at, 500));
        return;
    }
    const ui_gauge gauge = {
        .value = view->status.gauge,
        .clear_line = view->status.clear_line,
        .phase = (float)view->pulse.phase,
        .flash = 1 - view_since(view, view->effects->clear_at, 550),
        .fresh = 1 - view_since(view, view->effects->gauge_cell_at, 300),
        .landed = landing(view),
        .mirrored = view->lower,
    };
    view_push_mirror(view, "lane_middle");
    ui_gauge_draw(view->ctx, "gauge", &gauge);
    cheers_draw_ring(view, "soul_ring", view_since(view, view->effects->clear_at, 600));
    view_confetti(view->ctx, "soul_stars", 14, view_since(view, view->effects->clear_at, 900));
    ui_gauge_draw_soul(view->ctx, "soul", &gauge);
    ui_pop(view->ctx);
}
