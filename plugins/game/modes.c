#include "modes.h"

#include "dan/dan.h"
#include "demo.h"
#include "editing/editing.h"
#include "practice/practice.h"
#include "replay/replay.h"
#include "seat.h"
#include "song.h"

static bool open_chart(bachi_ctx *ctx, game_state *game) {
    editing_watch(ctx, game);
    return dan_or_song_read(ctx, game) && seats_open(ctx, game);
}

static bool open_practice(bachi_ctx *ctx, game_state *game) {
    return practice_read_settings(ctx, &game->practice.settings) && open_chart(ctx, game);
}

/* A replay holds for one draft of a chart, so that chart is not followed as it is edited. */
static bool open_replay(bachi_ctx *ctx, game_state *game) {
    return replay_read(ctx, game) && seats_open(ctx, game) &&
           ((game->mode == GAME_RACE ? ghost_start(ctx, game) : watch_start(ctx, game)) ||
            song_fail(ctx, &game->song, SEATS_NO_MEMORY));
}

static const mode_hooks modes[] = {
    [GAME_NORMAL] = {.open = open_chart},
    [GAME_PRACTICE] = {.open = open_practice,
                       .start = practice_start,
                       .recover = practice_recover,
                       .advance = practice_advance,
                       .before_restart = practice_end_pass,
                       .after_restart = practice_go_to_top,
                       .open_menu = practice_open_menu,
                       .press_in_menu = practice_press,
                       .draw_controls = practice_draw,
                       .report = practice_report},
    [GAME_DEMO] = {.open = open_chart,
                   .advance = demo_advance,
                   .update = demo_update,
                   .press = demo_press},
    [GAME_DAN] = {.open = open_chart,
                  .advance = dan_advance,
                  .update = dan_update,
                  .before_restart = dan_restart,
                  .report = dan_report},
    [GAME_REPLAY] = {.open = open_replay,
                     .press = watch_press,
                     .draw_controls = watch_draw,
                     .report = watch_report},
    [GAME_RACE] = {.open = open_replay,
                   .update = ghost_update,
                   .draw_under_lanes = ghost_draw,
                   .report = ghost_report},
};

const mode_hooks *mode_of(const game_state *game) {
    return &modes[game->mode];
}
