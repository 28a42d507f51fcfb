#include "background.h"

#include "backdrop.h"

#include <bachi/ui/background.h>
#include <bachi/ui/services.h>
#include <math.h>
#include <string.h>

/* A gimmick tempo can pass thousands of beats in a frame; the script hears only the last few. */
enum { MAX_BEATS_PER_FRAME = 16 };

/* Empty if the skin leaves the choice to the song. */
static ui_name only_script(bachi_ctx *ctx) {
    return bachi.skin->has_element(ctx, "only_script")
               ? ui_format("%s", bachi.skin->element(ctx, "only_script")->text)
               : (ui_name){0};
}

static ui_name song_script(bachi_ctx *ctx, const game_song *song, const char *fallback) {
    const ui_name own = ui_background(ctx, song->chart, song->course->body, song->title);
    return *own.text ? own : ui_format("%s", fallback);
}

static int64_t whole_beat(taiko_pulse pulse) {
    return (int64_t)fmin(fmax(floor(pulse.beat), -1e15), 1e15);
}

void background_start(bachi_ctx *ctx, game_state *game) {
    game_background *background = &game->background;
    const taiko_pulse pulse = taiko_course_pulse(game->song.course, game->now.song_us);
    const uint32_t player =
        game->seat_count == 1 && !background->rehearsal.two_players ? game->seats[0].player : 0;
    const char *fallback = bachi.skin->element(ctx, "usual_script")->text;
    background->only_script = only_script(ctx);
    const ui_name script = *background->only_script.text ? background->only_script
                                                         : song_script(ctx, &game->song, fallback);

    bachi.scenes->close(ctx, background->scene);
    background->scene = bachi.scenes->open(
        ctx, script.text, fallback, BACHI_VALUES(BACHI_NUMBER(player), BACHI_NUMBER(pulse.bpm)));
    background->beat = whole_beat(taiko_course_pulse(game->song.course, game->now.song_us - 1));
}

void background_update(bachi_ctx *ctx, game_state *game) {
    game_background *background = &game->background;
    /* Under --dev, a saved layout may name another script. */
    if (strcmp(only_script(ctx).text, background->only_script.text) != 0) {
        background_start(ctx, game);
        background_brief(ctx, game);
    }
    const taiko_pulse pulse = taiko_course_pulse(game->song.course, game->now.song_us);
    bachi.scenes->call(
        ctx, background->scene, "update",
        BACHI_VALUES(BACHI_NUMBER((double)game->now.song_us / 1000), BACHI_NUMBER(pulse.bpm)));

    const int64_t beat = whole_beat(pulse);
    if (background->beat < beat - MAX_BEATS_PER_FRAME) {
        background->beat = beat - MAX_BEATS_PER_FRAME;
    }
    while (background->beat < beat) {
        background->beat++;
        for (uint32_t i = 0; i < game->seat_count; i++) {
            bachi.scenes->call(
                ctx, background->scene, "handle_beat",
                BACHI_VALUES(BACHI_NUMBER(game->seats[i].player), BACHI_NUMBER(background->beat)));
        }
    }
}

static void tell_change(bachi_ctx *ctx, const game_background *background, const game_seat *seat,
                        uint32_t player_number, taiko_event_kind kind, int32_t value) {
    static const char routes[][8] = {"normal", "expert", "master"};
    const game_rehearsal *fake = &background->rehearsal;
    const bachi_value player = BACHI_NUMBER(player_number);
    if (kind == TAIKO_EVENT_GAUGE) {
        const int32_t gauge = fake->fakes_gauge ? fake->gauge : value;
        bachi.scenes->tell(
            ctx, background->scene, "handle_gauge", player_number,
            BACHI_VALUES(player, BACHI_NUMBER((double)gauge / TAIKO_GAUGE_FULL),
                         BACHI_BOOLEAN(gauge >= taiko_play_status(seat->play).clear_line),
                         BACHI_BOOLEAN(gauge == TAIKO_GAUGE_FULL)));
    } else if (kind == TAIKO_EVENT_GOGO) {
        bachi.scenes->tell(
            ctx, background->scene, "handle_gogo", player_number,
            BACHI_VALUES(player, BACHI_BOOLEAN(fake->fakes_gogo ? fake->gogo : value)));
    } else {
        bachi.scenes->tell(ctx, background->scene, "handle_branch", player_number,
                           BACHI_VALUES(player, BACHI_STRING(routes[value])));
    }
}

void background_brief(bachi_ctx *ctx, const game_state *game) {
    const game_background *background = &game->background;
    const uint32_t players = background->rehearsal.two_players ? 2 : game->seat_count;
    for (uint32_t i = 0; i < players; i++) {
        const game_seat *seat = &game->seats[i % game->seat_count];
        const taiko_status status = taiko_play_status(seat->play);
        const uint32_t player = players == 2 ? i + 1 : seat->player;
        tell_change(ctx, background, seat, player, TAIKO_EVENT_GAUGE,
                    game->mode == GAME_PRACTICE ? 0 : status.gauge);
        tell_change(ctx, background, seat, player, TAIKO_EVENT_GOGO, status.gogo);
        if (status.route != TAIKO_ROUTE_NORMAL) {
            tell_change(ctx, background, seat, player, TAIKO_EVENT_ROUTE, (int32_t)status.route);
        }
    }
}

void background_follow_seek(bachi_ctx *ctx, game_state *game) {
    game_background *background = &game->background;
    background->beat = whole_beat(taiko_course_pulse(game->song.course, game->now.song_us - 1));
    background_brief(ctx, game);
    for (const game_seat *seat = game->seats; seat < game->seats + game->seat_count; seat++) {
        const taiko_status status = taiko_play_status(seat->play);
        if (status.route == TAIKO_ROUTE_NORMAL && taiko_play_course(seat->play)->section_count) {
            tell_change(ctx, background, seat, seat->player, TAIKO_EVENT_ROUTE, TAIKO_ROUTE_NORMAL);
        }
        bachi.scenes->tell(ctx, background->scene, "handle_combo", seat->player,
                           BACHI_VALUES(BACHI_NUMBER(seat->player), BACHI_NUMBER(status.combo)));
    }
}

void background_hear(bachi_ctx *ctx, const game_background *background, const game_seat *seat,
                     const taiko_event *event) {
    static const char judgements[][12] = {"handle_good", "handle_ok", "handle_bad"};
    const bachi_scenes *scenes = bachi.scenes;
    const bachi_scene scene = background->scene;
    const bachi_value player = BACHI_NUMBER(seat->player);

    if (event->kind == TAIKO_EVENT_JUDGEMENT) {
        scenes->call(ctx, scene, judgements[event->judgement], BACHI_VALUES(player));
    }
    switch (event->kind) {
    case TAIKO_EVENT_JUDGEMENT:
    case TAIKO_EVENT_BOMB:
        scenes->tell(ctx, scene, "handle_combo", seat->player,
                     BACHI_VALUES(player, BACHI_NUMBER(taiko_play_status(seat->play).combo)));
        break;
    case TAIKO_EVENT_ROLL_HIT:
        scenes->call(ctx, scene, "handle_drumroll", BACHI_VALUES(player));
        break;
    case TAIKO_EVENT_BALLOON_POP:
        scenes->call(ctx, scene, "handle_balloon", BACHI_VALUES(player));
        break;
    case TAIKO_EVENT_GAUGE:
    case TAIKO_EVENT_GOGO:
    case TAIKO_EVENT_ROUTE:
        tell_change(ctx, background, seat, seat->player, event->kind, event->count);
        break;
    default:
        break;
    }
}

static float dimming(bachi_ctx *ctx) {
    return (float)bachi.settings->number(ctx, "comfort.background_dim") / 100;
}

static void draw_script_back(bachi_ctx *ctx, const game_state *game) {
    /* A Dan's exams would cut through the dancers, so a dojo takes the place of their stage. */
    const bool indoors = game->mode == GAME_DAN;
    ui_push_clip(ctx, indoors ? "upper_room" : "lone_room");
    bachi.scenes->call(ctx, game->background.scene, "draw_back", NULL);
    ui_pop(ctx);
    if (indoors) {
        ui_picture(ctx, "dojo", NULL);
    }
}

void background_draw_back(bachi_ctx *ctx, const game_state *game) {
    if (backdrop_shows(ctx, game)) {
        backdrop_draw(ctx, &game->song);
    } else {
        draw_script_back(ctx, game);
    }
    ui_fill(ctx, "background_dim", UI_POSE(.fade = 1 - dimming(ctx)));
}

void background_draw_fore(bachi_ctx *ctx, const game_state *game) {
    if (!backdrop_shows(ctx, game)) {
        bachi.gfx->push(ctx,
                        &(bachi_transform){BACHI_SIZED(bachi_transform), .fade = dimming(ctx)});
        bachi.scenes->call(ctx, game->background.scene, "draw_fore", NULL);
        bachi.gfx->pop(ctx);
    }
}
