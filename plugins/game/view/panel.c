/* The block at the left of the lane: score, course, modifiers, drum and combo. */
#include "parts.h"
#include <bachi/ui/plays.h>

enum { GOLDEN_COMBO = 100 };

static taiko_word course_word(const game_seat *seat) {
    return taiko_difficulty_name(taiko_play_course(seat->play)->body->difficulty);
}

static ui_name level_text(const game_seat *seat) {
    const int32_t level = taiko_play_course(seat->play)->body->headers.level;
    return level > 0 ? ui_format("★%d", level) : (ui_name){0};
}

static ui_name speed_text(const game_seat *seat) {
    return ui_format("×%.3g", taiko_play_options(seat->play).speed);
}

void panel_prepare(bachi_ctx *ctx, const game_seat *seat) {
    ui_prepare_counters(ctx, UI_NAMES("score", "score_gain", "combo", "combo_golden"));
    ui_prepare_labels(ctx, UI_NAMES("combo_caption", "auto_label"));
    ui_prepare_text(
        ctx, "course_name",
        bachi.skin->element(ctx, ui_format("course_%s", course_word(seat).text).text)->text);
    ui_prepare_text(ctx, "course_level", level_text(seat).text);
    ui_prepare_text(ctx, "modifier_speed", speed_text(seat).text);
    for (uint32_t zone = 0; zone < BACHI_ZONES; zone++) {
        ui_prepare_text(ctx, "key_name", bachi.input->key_name(ctx, seat->drum, zone));
    }
}

static void draw_score(const seat_view *view) {
    const game_flash points = view->effects->points;
    const float t = view_since(view, points.at, 450);
    const int64_t score = taiko_play_result(view->seat->play).score;
    const int64_t to_come = (int64_t)((float)points.value * ui_kick(ui_part(t, 0, 0.5F)));
    view_counter(view, "score", to_come < score ? score - to_come : 0,
                 UI_POSE(.grow_y = 0.2F * ui_kick(ui_part(t, 0, 0.3F))));
    view_counter(view, "score_gain", points.value,
                 UI_POSE(.step = ui_ease_out(t), .fade = ui_part(t, 0.6F, 1)));
}

static void draw_course(const seat_view *view) {
    bachi_ctx *ctx = view->ctx;
    const ui_name course = ui_format("course_%s", course_word(view->seat).text);
    view_picture(
        view, "course_icon",
        UI_POSE(.picture = course.text, .grow = 0.04F * ui_kick((float)view->pulse.phase)));
    view_label(view, "course_name", UI_POSE(.text = bachi.skin->element(ctx, course.text)->text));
    view_label(view, "course_level", UI_POSE(.text = level_text(view->seat).text));
}

static void draw_modifiers(const seat_view *view) {
    const taiko_options options = taiko_play_options(view->seat->play);
    const ui_modifiers modifiers = ui_modifiers_of(&options);
    for (uint32_t i = 0; i < modifiers.count; i++) {
        view_picture(view, "modifier", UI_POSE(.picture = modifiers.pictures[i], .step = i));
    }
    if (options.speed != 1) {
        view_label(view, "modifier_speed", UI_POSE(.text = speed_text(view->seat).text));
    }
    if (view->seat->automatic && !view->seat->replayed) {
        view_picture(view, "auto_plate", NULL);
        view_label(view, "auto_label", NULL);
    }
}

static void draw_drum(const seat_view *view) {
    float age[TAIKO_PAD_COUNT];
    float newest = 1;
    for (int pad = 0; pad < TAIKO_PAD_COUNT; pad++) {
        age[pad] = view_since(view, view->effects->struck_at[pad], 170);
        newest = fminf(newest, age[pad]);
    }
    ui_push(view->ctx, "drum_place", UI_POSE(.grow = -0.04F * ui_kick(newest)));
    ui_picture(view->ctx, "drum", NULL);
    for (taiko_pad pad = 0; pad < TAIKO_PAD_COUNT; pad++) {
        const bool right = pad == TAIKO_RIGHT_DON || pad == TAIKO_RIGHT_KA;
        ui_picture(view->ctx, taiko_pad_is_ka(pad) ? "drum_ka" : "drum_don",
                   UI_POSE(.grow_x = right ? -2 : 0, .fade = ui_part(age[pad], 0.4F, 1)));
    }
    ui_pop(view->ctx);
}

static void draw_combo(const seat_view *view) {
    const uint32_t combo = view->status.combo;
    if (combo < TAIKO_COMBO_SHOWN_FROM) {
        return;
    }
    const float kick = ui_kick(view_since(view, view->effects->combo_at, 150));
    ui_counter(
        view->ctx, combo >= GOLDEN_COMBO ? "combo_golden" : "combo", combo,
        UI_POSE(.grow_x = combo >= 1000 ? -0.2F : 0, .grow_y = 0.25F * kick, .y = -5 * kick));
    ui_label(view->ctx, "combo_caption", NULL);
}

void panel_draw(const seat_view *view) {
    view_push_mirror(view, "lane_middle");
    ui_picture(view->ctx, view->lower || view->seat->player == 2 ? "side_panel_2p" : "side_panel",
               NULL);
    draw_course(view);
    draw_modifiers(view);
    draw_score(view);
    ui_pop(view->ctx);
    draw_drum(view);
    draw_combo(view);
}

void panel_draw_keys(const seat_view *view, float fade) {
    bachi_ctx *ctx = view->ctx;
    view_push_mirror(view, "lane_middle");
    for (uint32_t zone = 0; fade < 1 && zone < BACHI_ZONES; zone++) {
        const bool don = zone == BACHI_LEFT_DON || zone == BACHI_RIGHT_DON;
        view_push(view, view->upper ? "keys_upper" : "keys", UI_POSE(.step = zone, .fade = fade));
        ui_picture(ctx, don ? "key_don" : "key_ka", NULL);
        ui_label(ctx, "key_name",
                 UI_POSE(.text = bachi.input->key_name(ctx, view->seat->drum, zone)));
        ui_pop(ctx);
    }
    ui_pop(ctx);
}
