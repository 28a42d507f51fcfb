#include "mascots.h"

#include "ending.h"
#include "lyrics.h"
#include <math.h>

enum { SLUMP_AFTER_MISSES = 6, FASTEST_DANCE_BPM = 260 };

void mascots_open(bachi_ctx *ctx, game_state *game) {
    for (uint32_t i = 0; i < game->seat_count; i++) {
        ui_mascot_open(ctx, &game->seats[i].mascot, i);
    }
}

void mascot_hear(bachi_ctx *ctx, game_seat *seat, const taiko_event *event) {
    const int32_t clear_line = taiko_play_status(seat->play).clear_line;
    const bool cleared = event->kind == TAIKO_EVENT_GAUGE && event->previous < clear_line &&
                         event->count >= clear_line;
    const bool judged = event->kind == TAIKO_EVENT_JUDGEMENT;
    if (event->kind == TAIKO_EVENT_BOMB || (judged && event->judgement == TAIKO_BAD)) {
        seat->effects.misses_running++;
        ui_mascot_perform(ctx, &seat->mascot, UI_MASCOT_FLINCH);
    } else if (judged) {
        seat->effects.misses_running = 0;
    } else if (event->kind == TAIKO_EVENT_COMBO || cleared) {
        ui_mascot_perform(ctx, &seat->mascot, UI_MASCOT_JUMP);
    } else if (event->kind == TAIKO_EVENT_BALLOON_POP) {
        ui_mascot_perform(ctx, &seat->mascot, UI_MASCOT_POP);
    }
}

static ui_mascot_mood mood_of(const game_state *game, const game_seat *seat) {
    if (game->phase == GAME_FINISHED) {
        return ending_is_failure(game, seat) ? UI_MASCOT_SLUMPED : UI_MASCOT_CHEERING;
    }
    if (seat->effects.misses_running >= SLUMP_AFTER_MISSES) {
        return UI_MASCOT_SLUMPED;
    }
    const taiko_status status = taiko_play_status(seat->play);
    if (status.gogo) {
        return UI_MASCOT_DANCING;
    }
    return game->mode != GAME_PRACTICE && status.gauge >= status.clear_line ? UI_MASCOT_HAPPY
                                                                            : UI_MASCOT_IDLE;
}

static float balloon_fullness(const taiko_play *play) {
    const int32_t live = taiko_play_status(play).live_note;
    if (live < 0) {
        return -1;
    }
    const taiko_note_view note = taiko_play_note(play, live);
    const bool is_blown = taiko_is_balloon(note.kind) && note.kind != TAIKO_NOTE_FUSE;
    return is_blown ? (float)note.hits / fmaxf((float)note.hits_needed, 1) : -1;
}

/* At a tempo too fast to follow, he takes every second beat, or every fourth, and so on. */
static double dance_beat(taiko_pulse pulse) {
    return pulse.beat / exp2(ceil(log2(fmax(fabs(pulse.bpm) / FASTEST_DANCE_BPM, 1))));
}

static void copy_strikes(bachi_ctx *ctx, game_seat *seat) {
    game_effects *effects = &seat->effects;
    for (taiko_pad pad = 0; pad < TAIKO_PAD_COUNT; pad++) {
        if (effects->copied_at[pad] != effects->struck_at[pad]) {
            effects->copied_at[pad] = effects->struck_at[pad];
            ui_mascot_strike(ctx, &seat->mascot, pad == TAIKO_RIGHT_DON || pad == TAIKO_RIGHT_KA,
                             taiko_pad_is_ka(pad));
        }
    }
}

void mascots_update(bachi_ctx *ctx, game_state *game) {
    for (game_seat *seat = game->seats; seat < game->seats + game->seat_count; seat++) {
        const taiko_pulse pulse =
            taiko_course_pulse(taiko_play_course(seat->play), game->now.song_us);
        ui_mascot_set_mood(ctx, &seat->mascot, mood_of(game, seat));
        ui_mascot_set_balloon(ctx, &seat->mascot, balloon_fullness(seat->play));
        ui_mascot_update(ctx, &seat->mascot, game->now.at - GAME_FIRST_MOMENT, dance_beat(pulse));
        copy_strikes(ctx, seat);
    }
}

void mascots_draw(bachi_ctx *ctx, const game_state *game) {
    if (game->seat_count == 2) {
        ui_picture(ctx, "wing", NULL);
        ui_picture(ctx, "wing", UI_POSE(.step = 1, .grow_x = -2));
    }
    for (uint32_t i = 0; i < game->seat_count; i++) {
        const char *place = lyrics_call_mascot(ctx, game) ? "speech_mascot" : "mascot";
        const bachi_element *stand = bachi.skin->element(ctx, place);
        const float panel_top = bachi.skin->element(ctx, "side_panel")->y;
        bachi.gfx->push(ctx, NULL);
        /* The panel would hide his toes anyway, and it is drawn faster if it covers nothing. */
        if (stand->y + stand->step_y * (float)i <= panel_top) {
            bachi.gfx->clip(ctx, 0, 0, BACHI_WIDTH, panel_top);
        }
        ui_mascot_draw(ctx, &game->seats[i].mascot, place, UI_POSE(.step = i));
        ui_pop(ctx);
    }
}
