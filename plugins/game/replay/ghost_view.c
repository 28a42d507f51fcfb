/* The ghost's slim lane under the player's, with its score, the lead and the verdict. */
#include "../view/parts.h"
#include "replay.h"
#include <inttypes.h>

enum { MAX_NOTES = 100, VERDICT_DELAY_US = 700000 };

static const char judgements[][12] = {"ghost_good", "ghost_ok", "ghost_bad"};

void ghost_prepare(bachi_ctx *ctx, const game_state *game) {
    ui_prepare_labels(ctx, UI_NAMES(judgements[0], judgements[1], judgements[2], "ghost_player_won",
                                    "ghost_ghost_won", "ghost_tie_won"));
    ui_prepare_text(ctx, "ghost_name", game->replay.rerun->replay->player);
    ui_prepare_counters(ctx, UI_NAMES("ghost_score"));
    ui_prepare_signed_counter(ctx, "ghost_lead");
}

/* Its notes keep to one line and one target, whatever the chart does with the player's. */
static void draw_notes(bachi_ctx *ctx, const game_replay *replay, int64_t shown_us) {
    const taiko_lane *lane = replay->ghost.lane;
    int32_t indices[MAX_NOTES];
    const uint32_t count = taiko_lane_notes(lane, shown_us, indices, MAX_NOTES);
    ui_push_clip(ctx, "ghost_lane");
    for (uint32_t i = 0; i < count; i++) {
        const taiko_note_view note = taiko_play_note(replay->rerun->play, indices[i]);
        if (note.body_hidden) {
            continue;
        }
        const float x = ui_clamp((float)taiko_lane_note_offset(lane, indices[i], shown_us),
                                 -BACHI_WIDTH, BACHI_WIDTH);
        if (taiko_is_roll(note.kind)) {
            const float end_x = ui_clamp((float)taiko_lane_offset(lane, note.end, shown_us),
                                         -BACHI_WIDTH, BACHI_WIDTH);
            ui_fill(ctx, "ghost_roll",
                    UI_POSE(.x = (x + end_x) / 2, .width = fabsf(end_x - x) + 1));
        }
        ui_picture(ctx, taiko_is_big_note(note.kind) ? "ghost_big_note" : "ghost_note",
                   UI_POSE(.picture = notes_picture(note.kind), .x = x,
                           .fade = note.state == TAIKO_STATE_MISSED ? 0.6F : 0));
    }
    ui_pop(ctx);
}

static void draw_lead(bachi_ctx *ctx, int64_t lead) {
    const char *side = lead > 0 ? "ghost_ahead" : lead < 0 ? "ghost_behind" : "ghost_level";
    ui_picture(ctx, "ghost_lead_plate", UI_POSE(.tint = bachi.skin->element(ctx, side)->colour));
    ui_text(ctx, "ghost_lead", ui_format("%s%" PRId64, lead > 0 ? "+" : "", lead).text,
            BACHI_TEXT_COUNTER, NULL);
}

static void draw_verdict(bachi_ctx *ctx, const game_state *game) {
    const char *winner = ghost_winner(game);
    const float t = ui_progress(game->now.at - game->ending.began_at - VERDICT_DELAY_US, 300);
    if (winner && t > 0) {
        ui_push(ctx, "ghost_verdict", UI_POSE(.grow = ui_ease_back(t) - 1));
        ui_picture(ctx, game->replay.ghost.lead > 0 ? "ghost_ribbon_won" : "ghost_ribbon", NULL);
        ui_label(ctx, ui_format("ghost_%s_won", winner).text, NULL);
        ui_pop(ctx);
    }
}

void ghost_draw(bachi_ctx *ctx, const game_state *game, int64_t shown_us) {
    const game_replay *replay = &game->replay;
    const game_ghost *ghost = &replay->ghost;
    const float judged = ui_progress(game->now.song_us - ghost->judged_us, 400);
    const int64_t score = taiko_play_result(replay->rerun->play).score;
    ui_fill(ctx, "ghost_lane", NULL);
    ui_fill(ctx, "ghost_panel", NULL);
    ui_fill(ctx, "ghost_edge", NULL);
    ui_picture(ctx, "ghost_circle", NULL);
    /* A ghost gives away nothing that is hidden from the player. */
    if (!taiko_play_options(game->seats[0].play).hidden) {
        draw_notes(ctx, replay, shown_us);
    }
    ui_label(ctx, judgements[ghost->judgement], UI_POSE(.fade = ui_part(judged, 0.6F, 1)));
    ui_picture(ctx, "ghost", UI_POSE(.y = -4 * ui_kick(ui_part(judged, 0, 0.4F))));
    ui_label(ctx, "ghost_name", UI_POSE(.text = replay->rerun->replay->player));
    ui_counter(ctx, "ghost_score", score, NULL);
    if (score || ghost->shown_lead) {
        draw_lead(ctx, ghost->shown_lead);
    }
    draw_verdict(ctx, game);
}
