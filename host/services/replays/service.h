/* The calls of bachi_scores that deal in replay files. */
#ifndef HOST_REPLAYS_SERVICE_H
#define HOST_REPLAYS_SERVICE_H

#include <bachi/scores.h>
#include <glib.h>

/* A copy of `file` for the visit, or else of `error`. */
bachi_file replays_lend(bachi_ctx *ctx, GBytes *file, const char *error);

bachi_file replays_stored(bachi_ctx *ctx, int64_t id);
const char *replays_export_for(bachi_ctx *ctx, bachi_file replay);
bachi_file replays_chart_for(bachi_ctx *ctx, bachi_file replay, const char *replay_path);

#endif
