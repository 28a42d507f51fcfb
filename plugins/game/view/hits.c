/* The answer to a hit: a burst, the judgement, and the note flying to the gauge. */
#include "parts.h"

static const char judgements[][16] = {"judgement_good", "judgement_ok", "judgement_bad"};

void hits_prepare(bachi_ctx *ctx) {
    ui_prepare_labels(ctx, UI_NAMES(judgements[TAIKO_GOOD], judgements[TAIKO_OK],
                                    judgements[TAIKO_BAD], "adlib_found"));
}

static void draw_burst(const seat_view *view) {
    const game_flash judgement = view->effects->judgement;
    if (judgement.value == TAIKO_BAD) {
        return;
    }
    const bool good = judgement.value == TAIKO_GOOD;
    const float t = view_since(view, judgement.at, 240);
    const float size = view->effects->judged_big_note ? 1 : 0.76F;
    /* Or else the host would even it out, along with the notes beside it. */
    bachi.gfx->push(
        view->ctx, &(bachi_transform){BACHI_SIZED(bachi_transform), .fade = view->calm ? 0.8F : 0});
    ui_picture(view->ctx, good ? "burst_good" : "burst_ok",
               UI_POSE(.grow = size * ui_mix(0.75F, 1.05F, ui_ease_out(t)) - 1,
                       .fade = ui_part(t, 0.45F, 1)));
    ui_picture(view->ctx, good ? "flash_good" : "flash_ok",
               UI_POSE(.grow = size - 1, .fade = ui_part(t, 0.1F, 0.7F), .flags = BACHI_ADDITIVE));
    ui_pop(view->ctx);
}

static void draw_adlib(const seat_view *view) {
    enum { STARS = 8 };
    const float t = view_since(view, view->effects->adlib_at, 550);
    if (t >= 1) {
        return;
    }
    const float out = ui_ease_out(t);
    const float fade = ui_part(t, 0.6F, 1);
    const float reach = bachi.skin->element(view->ctx, "adlib_star")->step_x * ui_mix(0.4F, 1, out);
    ui_picture(view->ctx, "adlib_ring", UI_POSE(.grow = 0.5F * out - 0.4F, .fade = t));
    for (int i = 0; i < STARS; i++) {
        const float angle = UI_TURN * (float)i / STARS + 0.7F * out;
        ui_picture(view->ctx, "adlib_star",
                   UI_POSE(.x = reach * cosf(angle), .y = reach * sinf(angle), .rotation = 2 * out,
                           .grow = (i % 2 ? -0.35F : 0) - 0.4F * t, .fade = fade));
    }
    ui_label(view->ctx, "adlib_found",
             UI_POSE(.grow = 0.5F * (ui_ease_back(ui_part(t, 0, 0.3F)) - 1), .fade = fade));
}

void hits_draw_under(const seat_view *view) {
    view_push_target(view);
    draw_burst(view);
    draw_adlib(view);
    bombs_draw_blast(view);
    ui_pop(view->ctx);
}

/* The arc starts steeply, to be out of the way of the notes behind. */
static void draw_flyer(const seat_view *view, game_flash flyer) {
    const float t = view_since(view, flyer.at, FLIGHT_MS);
    if (t >= 1) {
        return;
    }
    const bachi_element *from = bachi.skin->element(view->ctx, "note");
    const bachi_element *to = bachi.skin->element(view->ctx, "soul");
    const float middle = bachi.skin->element(view->ctx, "lane_middle")->y;
    const float to_y = view->lower ? 2 * middle - to->y : to->y;
    const float height = bachi.skin->element(view->ctx, "flight")->height * (view->lower ? -1 : 1);
    const taiko_point start =
        taiko_lane_target(view->seat->lane, view->now.song_us - (view->now.at - flyer.at));
    const float along = ui_mix(t * t, t, 0.35F);
    ui_picture(
        view->ctx, "note",
        UI_POSE(.picture = notes_picture((taiko_note_kind)flyer.value),
                .x = ui_mix((float)start.x, to->x - from->x, along),
                .y = ui_mix((float)start.y, to_y - from->y, ui_ease_out(t)) - height * ui_arch(t),
                .grow = -0.35F * ui_ease_out(t), .fade = ui_part(t, 0.9F, 1)));
}

void hits_draw_over(const seat_view *view) {
    const game_effects *effects = view->effects;
    for (uint32_t i = 0; i < GAME_MAX_FLYERS; i++) {
        draw_flyer(view, effects->flyers[(effects->next_flyer + i) % GAME_MAX_FLYERS]);
    }
    const float t = view_since(view, effects->judgement.at, 400);
    const float rise = ui_ease_back(ui_part(t, 0, 0.3F));
    view_push_target(view);
    view_push_mirror(view, "judge_circle");
    view_label(view, judgements[effects->judgement.value],
               UI_POSE(.step = rise, .grow = 0.15F * (1 - rise), .fade = ui_part(t, 0.7F, 1)));
    ui_pop(view->ctx);
    ui_pop(view->ctx);
}
