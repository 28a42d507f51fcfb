/* The play screen's callbacks. To find your way from here:
 *
 *   state.h     all that the screen remembers
 *   flow.c      the phases of a play, and what each press does
 *   modes.c     what a practice, demo, Dan course, replay or race adds; the code of each is in
 *               practice/, demo.c, dan/ or replay/
 *   seat.c      between a player and the rules
 *   present.c   the order of drawing, and the report; view/ draws a lane
 *   recovery.c  carrying on after a hot reload; editing/ does so after the chart is saved */
#include "background.h"
#include "dan/dan.h"
#include "editing/editing.h"
#include "ending.h"
#include "flow.h"
#include "lyrics.h"
#include "mascots.h"
#include "modes.h"
#include "pause.h"
#include "present.h"
#include "rehearsal.h"
#include "seat.h"
#include "song.h"
#include "view/view.h"

static bool set_up(bachi_ctx *ctx, game_state *game) {
    if (!mode_of(game)->open(ctx, game)) {
        return false;
    }
    game->start_us = seats_start_us(game);
    game->now = (game_time){GAME_FIRST_MOMENT, game->start_us};
    if (bachi.visit->continuity(ctx) != BACHI_RESTARTED) {
        song_open_audio(ctx, &game->song, game->start_us);
        seats_schedule_hits(ctx, game);
    }
    seats_bind_drums(ctx, game);
    background_start(ctx, game);
    mascots_open(ctx, game);
    view_prepare(ctx, game);
    pause_prepare(ctx);
    ending_prepare(ctx);
    rehearsal_prepare(ctx);
    editing_start(ctx, game);
    if (mode_of(game)->start) {
        mode_of(game)->start(ctx, game);
    }
    return true;
}

static bool enter(bachi_ctx *ctx, void *state) {
    game_state *game = state;
    game->song_speed = 1;
    game->dan.awaits_library = dan_awaits_library(ctx);
    if (!options_read_game(ctx, game)) {
        return false;
    }
    if (game->mode != GAME_DEMO) { /* which any press ends at once */
        bachi.visit->keep_only_own(ctx);
    }
    return game->dan.awaits_library || set_up(ctx, game);
}

static void await_library(bachi_ctx *ctx, game_state *game, const bachi_frame *input) {
    for (uint32_t i = 0; i < input->event_count; i++) {
        if (bachi_frame_event(input, i)->action == BACHI_BACK) {
            bachi.visit->back(ctx);
            return;
        }
    }
    game->dan.awaits_library = dan_awaits_library(ctx) || !set_up(ctx, game);
}

static void update(bachi_ctx *ctx, void *state, const bachi_frame *input) {
    game_state *game = state;
    if (game->dan.awaits_library) {
        await_library(ctx, game, input);
        return;
    }
    game_frame frame = {.ctx = ctx, .game = game, .frame_at = GAME_FIRST_MOMENT + input->time_us};
    if (game->phase == GAME_LOADING) {
        flow_begin(&frame, input);
    }
    for (uint32_t i = 0; i < input->event_count; i++) {
        const bachi_event *event = bachi_frame_event(input, i);
        clock_set_now(&frame, event->time_us, event->song_us);
        flow_advance(&frame);
        if (!flow_press(&frame, event)) {
            return;
        }
    }
    clock_set_now(&frame, input->time_us, input->song_us);
    flow_advance(&frame);
    game->visual_offset_us = clock_song_us(game, input->visual_offset_us);
    if (editing_update(ctx, game)) {
        game->start_us = seats_start_us(game);
    }

    bachi.pads->drumming(ctx, seats_are_played_by_hand(game) && game->phase != GAME_PAUSED &&
                                  game->phase != GAME_FINISHED);
    if (mode_of(game)->update) {
        mode_of(game)->update(ctx, game);
    }
    background_update(ctx, game);
    mascots_update(ctx, game);
    lyrics_update(ctx, game);
    if (game->phase == GAME_COUNTING_IN) {
        count_in_update(ctx, &game->pause, game->now.at);
    } else if (game->phase == GAME_FINISHED) {
        ending_update(ctx, game);
    }
}

static const bachi_screen screen = {
    BACHI_SIZED(bachi_screen),
    .state_size = sizeof(game_state),
    .id = "game",
    .enter = enter,
    .update = update,
    .draw = present_draw,
    .report = present_report,
};

BACHI_ONE_SCREEN_PLUGIN("game", BACHI_VERSION, screen);
