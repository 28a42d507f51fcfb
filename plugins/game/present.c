#include "present.h"

#include "backdrop.h"
#include "background.h"
#include "clock.h"
#include "editing/editing.h"
#include "lyrics.h"
#include "mascots.h"
#include "modes.h"
#include "pause.h"
#include "practice/practice.h"
#include "timing/timing.h"
#include "view/view.h"
#include <bachi/ui/taiko.h>

void present_draw(bachi_ctx *ctx, const void *state) {
    const game_state *game = state;
    if (game->dan.awaits_library) {
        ui_label(ctx, "dan_waiting", NULL);
        return;
    }
    game_time shown = {game->now.at,
                       game->now.song_us + game->visual_offset_us + practice_glide_us(game)};
    if (game->phase == GAME_COUNTING_IN) {
        shown.song_us -= clock_song_us(game, count_in_rewind_us(&game->pause, shown.at));
    }
    background_draw_back(ctx, game);
    mascots_draw(ctx, game);
    const mode_hooks *mode = mode_of(game);
    if (mode->draw_under_lanes) {
        mode->draw_under_lanes(ctx, game, shown.song_us);
    }
    for (uint32_t lane = 0; lane < view_lanes(game); lane++) {
        view_draw_lane(ctx, game, lane, shown);
    }
    view_draw_title(ctx, &game->song);
    background_draw_fore(ctx, game);
    view_draw_mode(ctx, game);
    lyrics_draw(ctx, game);

    if (mode->draw_controls) {
        mode->draw_controls(ctx, game);
    } else if (game->phase == GAME_PAUSED) {
        pause_draw(ctx, &game->pause, game->now.at);
    }
    if (game->phase == GAME_COUNTING_IN) {
        count_in_draw(ctx, &game->pause, view_lanes(game), game->now.at);
    }
    editing_draw(ctx, game);
}

void present_report(bachi_ctx *ctx, const void *state) {
    const game_state *game = state;
    if (game->dan.awaits_library) {
        bachi.report->text(ctx, "state", "WAITING");
        return;
    }
    bachi.report->text(ctx, "state",
                       game->phase == GAME_PAUSED     ? "PAUSED"
                       : game->phase == GAME_FINISHED ? "FINISHED"
                                                      : "PLAYING");
    bachi.report->boolean(ctx, "counting_in", game->phase == GAME_COUNTING_IN);
    bachi.report->number(ctx, "song_ms", (double)game->now.song_us / 1000);
    bachi.report->number(ctx, "notes", game->song.course->totals[TAIKO_ROUTE_MASTER].hit_notes);
    bachi.report->text(ctx, "background", bachi.scenes->name(ctx, game->background.scene));
    bachi.report->boolean(ctx, "backdrop", backdrop_shows(ctx, game));
    if (mode_of(game)->report) {
        mode_of(game)->report(ctx, game);
    }
    lyrics_report(ctx, game);
    timing_report(ctx, game);
    editing_report(ctx, &game->editing);
    bachi.report->begin_list(ctx, "seats");
    for (uint32_t i = 0; i < game->seat_count; i++) {
        ui_report_play(ctx, NULL, game->seats[i].play);
    }
    bachi.report->end(ctx);
}
