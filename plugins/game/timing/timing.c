#include "timing.h"

#include "../song.h"
#include <bachi/taiko/timing.h>

enum { MARK_MS = 450, TICK_MS = 3000, MEAN_GLIDE_MS = 150 };

static const char zones[][16] = {"meter_good", "meter_ok", "meter_bad"};

void timing_hear(game_errors *errors, const taiko_event *event, int64_t at) {
    errors->recent[errors->count++ % GAME_RECENT_ERRORS] =
        (game_error){at, (int32_t)event->error_us, event->judgement};
}

static uint32_t recent_count(const game_errors *errors) {
    return errors->count < GAME_RECENT_ERRORS ? (uint32_t)errors->count : GAME_RECENT_ERRORS;
}

/* Zero is the newest. With no hits yet, that is a GOOD of long ago. */
static game_error recent_error(const game_errors *errors, uint32_t age) {
    return errors->recent[(errors->count + GAME_RECENT_ERRORS - 1 - age) % GAME_RECENT_ERRORS];
}

/* Of the recent errors, with the newest counting for `newest_weight`. */
static float running_mean_us(const game_errors *errors, float newest_weight) {
    float sum_us = 0, weights = 0;
    for (uint32_t age = 0; age < recent_count(errors); age++) {
        const float weight = age ? 1 : newest_weight;
        sum_us += weight * (float)recent_error(errors, age).late_us;
        weights += weight;
    }
    return sum_us / fmaxf(weights, 1);
}

static bool shows(bachi_ctx *ctx, const game_seat *seat, const char *setting) {
    return (!seat->automatic || seat->replayed) && bachi.settings->number(ctx, setting) != 0;
}

/* "early" or "late" while a mark is on show, and otherwise NULL. */
static const char *mark_of(bachi_ctx *ctx, const game_seat *seat, int64_t now_at) {
    const game_error last = recent_error(&seat->effects.errors, 0);
    if (last.judgement == TAIKO_GOOD || ui_progress(now_at - last.at, MARK_MS) >= 1 ||
        !shows(ctx, seat, "timing.marks")) {
        return NULL;
    }
    return last.late_us < 0 ? "early" : "late";
}

static ui_name song_offset_text(bachi_ctx *ctx, int32_t offset_ms) {
    return ui_phrase(ctx, "song_offset", ui_signed(offset_ms).text);
}

void timing_prepare(bachi_ctx *ctx, const game_song *song) {
    ui_prepare_labels(ctx, UI_NAMES("mark_early", "mark_late", "meter_early", "meter_late"));
    const int32_t offset_ms = song_offset_ms(ctx, song);
    if (offset_ms) {
        ui_prepare_text(ctx, "song_offset", song_offset_text(ctx, offset_ms).text);
    }
}

static void draw_mark(const seat_view *view, const char *side) {
    const float t = view_since(view, recent_error(&view->effects->errors, 0).at, MARK_MS);
    const ui_pose pose = {.grow = 0.2F * ui_kick(ui_part(t, 0, 0.3F)), .fade = ui_part(t, 0.7F, 1)};
    ui_push(view->ctx, view->lower ? "mark_lower" : "mark", &pose);
    ui_picture(view->ctx, ui_format("mark_%s_plate", side).text, NULL);
    ui_label(view->ctx, ui_format("mark_%s", side).text, NULL);
    ui_pop(view->ctx);
}

static void draw_meter(const seat_view *view) {
    bachi_ctx *ctx = view->ctx;
    const taiko_play *play = view->seat->play;
    const game_errors *errors = &view->effects->errors;
    const float per_us = bachi.skin->element(ctx, zones[TAIKO_BAD])->width / 2 /
                         (float)taiko_play_window_us(play, TAIKO_BAD);
    ui_push(ctx, view->lower ? "meter_lower" : "meter", NULL);
    ui_picture(ctx, "meter_plate", NULL);
    ui_label(ctx, "meter_early", NULL);
    ui_label(ctx, "meter_late", NULL);
    for (int zone = TAIKO_BAD; zone >= TAIKO_GOOD; zone--) {
        const float window_us = (float)taiko_play_window_us(play, (taiko_judgement)zone);
        ui_fill(ctx, zones[zone], UI_POSE(.width = 2 * per_us * window_us));
    }
    ui_fill(ctx, "meter_centre", NULL);
    for (uint32_t age = recent_count(errors); age-- > 0;) {
        const game_error error = recent_error(errors, age);
        const float old =
            fmaxf(view_since(view, error.at, TICK_MS), (float)age / GAME_RECENT_ERRORS);
        ui_picture(ctx, "meter_tick",
                   UI_POSE(.x = per_us * (float)error.late_us, .fade = ui_ease_out(old),
                           .grow_y = 0.3F * ui_kick(view_since(view, error.at, MARK_MS))));
    }
    if (errors->count) {
        const float glide = view_since(view, recent_error(errors, 0).at, MEAN_GLIDE_MS);
        ui_picture(ctx, "meter_mean", UI_POSE(.x = per_us * running_mean_us(errors, glide)));
    }
    ui_pop(ctx);
}

void timing_draw(const seat_view *view) {
    if (shows(view->ctx, view->seat, "timing.meter")) {
        draw_meter(view);
    }
    const char *side = mark_of(view->ctx, view->seat, view->now.at);
    if (side) {
        draw_mark(view, side);
    }
}

void timing_draw_song_offset(bachi_ctx *ctx, const game_song *song, float fade) {
    const int32_t offset_ms = fade < 1 ? song_offset_ms(ctx, song) : 0;
    if (offset_ms) {
        ui_label(ctx, "song_offset",
                 UI_POSE(.text = song_offset_text(ctx, offset_ms).text, .fade = fade));
    }
}

void timing_report(bachi_ctx *ctx, const game_state *game) {
    const bachi_report *report = bachi.report;
    report->number(ctx, "song_offset_ms", song_offset_ms(ctx, &game->song));
    report->begin_list(ctx, "timing");
    for (const game_seat *seat = game->seats; seat < game->seats + game->seat_count; seat++) {
        const game_errors *errors = &seat->effects.errors;
        report->begin_object(ctx, NULL);
        report->text(ctx, "mark", mark_of(ctx, seat, game->now.at));
        report->boolean(ctx, "meter", shows(ctx, seat, "timing.meter"));
        report->number(ctx, "last_ms", recent_error(errors, 0).late_us / 1000.0);
        report->number(ctx, "mean_ms", running_mean_us(errors, 1) / 1000.0);
        report->end(ctx);
    }
    report->end(ctx);
}
