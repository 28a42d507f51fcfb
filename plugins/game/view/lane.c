/* What lies under the notes: the lane, its tints, the judge circle and the go-go flame. */
#include "parts.h"

static const char route_names[TAIKO_ROUTE_COUNT][16] = {"route_normal", "route_expert",
                                                        "route_master"};

void lane_prepare(bachi_ctx *ctx) {
    for (int route = 0; route < TAIKO_ROUTE_COUNT; route++) {
        ui_prepare_text(ctx, route_names[route], NULL);
    }
}

static void draw_route(bachi_ctx *ctx, int64_t route, float step, float fade) {
    ui_fill(ctx, ui_format("%s_tint", route_names[route]).text, UI_POSE(.fade = fade));
    ui_label(ctx, route_names[route], UI_POSE(.step = step, .fade = fade));
}

/* A harder route pushes the old label up and out; an easier one pushes it down. */
static void draw_branch(const seat_view *view) {
    const game_flash change = view->effects->route;
    const float t = ui_ease_in_out(view_since(view, change.at, 300));
    const float way = view->status.route > change.value ? 1 : -1;
    draw_route(view->ctx, change.value, -way * t, t);
    draw_route(view->ctx, view->status.route, way * (1 - t), 1 - t);
}

static bool shows_branch(const seat_view *view) {
    const taiko_course *course = view->course;
    return course->section_count && !view->status.finished &&
           (!course->body->headers.hidden_branch ||
            view->now.song_us >= course->sections[0].start_us);
}

/* Only the newest stroke glows, as each glow paints much of the lane again. */
static void draw_strike_glow(const seat_view *view) {
    const int64_t *struck_at = view->effects->struck_at;
    taiko_pad newest = 0;
    for (taiko_pad pad = 1; pad < TAIKO_PAD_COUNT; pad++) {
        newest = struck_at[pad] > struck_at[newest] ? pad : newest;
    }
    ui_picture(view->ctx, taiko_pad_is_ka(newest) ? "strike_glow_ka" : "strike_glow_don",
               UI_POSE(.fade = view_since(view, struck_at[newest], 160)));
}

static void draw_gogo_shine(const seat_view *view) {
    const float t = view_since(view, view->effects->gogo_at, 450);
    if (t < 1 && !view->calm) {
        ui_picture(view->ctx, "gogo_shine",
                   UI_POSE(.step = t, .fade = t * t, .flags = BACHI_ADDITIVE));
    }
}

void lane_draw(const seat_view *view) {
    bachi_ctx *ctx = view->ctx;
    const float change = view_since(view, view->effects->gogo_at, 250);
    const float gogo = view->status.gogo ? change : 1 - change;
    const float beat = ui_kick((float)view->pulse.phase);

    if (view->status.gogo) {
        cheers_draw_fireworks(view, view->effects->gogo_at);
    }
    ui_picture(ctx, "lane", NULL);
    if (shows_branch(view)) {
        draw_branch(view);
    }
    ui_picture(ctx, "gogo_glow",
               UI_POSE(.fade = 1 - gogo * (0.75F + (view->calm ? 0 : 0.25F * beat))));
    ui_fill(ctx, "gogo_edge_top", UI_POSE(.fade = 1 - gogo));
    ui_fill(ctx, "gogo_edge_bottom", UI_POSE(.fade = 1 - gogo));
    draw_strike_glow(view);
    if (view->status.gogo) {
        draw_gogo_shine(view);
    }

    view_push_target(view);
    view_push_mirror(view, "judge_circle");
    ui_picture(ctx, "gogo_flame",
               UI_POSE(.picture = ui_format("flame_%d", 1 + view_flicker(view, 6, 3)).text,
                       .grow = 0.8F * (1 - ui_ease_out(gogo)) + 0.06F * beat, .fade = 1 - gogo));
    ui_pop(ctx);
    ui_picture(ctx, "judge_circle", NULL);
    ui_pop(ctx);
}
