/* The one thread that touches the score file. It writes in order what the frame thread hands it,
 * and brings in what another copy of the game has written.
 *
 * A change applies to the roster at once. What it cannot write it keeps,
 * and tries again with the next write and at exit. In virtual time these calls wait for it. */
#ifndef HOST_SCORES_KEEPER_H
#define HOST_SCORES_KEEPER_H

#include "services/scores/roster.h"
#include "services/scores/stored.h"

#include <bachi/scores.h>

/* Interns the change's text, and returns a ticket. */
uint64_t keeper_change(change made);
/* Takes `hits`, and returns a ticket. `play` is from ledger_add(). */
uint64_t keeper_save(const bachi_play *play, stored_hits hits);
/* BACHI_SAVING, BACHI_SAVED or BACHI_SAVE_FAILED. */
uint32_t keeper_status(uint64_t ticket);

#endif
