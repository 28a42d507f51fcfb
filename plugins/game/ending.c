#include "ending.h"

#include "options.h"
#include "replay/replay.h"
#include <bachi/taiko/tower.h>
#include <bachi/ui/arguments.h>
#include <bachi/ui/sound.h>

enum {
    /* Lets the last note reach the gauge first. */
    BANNER_DELAY_US = 450000,
    /* So that a final roll cannot skip the ending. */
    DRUMS_IGNORED_US = 1000000,
    ENDING_US = 3500000,
    /* The song fades for the last of that time. */
    FADE_US = 600000,
    /* After a press: too short to be felt as a wait, and long enough to end without a click. */
    QUICK_FADE_US = 30000,
};

/* By taiko_crown. */
static const struct {
    char label[20], jingle[12];
    int confetti;
} endings[] = {
    {"ending_fail", "fail", 0},
    {"ending_clear", "clear", 20},
    {"ending_full_combo", "full_combo", 44},
    {"ending_all_good", "full_combo", 64},
};

/* A Dan course ends as the crown that is most like its grade, in words of its own. */
static const char dan_labels[][20] = {"ending_dan_failed", "ending_dan_passed", "ending_dan_gold"};

static taiko_crown crown_of(const game_state *game, const game_seat *seat) {
    return game->mode == GAME_DAN
               ? (taiko_crown)(taiko_attempt_grade(game->dan.attempt) - TAIKO_STANDING_FAILED)
               : taiko_play_result(seat->play).crown;
}

/* With no gauge, or part of one, there is nothing to clear or to fail. */
static bool has_verdict(const game_state *game) {
    return game->mode != GAME_PRACTICE && !game->editing.edited;
}

bool ending_is_failure(const game_state *game, const game_seat *seat) {
    return has_verdict(game) && crown_of(game, seat) == TAIKO_CROWN_NONE;
}

const char *ending_next_screen(const game_state *game) {
    return game->mode == GAME_DAN ? "dan_result" : "result";
}

void ending_prepare(bachi_ctx *ctx) {
    for (size_t i = 0; i < sizeof endings / sizeof *endings; i++) {
        ui_prepare_text(ctx, endings[i].label, NULL);
    }
    ui_prepare_labels(ctx, UI_NAMES("ending_hint", "ending_practice"));
    ui_prepare_labels(ctx, UI_NAMES(dan_labels[0], dan_labels[1], dan_labels[2]));
}

void ending_start(game_state *game, int64_t over_at) {
    const int64_t now_at = game->now.at;
    /* After a slow save, the banner still comes up from its beginning. */
    const int64_t at = now_at - over_at > BANNER_DELAY_US ? now_at - BANNER_DELAY_US : over_at;
    game->ending = (game_ending){
        .began_at = at, .leave_at = game->editing.edited ? GAME_ENDING_HELD : at + ENDING_US};
}

static void play_jingle(bachi_ctx *ctx, const game_state *game) {
    taiko_crown best = TAIKO_CROWN_NONE;
    for (uint32_t i = 0; i < game->seat_count; i++) {
        const taiko_crown crown = crown_of(game, &game->seats[i]);
        best = crown > best ? crown : best;
    }
    ui_sound(ctx, endings[game->mode == GAME_PRACTICE ? TAIKO_CROWN_SILVER : best].jingle);
    if (game->mode == GAME_RACE && game->replay.ghost.lead > 0) {
        ui_sound(ctx, "race_won");
    }
}

/* The result gets this screen's arguments, so that it can ask for the same play again. */
static void go_to_result(bachi_ctx *ctx, const char *screen) {
    options_forget_seed(ctx);
    if (bachi.visit->has_screen(ctx, screen)) {
        bachi.visit->replace(ctx, screen, ui_arguments(ctx));
    } else {
        bachi.visit->back(ctx);
    }
}

static bool all_have_fallen(const game_state *game) {
    return taiko_tower_is_lost(taiko_play_tower(game->seats[0].play)) &&
           taiko_tower_is_lost(taiko_play_tower(game->seats[game->seat_count - 1].play));
}

void ending_update(bachi_ctx *ctx, game_state *game) {
    game_ending *ending = &game->ending;
    if (!ending->jingle_played && game->now.at >= ending->began_at + BANNER_DELAY_US) {
        ending->jingle_played = true;
        if (!game->editing.edited) {
            play_jingle(ctx, game);
        }
    }
    const int64_t left_us = ending->leave_at - game->now.at;
    if (left_us <= 0) {
        go_to_result(ctx, ending_next_screen(game));
    } else if ((left_us <= FADE_US || all_have_fallen(game)) && !ending->song_fading) {
        ending->song_fading = true;
        bachi.audio->song_fade(ctx, 0, left_us < FADE_US ? left_us : FADE_US);
    }
}

void ending_press(game_ending *ending, const bachi_event *event, int64_t at) {
    const bool skips = event->action < BACHI_ZONES
                           ? at - ending->began_at >= DRUMS_IGNORED_US
                           : event->action == BACHI_CONFIRM || event->action == BACHI_BACK;
    if (skips && at + QUICK_FADE_US < ending->leave_at) {
        ending->leave_at = at + QUICK_FADE_US;
        ending->song_fading = false;
    }
}

static void draw_failure(const seat_view *view, const char *label, int64_t age_us) {
    const float sway = view_sway(view->pulse, 4);
    const float in = ui_progress(age_us, 500);
    const float slump = ui_ease_back(ui_progress(age_us - 600000, 400));
    view_picture(view, "ending_ribbon_fail", UI_POSE(.fade = 1 - ui_ease_out(in)));
    view_picture(view, "ending_cloud", UI_POSE(.x = 5 * sway, .fade = 1 - in));
    view_label(view, label,
               UI_POSE(.y = 40 * (ui_ease_out(in) - 1), .rotation = 0.04F * slump, .fade = 1 - in));
}

static void draw_success(const seat_view *view, taiko_crown crown, const char *label,
                         int64_t age_us) {
    bachi_ctx *ctx = view->ctx;
    const float open = ui_ease_out(ui_progress(age_us, 350));
    const float stamp = ui_progress(age_us - 150000, 300);
    const float drop = ui_progress(age_us - 350000, 400);
    const float beat = ui_kick((float)view->pulse.phase);

    for (int side = -1; side <= 1; side += 2) {
        ui_picture(ctx, "ending_fan",
                   UI_POSE(.step = side * open, .grow = open - 1 + 0.06F * beat,
                           .rotation = side * UI_TURN / 4 * open));
    }
    view_confetti(ctx, "ending_confetti", endings[crown].confetti,
                  ui_progress(age_us - 250000, 2200));
    view_picture(view, crown >= TAIKO_CROWN_GOLD ? "ending_ribbon_gold" : "ending_ribbon",
                 UI_POSE(.grow_x = open - 1));
    if (crown >= TAIKO_CROWN_GOLD) {
        ui_picture(ctx, "ending_rays",
                   UI_POSE(.grow = ui_ease_out(drop) - 1,
                           .rotation = (float)(age_us % 12000000) / 12e6F * UI_TURN));
    }
    cheers_draw_ring(view, "ending_ring", ui_progress(age_us - 500000, 500));
    view_picture(view, "ending_medal", UI_POSE(.grow = ui_ease_back(stamp) - 1));
    view_picture(view, "ending_crown",
                 UI_POSE(.picture = ui_format("crown_%s", taiko_crown_name(crown).text).text,
                         .y = -4 * beat, .grow = 1.2F * (1 - ui_ease_back(drop)),
                         .fade = 1 - ui_part(drop, 0, 0.3F)));
    view_label(view, label,
               UI_POSE(.grow = 0.8F * (1 - ui_ease_back(stamp)) + 0.03F * beat,
                       .fade = 1 - ui_part(stamp, 0, 0.4F)));
}

static void draw_plain_end(const seat_view *view, const char *label, int64_t age_us) {
    const float open = ui_ease_out(ui_progress(age_us, 350));
    view_picture(view, "ending_ribbon", UI_POSE(.grow_x = open - 1));
    view_label(view, label, UI_POSE(.fade = 1 - open));
}

void ending_draw(const seat_view *view, const game_state *game) {
    bachi_ctx *ctx = view->ctx;
    const int64_t over_us = game->now.at - game->ending.began_at;
    const int64_t age_us = over_us - BANNER_DELAY_US;
    if (age_us <= 0) {
        return;
    }
    const taiko_crown crown = crown_of(game, view->seat);
    const char *label = game->mode == GAME_DAN ? dan_labels[crown] : endings[crown].label;
    const bool plain = !has_verdict(game);
    if (!plain && crown >= TAIKO_CROWN_GOLD) {
        enum { VOLLEY_US = 1000000 };
        cheers_draw_fireworks(view, view->now.at - age_us % VOLLEY_US);
    }
    view_push_mirror(view, "ending");
    ui_push(ctx, "ending", NULL);
    if (plain) {
        draw_plain_end(view, game->editing.edited ? "ending_edited" : "ending_practice", age_us);
    } else if (crown == TAIKO_CROWN_NONE) {
        draw_failure(view, label, age_us);
    } else {
        draw_success(view, crown, label, age_us);
    }
    if (!view->lower) {
        ui_hint(ctx, "ending_hint", 1 - ui_progress(over_us - DRUMS_IGNORED_US, 200));
    }
    ui_pop(ctx);
    ui_pop(ctx);
}
