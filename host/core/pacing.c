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

static double median_of(double a, double b, double c) {
    return fmax(fmin(a, b), fmin(fmax(a, b), c));
}

int64_t pacing_correction(steady_clock *clock, int64_t read_us) {
    double interval_us = (double)(read_us - clock->read_us);
    double late_us = (double)read_us - (clock->steady_us + clock->step_us);
    if (fabs(late_us) <= clock->step_us / 3) {
        clock->steady_us += clock->step_us + TIME_GAIN * late_us;
        clock->step_us += STEP_GAIN * late_us;
    } else {
        /* A lone stumble leaves the rate as it is, and a wrong rate does not outlast its error. */
        double usual_us = median_of(interval_us, clock->intervals_us[0], clock->intervals_us[1]);
        if (fabs(interval_us - usual_us) < usual_us / 5)
            clock->step_us = usual_us;
        clock->steady_us = (double)read_us;
    }
    clock->intervals_us[1] = clock->intervals_us[0];
    clock->intervals_us[0] = interval_us;
    clock->read_us = read_us;
    return llround(clock->steady_us) - read_us;
}
