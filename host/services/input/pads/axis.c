#include "services/input/pads/axis.h"

#include <math.h>

/* Distances from rest. A stick travels 1, and a trigger 2. */
#define FIRE 0.5f
#define RELEASE 0.25f
#define STILL 0.05f
enum { PULSE_US = 300000, SETTLE_US = 1000000 };

pad_axis axis_start(float value, int64_t now_us) {
    return (pad_axis){.rest = value, .value = value, .moved_us = now_us, .seen_us = now_us};
}

static float travel(const pad_axis *axis, unsigned side) {
    return side == AXIS_ABOVE ? axis->value - axis->rest : axis->rest - axis->value;
}

float axis_level(const pad_axis *axis, unsigned side) {
    float room = side == AXIS_ABOVE ? 1 - axis->rest : 1 + axis->rest;
    return fminf(1, fmaxf(0, travel(axis, side) / fmaxf(room, 1)));
}

/* Until a device first reports, Linux holds a raw zero for each axis. So a trigger with a signed
 * range leaps from 0 to -1, and a stick with an unsigned one from -1 to 0, untouched. */
static bool is_waking(float from, float to, bool below_is_bound) {
    return (fabsf(from) < STILL && to < -FIRE && !below_is_bound) ||
           (from == -1 && fabsf(to) < STILL);
}

unsigned axis_follow(pad_axis *axis, float value, bool below_is_bound, int64_t now_us) {
    unsigned fired = AXIS_SIDES;
    if (fabsf(value - axis->value) > STILL) {
        if (axis->changes == 0 && is_waking(axis->value, value, below_is_bound)) {
            axis->woke = true;
            axis->rest = value < -FIRE ? -1 : value;
        } else if (axis->changes == 1 && axis->woke && axis->rest == -1 && fabsf(value) < STILL &&
                   now_us - axis->moved_us < PULSE_US) {
            /* Straight back to zero: that was a switch wired to an axis, after all. */
            axis->rest = value;
            fired = AXIS_BELOW;
        }
        axis->changes += axis->changes < 2;
        axis->value = value;
        axis->moved_us = now_us;
    }

    /* One that was held as it was plugged in rests where it spends the longest. */
    int64_t still_us = now_us - axis->moved_us;
    if (fabsf(axis->value - axis->rest) < RELEASE) {
        axis->rested_us += now_us - axis->seen_us;
    } else if (still_us > SETTLE_US && still_us > axis->rested_us) {
        axis->rest = axis->value;
        axis->rested_us = still_us;
    }
    axis->seen_us = now_us;

    for (unsigned side = 0; side < AXIS_SIDES; side++) {
        bool down = travel(axis, side) > (axis->down[side] ? RELEASE : FIRE);
        fired = down && !axis->down[side] ? side : fired;
        axis->down[side] = down;
    }
    return fired;
}
