/* The hits of a perfect player, known before the song starts. */
#ifndef BACHI_TAIKO_AUTO_H
#define BACHI_TAIKO_AUTO_H

#include <bachi/taiko/play.h>

typedef struct taiko_hit {
    int64_t time_us;
    taiko_pad pad;
    bool second_hand; /* the other hand of the hit before it, at the same time: play one sound */
    bool on_kusudama; /* leave it out if a partner has popped that already */
} taiko_hit;

typedef struct taiko_hits {
    const taiko_hit *items; /* sorted by time */
    uint32_t count;
} taiko_hits;

/* Lists the hits to give, in order, to a play with the same course and options. They follow the
 * route that they earn, and suit a `song_speed` of 1. Returns false if the arena runs out. */
bool taiko_auto_hits(taiko_arena arena, const taiko_course *course, const taiko_options *options,
                     taiko_hits *hits);

#endif
