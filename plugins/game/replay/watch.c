/* The controls of a replay: pause, seeking and speed. */
#include "../background.h"
#include "../ending.h"
#include "../practice/parts.h"
#include "../recovery.h"
#include "../seat.h"
#include "../song.h"
#include "replay.h"
#include <bachi/ui/sound.h>
#include <bachi/ui/widgets.h>
#include <stdlib.h>

/* An argument that the screen gives itself, to know its speed after a restart by hot reload. */
#define SPEED_KEY "replay_tenths"

enum { JUMP_BARS = 8, SLOWEST_TENTHS = 5, FASTEST_TENTHS = 15 };

static void note_miss(void *timeline, const taiko_event *event) {
    if ((event->kind == TAIKO_EVENT_JUDGEMENT && event->judgement == TAIKO_BAD) ||
        event->kind == TAIKO_EVENT_BOMB) {
        timeline_add_miss(timeline, event->time_us);
    }
}

static void set_speed(game_state *game, long tenths) {
    game->replay.watch.speed_tenths =
        (int32_t)fmax(fmin((double)tenths, FASTEST_TENTHS), SLOWEST_TENTHS);
    game->song_speed = game->replay.watch.speed_tenths / 10.0;
}

bool watch_start(bachi_ctx *ctx, game_state *game) {
    game_watch *watch = &game->replay.watch;
    taiko_rerun *rerun = game->replay.rerun;
    /* Only a finished play shows the routes that it took. */
    taiko_rerun_finish(rerun, NULL);
    timeline_measure(&watch->timeline, rerun->play);
    if (!bars_read(ctx, &watch->bars, game->song.course, &watch->timeline)) {
        return false;
    }
    taiko_rerun_rewind(rerun);
    taiko_rerun_finish(rerun, &(taiko_listener){note_miss, &watch->timeline});
    taiko_rerun_rewind(rerun);

    if (bachi.visit->continuity(ctx) != BACHI_RESTARTED) {
        bachi.visit->set_arg(ctx, SPEED_KEY, NULL);
    }
    const char *tenths = bachi.visit->arg(ctx, SPEED_KEY);
    set_speed(game, tenths ? strtol(tenths, NULL, 10) : 10);
    watch->cursor = WATCH_PLAY;
    watch->last_hit.action = BACHI_ZONES;
    watch_prepare(ctx, game);
    return true;
}

uint32_t watch_bar(const game_state *game) {
    const practice_bars bars = game->replay.watch.bars;
    return game->now.song_us < bars.starts_us[0] ? 0 : bars_at(bars, game->now.song_us) + 1;
}

/* Stands or runs the song clock from now. */
static void set_paused(game_frame *frame, bool paused) {
    game_state *game = frame->game;
    game->phase = paused ? GAME_PAUSED : GAME_PLAYING;
    bachi.input->clear_log(frame->ctx);
    recovery_note_pause(frame->ctx, paused);
    if (paused) {
        bachi.audio->song_seek(frame->ctx, game->now.song_us);
    } else {
        clock_run(frame, game->now);
    }
}

/* The hits are given again from the start, so everything stands as it did at that moment. */
static void seek(game_frame *frame, int64_t song_us) {
    bachi_ctx *ctx = frame->ctx;
    game_state *game = frame->game;
    game->now.song_us = song_us;
    set_paused(frame, game->phase == GAME_PAUSED);
    seat_reset(game->seats);
    taiko_rerun_rewind(game->replay.rerun);
    seats_catch_up(ctx, game);
    song_restore_volume(ctx, &game->song);
    background_follow_seek(ctx, game);
}

static void step_bars(game_frame *frame, int32_t by) {
    const game_state *game = frame->game;
    const game_watch *watch = &game->replay.watch;
    const int64_t from = watch_bar(game);
    const int64_t to = from + by < watch->bars.count ? from + by : watch->bars.count;
    if (to <= 0) {
        seek(frame, game->start_us);
    } else if (to != from) {
        seek(frame, watch->bars.starts_us[to - 1]);
    }
}

static void change_speed(game_frame *frame, int32_t by) {
    game_state *game = frame->game;
    set_speed(game, game->replay.watch.speed_tenths + by);
    bachi.visit->set_arg(frame->ctx, SPEED_KEY,
                         ui_format("%d", game->replay.watch.speed_tenths).text);
    bachi.audio->song_speed(frame->ctx, game->song_speed);
    set_paused(frame, game->phase == GAME_PAUSED);
}

static game_request press_button(game_frame *frame, watch_button button) {
    static const int8_t bars[WATCH_BUTTONS] = {[WATCH_JUMP_BACK] = -JUMP_BARS,
                                               [WATCH_BAR_BACK] = -1,
                                               [WATCH_BAR_ON] = 1,
                                               [WATCH_JUMP_ON] = JUMP_BARS};
    game_state *game = frame->game;
    game_watch *watch = &game->replay.watch;
    watch->pressed = button;
    watch->pressed_at = game->now.at;
    if (button == WATCH_QUIT) {
        ui_sound(frame->ctx, "cancel");
        return GAME_LEAVE;
    }
    if (button == WATCH_PLAY) {
        watch->cursor = WATCH_PLAY;
        ui_sound(frame->ctx, game->phase == GAME_PAUSED ? "confirm" : "pause");
        set_paused(frame, game->phase != GAME_PAUSED);
    } else if (bars[button]) {
        ui_sound(frame->ctx, bars[button] == 1 || bars[button] == -1 ? "move" : "jump");
        step_bars(frame, bars[button]);
    } else {
        ui_sound(frame->ctx, "tick");
        change_speed(frame, button == WATCH_FASTER ? 1 : -1);
    }
    return GAME_STAY;
}

/* WATCH_BUTTONS for a press that is no button's. */
static watch_button button_of(const bachi_event *event) {
    switch (event->action) {
    case BACHI_BACK:
        return WATCH_QUIT;
    case BACHI_PAGE_UP:
        return WATCH_JUMP_BACK;
    case BACHI_PAGE_DOWN:
        return WATCH_JUMP_ON;
    case BACHI_LEFT_KA:
    case BACHI_LEFT:
        return WATCH_BAR_BACK;
    case BACHI_RIGHT_KA:
    case BACHI_RIGHT:
        return WATCH_BAR_ON;
    case BACHI_DOWN:
        return WATCH_SLOWER;
    case BACHI_UP:
        return WATCH_FASTER;
    default:
        return event->action == BACHI_PAUSE || ui_menu_move(event) == UI_CONFIRM ? WATCH_PLAY
                                                                                 : WATCH_BUTTONS;
    }
}

game_request watch_press(game_frame *frame, const bachi_event *event) {
    game_state *game = frame->game;
    game_watch *watch = &game->replay.watch;
    const watch_button button = button_of(event);
    const bool paused = game->phase == GAME_PAUSED;
    if (bachi_is_don(event) && bachi_is_don(&watch->last_hit) &&
        ui_is_second_stick(&watch->last_hit, event)) {
        return GAME_STAY;
    }
    watch->last_hit = *event;
    if (event->action == BACHI_RESTART) {
        ui_sound(frame->ctx, "confirm");
        seek(frame, game->start_us);
    } else if (game->phase == GAME_FINISHED && button != WATCH_BAR_BACK &&
               button != WATCH_JUMP_BACK) {
        ending_press(&game->ending, event, game->now.at);
    } else if (paused && bachi_is_ka(event)) {
        const int by = button == WATCH_BAR_ON ? 1 : WATCH_BUTTONS - 1;
        watch->cursor = (watch->cursor + by) % WATCH_BUTTONS;
        ui_sound(frame->ctx, "move");
    } else if (paused && ui_menu_move(event) == UI_CONFIRM) {
        return press_button(frame, watch->cursor);
    } else if (button != WATCH_BUTTONS) {
        return press_button(frame, button);
    }
    return GAME_STAY;
}

void watch_report(bachi_ctx *ctx, const game_state *game) {
    const game_watch *watch = &game->replay.watch;
    bachi.report->begin_object(ctx, "replay");
    replay_report_origin(ctx, &game->replay);
    bachi.report->number(ctx, "bar", watch_bar(game));
    bachi.report->number(ctx, "bars", watch->bars.count);
    const taiko_status status = taiko_play_status(game->seats[0].play);
    bachi.report->number(ctx, "combo", status.combo);
    bachi.report->text(ctx, "route", settings_routing_name((taiko_routing)(status.route + 1)));
    bachi.report->boolean(ctx, "gogo", status.gogo);
    bachi.report->number(ctx, "speed", game->song_speed);
    bachi.report->text(ctx, "button",
                       game->phase == GAME_PAUSED ? watch_button_word(watch->cursor) : NULL);
    bachi.report->end(ctx);
}
