/* The entries of bachi_scores that are for Dan courses. */
#ifndef HOST_SCORES_DAN_H
#define HOST_SCORES_DAN_H

#include <bachi/scores.h>

void scores_save_dan(bachi_ctx *ctx, const bachi_dan_play *given);
const bachi_dan_finish *scores_dan_finish(bachi_ctx *ctx);
bachi_dan_record scores_dan_record(bachi_ctx *ctx, uint32_t profile, uint64_t dan);

#endif
