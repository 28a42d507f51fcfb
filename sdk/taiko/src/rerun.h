/* What the files that play a replay again share. */
#ifndef TAIKO_RERUN_H
#define TAIKO_RERUN_H

#include "support.h"

#include <bachi/taiko/replay.h>

/* rerun.c */
bool rerun_has_kusudama(const taiko_course *course);
/* Plays it through from the start. */
bool rerun_reproduces(taiko_rerun *rerun);

/* rerun_partner.c: for a play that was stored without saying who shared its kusudama, looks for the
 * company that gives its result, and leaves the rerun with that, or else alone. It comes with any
 * partner's hits in no order beside the player's. False if the arena runs out. */
bool rerun_recover_partner(taiko_rerun *rerun, taiko_arena arena, const taiko_song *song);

#endif
