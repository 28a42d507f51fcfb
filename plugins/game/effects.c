#include "effects.h"

#include "timing/timing.h"
#include <bachi/taiko/tower.h>
#include <bachi/ui/gauge.h>
#include <bachi/ui/sound.h>

/* Flyers closer than this would hide each other, and fill the ring before the first had landed. */
enum { FLYER_GAP_US = 14000 };

static void launch(game_effects *effects, taiko_note_kind kind, int64_t at) {
    const uint32_t latest = (effects->next_flyer + GAME_MAX_FLYERS - 1) % GAME_MAX_FLYERS;
    const int64_t gap_us = at - effects->flyers[latest].at;
    if (gap_us >= 0 && gap_us < FLYER_GAP_US) {
        return;
    }
    effects->flyers[effects->next_flyer] = (game_flash){at, kind};
    effects->next_flyer = (effects->next_flyer + 1) % GAME_MAX_FLYERS;
}

static void hear_judgement(game_seat *seat, const taiko_event *event, int64_t at) {
    game_effects *effects = &seat->effects;
    const taiko_note_kind kind = taiko_play_note(seat->play, event->note).kind;
    effects->judgement = (game_flash){at, event->judgement};
    timing_hear(&effects->errors, event, at);
    effects->judged_big_note = taiko_is_big_note(kind);
    if (event->judgement != TAIKO_BAD) {
        effects->combo_at = at;
        launch(effects, kind, at);
    }
}

static void hear_bad(bachi_ctx *ctx, game_seat *seat, int64_t at) {
    seat->effects.hurt_at = at;
    if (taiko_play_tower(seat->play).full_lives) {
        ui_sound(ctx, "life_lost");
    }
}

static void hear_gauge(bachi_ctx *ctx, game_seat *seat, const taiko_event *event, int64_t at) {
    const int32_t clear_line = taiko_play_status(seat->play).clear_line;
    if (ui_gauge_cells(event->count) > ui_gauge_cells(event->previous)) {
        seat->effects.gauge_cell_at = at;
    }
    const bool cleared = event->previous < clear_line && event->count >= clear_line;
    const bool full = event->count == TAIKO_GAUGE_FULL;
    if ((!cleared && !full) || taiko_play_tower(seat->play).full_lives) {
        return;
    }
    seat->effects.clear_at = at;
    seat->effects.cheer = (game_flash){at, full ? GAME_CHEER_FULL : GAME_CHEER_CLEAR};
    ui_sound(ctx, full ? "gauge_full" : "gauge_clear");
}

void effects_hear(bachi_ctx *ctx, game_seat *seat, const taiko_event *event, int64_t at) {
    game_effects *effects = &seat->effects;
    if (event->points > 0) {
        effects->points = (game_flash){at, event->points};
    }
    switch (event->kind) {
    case TAIKO_EVENT_JUDGEMENT:
        if (event->judgement == TAIKO_BAD) {
            hear_bad(ctx, seat, at);
        }
        if (!event->missed) {
            hear_judgement(seat, event, at);
        }
        break;
    case TAIKO_EVENT_ROLL_HIT:
        effects->long_hit_at = at;
        launch(effects, taiko_pad_is_ka(event->pad) ? TAIKO_NOTE_KA : TAIKO_NOTE_DON, at);
        break;
    case TAIKO_EVENT_BALLOON_HIT:
        effects->long_hit_at = at;
        break;
    case TAIKO_EVENT_BALLOON_POP:
        effects->pop = (game_flash){at, taiko_play_note(seat->play, event->note).kind};
        if (!event->by_partner) {
            ui_sound(ctx,
                     effects->pop.value == TAIKO_NOTE_KUSUDAMA ? "kusudama_pop" : "balloon_pop");
        }
        break;
    case TAIKO_EVENT_LONG_END:
        if (taiko_is_roll(taiko_play_note(seat->play, event->note).kind)) {
            effects->roll_end = (game_flash){at, event->count};
        } else if (taiko_play_note(seat->play, event->note).kind != TAIKO_NOTE_FUSE) {
            ui_sound(ctx, "balloon_miss");
        }
        break;
    case TAIKO_EVENT_BOMB:
        ui_sound(ctx, "bomb");
        effects->judgement = (game_flash){at, TAIKO_BAD};
        effects->blast = (game_flash){at, taiko_play_note(seat->play, event->note).kind};
        break;
    case TAIKO_EVENT_ADLIB:
        effects->adlib_at = at;
        ui_sound(ctx, "adlib");
        break;
    case TAIKO_EVENT_COMBO:
        effects->milestone = (game_flash){at, event->count};
        ui_sound(ctx, "combo");
        break;
    case TAIKO_EVENT_GAUGE:
        hear_gauge(ctx, seat, event, at);
        break;
    case TAIKO_EVENT_GOGO:
        effects->gogo_at = at;
        if (event->count) {
            effects->cheer = (game_flash){at, GAME_CHEER_GOGO};
        }
        break;
    case TAIKO_EVENT_ROUTE:
        effects->route = (game_flash){at, event->previous};
        ui_sound(ctx, event->count > event->previous ? "branch_up" : "branch_down");
        break;
    default:
        break;
    }
}
