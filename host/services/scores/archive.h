/* Every play that the ledger has met, by its place in that order. Most lie in a nameless scratch
 * file, and are brought back when asked for. The score file cannot serve for that, as a reader of
 * it waits while any program saves. Any thread. */
#ifndef HOST_SCORES_ARCHIVE_H
#define HOST_SCORES_ARCHIVE_H

#include <bachi/scores.h>

/* The play's text must be interned. Returns its place, from 0. It touches no file. */
uint32_t archive_add(const bachi_play *play);
/* Moves plays out of memory once there are many; on a full disk they stay. One thread only. */
void archive_put_away(void);

/* These give a copy that lasts for good, or NULL if the disk has failed. Only the first call for a
 * play may read the file. */
const bachi_play *archive_at(uint32_t place);
/* NULL if no play has the id. */
const bachi_play *archive_find(int64_t id);

/* Gives one of those copies its id, once the score file has chosen it. */
void archive_number(const bachi_play *kept, int64_t id);

#endif
