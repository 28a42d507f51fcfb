/* The row of tiles under the lane, while a practice is paused. */
#include "../seat.h"
#include "parts.h"
#include <bachi/ui/ease.h>

static ui_name part_of(practice_choice choice, const char *part) {
    return ui_format("practice_%s_%s", part, menu_choice_name(choice));
}

static const char *words(bachi_ctx *ctx, const char *element) {
    return bachi.skin->element(ctx, element)->text;
}

static ui_name routing_words(taiko_routing routing) {
    return ui_format("practice_route_%s", settings_routing_name(routing));
}

void menu_prepare(bachi_ctx *ctx) {
    for (practice_choice choice = 0; choice < PRACTICE_CHOICES; choice++) {
        ui_prepare_text(ctx, part_of(choice, "name").text, NULL);
    }
    for (taiko_routing routing = 0; routing <= TAIKO_ROUTING_MASTER; routing++) {
        ui_prepare_text(ctx, "practice_value", words(ctx, routing_words(routing).text));
    }
    ui_prepare_labels(ctx, UI_NAMES("practice_on", "practice_off", "practice_unset",
                                    "practice_about_bar", "practice_ka_bar", "practice_don_play",
                                    "practice_rims_menu"));
    ui_prepare_counters(ctx, UI_NAMES("practice_value"));
    practice_prepare_speeds(ctx, "practice_value");
}

static void draw_switch(bachi_ctx *ctx, bool on) {
    ui_label(ctx, on ? "practice_on" : "practice_off", NULL);
}

static void draw_loop_end(bachi_ctx *ctx, const game_practice *practice, int64_t song_us) {
    if (practice->settings.looping) {
        ui_counter(ctx, "practice_value", bars_at(practice->bars, song_us) + 1, NULL);
    } else {
        ui_label(ctx, "practice_unset", NULL);
    }
}

static void draw_value(bachi_ctx *ctx, const game_state *game, practice_choice choice) {
    const practice_settings *settings = &game->practice.settings;
    switch (choice) {
    case PRACTICE_BAR:
        ui_counter(ctx, "practice_value", passes_bar(game) + 1, NULL);
        break;
    case PRACTICE_A:
        draw_loop_end(ctx, &game->practice, settings->loop_from_us);
        break;
    case PRACTICE_B:
        draw_loop_end(ctx, &game->practice, settings->loop_to_us - 1);
        break;
    case PRACTICE_LOOP:
        draw_switch(ctx, settings->looping);
        break;
    case PRACTICE_SPEED:
        ui_text(ctx, "practice_value", practice_speed_text(settings->speed).text, 0, NULL);
        break;
    case PRACTICE_SPEED_UP:
        draw_switch(ctx, settings->speeds_up);
        break;
    case PRACTICE_ROUTE:
        if (game->song.course->section_count) {
            ui_text(ctx, "practice_value", words(ctx, routing_words(settings->routing).text), 0,
                    NULL);
        } else {
            ui_label(ctx, "practice_unset", NULL);
        }
        break;
    case PRACTICE_AUTO:
        draw_switch(ctx, !seats_are_played_by_hand(game));
        break;
    case PRACTICE_METRONOME:
        draw_switch(ctx, settings->metronome);
        break;
    default:
        break;
    }
}

static bool lacks_use(const game_state *game, practice_choice choice) {
    return choice == PRACTICE_ROUTE && !game->song.course->section_count;
}

static void draw_tile(bachi_ctx *ctx, const game_state *game, practice_choice choice) {
    const practice_menu *menu = &game->practice.menu;
    const bool chosen = choice == menu->choice;
    const bool dimmed = !chosen && (menu->adjusting || lacks_use(game, choice));
    const float kick = ui_kick(ui_progress(game->now.at - menu->moved_at, 180));
    ui_push(ctx, "practice_tile",
            UI_POSE(.step = (float)choice, .grow = chosen ? 0.06F + 0.08F * kick : 0,
                    .y = dimmed ? 6 : 0, .grow_y = dimmed ? -0.04F : 0));
    ui_picture(ctx, chosen ? "practice_button_chosen" : "practice_button", NULL);
    ui_picture(ctx, "practice_icon",
               UI_POSE(.picture = ui_format("practice/%s", menu_choice_name(choice)).text));
    ui_label(ctx, part_of(choice, "name").text, NULL);
    draw_value(ctx, game, choice);
    if (chosen && menu->adjusting) {
        ui_picture(ctx, "practice_less", UI_POSE(.grow_x = -2));
        ui_picture(ctx, "practice_more", NULL);
    }
    ui_pop(ctx);
}

static void draw_hints(bachi_ctx *ctx, const game_state *game) {
    const practice_menu *menu = &game->practice.menu;
    const practice_choice choice = menu->choice;
    const bool plays = choice == PRACTICE_BAR || choice == PRACTICE_MARK;
    ui_label(ctx, lacks_use(game, choice) ? "practice_no_routes" : part_of(choice, "about").text,
             NULL);
    ui_hint(ctx, menu->adjusting ? part_of(choice, "ka").text : "practice_ka_move", 0);
    ui_hint(ctx,
            !menu->adjusting ? "practice_don_choose"
            : plays          ? "practice_don_play"
                             : "practice_don_set",
            0);
    ui_hint(ctx, menu->adjusting ? "practice_rims_menu" : "practice_rims_bar", 0);
}

void menu_draw(bachi_ctx *ctx, const game_state *game) {
    const practice_menu *menu = &game->practice.menu;
    const float open = ui_ease_out(ui_progress(game->now.at - menu->opened_at, 180));
    ui_picture(ctx, "dojo", UI_POSE(.fade = 1 - open));
    ui_push(ctx, "practice_menu", UI_POSE(.y = 24 * (1 - open), .fade = 1 - open));
    ui_picture(ctx, "practice_panel", NULL);
    for (practice_choice choice = 0; choice < PRACTICE_CHOICES; choice++) {
        if (choice != menu->choice) {
            draw_tile(ctx, game, choice);
        }
    }
    draw_tile(ctx, game, menu->choice);
    draw_hints(ctx, game);
    ui_pop(ctx);
}
