/* The skin's Lua background: chooses the script, and tells it how the play is going. */
#ifndef GAME_BACKGROUND_H
#define GAME_BACKGROUND_H

#include "state.h"

/* Makes a new instance, in place of any that is running. */
void background_start(bachi_ctx *ctx, game_state *game);

/* Tells the script how the play stands, when it has not followed it from the start. */
void background_brief(bachi_ctx *ctx, const game_state *game);

/* Tells the script all that a jump in the song may have changed. */
void background_follow_seek(bachi_ctx *ctx, game_state *game);

/* Once a frame, after that frame's events. */
void background_update(bachi_ctx *ctx, game_state *game);

void background_hear(bachi_ctx *ctx, const game_background *background, const game_seat *seat,
                     const taiko_event *event);

/* The script's scenery, or the chart's picture in its place, dimmed as the player has set. */
void background_draw_back(bachi_ctx *ctx, const game_state *game);
void background_draw_fore(bachi_ctx *ctx, const game_state *game);

#endif
