/* Runs the ghost beside the player, and keeps the lead. */
#include "../seat.h"
#include "replay.h"
#include <bachi/ui/services.h>
#include <bachi/ui/taiko.h>

enum { SETTLED_US = 60000, STALE_US = 300000 };

static void rewind_ghost(game_replay *replay) {
    taiko_rerun_rewind(replay->rerun);
    replay->ghost =
        (game_ghost){.lane = replay->ghost.lane, .song_us = INT64_MIN, .judged_us = INT64_MIN / 2};
}

bool ghost_start(bachi_ctx *ctx, game_state *game) {
    game_replay *replay = &game->replay;
    rewind_ghost(replay);
    replay->ghost.lane = seat_create_lane(ctx, replay->rerun->play);
    ghost_prepare(ctx, game);
    return replay->ghost.lane;
}

static void hear(void *owner, const taiko_event *event) {
    game_ghost *ghost = owner;
    if (event->kind == TAIKO_EVENT_JUDGEMENT) {
        ghost->judgement = event->judgement;
        ghost->judged_us = event->time_us;
    }
}

static bool is_over(const game_state *game) {
    return game->phase == GAME_SAVING || game->phase == GAME_FINISHED;
}

void ghost_update(bachi_ctx *ctx, game_state *game) {
    (void)ctx;
    game_replay *replay = &game->replay;
    game_ghost *ghost = &replay->ghost;
    if (game->now.song_us < ghost->song_us) {
        rewind_ghost(replay);
    }
    ghost->song_us = game->now.song_us;
    taiko_rerun_advance(replay->rerun, ghost->song_us, &(taiko_listener){hear, ghost});
    /* A player who falls from a Tower still has the ghost's whole climb to beat. */
    if (is_over(game)) {
        taiko_rerun_finish(replay->rerun, NULL);
    }
    const int64_t lead =
        taiko_play_result(game->seats[0].play).score - taiko_play_result(replay->rerun->play).score;
    if (lead != ghost->lead) {
        ghost->lead = lead;
        ghost->lead_at = game->now.at;
    }
    if (game->now.at - ghost->lead_at >= SETTLED_US || game->now.at - ghost->shown_at >= STALE_US) {
        ghost->shown_lead = lead;
        ghost->shown_at = game->now.at;
    }
}

const char *ghost_winner(const game_state *game) {
    const int64_t lead = game->replay.ghost.lead;
    if (game->phase != GAME_FINISHED) {
        return NULL;
    }
    return lead > 0 ? "player" : lead < 0 ? "ghost" : "tie";
}

void ghost_report(bachi_ctx *ctx, const game_state *game) {
    bachi.report->begin_object(ctx, "ghost");
    replay_report_origin(ctx, &game->replay);
    ui_report_play(ctx, "play", game->replay.rerun->play);
    bachi.report->number(ctx, "lead", (double)game->replay.ghost.lead);
    bachi.report->text(ctx, "winner", ghost_winner(game));
    bachi.report->end(ctx);
}
