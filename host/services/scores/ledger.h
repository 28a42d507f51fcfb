/* Every stored play, in memory, and the records that follow from them. Any thread. */
#ifndef HOST_SCORES_LEDGER_H
#define HOST_SCORES_LEDGER_H

#include <bachi/scores.h>

/* Whether each field that is one of a set, such as the crown, holds a value from it. */
bool ledger_accepts(const bachi_play *play);

/* The play's text must be interned. Returns a copy; it and those below last for good. */
const bachi_play *ledger_add(const bachi_play *play);

/* Gives one of those copies its id, once the file has chosen it. */
void ledger_number(const bachi_play *kept, int64_t id);

/* As in bachi_scores. */
const bachi_play *ledger_best(bachi_record_key key);
uint32_t ledger_play_count(bachi_record_key key);
const bachi_play *ledger_play_at(bachi_record_key key, uint32_t index);
const bachi_play *ledger_find(int64_t id);

#endif
