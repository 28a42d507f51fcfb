/* The inside of a lane, shared by its geometry, its index and the searches of that. */
#ifndef TAIKO_LANE_PARTS_H
#define TAIKO_LANE_PARTS_H

#include "rules.h"

#include <bachi/taiko/lane.h>
#include <math.h>

enum {
    STILL_MARK_LINGERS_US = 130000, /* as long as it could still be hit */
    LEAF_ITEMS = 16,
};

/* A mark's place is its velocity times what its clock has still to run. */
typedef enum lane_clock { CLOCK_TIME, CLOCK_BEAT, CLOCK_STILL, CLOCK_COUNT } lane_clock;

typedef struct lane_travel {
    lane_clock clock;
    double due; /* what the clock reads when the mark is on the target */
    taiko_point velocity;
} lane_travel;

/* Empty when `least` is above `most`. */
typedef struct range {
    double least;
    double most;
} range;

static inline range range_join(range a, range b) {
    return (range){a.least < b.least ? a.least : b.least, a.most > b.most ? a.most : b.most};
}

static inline bool range_has(range all, double value) {
    return value >= all.least && value <= all.most;
}

typedef struct lane_box {
    range x;
    range y;
} lane_box;

/* Bounds on a run of items. */
typedef struct lane_node {
    range time_stay; /* an item can show only when the time or the beat is within its stay */
    range beat_stay;
    double appear_us;
    range due;
    lane_box velocity;
    range set_off_us; /* when they start to move */
    range wait;       /* what their clock has still to run until then */
} lane_node;

/* Items of one outline on one clock, in time order. Node 1 is the root, node n covers nodes 2n and
 * 2n + 1, and item i is in node `leaves` + i / LEAF_ITEMS. */
typedef struct lane_tree {
    int32_t *items;
    lane_node *nodes;
    uint32_t count;
    uint32_t leaves;
    lane_clock clock;
    bool of_bars;
    bool of_long_notes;
} lane_tree;

enum { NOTE_TREES = TAIKO_NOTE_KIND_COUNT * CLOCK_COUNT, BAR_TREES = 2 * CLOCK_COUNT };

typedef struct lane_slide {
    int64_t time_us;
    const taiko_target_move *move;
    taiko_point from;
} lane_slide;

struct taiko_lane {
    const taiko_play *play;
    lane_box reach;
    lane_box target_room; /* everywhere that the target goes */
    int64_t start_us;
    taiko_list paces[TAIKO_ROUTE_COUNT];  /* taiko_pace */
    taiko_list slides[TAIKO_ROUTE_COUNT]; /* lane_slide */
    lane_tree note_trees[NOTE_TREES];
    lane_tree bar_trees[BAR_TREES];
};

/* What all the marks of one instant share. */
typedef struct lane_moment {
    const taiko_lane *lane;
    int64_t time_us;
    double beat;
    taiko_point target;
} lane_moment;

/* lane.c */
lane_moment lane_moment_at(const taiko_lane *lane, int64_t time_us);
lane_travel lane_travel_of(const taiko_lane *lane, taiko_mark mark);
double lane_beat_on(const taiko_lane *lane, taiko_route route, int64_t time_us);
taiko_point lane_place(const lane_moment *now, taiko_mark mark);
bool lane_shows(const lane_moment *now, taiko_mark mark);

static inline double lane_appear_us(taiko_mark mark) {
    return mark.motion->appear_us > 0 ? (double)(mark.time_us - mark.motion->appear_us) : -INFINITY;
}

static inline double lane_set_off_us(taiko_mark mark) {
    return mark.motion->move_us > 0 ? (double)(mark.time_us - mark.motion->move_us) : -INFINITY;
}

/* lane_index.c */
bool lane_plant_trees(taiko_lane *lane, taiko_arena arena); /* false if the arena runs out */
lane_node lane_node_of_mark(const taiko_lane *lane, taiko_mark mark, lane_box reach);

#endif
