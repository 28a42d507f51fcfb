/* What each mode adds to the usual play. A NULL hook adds nothing, or leaves the usual way.
 * Differences of one line, such as having no gauge, test `game->mode` where they apply. */
#ifndef GAME_MODES_H
#define GAME_MODES_H

#include "clock.h"

typedef struct mode_hooks {
    /* Reads the song and gives the seats their plays; never NULL. False if the visit has failed.
     * A chart that turns out to be a Dan course changes the mode. */
    bool (*open)(bachi_ctx *ctx, game_state *game);
    /* Once the audio and the view are ready. */
    void (*start)(bachi_ctx *ctx, game_state *game);
    /* After a hot reload that lost the state, before the logged hits are given again. */
    void (*recover)(bachi_ctx *ctx, game_state *game);

    /* In play, after the seats have advanced. Returns whether the last note now ends the play. */
    bool (*advance)(game_frame *frame);
    /* Once a frame. */
    void (*update)(bachi_ctx *ctx, game_state *game);
    /* A restart calls these before and after it resets the seats. */
    void (*before_restart)(bachi_ctx *ctx, game_state *game);
    void (*after_restart)(bachi_ctx *ctx, game_state *game);

    /* For a mode that nobody drums in: takes every press, in every phase. */
    game_request (*press)(game_frame *frame, const bachi_event *event);
    /* These two stand in for the pause menu. */
    void (*open_menu)(bachi_ctx *ctx, game_state *game);
    game_request (*press_in_menu)(game_frame *frame, const bachi_event *event);

    void (*draw_under_lanes)(bachi_ctx *ctx, const game_state *game, int64_t shown_us);
    /* Over everything, in place of the pause menu. */
    void (*draw_controls)(bachi_ctx *ctx, const game_state *game);
    void (*report)(bachi_ctx *ctx, const game_state *game);
} mode_hooks;

/* It points into the plugin, so never keep it in the state. */
const mode_hooks *mode_of(const game_state *game);

#endif
