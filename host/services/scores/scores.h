/* The player's plays, records, favourites and recent songs, for the rest of the host.
 *
 * The queries are for any thread, and answer from memory. Until scores_start() they find nothing.
 */
#ifndef HOST_SCORES_H
#define HOST_SCORES_H

#include <bachi/scores.h>
#include <glib.h>

/* Opens the score file in paths.data, with profiles too. Without this call, as when a plugin is
 * only being checked, both services work and keep nothing. */
void scores_start(void);
/* Waits until all that was written is on the disk. */
void scores_stop(void);

/* Changes whenever the answer to a query below may have. */
uint32_t scores_revision(void);

bachi_record scores_record(bachi_record_key key);

/* These two give uint64_t song keys, newest first. The caller unrefs the array. */
GArray *scores_favourites(uint32_t profile);
GArray *scores_recents(uint32_t profile);

typedef struct scores_clear {
    uint64_t course;     /* taiko_course_hash() */
    uint32_t difficulty; /* taiko_difficulty */
    uint32_t level;      /* stars */
} scores_clear;

/* The courses that the profile cleared last, by either scoring method: newest first, each once,
 * and at most `limit`. Returns how many it wrote. */
size_t scores_recent_clears(uint32_t profile, scores_clear *clears, size_t limit);

#endif
