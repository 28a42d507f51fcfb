/* Under --dev: reloads the chart each time that it is saved, and shows what is wrong with it. */
#ifndef GAME_EDITING_H
#define GAME_EDITING_H

#include "../state.h"

/* Call before the chart is read, and editing_start() once it has been. */
void editing_watch(bachi_ctx *ctx, game_state *game);
void editing_start(bachi_ctx *ctx, game_state *game);

/* Once a frame, after the rules have caught up. Returns true if the seats have new plays; the song
 * clock may then have been set too. */
bool editing_update(bachi_ctx *ctx, game_state *game);

void editing_draw(bachi_ctx *ctx, const game_state *game);
/* Whether the board of warnings is up, at the foot of the screen. */
bool editing_shows_board(const game_editing *editing);
void editing_report(bachi_ctx *ctx, const game_editing *editing);

#endif
