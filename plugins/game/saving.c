#include "saving.h"

#include "dan/dan.h"
#include "recovery.h"
#include <bachi/taiko/tower.h>
#include <bachi/ui/services.h>

bachi_result saving_result(taiko_result result, const taiko_play *play) {
    return (bachi_result){
        .score = result.score,
        .good = result.good,
        .ok = result.ok,
        .bad = result.bad,
        .roll_hits = result.roll_hits,
        .bombs = result.bombs,
        .adlibs = result.adlibs,
        .max_combo = result.max_combo,
        .gauge = result.gauge,
        .clear_line = taiko_play_status(play).clear_line,
        .scoring = result.scoring,
        .crown = result.crown,
        .rank = result.rank,
    };
}

uint32_t saving_flags(bachi_ctx *ctx, const game_state *game, const game_seat *seat) {
    return (seat->automatic ? BACHI_PLAY_AUTO : 0) | (seat->replayed ? BACHI_PLAY_REPLAY : 0) |
           (game->mode == GAME_PRACTICE ? BACHI_PLAY_PRACTICE : 0) |
           (game->editing.edited ? BACHI_PLAY_EDITED : 0) |
           (bachi.visit->continuity(ctx) != BACHI_FRESH ? BACHI_PLAY_RELOADED : 0);
}

static uint32_t modifiers_of(const taiko_options *options) {
    return (options->hidden ? BACHI_MODIFIER_HIDDEN : 0) |
           (options->inverse ? BACHI_MODIFIER_INVERSE : 0) |
           (options->strict_big_notes ? BACHI_MODIFIER_STRICT_BIG_NOTES : 0);
}

static bachi_play play_of(bachi_ctx *ctx, const game_state *game, uint32_t index) {
    const game_seat *seat = &game->seats[index];
    const taiko_course *course = taiko_play_course(seat->play);
    const taiko_options options = taiko_play_options(seat->play);
    const taiko_tower tower = taiko_play_tower(seat->play);
    return (bachi_play){
        BACHI_SIZED(bachi_play),
        .flags = saving_flags(ctx, game, seat),
        .key = {.course = taiko_course_hash(course),
                .profile = bachi.players->seat(ctx, index).profile,
                .difficulty = course->body->difficulty,
                .scoring = options.scoring},
        .result = saving_result(taiko_play_result(seat->play), seat->play),
        .speed = options.speed,
        .seed = options.seed,
        .modifiers = modifiers_of(&options),
        .random = options.random,
        .level = (uint32_t)course->body->headers.level,
        .rules = TAIKO_RULES_VERSION,
        .offset_us = course->body->headers.offset_us,
        .title = game->song.title,
        .path = game->song.path,
        .lives = tower.lives,
        .full_lives = tower.full_lives,
        .floor = tower.floor,
        .floors = tower.floors,
    };
}

static void save_seat(bachi_ctx *ctx, const game_state *game, uint32_t index) {
    bachi_play play = play_of(ctx, game, index);
    const bachi_play partner = play_of(ctx, game, game->seat_count - 1 - index);
    play.partner = game->seat_count == 2 ? &partner : NULL;
    bachi.scores->save(ctx, index, &play);
    if (game->mode != GAME_REPLAY) {
        bachi.players->count_song(ctx, index);
    }
}

void saving_start(bachi_ctx *ctx, game_state *game) {
    if (recovery_was_saved(ctx)) {
        return;
    }
    if (game->mode == GAME_DAN) {
        dan_save(ctx, game);
    } else {
        for (uint32_t i = 0; i < game->seat_count; i++) {
            save_seat(ctx, game, i);
        }
    }
    recovery_note_save(ctx);
}

bool saving_is_over(bachi_ctx *ctx, const game_state *game) {
    if (game->mode == GAME_DAN) {
        const bachi_dan_finish *finish = bachi.scores->dan_finish(ctx);
        return !finish || finish->status != BACHI_SAVING;
    }
    for (uint32_t i = 0; i < game->seat_count; i++) {
        const bachi_finish *finish = bachi.scores->finish(ctx, i);
        if (finish && finish->status == BACHI_SAVING) {
            return false;
        }
    }
    return true;
}
