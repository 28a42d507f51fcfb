#include "pause.h"

#include "recovery.h"
#include <bachi/ui/ease.h>
#include <bachi/ui/element.h>
#include <bachi/ui/services.h>
#include <bachi/ui/sound.h>
#include <bachi/ui/widgets.h>

enum {
    COUNT_US = 500000,
    COUNT_IN_US = 3 * COUNT_US,
};

static const struct {
    char label[16];
    game_request request;
} choices[GAME_CHOICE_COUNT] = {
    [GAME_CHOICE_RESUME] = {"pause_resume", GAME_RESUME},
    [GAME_CHOICE_RESTART] = {"pause_restart", GAME_RESTART},
    [GAME_CHOICE_QUIT] = {"pause_quit", GAME_LEAVE},
};

void pause_prepare(bachi_ctx *ctx) {
    ui_prepare_labels(ctx, UI_NAMES("pause_title", "pause_hint_move", "pause_hint_choose"));
    ui_prepare_counters(ctx, UI_NAMES("count_in_number"));
    for (int i = 0; i < GAME_CHOICE_COUNT; i++) {
        ui_prepare_text(ctx, choices[i].label, NULL);
    }
}

void pause_play(bachi_ctx *ctx, game_state *game) {
    game->phase = GAME_PAUSED;
    recovery_note_pause(ctx, true);
    bachi.visit->expect_back(ctx); /* every menu has a way out */
}

void pause_open(bachi_ctx *ctx, game_pause *pause, int64_t at) {
    *pause = (game_pause){.opened_at = at};
    ui_sound(ctx, "pause");
}

static game_request move(bachi_ctx *ctx, game_pause *pause, int by, int64_t at) {
    pause->choice = (pause->choice + GAME_CHOICE_COUNT + by) % GAME_CHOICE_COUNT;
    pause->moved_at = at;
    ui_sound(ctx, "move");
    return GAME_STAY;
}

game_request pause_press(bachi_ctx *ctx, game_pause *pause, const bachi_event *event, int64_t at) {
    if (event->action < BACHI_ZONES && at - pause->opened_at < GAME_STRAY_STROKE_US) {
        return GAME_STAY;
    }
    switch (ui_menu_move(event)) {
    case UI_PREVIOUS:
        return move(ctx, pause, -1, at);
    case UI_NEXT:
        return move(ctx, pause, 1, at);
    case UI_CONFIRM:
        ui_sound(ctx, "confirm");
        return choices[pause->choice].request;
    case UI_BACK:
        ui_sound(ctx, "cancel");
        return GAME_LEAVE;
    default:
        return event->action == BACHI_PAUSE ? GAME_RESUME : GAME_STAY;
    }
}

/* `open` runs from 0, out of sight, to 1. */
static void draw_menu(bachi_ctx *ctx, const game_pause *pause, int64_t now_at, float open) {
    const float fade = 1 - ui_ease_out(open);
    ui_fill(ctx, "pause_shade", UI_POSE(.fade = fade));
    ui_push(ctx, "pause_menu", UI_POSE(.grow = 0.2F * (ui_ease_back(open) - 1), .fade = fade));
    ui_picture(ctx, "pause_panel", NULL);
    ui_picture(ctx, "pause_waves", NULL);
    ui_picture(ctx, "pause_heading", NULL);
    ui_label(ctx, "pause_title", NULL);
    const float kick = ui_kick(ui_progress(now_at - pause->moved_at, 180));
    for (uint32_t i = 0; i < GAME_CHOICE_COUNT; i++) {
        const bool chosen = i == pause->choice;
        ui_push(ctx, "pause_choice", UI_POSE(.step = i, .grow = chosen ? 0.08F * kick : 0));
        ui_picture(ctx, chosen ? "pause_button_chosen" : "pause_button", NULL);
        if (chosen) {
            ui_picture(ctx, "pause_cursor", NULL);
        }
        ui_label(ctx, choices[i].label, NULL);
        ui_pop(ctx);
    }
    ui_hint(ctx, "pause_hint_move", 0);
    ui_hint(ctx, "pause_hint_choose", 0);
    ui_pop(ctx);
}

void pause_draw(bachi_ctx *ctx, const game_pause *pause, int64_t now_at) {
    draw_menu(ctx, pause, now_at, ui_progress(now_at - pause->opened_at, 200));
}

void count_in_start(game_pause *pause, int64_t at) {
    pause->resume_at = at + COUNT_IN_US;
    pause->count = 0;
}

static int64_t count_in_age_us(const game_pause *pause, int64_t now_at) {
    return now_at - (pause->resume_at - COUNT_IN_US);
}

void count_in_update(bachi_ctx *ctx, game_pause *pause, int64_t now_at) {
    const int64_t count = (pause->resume_at - now_at + COUNT_US - 1) / COUNT_US;
    if (count != pause->count) {
        pause->count = count;
        ui_sound(ctx, "count");
    }
}

int64_t count_in_rewind_us(const game_pause *pause, int64_t now_at) {
    const float glide = ui_ease_in_out(ui_progress(count_in_age_us(pause, now_at), 350));
    return (int64_t)(glide * (float)(pause->resume_at - now_at));
}

void count_in_draw(bachi_ctx *ctx, const game_pause *pause, uint32_t lanes, int64_t now_at) {
    const int64_t age_us = count_in_age_us(pause, now_at);
    const float t = (float)(age_us % COUNT_US) / COUNT_US;
    ui_push(ctx, "count_in",
            UI_POSE(.step = lanes - 1, .grow = 0.3F * ui_kick(ui_part(t, 0, 0.4F)),
                    .fade = ui_part(t, 0.8F, 1)));
    ui_picture(ctx, "count_in_disc", NULL);
    ui_counter(ctx, "count_in_number", pause->count, NULL);
    ui_pop(ctx);

    const float closed = ui_progress(age_us, 120);
    if (closed < 1 && pause->opened_at) { /* a practice has a menu of its own */
        draw_menu(ctx, pause, now_at, 1 - closed);
    }
}
