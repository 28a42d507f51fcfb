#include "core/pacing.h"

#include <math.h>

/* The shares of a frame's lateness that move the steady time, and its step. */
#define TIME_GAIN 0.08
#define STEP_GAIN 0.004

int64_t pacing_next_due(int64_t due_us, int64_t now_us, int64_t period_us, bool in_step) {
    /* A monitor's true rate is a little off the whole number that it reports. Sleeping out the
     * difference would creep up on its refresh, and at last miss one. */
    int64_t slack_us = in_step ? period_us / 10 : 0;
    return now_us < due_us + period_us - slack_us ? due_us + period_us : now_us;
}

int64_t pacing_correction(steady_clock *clock, int64_t read_us) {
    double late_us = (double)read_us - (clock->steady_us + clock->step_us);
    bool is_off_beat = fabs(late_us) > clock->step_us / 3;
    if (!is_off_beat) {
        clock->steady_us += clock->step_us + TIME_GAIN * late_us;
        clock->step_us += STEP_GAIN * late_us;
    } else {
        /* One such frame is a stumble, and two are a new rate. */
        if (clock->was_off_beat)
            clock->step_us = (double)(read_us - clock->read_us);
        clock->steady_us = (double)read_us;
    }
    clock->was_off_beat = is_off_beat;
    clock->read_us = read_us;
    return llround(clock->steady_us) - read_us;
}
