/* The play screen's flow: start, play, pause, count in, restart, save and end. */
#include "background.h"
#include "clock.h"
#include "dan/dan.h"
#include "demo.h"
#include "editing/editing.h"
#include "ending.h"
#include "lyrics.h"
#include "mascots.h"
#include "pause.h"
#include "practice/practice.h"
#include "present.h"
#include "recovery.h"
#include "rehearsal.h"
#include "replay/replay.h"
#include "rims.h"
#include "saving.h"
#include "seat.h"
#include "song.h"
#include "view/view.h"

#include <bachi/ui/sound.h>
enum {
    /* Time to find the keys, however soon the music starts. */
    MIN_LEAD_IN_US = 1000000,
    /* The widest judgement window: this close to the count-in's end, a hit is meant for a note. */
    EARLY_HIT_US = 125125,
};

static int64_t choose_start_us(const game_state *game) {
    int64_t start_us = -MIN_LEAD_IN_US;
    for (uint32_t i = 0; i < game->seat_count; i++) {
        const int64_t needed_us = taiko_lane_start_us(game->seats[i].lane);
        start_us = needed_us < start_us ? needed_us : start_us;
    }
    return (start_us - 999) / 1000 * 1000 - (game->mode == GAME_DAN ? DAN_INTERLUDE_US : 0);
}

static bool create_plays(bachi_ctx *ctx, game_state *game) {
    return seats_create_plays(ctx, game) || song_fail(ctx, &game->song, SEATS_NO_MEMORY);
}

static bool set_up(bachi_ctx *ctx, game_state *game) {
    if (game->mode == GAME_PRACTICE && !practice_read_settings(ctx, &game->practice.settings)) {
        return false;
    }
    /* A replay holds for one draft of a chart, so that chart is not followed as it is edited. */
    const bool with_replay = replay_is_wanted(ctx, game);
    if (!with_replay) {
        editing_watch(ctx, game);
    }
    if (!(with_replay ? replay_read(ctx, game) : dan_or_song_read(ctx, game)) ||
        !create_plays(ctx, game)) {
        return false;
    }
    if (with_replay && !(ghost_races(game) ? ghost_start(ctx, game) : watch_start(ctx, game))) {
        return song_fail(ctx, &game->song, SEATS_NO_MEMORY);
    }
    game->start_us = choose_start_us(game);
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
    if (game->mode == GAME_PRACTICE) {
        practice_start(ctx, game);
    }
    return true;
}

static bool enter(bachi_ctx *ctx, void *state) {
    game_state *game = state;
    game->song_speed = 1;
    game->dan.awaits_library = dan_awaits_library(ctx);
    return options_read_game(ctx, game) && (game->dan.awaits_library || set_up(ctx, game));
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

/* When the last seat finished; zero while any plays on. */
static int64_t over_at(const game_state *game) {
    int64_t last_at = 0;
    for (uint32_t i = 0; i < game->seat_count; i++) {
        const int64_t at = game->seats[i].finished_at;
        if (!at) {
            return 0;
        }
        last_at = at > last_at ? at : last_at;
    }
    return last_at;
}

/* For a song of a Dan course that has just become the screen's. */
static void open_dan_song(bachi_ctx *ctx, game_state *game) {
    game->start_us = choose_start_us(game);
    song_open_audio(ctx, &game->song, game->start_us);
    seats_schedule_hits(ctx, game);
    seats_bind_drums(ctx, game);
    view_prepare(ctx, game);
}

/* The next song's clock starts from the moment that this one was due to end, not from the frame. */
static void change_dan_song(game_frame *frame) {
    game_state *game = frame->game;
    const int64_t late_us = game->now.song_us - dan_leave_us(game);
    dan_next_song(game);
    recovery_note_next_song(frame->ctx);
    open_dan_song(frame->ctx, game);
    game->now.song_us = game->start_us + late_us;
    background_start(frame->ctx, game);
    background_brief(frame->ctx, game);
    clock_run(frame, game->now);
}

static void advance(game_frame *frame) {
    bachi_ctx *ctx = frame->ctx;
    game_state *game = frame->game;
    while (game->phase == GAME_PLAYING) {
        seats_advance(ctx, game);
        if (!dan_goes_on(game) || game->now.song_us < dan_leave_us(game)) {
            break;
        }
        change_dan_song(frame);
    }
    if (game->phase == GAME_PLAYING && game->mode == GAME_PRACTICE) {
        practice_advance(frame, over_at(game));
        if (!practice_is_whole(game)) {
            return;
        }
    }
    if (game->phase == GAME_PLAYING && game->mode != GAME_DEMO && over_at(game) &&
        !dan_goes_on(game)) {
        game->phase = GAME_SAVING;
        saving_start(ctx, game);
        bachi.visit->expect(ctx, ending_next_screen(game));
    }
    if (game->phase == GAME_SAVING && saving_is_over(ctx, game)) {
        game->phase = GAME_FINISHED;
        ending_start(game, over_at(game));
    }
}

static bool has_random_colours(const game_state *game) {
    return taiko_play_options(game->seats[0].play).random ||
           taiko_play_options(game->seats[game->seat_count - 1].play).random;
}

/* A play keeps its colours, so new ones take a new play. Returns false if the visit has failed. */
static bool deal_colours(bachi_ctx *ctx, game_state *game) {
    options_forget_seed(ctx);
    if (!create_plays(ctx, game)) {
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
    if (game->mode == GAME_PRACTICE) {
        practice_end_pass(game);
    }
    if (has_random_colours(game) && !deal_colours(frame->ctx, game)) {
        return false;
    }
    for (uint32_t i = 0; i < game->seat_count; i++) {
        seat_reset(&game->seats[i]);
    }
    if (game->mode == GAME_DAN) {
        dan_restart(game);
        open_dan_song(frame->ctx, game);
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
    if (game->mode == GAME_PRACTICE) {
        practice_go_to_top(frame->ctx, game);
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

static bool is_played_by_hand(const game_state *game) {
    for (uint32_t i = 0; i < game->seat_count; i++) {
        if (!game->seats[i].automatic) {
            return true;
        }
    }
    return false;
}

static bool asks_for_pause(game_state *game, const bachi_event *event) {
    if (event->action == BACHI_DRUM_UNPLUGGED) {
        return !seat_of_drum(game, event->drum)->automatic;
    }
    return event->action == BACHI_PAUSE || event->action == BACHI_BACK ||
           (event->action == BACHI_FOCUS_LOST && is_played_by_hand(game));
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
        game->phase = GAME_PAUSED;
        recovery_note_pause(ctx, true);
        bachi.audio->song_seek(ctx, game->now.song_us);
        if (game->mode == GAME_PRACTICE) {
            practice_open_menu(ctx, game);
        } else {
            pause_open(ctx, &game->pause, game->now.at);
        }
    }
}

/* Returns false once the screen is leaving. */
static bool press(game_frame *frame, const bachi_event *event) {
    bachi_ctx *ctx = frame->ctx;
    game_state *game = frame->game;
    if (event->action < BACHI_ZONES) {
        seat_light(seat_of_drum(game, event->drum), event->action, game->now.at);
    }
    game_request request = GAME_STAY;
    if (event->action == BACHI_DEVELOPER_KEY) {
        rehearsal_press(ctx, game, event->character);
    } else if (game->mode == GAME_DEMO) {
        request = event->action == BACHI_FOCUS_LOST || event->action == BACHI_DRUM_UNPLUGGED
                      ? GAME_STAY
                      : GAME_LEAVE;
    } else if (game->mode == GAME_REPLAY) {
        request = watch_press(frame, event);
    } else if (event->action == BACHI_RESTART) {
        ui_sound(ctx, "confirm");
        request = GAME_RESTART;
    } else if (game->phase == GAME_PAUSED) {
        request = game->mode == GAME_PRACTICE ? practice_press(frame, event)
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

static void update(bachi_ctx *ctx, void *state, const bachi_frame *input) {
    game_state *game = state;
    if (game->dan.awaits_library) {
        await_library(ctx, game, input);
        return;
    }
    game_frame frame = {.ctx = ctx, .game = game, .frame_at = GAME_FIRST_MOMENT + input->time_us};
    if (game->phase == GAME_LOADING && bachi.visit->continuity(ctx) == BACHI_RESTARTED) {
        if (game->mode == GAME_PRACTICE) {
            practice_recover(ctx, game);
        }
        recovery_catch_up(ctx, game, input);
        game->start_us = choose_start_us(game);
    } else if (game->phase == GAME_LOADING) {
        game->phase = GAME_PLAYING;
        game->started_at = frame.frame_at;
        bachi.audio->song_play(ctx, 0);
    }
    for (uint32_t i = 0; i < input->event_count; i++) {
        const bachi_event *event = bachi_frame_event(input, i);
        clock_set_now(&frame, event->time_us, event->song_us);
        advance(&frame);
        if (!press(&frame, event)) {
            return;
        }
    }
    clock_set_now(&frame, input->time_us, input->song_us);
    advance(&frame);
    game->visual_offset_us = clock_song_us(game, input->visual_offset_us);
    if (editing_update(ctx, game)) {
        game->start_us = choose_start_us(game);
    }

    bachi.pads->drumming(ctx, is_played_by_hand(game) && game->phase != GAME_PAUSED &&
                                  game->phase != GAME_FINISHED);
    if (ghost_races(game)) {
        ghost_update(game);
    }
    background_update(ctx, game);
    if (game->mode == GAME_DAN) {
        dan_update(ctx, game);
    }
    mascots_update(ctx, game);
    lyrics_update(ctx, game);
    if (game->phase == GAME_COUNTING_IN) {
        count_in_update(ctx, &game->pause, game->now.at);
    } else if (game->phase == GAME_FINISHED) {
        ending_update(ctx, game);
    } else if (game->mode == GAME_DEMO) {
        demo_update(ctx, game, over_at(game));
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
