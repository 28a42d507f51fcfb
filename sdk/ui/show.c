#include <bachi/ui/show.h>

#include <bachi/ui/arguments.h>
#include <bachi/ui/ease.h>
#include <bachi/ui/sound.h>
#include <bachi/ui/widgets.h>
#include <string.h>

enum {
    /* So that a final roll cannot skip the result. */
    DRUMS_IGNORED_MS = 1000,
    COUNT_TICK_MS = 60,
};

static int64_t since_us(const ui_show *show, int64_t at_ms) {
    return show->now_us + show->skipped_us - at_ms * 1000;
}

float ui_show_progress(const ui_show *show, int at_ms, float length_ms) {
    return ui_progress(since_us(show, at_ms), length_ms);
}

bool ui_show_is_counting(const ui_show *show) {
    return since_us(show, show->last_at_ms) < 0;
}

bool ui_show_is_due(const ui_show *show, int at_ms) {
    return show->heard_us < (int64_t)at_ms * 1000 && since_us(show, at_ms) >= 0;
}

void ui_show_mark_heard(ui_show *show) {
    show->heard_us = since_us(show, 0);
}

void ui_show_tick_through(bachi_ctx *ctx, const ui_show *show, int at_ms, int length_ms) {
    for (int tick_ms = at_ms; tick_ms < at_ms + length_ms; tick_ms += COUNT_TICK_MS) {
        if (ui_show_is_due(show, tick_ms)) {
            ui_sound(ctx, "count");
            break;
        }
    }
    if (ui_show_is_due(show, at_ms + length_ms)) {
        ui_sound(ctx, "stamp");
    }
}

ui_pose ui_show_stamp(const ui_show *show, int at_ms, float grow) {
    const float fall = ui_show_progress(show, at_ms - 120, 120);
    const float bounce = ui_arch(ui_show_progress(show, at_ms, 250));
    return (ui_pose){.grow = grow * (1 - ui_ease_in(fall) - 0.1F * bounce), .fade = 1 - fall};
}

/* Watching costs nothing. */
static bool follows_replay(bachi_ctx *ctx) {
    const char *mode = bachi.visit->arg(ctx, "mode");
    return mode && strcmp(mode, "replay") == 0;
}

bool ui_show_play(bachi_ctx *ctx, const bachi_arg *args) {
    if (!follows_replay(ctx) && !bachi.cabinet->pay_for_song(ctx)) {
        ui_sound(ctx, "refuse");
        return false;
    }
    ui_sound(ctx, "confirm");
    bachi.visit->replace(ctx, "game", args);
    return true;
}

bool ui_show_ignores(const ui_show *show, const bachi_event *event) {
    return event->action < BACHI_ZONES && (event->time_us < (int64_t)DRUMS_IGNORED_MS * 1000 ||
                                           ui_is_second_stick(&show->skipped_by, event));
}

bool ui_show_press(bachi_ctx *ctx, ui_show *show, const bachi_event *event) {
    if (ui_show_ignores(show, event)) {
        return false;
    }
    const ui_move move = ui_menu_move(event);
    if ((move == UI_CONFIRM || bachi_is_ka(event)) && ui_show_is_counting(show)) {
        show->skipped_us -= since_us(show, show->last_at_ms);
        show->skipped_by = *event;
        return false;
    }
    if (move == UI_CONFIRM || move == UI_BACK) {
        ui_sound(ctx, move == UI_BACK ? "cancel" : "confirm");
        bachi.visit->back(ctx);
        return true;
    }
    return (event->action == BACHI_RESTART || bachi_is_ka(event)) &&
           ui_show_play(ctx, ui_arguments(ctx));
}

bool ui_show_update(bachi_ctx *ctx, ui_show *show, const bachi_frame *frame) {
    for (uint32_t i = 0; i < frame->event_count; i++) {
        const bachi_event *event = bachi_frame_event(frame, i);
        show->now_us = event->time_us;
        if (ui_show_press(ctx, show, event)) {
            return true;
        }
    }
    show->now_us = frame->time_us;
    show->ambient_us = frame->ambient_us;
    return false;
}

void ui_prepare_show(bachi_ctx *ctx) {
    ui_prepare_labels(
        ctx, UI_NAMES("show_skip", "show_retry", "show_rewatch", "show_coin", "show_leave"));
}

void ui_show_draw_indicators(bachi_ctx *ctx, uint32_t seat_count) {
    for (uint32_t seat = 0; seat < seat_count; seat++) {
        ui_play_count(ctx, "show_play_count", seat, UI_POSE(.step = seat));
    }
    ui_coin_overlay(ctx, "show_coins", NULL);
    ui_network_icon(ctx, "show_network", NULL);
}

void ui_show_draw_footer(bachi_ctx *ctx, const ui_show *show, uint32_t seat_count) {
    ui_show_draw_indicators(ctx, seat_count);
    if (ui_show_is_counting(show)) {
        ui_hint(ctx, "show_skip", 1 - ui_show_progress(show, DRUMS_IGNORED_MS, 200));
    } else {
        const float fade = 1 - ui_progress(since_us(show, show->last_at_ms), 200);
        const char *again = ui_needs_coin(ctx) ? "show_coin" : "show_retry";
        ui_hint(ctx, follows_replay(ctx) ? "show_rewatch" : again, fade);
        ui_hint(ctx, "show_leave", fade);
    }
}
