/* Finds how late a player taps along to a steady beat. No clock, I/O or globals. */
#ifndef CALIBRATION_ESTIMATE_H
#define CALIBRATION_ESTIMATE_H

#include <stdint.h>

enum {
    /* A steady beat gives a delay only to within a whole beat. This one is slow enough to tell an
     * early player from the longest delay that an offset can make up for. */
    BEAT_US = 700000,
    EARLIEST_US = -200000,
    LATEST_US = EARLIEST_US + BEAT_US,
    MEASURED_BEATS = 40,
    MOST_TAPS = 256,
};

typedef struct tap_list {
    uint32_t count;
    int64_t at_us[MOST_TAPS]; /* in order, from the first measured beat; a warm-up is before it */
} tap_list;

typedef enum estimate_verdict {
    ESTIMATE_FOUND,
    ESTIMATE_TOO_FEW,
    ESTIMATE_SCATTERED,
} estimate_verdict;

typedef enum tap_use {
    TAP_UNMEASURED, /* in the warm-up, or after the last beat */
    TAP_STRAY,
    TAP_USED,
} tap_use;

typedef struct estimate {
    estimate_verdict verdict;
    int32_t delay_ms, spread_ms; /* the mean and standard deviation; zero unless found */
    uint32_t used, strays;
    tap_use uses[MOST_TAPS];
    int64_t late_us[MOST_TAPS]; /* of each measured tap, against its own beat */
} estimate;

/* A full list ignores the tap. */
void tap_list_add(tap_list *taps, int64_t at_us);

estimate estimate_delay(const tap_list *taps);

#endif
