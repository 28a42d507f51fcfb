/* Two plays on one clock. They are apart in all but this: a kusudama that both have at the same
 * time is one ball, which takes both counts, from either player, and pops for both. */
#ifndef BACHI_TAIKO_DUET_H
#define BACHI_TAIKO_DUET_H

#include <bachi/taiko/play.h>

/* Made for a call or two, and never stored. A lone player leaves the second play NULL. */
typedef struct taiko_duet {
    taiko_play *plays[2];
    taiko_listener listeners[2]; /* either may be zeroed */
} taiko_duet;

/* As taiko_play_advance, for both. */
void taiko_duet_advance(const taiko_duet *duet, int64_t time_us);

/* As taiko_play_hit, by player 0 or 1. Give the hits of both in one order of time. */
void taiko_duet_hit(const taiko_duet *duet, uint32_t player, int64_t time_us, taiko_pad pad);

/* Auto gives a hit that is `on_kusudama` only while this holds. */
static inline bool taiko_has_live_kusudama(const taiko_play *play) {
    const int32_t live = taiko_play_status(play).live_note;
    return live >= 0 && taiko_play_note(play, live).kind == TAIKO_NOTE_KUSUDAMA;
}

#endif
