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

static void draw_strike_glow(const seat_view *view, const char *element, taiko_pad left,
                             taiko_pad right) {
    const int64_t *struck_at = view->effects->struck_at;
    const float fade =
        fminf(view_since(view, struck_at[left], 160), view_since(view, struck_at[right], 160));
    ui_picture(view->ctx, element, UI_POSE(.fade = fade));
}

static void draw_gogo_burst(const seat_view *view) {
    enum { FIREWORKS = 6, STAGGER_US = 45000 };
    for (int i = 0; i < FIREWORKS; i++) {
        const float t = view_since(view, view->effects->gogo_at + i * STAGGER_US, 750);
        ui_picture(view->ctx, view->upper ? "gogo_firework_upper" : "gogo_firework",
                   UI_POSE(.step = i, .y = 24 * t * t + (i % 2 ? 40 : 0),
                           .grow = ui_ease_out(ui_ease_out(t)) - 1, .rotation = i,
                           .fade = ui_part(t, 0.5F, 1), .tint = ui_rainbow(view->ctx, i)));
    }
}

void lane_draw(const seat_view *view) {
    bachi_ctx *ctx = view->ctx;
    const float change = view_since(view, view->effects->gogo_at, 250);
    const float gogo = view->status.gogo ? change : 1 - change;
    const float beat = ui_kick((float)view->pulse.phase);

    if (view->status.gogo) {
        draw_gogo_burst(view);
    }
    ui_picture(ctx, "lane", NULL);
    if (shows_branch(view)) {
        draw_branch(view);
    }
    ui_picture(ctx, "gogo_glow", UI_POSE(.fade = 1 - gogo * (0.75F + 0.25F * beat)));
    ui_fill(ctx, "gogo_edge_top", UI_POSE(.fade = 1 - gogo));
    ui_fill(ctx, "gogo_edge_bottom", UI_POSE(.fade = 1 - gogo));
    draw_strike_glow(view, "strike_glow_don", TAIKO_LEFT_DON, TAIKO_RIGHT_DON);
    draw_strike_glow(view, "strike_glow_ka", TAIKO_LEFT_KA, TAIKO_RIGHT_KA);

    view_push_target(view);
    view_push_mirror(view, "judge_circle");
    ui_picture(ctx, "gogo_flame",
               UI_POSE(.picture = ui_format("flame_%d", 1 + view_flicker(view, 6, 3)).text,
                       .grow = 0.8F * (1 - ui_ease_out(gogo)) + 0.06F * beat, .fade = 1 - gogo));
    ui_pop(ctx);
    ui_picture(ctx, "judge_circle", NULL);
    ui_pop(ctx);
}
