#include "flow.h"

#include "background.h"
#include "ending.h"
#include "modes.h"
#include "pause.h"
#include "recovery.h"
#include "rehearsal.h"
#include "rims.h"
#include "saving.h"
#include "seat.h"
#include "song.h"
#include <bachi/ui/sound.h>

/* The widest judgement window: this close to the count-in's end, a hit is meant for a note. */
enum { EARLY_HIT_US = 125125 };

void flow_begin(game_frame *frame, const bachi_frame *input) {
    bachi_ctx *ctx = frame->ctx;
    game_state *game = frame->game;
    if (bachi.visit->continuity(ctx) != BACHI_RESTARTED) {
        game->phase = GAME_PLAYING;
        game->started_at = frame->frame_at;
        bachi.audio->song_play(ctx, 0);
        return;
    }
    if (mode_of(game)->recover) {
        mode_of(game)->recover(ctx, game);
    }
    recovery_catch_up(ctx, game, input);
    /* Catching up may have brought a Dan course to a later song. */
    game->start_us = seats_start_us(game);
    seats_bind_drums(ctx, game);
}

void flow_advance(game_frame *frame) {
    bachi_ctx *ctx = frame->ctx;
    game_state *game = frame->game;
    if (game->phase == GAME_PLAYING) {
        seats_advance(ctx, game);
        const bool may_end = !mode_of(game)->advance || mode_of(game)->advance(frame);
        if (may_end && seats_over_at(game)) {
            game->phase = GAME_SAVING;
            saving_start(ctx, game);
            bachi.visit->expect(ctx, ending_next_screen(game));
        }
    }
    if (game->phase == GAME_SAVING && saving_is_over(ctx, game)) {
        game->phase = GAME_FINISHED;
        ending_start(game, seats_over_at(game));
    }
}

static bool has_random_colours(const game_state *game) {
    return taiko_play_options(game->seats[0].play).random ||
           taiko_play_options(game->seats[game->seat_count - 1].play).random;
}

/* A play keeps its colours, so new ones take a new play. Returns false if the visit has failed. */
static bool deal_colours(bachi_ctx *ctx, game_state *game) {
    options_forget_seed(ctx);
    if (!seats_open(ctx, game)) {
        return false;
    }
    bachi.audio->song_pause(ctx);
    bachi.audio->unschedule(ctx);
    seats_schedule_hits(ctx, game);
    return true;
}

/* Returns false if the visit has failed. */
static bool restart(game_frame *frame) {
    game_state *game = frame->game;
    const mode_hooks *mode = mode_of(game);
    if (mode->before_restart) {
        mode->before_restart(frame->ctx, game);
    }
    if (has_random_colours(game) && !deal_colours(frame->ctx, game)) {
        return false;
    }
    for (uint32_t i = 0; i < game->seat_count; i++) {
        seat_reset(&game->seats[i]);
    }
    song_restore_volume(frame->ctx, &game->song);
    bachi.input->clear_log(frame->ctx);
    if (game->editing.edited) {
        recovery_note_edit(frame->ctx, 0, game->start_us);
    }
    game->phase = GAME_PLAYING;
    game->started_at = game->now.at;
    game->now.song_us = game->start_us;
    game->background.rehearsal = (game_rehearsal){0};
    background_start(frame->ctx, game);
    if (mode->after_restart) {
        mode->after_restart(frame->ctx, game);
    }
    clock_run(frame, game->now);
    return true;
}

static void resume(game_frame *frame) {
    game_state *game = frame->game;
    game->phase = GAME_COUNTING_IN;
    recovery_note_pause(frame->ctx, false);
    count_in_start(&game->pause, game->now.at);
    clock_run(frame, (game_time){game->pause.resume_at, game->now.song_us});
}

static bool asks_for_pause(game_state *game, const bachi_event *event) {
    if (event->action == BACHI_DRUM_UNPLUGGED) {
        return !seat_of_drum(game, event->drum)->automatic;
    }
    return event->action == BACHI_PAUSE || event->action == BACHI_BACK ||
           (event->action == BACHI_FOCUS_LOST && seats_are_played_by_hand(game));
}

static void press_in_play(bachi_ctx *ctx, game_state *game, const bachi_event *event) {
    const int64_t early_us =
        game->phase == GAME_COUNTING_IN ? game->pause.resume_at - game->now.at : 0;
    if (event->action < BACHI_ZONES && early_us <= EARLY_HIT_US) {
        seat_judge(ctx, game, seat_of_drum(game, event->drum), event->action,
                   (game_time){game->now.at, game->now.song_us - clock_song_us(game, early_us)});
    }
    if (asks_for_pause(game, event) ||
        (game->mode == GAME_PRACTICE &&
         rims_ask_for_pause(&game->rims, seat_of_drum(game, event->drum), event, game->now.at))) {
        pause_play(ctx, game);
        bachi.audio->song_seek(ctx, game->now.song_us);
        if (mode_of(game)->open_menu) {
            mode_of(game)->open_menu(ctx, game);
        } else {
            pause_open(ctx, &game->pause, game->now.at);
        }
    }
}

bool flow_press(game_frame *frame, const bachi_event *event) {
    bachi_ctx *ctx = frame->ctx;
    game_state *game = frame->game;
    if (event->action < BACHI_ZONES) {
        seat_light(seat_of_drum(game, event->drum), event->action, game->now.at);
    }
    const mode_hooks *mode = mode_of(game);
    game_request request = GAME_STAY;
    if (event->action == BACHI_DEVELOPER_KEY) {
        rehearsal_press(ctx, game, event->character);
    } else if (mode->press) {
        request = mode->press(frame, event);
    } else if (event->action == BACHI_RESTART) {
        ui_sound(ctx, "confirm");
        request = GAME_RESTART;
    } else if (game->phase == GAME_PAUSED) {
        request = mode->press_in_menu ? mode->press_in_menu(frame, event)
                                      : pause_press(ctx, &game->pause, event, game->now.at);
    } else if (game->phase == GAME_FINISHED) {
        ending_press(&game->ending, event, game->now.at);
    } else if (game->phase != GAME_SAVING) {
        press_in_play(ctx, game, event);
    }

    if (request == GAME_RESUME) {
        resume(frame);
    } else if (request == GAME_RESTART) {
        return restart(frame);
    } else if (request == GAME_LEAVE) {
        bachi.visit->back(ctx);
    }
    return request != GAME_LEAVE;
}
