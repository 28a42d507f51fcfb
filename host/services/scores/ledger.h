/* The records that follow from the stored plays, and which of the archive's plays each key has.
 * Any thread. */
#ifndef HOST_SCORES_LEDGER_H
#define HOST_SCORES_LEDGER_H

#include <bachi/scores.h>

/* Whether each field that is one of a set, such as the crown, holds a value from it. */
bool ledger_accepts(const bachi_play *play);

/* These two take a play whose text is interned. One from the score file, on the keeper's thread. */
void ledger_add_stored(const bachi_play *play);
/* One that has just ended. Returns a copy; it and those below last for good. */
const bachi_play *ledger_add(const bachi_play *play);

/* As in bachi_scores. */
const bachi_play *ledger_best(bachi_record_key key);
uint32_t ledger_play_count(bachi_record_key key);
const bachi_play *ledger_play_at(bachi_record_key key, uint32_t index);

#endif
