/* The pictures of the host's own views, which are built in so that they need no skin. Frame thread
 * only. */
#ifndef HOST_ART_H
#define HOST_ART_H

#include "services/gfx/image.h"

#include <bachi/gfx.h>
#include <stdbool.h>

typedef enum art_piece {
    ART_PLATE,        /* for art_draw_plate */
    ART_BAR,          /* white and 10 high, to tint and stretch with a border of 5 */
    ART_ERROR_BADGE,  /* 32 x 32 */
    ART_NOTICE_BADGE, /* 32 x 32 */
    ART_NIGHT,        /* the whole frame */
    ART_BROKEN_DRUM,  /* 300 x 340 */
    ART_PIECES
} art_piece;

/* Has the piece painted, if this is the first time that it is wanted. */
const image *art_prepare(art_piece piece);
/* Draws nothing, and returns false, until the piece has been painted. */
bool art_draw(art_piece piece, bachi_sprite sprite);

/* A paper plate, from its top left corner. It is a plain rectangle until it has been painted. */
void art_draw_plate(float x, float y, float width, float height);

#endif
