/* Draws a seat from the skin's layout. It reads the state and changes nothing. */
#ifndef GAME_VIEW_H
#define GAME_VIEW_H

#include "../state.h"
#include <bachi/ui/ease.h>
#include <bachi/ui/element.h>
#include <bachi/ui/services.h>

/* Asks for all the text that the play can show. Only for `enter`. */
void view_prepare(bachi_ctx *ctx, const game_state *game);

void view_draw_title(bachi_ctx *ctx, const game_song *song);

/* Says that this is a practice or a demonstration. */
void view_draw_mode(bachi_ctx *ctx, const game_state *game);

/* One for each seat, or two for the developer's key. */
uint32_t view_lanes(const game_state *game);

/* `shown` is the time that the lane shows, which a count-in holds behind the song clock. */
void view_draw_lane(bachi_ctx *ctx, const game_state *game, uint32_t lane, game_time shown);

#endif
