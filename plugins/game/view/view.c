#include "../dan/dan.h"
#include "../ending.h"
#include "../lyrics.h"
#include "../timing/timing.h"
#include "parts.h"
#include <bachi/taiko/tower.h>
#include <bachi/ui/widgets.h>

enum { KEYS_SHOWN_US = 3000000 };

void view_prepare(bachi_ctx *ctx, const game_state *game) {
    ui_prepare_text(ctx, "title", game->song.title);
    ui_prepare_text(ctx, "subtitle", game->song.subtitle);
    ui_prepare_widgets(ctx);
    lyrics_prepare(ctx, game);
    ui_prepare_labels(ctx, UI_NAMES("practice_label", "practice_hint", "demo_label", "demo_hint"));
    if (game->mode == GAME_DAN) {
        dan_prepare(ctx, game);
    }
    lane_prepare(ctx);
    notes_prepare(ctx);
    gauge_prepare(ctx);
    hits_prepare(ctx);
    timing_prepare(ctx, &game->song);
    bombs_prepare(ctx);
    counters_prepare(ctx);
    cheers_prepare(ctx);
    for (uint32_t i = 0; i < game->seat_count; i++) {
        panel_prepare(ctx, &game->seats[i]);
    }
}

void view_draw_title(bachi_ctx *ctx, const game_song *song) {
    ui_label(ctx, "title", UI_POSE(.text = song->title));
    ui_label(ctx, "subtitle", UI_POSE(.text = song->subtitle));
}

void view_draw_mode(bachi_ctx *ctx, const game_state *game) {
    if (game->mode == GAME_DAN) {
        dan_draw(ctx, game);
    } else if (game->mode == GAME_PRACTICE || game->mode == GAME_DEMO) {
        const char *mode = game->mode == GAME_DEMO ? "demo" : "practice";
        ui_picture(ctx, ui_format("%s_plate", mode).text, NULL);
        ui_label(ctx, ui_format("%s_label", mode).text, NULL);
        ui_hint(ctx, ui_format("%s_hint", mode).text, 0);
    }
}

/* The keys show until the first note, and for long enough to read. */
static float keys_fade(const game_state *game, const taiko_course *course) {
    const int64_t first_us = course->note_count ? course->notes[0].head.time_us : 0;
    return fminf(ui_progress(game->now.song_us - first_us, 400),
                 ui_progress(game->now.at - game->started_at - KEYS_SHOWN_US, 400));
}

uint32_t view_lanes(const game_state *game) {
    return game->background.rehearsal.two_players ? 2 : game->seat_count;
}

static void draw_nameplate(const seat_view *view, uint32_t index) {
    bachi_ctx *ctx = view->ctx;
    const char *place = view->lower ? "nameplate_place_lower" : "nameplate_place";
    const float scale =
        bachi.skin->element(ctx, place)->width / bachi.skin->element(ctx, "nameplate")->width;
    ui_push(ctx, place, UI_POSE(.grow = scale - 1));
    ui_nameplate(ctx, "nameplate", index, NULL);
    ui_pop(ctx);
}

void view_draw_lane(bachi_ctx *ctx, const game_state *game, uint32_t lane, game_time shown) {
    const uint32_t index = lane % game->seat_count;
    const game_seat *seat = &game->seats[index];
    const taiko_course *course = taiko_play_course(seat->play);
    const seat_view view = {
        .ctx = ctx,
        .seat = seat,
        .effects = &seat->effects,
        .course = course,
        .status = taiko_play_status(seat->play),
        .pulse = taiko_course_pulse(course, shown.song_us),
        .now = shown,
        .target = taiko_lane_target(seat->lane, shown.song_us),
        .upper = lane == 0 && view_lanes(game) == 2,
        .lower = lane == 1,
        .calm = bachi.settings->number(ctx, "comfort.reduce_flashes") != 0,
    };
    ui_push_clip(ctx, view.upper ? "upper_room" : view.lower ? "lower_room" : "lone_room");
    ui_push(ctx, "seat", UI_POSE(.step = lane));
    lane_draw(&view);
    if (game->mode != GAME_PRACTICE) {
        gauge_draw(&view);
    }
    hits_draw_under(&view);
    timing_draw(&view);
    if (lane == 0 && game->mode != GAME_DEMO) {
        timing_draw_song_offset(ctx, &game->song, keys_fade(game, course));
    }
    if (!taiko_tower_is_lost(taiko_play_tower(seat->play))) {
        notes_draw(&view);
    }
    panel_draw(&view);
    if (!seat->automatic) {
        panel_draw_keys(&view, keys_fade(game, course));
    }
    hits_draw_over(&view);
    if (game->mode != GAME_DEMO && game->mode != GAME_REPLAY) {
        draw_nameplate(&view, index);
    }
    if (game->mode != GAME_PRACTICE || seat->effects.cheer.value == GAME_CHEER_GOGO) {
        cheers_draw(&view);
    }
    counters_draw(&view);
    if (game->phase == GAME_FINISHED) {
        ending_draw(&view, game);
    }
    ui_pop(ctx);
    ui_pop(ctx);
}
