/* What presses do while a practice is paused. */
#include "../seat.h"
#include "parts.h"
#include <bachi/ui/ease.h>
#include <bachi/ui/sound.h>
#include <bachi/ui/widgets.h>
#include <stdlib.h>

enum {
    GLIDE_MS = 150,
    LONGEST_GLIDE_US = 4000000,
    USUAL_LOOP_BARS = 4,
};

const char *menu_choice_name(practice_choice choice) {
    static const char *const names[PRACTICE_CHOICES] = {
        "play",     "bar",   "mark", "a",         "b",       "loop", "speed",
        "speed_up", "route", "auto", "metronome", "restart", "quit"};
    return names[choice];
}

void practice_open_menu(bachi_ctx *ctx, game_state *game) {
    game->practice.menu = (practice_menu){.choice = PRACTICE_BAR,
                                          .adjusting = true,
                                          .opened_at = game->now.at,
                                          .stroke.action = BACHI_PAUSE};
    ui_sound(ctx, "pause");
}

int64_t practice_glide_us(const game_state *game) {
    const practice_menu *menu = &game->practice.menu;
    const float left = 1 - ui_ease_out(ui_progress(game->now.at - menu->glide_at, GLIDE_MS));
    return game->phase == GAME_PAUSED ? (int64_t)(left * (float)menu->glide_us) : 0;
}

static uint32_t within(int64_t value, uint32_t least, uint32_t most) {
    return value < least ? least : value > most ? most : (uint32_t)value;
}

static void go_to_bar(bachi_ctx *ctx, game_state *game, uint32_t bar) {
    practice_menu *menu = &game->practice.menu;
    const int64_t shown_us = game->now.song_us + practice_glide_us(game);
    passes_stand_at(ctx, game, bar);
    const int64_t distance_us = shown_us - game->now.song_us;
    menu->glide_at = game->now.at;
    menu->glide_us = llabs(distance_us) <= LONGEST_GLIDE_US ? distance_us : 0;
}

/* The two bars may come in either order. Both are played. */
static void loop_between(game_practice *practice, uint32_t one, uint32_t other) {
    const practice_bars bars = practice->bars;
    one = within(one, 0, bars.count - 1);
    other = within(other, 0, bars.count - 1);
    practice->settings.looping = true;
    practice->settings.loop_from_us = bars.starts_us[one < other ? one : other];
    practice->settings.loop_to_us = bars.starts_us[(one < other ? other : one) + 1];
}

static void focus(game_state *game, practice_choice choice, bool adjusting) {
    practice_menu *menu = &game->practice.menu;
    menu->choice = choice;
    menu->adjusting = adjusting;
    menu->moved_at = game->now.at;
}

/* Returns false if the value can go no further that way. */
static bool adjust(bachi_ctx *ctx, game_state *game, practice_choice choice, int way) {
    game_practice *practice = &game->practice;
    const uint32_t old_bar = passes_bar(game), old_speed = practice->settings.speed;
    uint32_t bar = old_bar;
    if (choice == PRACTICE_SPEED) {
        practice->settings.speed =
            within((int64_t)old_speed + way, PRACTICE_SLOWEST, PRACTICE_FASTEST);
    } else if (choice == PRACTICE_MARK) {
        bar = bars_next_mark(game, bar, way);
    } else {
        bar = within((int64_t)bar + way, 0, practice->bars.count - 1);
    }
    if (choice == PRACTICE_A || choice == PRACTICE_B) {
        loop_between(practice, bar, practice->menu.other_end);
    }
    go_to_bar(ctx, game, bar);
    return bar != old_bar || practice->settings.speed != old_speed;
}

static void move(bachi_ctx *ctx, game_state *game, int way) {
    const practice_menu *menu = &game->practice.menu;
    if (menu->adjusting) {
        ui_sound(ctx, adjust(ctx, game, menu->choice, way) ? "move" : "refuse");
        focus(game, menu->choice, true);
    } else {
        ui_sound(ctx, "move");
        focus(game, (menu->choice + PRACTICE_CHOICES + way) % PRACTICE_CHOICES, false);
    }
}

/* Brings A or B to the lane's bar. Until it is set, the other is the chart's own end. */
static void take_loop_end(game_state *game) {
    game_practice *practice = &game->practice;
    const practice_settings *settings = &practice->settings;
    const int64_t from_us = settings->looping ? settings->loop_from_us : INT64_MIN;
    const int64_t last_us = settings->looping ? settings->loop_to_us - 1 : INT64_MAX;
    practice->menu.other_end =
        bars_at(practice->bars, practice->menu.choice == PRACTICE_A ? last_us : from_us);
    loop_between(practice, passes_bar(game), practice->menu.other_end);
}

static void switch_auto(bachi_ctx *ctx, game_state *game) {
    const bool on = seats_are_played_by_hand(game);
    practice_end_pass(ctx, game); /* while it is still known whose hits count */
    for (uint32_t i = 0; i < game->seat_count; i++) {
        game->seats[i].automatic = on;
    }
}

static void change_setting(bachi_ctx *ctx, game_state *game) {
    game_practice *practice = &game->practice;
    practice_settings *settings = &practice->settings;
    const practice_choice choice = practice->menu.choice;
    const uint32_t bar = passes_bar(game);
    if (choice == PRACTICE_A || choice == PRACTICE_B) {
        take_loop_end(game);
        practice->menu.adjusting = true;
    } else if (choice == PRACTICE_LOOP && !settings->looping) {
        loop_between(practice, bar, bar + USUAL_LOOP_BARS - 1);
    } else if (choice == PRACTICE_LOOP) {
        settings->looping = false;
    } else if (choice == PRACTICE_ROUTE) {
        settings->routing = (settings->routing + 1) % PRACTICE_ROUTINGS;
    } else if (choice == PRACTICE_AUTO) {
        switch_auto(ctx, game);
    }
    settings->speeds_up ^= choice == PRACTICE_SPEED_UP;
    settings->metronome ^= choice == PRACTICE_METRONOME;
    go_to_bar(ctx, game, bar);
}

/* A leads on to B, and B to Play with the lane back at A. */
static void finish_adjusting(bachi_ctx *ctx, game_state *game) {
    const game_practice *practice = &game->practice;
    const practice_choice choice = practice->menu.choice;
    if (choice == PRACTICE_B) {
        go_to_bar(ctx, game, bars_at(practice->bars, practice->settings.loop_from_us));
    }
    focus(game,
          choice == PRACTICE_A   ? PRACTICE_B
          : choice == PRACTICE_B ? PRACTICE_PLAY
                                 : choice,
          false);
}

static game_request confirm(game_frame *frame) {
    bachi_ctx *ctx = frame->ctx;
    game_state *game = frame->game;
    const practice_menu *menu = &game->practice.menu;
    const practice_choice choice = menu->choice;
    if (choice == PRACTICE_ROUTE && !game->song.course->section_count) {
        ui_sound(ctx, "refuse");
        return GAME_STAY;
    }
    ui_sound(ctx, "confirm");
    focus(game, choice, menu->adjusting);
    const bool seeks = choice == PRACTICE_BAR || choice == PRACTICE_MARK;
    if (choice == PRACTICE_RESTART || choice == PRACTICE_QUIT) {
        return choice == PRACTICE_QUIT ? GAME_LEAVE : GAME_RESTART;
    }
    if (choice == PRACTICE_PLAY || (seeks && menu->adjusting)) {
        passes_play(frame);
    } else if (menu->adjusting) {
        finish_adjusting(ctx, game);
    } else if (seeks || choice == PRACTICE_SPEED) {
        focus(game, choice, true);
    } else {
        change_setting(ctx, game);
    }
    return GAME_STAY;
}

/* Between stepping through the bars and moving along the menu. */
static void change_level(bachi_ctx *ctx, game_state *game) {
    const practice_menu *menu = &game->practice.menu;
    focus(game, menu->adjusting ? menu->choice : PRACTICE_BAR, !menu->adjusting);
    ui_sound(ctx, "jump");
}

/* The first of two rims has already moved something, which is put back. */
static void take_both_rims(bachi_ctx *ctx, game_state *game) {
    game_practice *practice = &game->practice;
    practice->menu.choice = practice->menu.choice_before;
    if (practice->menu.adjusting) {
        practice->settings = practice->menu.settings_before;
        go_to_bar(ctx, game, practice->menu.bar_before);
    }
    change_level(ctx, game);
}

/* Returns false if the hit has been dealt with as the second half of the one before. */
static bool take_stroke(bachi_ctx *ctx, game_state *game, const bachi_event *event) {
    practice_menu *menu = &game->practice.menu;
    if (bachi_is_ka(event) == bachi_is_ka(&menu->stroke) &&
        ui_is_second_stick(&menu->stroke, event)) {
        if (bachi_is_ka(event)) {
            take_both_rims(ctx, game);
        }
        menu->stroke.action = BACHI_PAUSE;
        return false;
    }
    menu->stroke = *event;
    menu->choice_before = menu->choice;
    menu->bar_before = passes_bar(game);
    menu->settings_before = game->practice.settings;
    return true;
}

static game_request go_back(bachi_ctx *ctx, game_state *game) {
    const practice_menu *menu = &game->practice.menu;
    if (menu->choice == PRACTICE_BAR && menu->adjusting) {
        ui_sound(ctx, "cancel");
        return GAME_LEAVE;
    }
    change_level(ctx, game);
    return GAME_STAY;
}

game_request practice_press(game_frame *frame, const bachi_event *event) {
    bachi_ctx *ctx = frame->ctx;
    game_state *game = frame->game;
    if (event->action < BACHI_ZONES &&
        (game->now.at - game->practice.menu.opened_at < GAME_STRAY_STROKE_US ||
         !take_stroke(ctx, game, event))) {
        return GAME_STAY;
    }
    if (event->action == BACHI_PAUSE && game->practice.pass.under_way) {
        return GAME_RESUME;
    }
    const ui_move meaning = ui_menu_move(event);
    if (event->action == BACHI_PAUSE) {
        passes_play(frame);
    } else if (event->action == BACHI_UP || event->action == BACHI_DOWN) {
        if (!event->repeat) {
            change_level(ctx, game);
        }
    } else if (event->action == BACHI_PAGE_UP || event->action == BACHI_PAGE_DOWN) {
        const int way = event->action == BACHI_PAGE_UP ? -1 : 1;
        focus(game, PRACTICE_BAR, true);
        ui_sound(ctx, adjust(ctx, game, PRACTICE_MARK, way) ? "jump" : "refuse");
    } else if (meaning == UI_PREVIOUS || meaning == UI_NEXT) {
        move(ctx, game, meaning == UI_NEXT ? 1 : -1);
    } else if (meaning == UI_CONFIRM) {
        return confirm(frame);
    } else if (meaning == UI_BACK) {
        return go_back(ctx, game);
    }
    return GAME_STAY;
}
