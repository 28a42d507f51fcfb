/* Begins, ends and repeats passes. */
#include "../background.h"
#include "../pause.h"
#include "../recovery.h"
#include "../seat.h"
#include "../song.h"
#include "parts.h"
#include <bachi/taiko/seek.h>
#include <bachi/ui/sound.h>
#include <bachi/ui/taiko.h>
#include <math.h>
#include <string.h>

enum {
    /* In real time. A roll may run on past B; a late hit on any other note comes sooner. */
    LONGEST_OVERRUN_US = 130000,
    /* The hands come to rest before the menu takes their hits. */
    REST_US = 1200000,
};

/* Where the song is, or where its lead-in leads. */
static int64_t place_us(const game_state *game) {
    const int64_t from_us = game->practice.pass.from_us;
    return game->now.song_us > from_us ? game->now.song_us : from_us;
}

uint32_t passes_bar(const game_state *game) {
    return bars_at(game->practice.bars, place_us(game));
}

static int64_t pass_end_us(const game_practice *practice) {
    return practice->settings.looping ? practice->settings.loop_to_us : TAIKO_NO_END;
}

static int64_t top_us(const game_practice *practice) {
    return practice->settings.looping ? practice->settings.loop_from_us
                                      : practice->bars.starts_us[0];
}

static bool is_whole(const game_state *game) {
    const game_practice *practice = &game->practice;
    return !practice->settings.looping && practice->pass.from_us <= top_us(practice) &&
           practice->settings.speed == PRACTICE_FULL_SPEED && !practice->settings.routing;
}

/* Works out auto's hits the first time that a route needs them. */
static bool adjust_seat(bachi_ctx *ctx, game_state *game, uint32_t index) {
    game_seat *seat = &game->seats[index];
    const practice_settings *settings = &game->practice.settings;
    practice_auto *automatic = &game->practice.autos[index][settings->routing];
    taiko_play_adjust(seat->play, seat->automatic ? 1 : settings->speed / 10.0, settings->routing);
    if (seat->automatic && !automatic->known) {
        const taiko_options rules = taiko_play_options(seat->play);
        automatic->known =
            taiko_auto_hits(ui_arena(ctx), taiko_play_course(seat->play), &rules, &automatic->hits);
    }
    seat->auto_hits = seat->automatic && automatic->known ? automatic->hits : (taiko_hits){0};
    return !seat->automatic || automatic->known;
}

bool practice_fit(bachi_ctx *ctx, game_state *game) {
    game_practice *practice = &game->practice;
    memset(practice->autos, 0, sizeof practice->autos);
    for (uint32_t i = 0; i < game->seat_count; i++) {
        practice->autos[i][TAIKO_ROUTING_EARNED] =
            (practice_auto){game->seats[i].auto_hits, game->seats[i].automatic};
        if (!adjust_seat(ctx, game, i)) {
            return false;
        }
    }
    timeline_measure(&practice->timeline, game->seats[0].play);
    return bars_read(ctx, &practice->bars, game->song.course, &practice->timeline);
}

static void confine_seat(game_seat *seat, game_time now, int64_t to_us) {
    taiko_play_confine(seat->play, now.song_us, to_us);
    taiko_hits *hits = &seat->auto_hits;
    while (hits->count && hits->items[hits->count - 1].time_us >= to_us) {
        hits->count--;
    }
    seat->finished_at = taiko_play_status(seat->play).finished ? now.at : 0;
}

/* Leaves the seats the notes from `from_us` up to `to_us`, with the song at `now`. */
static void place_seats(bachi_ctx *ctx, game_state *game, int64_t from_us, int64_t to_us) {
    const game_practice *practice = &game->practice;
    game->song_speed = practice->settings.speed / 10.0;
    for (uint32_t i = 0; i < game->seat_count; i++) {
        game_seat *seat = &game->seats[i];
        if (!adjust_seat(ctx, game, i)) {
            song_fail(ctx, &game->song, SEATS_NO_MEMORY);
        }
        if (from_us <= practice->bars.starts_us[0]) {
            taiko_play_reset(seat->play);
            seat->next_auto_hit = 0;
        } else if (!practice->pass.under_way && !taiko_play_course(seat->play)->section_count) {
            /* Auto's seek plays the whole chart, and only a route depends on it here. */
            taiko_play_seek(seat->play, from_us, seat->play);
        } else {
            seat_seek(seat, (game_time){game->now.at, from_us}, seat->play);
        }
        confine_seat(seat, game->now, to_us);
    }
}

/* Starts the log afresh, with the first place from which notes are left. */
static void note_pass(bachi_ctx *ctx, const game_state *game) {
    bachi.input->clear_log(ctx);
    recovery_note_pass(ctx, place_us(game), game->practice.settings.speed);
    recovery_note_pause(ctx, game->phase == GAME_PAUSED);
}

/* Stands the song at `song_us`, for a pass from `from_us`. */
static void move_to(bachi_ctx *ctx, game_state *game, int64_t song_us, int64_t from_us) {
    game_practice *practice = &game->practice;
    const bool paused = game->phase == GAME_PAUSED;
    practice->pass = (practice_pass){.from_us = from_us, .under_way = !paused};
    game->now.song_us = song_us;
    place_seats(ctx, game, from_us, paused ? bars_end_us(practice->bars) : pass_end_us(practice));
    bachi.audio->song_pause(ctx);
    bachi.audio->song_speed(ctx, game->song_speed);
    note_pass(ctx, game);
    background_follow_seek(ctx, game);
}

static void schedule_sounds(bachi_ctx *ctx, const game_state *game) {
    bachi.audio->unschedule(ctx);
    seats_schedule_hits(ctx, game);
    if (game->practice.settings.metronome) {
        metronome_schedule(ctx, game, game->now.song_us, pass_end_us(&game->practice));
    }
}

/* Two players pass or fail together, but a partner on auto counts for nothing. */
static taiko_result joint_result(const game_state *game) {
    const bool by_hand = seats_are_played_by_hand(game);
    taiko_result sum = {0};
    for (const game_seat *seat = game->seats; seat < game->seats + game->seat_count; seat++) {
        if (!seat->automatic || !by_hand) {
            const taiko_result own = taiko_play_result(seat->play);
            sum.good += own.good;
            sum.ok += own.ok;
            sum.bad += own.bad;
            sum.roll_hits += own.roll_hits;
            sum.bombs += own.bombs;
        }
    }
    return sum;
}

practice_tally passes_tally(const game_state *game) {
    const game_practice *practice = &game->practice;
    const taiko_result result = joint_result(game);
    return (practice_tally){.number = practice->tallies[0].number + 1,
                            .speed = (uint32_t)lround(game->song_speed * 10),
                            .good = result.good,
                            .ok = result.ok,
                            .bad = result.bad};
}

/* A pass with nothing played leaves no tally. Returns whether it was clean. */
static bool end_pass(game_state *game, bool complete) {
    game_practice *practice = &game->practice;
    const taiko_result result = joint_result(game);
    const bool played = result.good || result.ok || result.bad || result.roll_hits;
    const bool counts = practice->pass.under_way && played;
    practice->pass.under_way = false;
    if (!counts) {
        return false;
    }
    practice_tally tally = passes_tally(game);
    tally.clean = complete && !result.bad && !result.bombs;
    for (int i = PRACTICE_TALLIES - 1; i > 0; i--) {
        practice->tallies[i] = practice->tallies[i - 1];
    }
    practice->tallies[0] = tally;
    practice->tallied_at = game->now.at;
    timeline_forgive(&practice->timeline, practice->pass.from_us, game->now.song_us);
    return tally.clean;
}

static void calm_seats(game_state *game) {
    for (uint32_t i = 0; i < game->seat_count; i++) {
        game->seats[i].effects = (game_effects){0};
    }
}

void passes_stand_at(bachi_ctx *ctx, game_state *game, uint32_t bar) {
    const int64_t bar_us = game->practice.bars.starts_us[bar];
    end_pass(game, false);
    calm_seats(game);
    move_to(ctx, game, bar_us, bar_us);
    bachi.audio->song_seek(ctx, bar_us);
    if (game->song.course->section_count) {
        timeline_measure(&game->practice.timeline, game->seats[0].play);
    }
    seats_bind_drums(ctx, game);
    settings_store(ctx, game);
}

static void begin_pass(bachi_ctx *ctx, game_state *game, int64_t lead_us, int64_t from_us) {
    end_pass(game, false);
    calm_seats(game);
    timeline_age_misses(&game->practice.timeline);
    move_to(ctx, game, lead_us, from_us);
    schedule_sounds(ctx, game);
}

void practice_go_to_top(bachi_ctx *ctx, game_state *game) {
    const game_practice *practice = &game->practice;
    const int64_t from_us = top_us(practice);
    begin_pass(ctx, game,
               practice->settings.looping ? bars_lead_in_us(practice->bars, from_us)
                                          : game->start_us,
               from_us);
}

void practice_start(bachi_ctx *ctx, game_state *game) {
    game_practice *practice = &game->practice;
    settings_fit_loop(&practice->settings, practice->bars);
    practice_prepare(ctx);
    if (bachi.visit->continuity(ctx) != BACHI_RESTARTED) {
        practice_go_to_top(ctx, game);
        bachi.audio->song_seek(ctx, game->now.song_us);
    }
}

void practice_end_pass(bachi_ctx *ctx, game_state *game) {
    (void)ctx;
    end_pass(game, false);
}

void passes_play(game_frame *frame) {
    game_state *game = frame->game;
    const game_practice *practice = &game->practice;
    const uint32_t bar = passes_bar(game);
    int64_t from_us = practice->bars.starts_us[bar];
    if (from_us >= pass_end_us(practice) || bar == bars_at(practice->bars, top_us(practice))) {
        from_us = top_us(practice);
    }
    game->phase = GAME_PLAYING;
    begin_pass(frame->ctx, game, bars_lead_in_us(practice->bars, from_us), from_us);
    clock_run(frame, game->now);
}

void practice_recover(bachi_ctx *ctx, game_state *game) {
    game_practice *practice = &game->practice;
    practice->pass = (practice_pass){.from_us = top_us(practice), .under_way = true};
    recovery_find_pass(ctx, &practice->pass.from_us, &practice->settings.speed);
    game->now.song_us = bars_lead_in_us(practice->bars, practice->pass.from_us);
    place_seats(ctx, game, practice->pass.from_us, pass_end_us(practice));
    practice->pass.under_way = !recovery_was_paused(ctx);
    practice->menu = (practice_menu){.choice = PRACTICE_BAR, .adjusting = true};
}

void practice_follow_edit(bachi_ctx *ctx, game_state *game, const taiko_course *before) {
    game_practice *practice = &game->practice;
    practice_settings *settings = &practice->settings;
    const taiko_course *after = game->song.course;
    settings->loop_from_us = taiko_same_bar_us(before, after, settings->loop_from_us);
    settings->loop_to_us = taiko_same_bar_us(before, after, settings->loop_to_us - 1) + 1;
    settings_fit_loop(settings, practice->bars);
    settings_store(ctx, game);
    practice->pass.from_us = taiko_same_bar_us(before, after, practice->pass.from_us);
    practice->pass.misses_marked = 0;
    if (!practice->pass.under_way) {
        place_seats(ctx, game, place_us(game), bars_end_us(practice->bars));
    } else if (settings->looping || game->now.song_us < practice->pass.from_us) {
        place_seats(ctx, game, place_us(game), pass_end_us(practice));
    }
    note_pass(ctx, game);
    schedule_sounds(ctx, game);
}

static void mark_misses(game_state *game) {
    game_practice *practice = &game->practice;
    const uint32_t misses = joint_result(game).bad;
    if (misses > practice->pass.misses_marked) {
        const int64_t last_us = pass_end_us(practice) - 1;
        timeline_add_miss(&practice->timeline,
                          game->now.song_us < last_us ? game->now.song_us : last_us);
    }
    practice->pass.misses_marked = misses;
}

static void complete_pass(bachi_ctx *ctx, game_state *game) {
    game_practice *practice = &game->practice;
    practice_settings *settings = &practice->settings;
    const bool complete = !settings->looping || practice->pass.from_us <= settings->loop_from_us;
    if (end_pass(game, complete) && settings->speeds_up && settings->speed < PRACTICE_FASTEST) {
        settings->speed++;
        practice->sped_up_at = game->now.at;
        ui_sound(ctx, "speed_up");
    }
}

/* The lead-in takes over from B exactly, so that the beat goes on unbroken. */
static void repeat_loop(game_frame *frame, int64_t overrun_us) {
    game_state *game = frame->game;
    game_practice *practice = &game->practice;
    const int64_t from_us = practice->settings.loop_from_us;
    const int64_t lead_us = bars_lead_in_us(practice->bars, from_us);
    const bool same_sounds = practice->pass.from_us == from_us;
    complete_pass(frame->ctx, game);
    timeline_age_misses(&practice->timeline);
    move_to(frame->ctx, game, lead_us, from_us);
    for (uint32_t i = 0; i < game->seat_count; i++) {
        game->seats[i].effects.gogo_at = 0; /* its end at B is no cause for fireworks */
    }
    if (!same_sounds) {
        schedule_sounds(frame->ctx, game);
    }
    /* After a stall, the player still gets the lead-in. */
    overrun_us = overrun_us < 2 * LONGEST_OVERRUN_US ? overrun_us : 0;
    game->now.song_us += clock_song_us(game, overrun_us);
    clock_run(frame, (game_time){game->now.at - overrun_us, lead_us});
}

bool practice_advance(game_frame *frame) {
    game_state *game = frame->game;
    const int64_t over_at = seats_over_at(game);
    const game_practice *practice = &game->practice;
    mark_misses(game);
    if (practice->settings.looping) {
        const int64_t overrun_us =
            clock_real_us(game, game->now.song_us - practice->settings.loop_to_us);
        if (overrun_us >= (over_at ? 0 : LONGEST_OVERRUN_US)) {
            repeat_loop(frame, overrun_us);
        }
    } else if (over_at && !is_whole(game) && game->now.at - over_at >= REST_US &&
               game->now.song_us >= practice->pass.from_us) {
        complete_pass(frame->ctx, game);
        pause_play(frame->ctx, game);
        passes_stand_at(frame->ctx, game, bars_at(practice->bars, practice->pass.from_us));
        practice_open_menu(frame->ctx, game);
    }
    return game->phase == GAME_PLAYING && is_whole(game);
}
