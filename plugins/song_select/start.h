/* From a confirmed course to the game: the voice clip, the transition and the credit. */
#ifndef SELECT_START_H
#define SELECT_START_H

#include "state.h"
#include <bachi/scores.h>

/* Settles the seat on its highlighted course, unless there is no credit to play it with. */
void start_confirm(bachi_ctx *ctx, select_state *select, select_seat *seat);
/* Lets time pass up to `now_at`. */
void start_advance(bachi_ctx *ctx, select_state *select);
/* Once every seat has confirmed, cuts the voice clip or the transition short. */
void start_hurry(bachi_ctx *ctx, select_state *select);

/* From the board of stored plays, straight to the game. Watching is free. */
void start_watching(bachi_ctx *ctx, select_state *select, const bachi_play *play);
void start_racing(bachi_ctx *ctx, select_state *select, const bachi_play *ghost);

/* Starts loading the screen that will play the song, and the song's background. */
void start_load_ahead(bachi_ctx *ctx, const bachi_item *song);

#endif
