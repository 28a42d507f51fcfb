/* What the handed-in plays' hits say about timing, found by playing them again. */
#ifndef RESULT_ANALYSIS_H
#define RESULT_ANALYSIS_H

#include <bachi/players.h>
#include <bachi/taiko/timing.h>

typedef struct seat_analysis {
    bool measured; /* not for auto, practice, a watched replay or a changed chart */
    bool branches;
    taiko_side side; /* of the body that was played */
    taiko_timing timing;
} seat_analysis;

typedef struct result_analysis {
    bool has_song; /* false, with nothing else set, if the chart can no longer be read */
    uint64_t song; /* taiko_sync_key() */
    seat_analysis seats[BACHI_SEATS];
    uint32_t seat_count;
    /* What would centre everybody's hits, with the song's offset as it was in play. */
    bool is_steady;
    int32_t bias_ms, played_offset_ms;
} result_analysis;

/* Only for `enter`. */
void analysis_make(bachi_ctx *ctx, result_analysis *analysis, uint32_t seat_count);

/* Adds "timing" to the report. */
void analysis_report(bachi_ctx *ctx, const result_analysis *analysis);

#endif
