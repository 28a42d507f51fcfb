/* The bubble in which the mascot speaks a lyric, with the note that he means and how to hit it. */
#ifndef GAME_SPEECH_H
#define GAME_SPEECH_H

#include "caption.h"

/* For `draw`: has the text of a caption that is still to come rasterised. */
void speech_expect(bachi_ctx *ctx, const game_state *game, const game_caption *caption);

/* `age_us` is how long the caption has been on show. */
void speech_draw(bachi_ctx *ctx, const game_state *game, const game_caption *caption,
                 int64_t age_us);

#endif
