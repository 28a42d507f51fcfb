/* The part of the play screen's state that follows the chart's file under --dev. */
#ifndef GAME_EDITING_STATE_H
#define GAME_EDITING_STATE_H

#include <bachi/files.h>
#include <bachi/taiko/check.h>

/* All that the visit acquired between two of its memory marks. */
typedef struct game_memory {
    uint64_t from_mark, to_mark;
} game_memory;

typedef struct game_editing {
    bachi_watch watch; /* zero unless the chart is followed */
    uint32_t reloads;
    bool edited; /* the chart has changed under this visit */
    int64_t saved_at;
    /* These two are of the latest save, and the rest of the latest that could be played. */
    taiko_findings findings;
    taiko_error refusal; /* empty if it could be played */
    game_memory findings_memory, chart_memory;
    const char *audio; /* NULL for silence */
} game_editing;

#endif
