/* The bubble in which the mascot speaks a lyric, with the note that he means and how to hit it. */
#ifndef GAME_SPEECH_H
#define GAME_SPEECH_H

#include "caption.h"

/* The element in which a caption's words are set. */
const char *speech_words_element(const game_caption *caption);
/* Has the names of the keys rasterised, for the captions that show a note. */
void speech_prepare_keys(bachi_ctx *ctx, const game_state *game);

/* `age_us` is how long the caption has been on show. */
void speech_draw(bachi_ctx *ctx, const game_state *game, const game_caption *caption,
                 int64_t age_us);

#endif
