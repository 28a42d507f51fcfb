#include <bachi/taiko/seek.h>

#include "route_walk.h"
#include "rules.h"

/* The first `settled` of the play's section_routes are in place. */
static void seek(taiko_play *play, int64_t time_us, uint32_t settled) {
    const uint32_t first_kept = rules_first_note_from(play->course, time_us);
    taiko_play_reset(play);
    play->now.settled_sections = settled;
    for (uint32_t i = 0; i < first_kept; i++)
        if (!taiko_is_roll(play->records[i].kind))
            play->records[i].state = TAIKO_STATE_HIT;
    taiko_play_advance(play, time_us, NULL);
    /* Where a roll ends depends on the route, so only now is it known which are over. */
    for (uint32_t i = 0; i < first_kept; i++)
        if (play->records[i].state == TAIKO_STATE_PASSED)
            play->records[i].state = TAIKO_STATE_HIT;
}

/* That route if it is among them; else the next easier, or failing that the next harder. */
static taiko_route nearest_route(taiko_route route, unsigned routes) {
    const unsigned up_to = routes & ((2U << route) - 1);
    return (taiko_route)(up_to ? 31 - __builtin_clz(up_to) : __builtin_ctz(routes));
}

void taiko_play_seek(taiko_play *play, int64_t time_us, const taiko_play *guide) {
    const taiko_course *course = play->course;
    taiko_route route = guide->now.chosen_route;
    route_walk walk = route_walk_begin(course);
    uint32_t count = 0;
    for (; count < course->section_count && course->sections[count].decide_us <= time_us; count++) {
        if (count < guide->now.decided_sections)
            route = guide->section_routes[count];
        route = nearest_route(route, route_walk_next(&walk).earnable);
        play->section_routes[count] = route;
    }
    seek(play, time_us, count);
}

void taiko_play_confine(taiko_play *play, int64_t now_us, int64_t to_us) {
    const uint32_t settled = play->now.settled_sections;
    if (play->now.status.live_note >= 0)
        play->records[play->now.status.live_note].state = TAIKO_STATE_WAITING;
    rules_reset_progress(play);
    play->now.settled_sections = settled;
    if (to_us != TAIKO_NO_END)
        play->now.earliest_finish_us = to_us;
    for (uint32_t i = rules_first_note_from(play->course, to_us); i < play->course->note_count; i++)
        play->records[i].state = TAIKO_STATE_HIT;
    taiko_play_advance(play, now_us, NULL);
}

typedef struct hit_search {
    const taiko_course *course;
    int64_t from_us;
    bool found;
} hit_search;

/* A hit's own time does not tell: auto strikes some notes early, and a balloon many times. */
static void hear_hit(void *owner, const taiko_event *event) {
    hit_search *search = owner;
    if (event->kind == TAIKO_EVENT_ROLL_HIT)
        search->found |= event->time_us >= search->from_us;
    else if (event->note >= 0)
        search->found |= search->course->notes[event->note].head.time_us >= search->from_us;
}

uint32_t taiko_auto_seek(taiko_play *play, int64_t time_us, taiko_hits hits) {
    hit_search search = {.course = play->course, .from_us = time_us};
    uint32_t next = 0;
    taiko_play_reset(play);
    for (uint32_t i = 0; i < hits.count; i++) {
        taiko_play_advance(play, hits.items[i].time_us, NULL);
        taiko_play_hit(play, hits.items[i].time_us, hits.items[i].pad,
                       &(taiko_listener){hear_hit, &search});
        next += !search.found;
    }
    taiko_play_finish(play, NULL);
    seek(play, time_us, play->now.decided_sections);
    return next;
}

/* Bars are counted along the Master route, as tempos are. */
static uint32_t bar_from(const taiko_course *course, uint32_t index) {
    while (index < course->bar_count &&
           !taiko_path_has(course->bars[index].path, TAIKO_ROUTE_MASTER))
        index++;
    return index;
}

static int64_t bar_us(const taiko_course *course, uint32_t index) {
    return index < course->bar_count ? course->bars[index].mark.time_us : course->end_us;
}

int64_t taiko_same_bar_us(const taiko_course *from, const taiko_course *to, int64_t time_us) {
    uint32_t old_bar = bar_from(from, 0), new_bar = bar_from(to, 0);
    while (old_bar < from->bar_count && new_bar < to->bar_count) {
        const int64_t old_us = bar_us(from, old_bar), new_us = bar_us(to, new_bar);
        old_bar = bar_from(from, old_bar + 1);
        new_bar = bar_from(to, new_bar + 1);
        if (time_us >= old_us && time_us < bar_us(from, old_bar)) {
            const double stretch =
                (double)(bar_us(to, new_bar) - new_us) / (double)(bar_us(from, old_bar) - old_us);
            return new_us + (int64_t)((double)(time_us - old_us) * stretch);
        }
    }
    return time_us;
}
