/* A play with its hits, as the score file keeps it, and the replay that follows from it. */
#ifndef HOST_SCORES_STORED_H
#define HOST_SCORES_STORED_H

#include <bachi/scores.h>
#include <bachi/taiko/replay.h>
#include <glib.h>

/* A row of `hits`: see docs/formats.md. */
typedef struct stored_hits {
    GBytes *data;
    GBytes *replay; /* empty if `data` says it all; NULL in a row from version 1 */
} stored_hits;

void stored_hits_clear(stored_hits *hits);

/* Takes a seat's hits from the visit's log, and returns the play's replay file. Frame thread. */
GBytes *stored_hits_take(bachi_ctx *ctx, uint32_t seat, const bachi_play *play, stored_hits *hits);

/* The replay file of a play on the disk. The player's name comes from the roster. Any thread. */
GBytes *stored_replay(int64_t id, GError **error);

#endif
