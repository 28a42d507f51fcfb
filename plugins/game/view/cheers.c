/* What marks a great moment: a word on a cloud, a spreading ring, fireworks, confetti. */
#include "parts.h"

/* By game_cheer. */
static const char words[][12] = {"cheer_gogo", "cheer_clear", "cheer_full"};

void cheers_prepare(bachi_ctx *ctx) {
    ui_prepare_labels(ctx, UI_NAMES(words[0], words[1], words[2]));
}

void cheers_draw(const seat_view *view) {
    const game_flash cheer = view->effects->cheer;
    const float t = view_since(view, cheer.at, 1300);
    /* A long note's counter needs the same place. */
    if (t >= 1 || view->status.live_note >= 0 || view->effects->long_hit_at > cheer.at) {
        return;
    }
    const float in = ui_ease_back(ui_part(t, 0, 0.17F));
    view_push_mirror(view, "lane_middle");
    view_push(view, "cheer", UI_POSE(.step = 1 - in, .grow = in - 1, .fade = ui_part(t, 0.85F, 1)));
    ui_picture(view->ctx, ui_format("%s_cloud", words[cheer.value]).text, NULL);
    ui_label(view->ctx, words[cheer.value],
             UI_POSE(.grow = 0.08F * ui_kick((float)view->pulse.phase)));
    ui_pop(view->ctx);
    ui_pop(view->ctx);
}

void cheers_draw_ring(const seat_view *view, const char *element, float t) {
    if (t > 0) {
        ui_picture(view->ctx, element,
                   UI_POSE(.grow = 0.7F * (ui_ease_out(t) - 1),
                           .fade = ui_mix(view->calm ? 0.7F : 0, 1, t * t)));
    }
}

void cheers_draw_fireworks(const seat_view *view, int64_t at) {
    enum { FIREWORKS = 6, STAGGER_US = 45000 };
    const char *element = view->upper   ? "gogo_firework_upper"
                          : view->lower ? "gogo_firework_lower"
                                        : "gogo_firework";
    for (int i = 0; i < FIREWORKS; i++) {
        const float t = view_since(view, at + i * STAGGER_US, 750);
        ui_picture(view->ctx, element,
                   UI_POSE(.step = i, .y = 24 * t * t + (i % 2 ? 40 : 0),
                           .grow = ui_ease_out(ui_ease_out(t)) - 1, .fade = ui_part(t, 0.5F, 1),
                           .tint = ui_rainbow(view->ctx, i)));
    }
}

/* Multiples of an irrational number scatter evenly over 0 to 1, with no state to keep. */
static float scatter(int index, float irrational) {
    return fmodf((float)index * irrational, 1);
}

void view_confetti(bachi_ctx *ctx, const char *element, int count, float t) {
    if (t <= 0 || t >= 1) {
        return;
    }
    const bachi_element *reach = bachi.skin->element(ctx, element);
    const float out = ui_ease_out(ui_ease_out(t) * 0.6F + t * 0.4F);
    for (int i = 0; i < count; i++) {
        const float angle = scatter(i, 0.618034F) * UI_TURN;
        const float distance = out * ui_mix(0.35F, 1, scatter(i, 0.414214F));
        const float spin = angle + t * ui_mix(6, 16, scatter(i, 0.732051F));
        ui_picture(ctx, element,
                   UI_POSE(.x = cosf(angle) * distance * reach->step_x,
                           .y = (sinf(angle) * distance + 0.6F * t * t) * reach->step_y,
                           .grow_y = -0.7F * fabsf(sinf(spin)), .rotation = spin / 2,
                           .fade = ui_part(t, 0.7F, 1), .tint = ui_rainbow(ctx, i)));
    }
}
