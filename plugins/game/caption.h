/* A lyric as it is to be shown, once its {marks} are obeyed. docs/charts.md lists them. */
#ifndef GAME_CAPTION_H
#define GAME_CAPTION_H

#include "state.h"

typedef struct game_caption {
    bool spoken;          /* by the mascot */
    taiko_note_kind note; /* the one that he shows, if `shows_note` */
    bool shows_note;
    char text[2 * TAIKO_MAX_LYRIC_BYTES]; /* in the player's language, with their keys named */
} game_caption;

game_caption caption_of(bachi_ctx *ctx, const game_state *game, const char *lyric);

#endif
