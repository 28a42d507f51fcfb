/* A chart's BGIMAGE, which takes the place of the skin's background from BGOFFSET on. */
#ifndef GAME_BACKDROP_H
#define GAME_BACKDROP_H

#include "state.h"

/* Finds the file, which waits for the disk, and starts to load it. A missing one gives a warning.
 */
void backdrop_load(bachi_ctx *ctx, game_song *song);

/* Whether there is a picture that has loaded and is due. */
bool backdrop_shows(bachi_ctx *ctx, const game_state *game);

/* Only while it shows. */
void backdrop_draw(bachi_ctx *ctx, const game_song *song);

#endif
