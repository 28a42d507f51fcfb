/* Version 1 of the score file kept each player's hits apart, and none of auto's. */
#include "rerun.h"

#include <bachi/taiko/auto.h>
#include <bachi/taiko/duet.h>

static uint32_t next_by(taiko_replay_hits hits, uint32_t from, bool partner) {
    while (from < hits.count && hits.items[from].by_partner != partner)
        from++;
    return from;
}

/* Merges the player's hits in `own` with the partner's in `other`. */
static bool interleave(taiko_rerun *rerun, taiko_arena arena, taiko_replay_hits own,
                       taiko_replay_hits other, bool partner_wins_ties) {
    taiko_replay_hit *items = taiko_allocate(arena, own.count + other.count, sizeof *items);
    uint32_t count = 0, mine = next_by(own, 0, false), theirs = next_by(other, 0, true);
    while (items && (mine < own.count || theirs < other.count)) {
        if (theirs >= other.count ||
            (mine < own.count &&
             own.items[mine].time_us + partner_wins_ties <= other.items[theirs].time_us)) {
            items[count++] = own.items[mine];
            mine = next_by(own, mine + 1, false);
        } else {
            items[count++] = other.items[theirs];
            theirs = next_by(other, theirs + 1, true);
        }
    }
    rerun->hits = (taiko_replay_hits){items, count};
    return items;
}

/* Auto leaves out its hits on a kusudama that the player has popped first. */
static bool play_beside_auto(taiko_rerun *rerun, taiko_arena arena, taiko_replay_hits own,
                             const taiko_course *course) {
    taiko_hits planned;
    rerun->partner = taiko_play_create(arena, course, NULL);
    taiko_replay_hit *items = rerun->partner && taiko_auto_hits(arena, course, NULL, &planned)
                                  ? taiko_allocate(arena, own.count + planned.count, sizeof *items)
                                  : NULL;
    if (!items)
        return false;
    rerun->hits = (taiko_replay_hits){items, 0};
    taiko_rerun_rewind(rerun);
    for (uint32_t mine = 0, i = 0; i <= planned.count; i++) {
        const int64_t time_us = i < planned.count ? planned.items[i].time_us : INT64_MAX;
        while (mine < own.count && own.items[mine].time_us < time_us)
            items[rerun->hits.count++] = own.items[mine++];
        taiko_rerun_advance(rerun, time_us, NULL);
        if (i < planned.count &&
            (!planned.items[i].on_kusudama || taiko_has_live_kusudama(rerun->partner)))
            items[rerun->hits.count++] =
                (taiko_replay_hit){time_us, 0, (uint8_t)planned.items[i].pad, true};
    }
    return true;
}

bool rerun_recover_partner(taiko_rerun *rerun, taiko_arena arena, const taiko_song *song) {
    const taiko_replay_hits stored = rerun->hits;
    for (int partner_wins_ties = 0; rerun->partner && partner_wins_ties < 2; partner_wins_ties++) {
        if (!interleave(rerun, arena, stored, stored, partner_wins_ties))
            return false;
        if (rerun_reproduces(rerun))
            return true;
    }
    rerun->partner = NULL;
    if (!interleave(rerun, arena, stored, (taiko_replay_hits){stored.items, 0}, false))
        return false;
    const taiko_rerun alone = *rerun;
    for (uint32_t i = 0; i < song->body_count && !rerun_reproduces(rerun); i++) {
        const taiko_course *course = taiko_course_build(arena, &song->bodies[i], NULL);
        if (course && rerun_has_kusudama(course) &&
            !play_beside_auto(rerun, arena, alone.hits, course))
            return false;
    }
    if (!rerun_reproduces(rerun))
        *rerun = alone;
    return true;
}
