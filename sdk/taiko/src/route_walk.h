/* Which routes play can reach, however well or badly it goes. */
#ifndef TAIKO_ROUTE_WALK_H
#define TAIKO_ROUTE_WALK_H

#include <bachi/taiko/course.h>

/* Follows every way through a course at once. Where it cannot be sure, a route is reachable. */
typedef struct route_walk {
    const taiko_course *course;
    uint32_t note, cue, section;
    int64_t reset_us, last_hit_us, last_roll_end_us;
    unsigned free, held; /* the routes that play can be on, before and after a #LEVELHOLD */
} route_walk;

typedef struct route_choice {
    double most;       /* the highest value that the condition can have */
    unsigned earnable; /* by the condition alone; never empty */
    unsigned reachable;
} route_choice;

route_walk route_walk_begin(const taiko_course *course);
/* For each of the course's sections in turn. Sets of routes have a bit for each taiko_route. */
route_choice route_walk_next(route_walk *walk);

#endif
