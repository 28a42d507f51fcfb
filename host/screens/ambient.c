#include "screens/ambient.h"

#include <glib.h>
#include <math.h>

enum { LIVELY_US = 15000000, SLOWING_US = 3000000, MAKE_UP_US = 1000000 };
/* Any slower, and half a beat could not be given up in that time without running backwards. */
#define SLOWEST_TEMPO 40

int64_t ambient_time(const ambient_clock *clock, int64_t time_us) {
    int64_t idle_us = MAX(time_us - clock->stirred_us, 0);
    int64_t slowed_us = CLAMP(idle_us - LIVELY_US, 0, SLOWING_US);
    int64_t run_us = MIN(idle_us, LIVELY_US) + slowed_us - slowed_us * slowed_us / SLOWING_US / 2;
    int64_t made_up_us = clock->make_up_us * MIN(idle_us, MAKE_UP_US) / MAKE_UP_US;
    return clock->stirred_us - clock->lag_us + run_us + made_up_us;
}

void ambient_stir(ambient_clock *clock, int64_t time_us, double tempo) {
    int64_t lag_us = time_us - ambient_time(clock, time_us);
    double off_beat_us = tempo >= SLOWEST_TEMPO ? remainder((double)lag_us, 60e6 / tempo) : 0;
    *clock = (ambient_clock){time_us, lag_us, llround(off_beat_us)};
}
