#include "estimate.h"

#include <math.h>
#include <stdbool.h>
#include <stdlib.h>

enum {
    DOUBLE_US = 100000,    /* a tap this soon after another is its bounce, or the other stick */
    CROWD_US = 50000,      /* how near two taps' places in the beat are, if they agree */
    NEAR_US = BEAT_US / 4, /* any further is nearer to the off-beat */
    LEAST_REACH_US = 15000,
    REACH_IN_MEDIANS = 4, /* of distances from the middle: 2.7 standard deviations */
    FEWEST_USED = MEASURED_BEATS / 2,
    LEAST_USED_PERCENT = 60, /* over half, or tapping twice a beat would have two answers */
    WIDEST_SPREAD_US = 35000,
};

void tap_list_add(tap_list *taps, int64_t at_us) {
    if (taps->count < MOST_TAPS) {
        taps->at_us[taps->count++] = at_us;
    }
}

/* The same place in the beat, within the one beat that begins at `from_us`. */
static int64_t wrapped(int64_t time_us, int64_t from_us) {
    return from_us + ((time_us - from_us) % BEAT_US + BEAT_US) % BEAT_US;
}

static int64_t past(int64_t time_us, int64_t place_us) {
    return wrapped(time_us - place_us, -BEAT_US / 2);
}

/* Of a double, the first is the one that was meant, and the one that a play would judge. */
static void sift(const tap_list *taps, estimate *result) {
    int64_t ready_us = INT64_MIN;
    for (uint32_t i = 0; i < taps->count; i++) {
        const int64_t at_us = taps->at_us[i];
        const bool is_double = at_us < ready_us;
        ready_us = is_double ? ready_us : at_us + DOUBLE_US;
        if (at_us >= EARLIEST_US && at_us < EARLIEST_US + MEASURED_BEATS * BEAT_US) {
            result->uses[i] = is_double ? TAP_STRAY : TAP_USED;
            result->late_us[i] = wrapped(at_us, EARLIEST_US);
            result->used += !is_double;
            result->strays += is_double;
        }
    }
}

/* Lists how far past `place_us` each tap in use is, if that is within `reach_us` either way. */
static uint32_t gather(const estimate *result, int64_t place_us, int64_t reach_us, int64_t *found) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < MOST_TAPS; i++) {
        const int64_t past_us = past(result->late_us[i], place_us);
        if (result->uses[i] == TAP_USED && llabs(past_us) <= reach_us) {
            found[count++] = past_us;
        }
    }
    return count;
}

static int64_t most_crowded_place(const estimate *result) {
    int64_t crowd[MOST_TAPS];
    int64_t best_us = 0;
    uint32_t most = 0;
    for (uint32_t i = 0; i < MOST_TAPS; i++) {
        const uint32_t count =
            result->uses[i] == TAP_USED ? gather(result, result->late_us[i], CROWD_US, crowd) : 0;
        if (count > most) {
            most = count;
            best_us = result->late_us[i];
        }
    }
    return best_us;
}

static int compare(const void *left, const void *right) {
    const int64_t first = *(const int64_t *)left, second = *(const int64_t *)right;
    return (first > second) - (first < second);
}

static int64_t median(int64_t *values, uint32_t count) {
    qsort(values, count, sizeof *values, compare);
    return count ? values[count / 2] : 0;
}

/* Medians, which strays cannot drag, say which taps belong. Returns the middle of those. */
static int64_t reject_strays(estimate *result) {
    int64_t near[MOST_TAPS];
    const int64_t crowd_us = most_crowded_place(result);
    const uint32_t count = gather(result, crowd_us, NEAR_US, near);
    const int64_t shift_us = median(near, count);
    for (uint32_t i = 0; i < count; i++) {
        near[i] = llabs(near[i] - shift_us);
    }
    const int64_t reach_us = REACH_IN_MEDIANS * median(near, count);
    const int64_t middle_us = wrapped(crowd_us + shift_us, EARLIEST_US);
    for (uint32_t i = 0; i < MOST_TAPS; i++) {
        const int64_t past_us = past(result->late_us[i], middle_us);
        if (result->uses[i] == TAP_USED && llabs(past_us) > reach_us &&
            llabs(past_us) > LEAST_REACH_US) {
            result->uses[i] = TAP_STRAY;
            result->used--;
            result->strays++;
        }
    }
    return middle_us;
}

estimate estimate_delay(const tap_list *taps) {
    estimate result = {.verdict = ESTIMATE_TOO_FEW};
    sift(taps, &result);
    const uint32_t singles = result.used;
    if (singles < FEWEST_USED) {
        return result;
    }
    const int64_t middle_us = reject_strays(&result);
    int64_t used[MOST_TAPS];
    const uint32_t count = gather(&result, middle_us, BEAT_US, used);
    double mean_us = 0, mean_square = 0;
    for (uint32_t i = 0; i < count; i++) {
        mean_us += (double)used[i] / count;
        mean_square += (double)(used[i] * used[i]) / count;
    }
    const double spread_us = sqrt(fmax(mean_square - mean_us * mean_us, 0));
    if (spread_us > WIDEST_SPREAD_US || count * 100 < singles * LEAST_USED_PERCENT) {
        result.verdict = ESTIMATE_SCATTERED;
    } else if (count >= FEWEST_USED) {
        result.verdict = ESTIMATE_FOUND;
        result.delay_ms = (int32_t)lround(fmin((double)middle_us + mean_us, LATEST_US) / 1000);
        result.spread_ms = (int32_t)lround(spread_us / 1000);
    }
    return result;
}
