/* An axis as two switches, one on each side of its resting value, which is learnt. */
#ifndef HOST_PADS_AXIS_H
#define HOST_PADS_AXIS_H

#include <stdbool.h>
#include <stdint.h>

enum { AXIS_ABOVE, AXIS_BELOW, AXIS_SIDES };

typedef struct pad_axis {
    float rest, value;
    int64_t moved_us, rested_us, seen_us;
    unsigned changes; /* counted only as far as it matters */
    bool woke;        /* its first change was taken for its first true reading */
    bool down[AXIS_SIDES];
} pad_axis;

pad_axis axis_start(float value, int64_t now_us);
/* Returns the side that has just fired, or AXIS_SIDES. `below_is_bound` says that a fall from zero
 * is a hit, and not a trigger finding its rest. */
unsigned axis_follow(pad_axis *axis, float value, bool below_is_bound, int64_t now_us);
/* From 0 to 1. */
float axis_level(const pad_axis *axis, unsigned side);

#endif
