#include "seat.h"

#include "background.h"
#include "clock.h"
#include "dan/dan.h"
#include "effects.h"
#include "mascots.h"
#include "practice/practice.h"
#include "recovery.h"
#include "song.h"
#include <bachi/taiko/duet.h>
#include <bachi/taiko/seek.h>
#include <bachi/ui/element.h>
#include <bachi/ui/services.h>
#include <bachi/ui/sound.h>
#include <bachi/ui/taiko.h>

/* Time to find the keys, however soon the music starts. */
enum { MIN_LEAD_IN_US = 1000000 };

static const taiko_pad zone_pads[BACHI_ZONES] = {
    [BACHI_LEFT_KA] = TAIKO_LEFT_KA,
    [BACHI_LEFT_DON] = TAIKO_LEFT_DON,
    [BACHI_RIGHT_DON] = TAIKO_RIGHT_DON,
    [BACHI_RIGHT_KA] = TAIKO_RIGHT_KA,
};

const taiko_lane *seat_create_lane(bachi_ctx *ctx, const taiko_play *play) {
    const bachi_element *reach = bachi.skin->element(ctx, "note_reach");
    return taiko_lane_create(ui_arena(ctx), play, reach->x, reach->x + reach->width);
}

bool seat_take(bachi_ctx *ctx, game_seat *seat, taiko_play *play, const game_options *options) {
    const taiko_arena arena = ui_arena(ctx);
    seat->automatic = options->automatic;
    if (!bachi.settings->number(ctx, "comfort.mute_drums")) {
        seat->don = bachi.skin->sound(ctx, ui_format("drums/%s/don", options->drum_sound).text);
        seat->ka = bachi.skin->sound(ctx, ui_format("drums/%s/ka", options->drum_sound).text);
    }
    seat->play = play;
    if (!seat->play) {
        return false;
    }
    seat->lane = seat_create_lane(ctx, play);
    const taiko_options rules = taiko_play_options(play);
    return seat->lane &&
           (!seat->automatic || seat->replayed ||
            taiko_auto_hits(arena, taiko_play_course(play), &rules, &seat->auto_hits));
}

bool seats_create_plays(bachi_ctx *ctx, game_state *game) {
    for (uint32_t i = 0; i < game->seat_count; i++) {
        game_seat *seat = &game->seats[i];
        const bachi_seat taken = bachi.players->seat(ctx, i);
        seat->player = 1 + (game->seat_count == 1 ? taken.side : i);
        seat->drum = taken.drum;
        game_options options;
        if (!options_read(ctx, i, &options)) {
            return false;
        }
        seat->replayed = game->mode == GAME_REPLAY;
        options.automatic |= game->mode == GAME_DEMO || seat->replayed;
        if (seat->replayed) {
            return seat_take(ctx, seat, game->replay.rerun->play, &options);
        }
        options.rules.without_lives = game->mode == GAME_PRACTICE;
        const taiko_course *course = i ? game->song.second_course : game->song.course;
        if (game->mode == GAME_DAN
                ? !dan_create_plays(ctx, game, &options)
                : !seat_take(ctx, seat, taiko_play_create(ui_arena(ctx), course, &options.rules),
                             &options)) {
            return false;
        }
    }
    return game->mode != GAME_PRACTICE || practice_fit(ctx, game);
}

bool seats_open(bachi_ctx *ctx, game_state *game) {
    return seats_create_plays(ctx, game) || song_fail(ctx, &game->song, SEATS_NO_MEMORY);
}

int64_t seats_start_us(const game_state *game) {
    int64_t start_us = -MIN_LEAD_IN_US;
    for (uint32_t i = 0; i < game->seat_count; i++) {
        const int64_t needed_us = taiko_lane_start_us(game->seats[i].lane);
        start_us = needed_us < start_us ? needed_us : start_us;
    }
    return (start_us - 999) / 1000 * 1000 - (game->mode == GAME_DAN ? DAN_INTERLUDE_US : 0);
}

int64_t seats_over_at(const game_state *game) {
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

bool seats_are_played_by_hand(const game_state *game) {
    for (uint32_t i = 0; i < game->seat_count; i++) {
        if (!game->seats[i].automatic) {
            return true;
        }
    }
    return false;
}

game_seat *seat_of_drum(game_state *game, uint32_t drum) {
    return &game->seats[game->seat_count == 2 && game->seats[1].drum == drum];
}

static bachi_sound pad_sound(const game_seat *seat, taiko_pad pad) {
    return taiko_pad_is_ka(pad) ? seat->ka : seat->don;
}

static float drum_volume(const game_seat *seat) {
    return (float)taiko_play_course(seat->play)->body->headers.drum_gain;
}

void seats_bind_drums(bachi_ctx *ctx, game_state *game) {
    for (uint32_t drum = 0; drum < BACHI_DRUMS; drum++) {
        const game_seat *seat = seat_of_drum(game, drum);
        for (uint32_t zone = 0; zone < BACHI_ZONES; zone++) {
            const bachi_sound sound =
                seat->automatic ? (bachi_sound){0} : pad_sound(seat, zone_pads[zone]);
            bachi.audio->bind(ctx, drum, zone, sound, drum_volume(seat));
        }
    }
}

/* A partner may pop a kusudama first, so auto's hits on it are not known beforehand. */
static bool is_in_doubt(const game_state *game, const taiko_hit *hit) {
    return hit->on_kusudama && game->seat_count == 2;
}

static void schedule_replay(bachi_ctx *ctx, const game_seat *seat, taiko_replay_hits hits) {
    for (const taiko_replay_hit *hit = hits.items; hit < hits.items + hits.count; hit++) {
        if (!hit->by_partner) {
            bachi.audio->schedule(ctx, pad_sound(seat, hit->pad), hit->time_us, drum_volume(seat));
        }
    }
}

void seats_schedule_hits(bachi_ctx *ctx, const game_state *game) {
    if (game->mode == GAME_REPLAY) {
        schedule_replay(ctx, game->seats, game->replay.rerun->hits);
    }
    for (const game_seat *seat = game->seats; seat < game->seats + game->seat_count; seat++) {
        /* A practice has taken away the notes before its pass. */
        const uint32_t first = game->mode == GAME_PRACTICE ? seat->next_auto_hit : 0;
        for (uint32_t i = first; i < seat->auto_hits.count; i++) {
            const taiko_hit *hit = &seat->auto_hits.items[i];
            if (!hit->second_hand && !is_in_doubt(game, hit)) {
                bachi.audio->schedule(ctx, pad_sound(seat, hit->pad), hit->time_us,
                                      drum_volume(seat));
            }
        }
    }
}

void seat_reset(game_seat *seat) {
    taiko_play_reset(seat->play);
    seat->next_auto_hit = 0;
    seat->effects = (game_effects){0};
    seat->finished_at = 0;
}

void seat_seek(game_seat *seat, game_time time, const taiko_play *guide) {
    if (seat->automatic) {
        seat->next_auto_hit = taiko_auto_seek(seat->play, time.song_us, seat->auto_hits);
    } else {
        taiko_play_seek(seat->play, time.song_us, guide);
    }
    seat->finished_at = taiko_play_status(seat->play).finished ? time.at : 0;
}

/* Those who hear the rules during one call. */
typedef struct audience {
    bachi_ctx *ctx;
    game_seat *seat;
    const game_state *game;
    game_time time;
} audience;

/* Animations start when their cause happened, so they look the same at any frame rate. */
static int64_t moment_of(const game_state *game, game_time time, int64_t song_us) {
    return time.at - clock_real_us(game, time.song_us - song_us);
}

static void hear(void *owner, const taiko_event *event) {
    const audience *all = owner;
    const int64_t at = moment_of(all->game, all->time, event->time_us);
    if (event->kind == TAIKO_EVENT_GAUGE && all->game->mode == GAME_PRACTICE) {
        return;
    }
    if (event->kind == TAIKO_EVENT_FINISHED) {
        /* A course with no notes is over before the song starts. */
        all->seat->finished_at = at > GAME_FIRST_MOMENT ? at : GAME_FIRST_MOMENT;
    }
    /* For one seat only, or the two would sound as one twice as loud. */
    if (event->kind == TAIKO_EVENT_GOGO && event->count && all->seat == all->game->seats) {
        ui_sound(all->ctx, "gogo");
    }
    effects_hear(all->ctx, all->seat, event, at);
    mascot_hear(all->ctx, all->seat, event);
    background_hear(all->ctx, &all->game->background, all->seat, event);
}

void seat_light(game_seat *seat, uint32_t zone, int64_t at) {
    if (!seat->automatic) {
        seat->effects.struck_at[zone_pads[zone]] = at;
    }
}

/* The seats' plays. With NULL `audiences`, nobody hears them. */
static taiko_duet duet_of(bachi_ctx *ctx, game_state *game, game_time time,
                          audience audiences[GAME_MAX_SEATS]) {
    taiko_duet duet = {0};
    for (uint32_t i = 0; i < game->seat_count; i++) {
        duet.plays[i] = game->seats[i].play;
        if (audiences) {
            audiences[i] = (audience){ctx, &game->seats[i], game, time};
            duet.listeners[i] = (taiko_listener){hear, &audiences[i]};
        }
    }
    return duet;
}

/* A hit in a count-in is judged against what the pause has left, so its replay must be too. */
static void log_hit(bachi_ctx *ctx, const taiko_duet *duet, uint32_t index, uint32_t action,
                    int64_t song_us) {
    const int64_t late_us = taiko_play_clock_us(duet->plays[index]) - song_us;
    bachi.input->log(ctx, &(bachi_event){.song_us = song_us,
                                         .action = action,
                                         .drum = index,
                                         .character = late_us > 0 ? (uint32_t)late_us : 0});
}

static uint32_t zone_of(taiko_pad pad) {
    uint32_t zone = 0;
    while (zone < BACHI_RIGHT_KA && zone_pads[zone] != pad) {
        zone++;
    }
    return zone;
}

void seat_judge(bachi_ctx *ctx, game_state *game, const game_seat *seat, uint32_t zone,
                game_time time) {
    if (seat->automatic) {
        return;
    }
    const uint32_t index = (uint32_t)(seat - game->seats);
    audience audiences[GAME_MAX_SEATS];
    const taiko_duet duet = duet_of(ctx, game, time, audiences);
    log_hit(ctx, &duet, index, zone, time.song_us);
    taiko_duet_hit(&duet, index, time.song_us, zone_pads[zone]);
}

static int64_t next_auto_us(const game_seat *seat) {
    return seat->next_auto_hit < seat->auto_hits.count
               ? seat->auto_hits.items[seat->next_auto_hit].time_us
               : INT64_MAX;
}

static void strike_by_auto(bachi_ctx *ctx, game_state *game, const taiko_duet *duet,
                           uint32_t index) {
    game_seat *seat = &game->seats[index];
    const taiko_hit *hit = &seat->auto_hits.items[seat->next_auto_hit++];
    if (is_in_doubt(game, hit)) {
        taiko_duet_advance(duet, hit->time_us);
        if (!taiko_has_live_kusudama(seat->play)) {
            return;
        }
        if (duet->listeners[index].hear) {
            bachi.audio->play(ctx, pad_sound(seat, hit->pad), drum_volume(seat));
        }
    }
    seat->effects.struck_at[hit->pad] = moment_of(game, game->now, hit->time_us);
    if (game->seat_count == 2 && duet->listeners[index].hear) {
        log_hit(ctx, duet, index, BACHI_LOGGED_AUTO | zone_of(hit->pad), hit->time_us);
    }
    taiko_duet_hit(duet, index, hit->time_us, hit->pad);
}

static void follow_replay(game_state *game, const taiko_listener *listener, int64_t song_us) {
    taiko_rerun *rerun = game->replay.rerun;
    const uint32_t first = rerun->next_hit;
    taiko_rerun_advance(rerun, song_us, listener->hear ? listener : NULL);
    for (uint32_t i = first; listener->hear && i < rerun->next_hit; i++) {
        const taiko_replay_hit *hit = &rerun->hits.items[i];
        if (!hit->by_partner) {
            game->seats[0].effects.struck_at[hit->pad] = moment_of(game, game->now, hit->time_us);
        }
    }
}

static void advance(bachi_ctx *ctx, game_state *game, const taiko_duet *duet, int64_t song_us) {
    if (game->mode == GAME_REPLAY) {
        follow_replay(game, &duet->listeners[0], song_us);
        return;
    }
    for (;;) {
        const uint32_t first = next_auto_us(&game->seats[1]) < next_auto_us(&game->seats[0]);
        if (next_auto_us(&game->seats[first]) > song_us) {
            break;
        }
        strike_by_auto(ctx, game, duet, first);
    }
    taiko_duet_advance(duet, song_us);
}

void seats_advance(bachi_ctx *ctx, game_state *game) {
    audience audiences[GAME_MAX_SEATS];
    const taiko_duet duet = duet_of(ctx, game, game->now, audiences);
    advance(ctx, game, &duet, game->now.song_us);
}

void seats_catch_up(bachi_ctx *ctx, game_state *game) {
    taiko_duet duet = duet_of(ctx, game, game->now, NULL);
    const bachi_event *hit = NULL;
    for (uint32_t i = 0; (hit = bachi.input->logged(ctx, i)); i++) {
        if (hit->action < BACHI_ZONES) {
            advance(ctx, game, &duet, hit->song_us + hit->character);
            taiko_duet_hit(&duet, hit->drum, hit->song_us, zone_pads[hit->action]);
        } else if (hit->action == RECOVERY_EDIT) {
            game_seat *seat = &game->seats[hit->drum];
            seat_seek(seat, (game_time){game->now.at, hit->song_us}, seat->play);
            game->editing.edited = true;
        } else if (hit->action == RECOVERY_NEXT_SONG) {
            advance(ctx, game, &duet, dan_leave_us(game));
            dan_next_song(game);
            duet = duet_of(ctx, game, game->now, NULL);
        }
    }
    advance(ctx, game, &duet, game->now.song_us);
    for (uint32_t i = 0; i < game->seat_count; i++) {
        if (taiko_play_status(game->seats[i].play).finished) {
            game->seats[i].finished_at = game->now.at;
        }
    }
}
