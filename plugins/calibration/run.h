/* One run of a test: its beats, its clock and its taps.
 *
 * A run is timed as if both offsets were zero, so the delay that it finds is the offset itself.
 * By ear that is the delay of the sound and the drum, which the audio offset takes off each hit.
 * By eye it is the delay of the picture and the drum, by which the visual offset draws notes ahead.
 * With both in force the drum's share cancels, and a note is seen as its sound is heard. */
#ifndef CALIBRATION_RUN_H
#define CALIBRATION_RUN_H

#include "estimate.h"
#include <bachi/ui/element.h>

typedef enum calibration_test { TEST_AUDIO, TEST_VISUAL, TESTS } calibration_test;

/* Beat 0 is the first that is measured. */
enum {
    COUNT_IN_BEATS = 4,
    WARM_UP_BEATS = 2,
    FIRST_BEAT = -COUNT_IN_BEATS - WARM_UP_BEATS,
    RUN_START_US = (FIRST_BEAT - 3) * BEAT_US,
    RUN_END_US = (MEASURED_BEATS - 1) * BEAT_US + LATEST_US,
};

typedef struct calibration_run {
    calibration_test test;
    int64_t zero_us; /* the song clock at beat 0 */
    int64_t now_us;  /* from beat 0 */
    ui_name device;  /* the output when it began */
    tap_list taps;
} calibration_run;

/* "audio" or "visual": its word in the layout and the report. */
const char *test_name(calibration_test test);
/* The key of the setting that it finds. */
ui_name test_setting(calibration_test test);
int32_t test_offset_ms(bachi_ctx *ctx, calibration_test test);

ui_name output_device(bachi_ctx *ctx);
/* Whether the player's volumes let the clicks be heard. */
bool clicks_are_audible(bachi_ctx *ctx);

void run_start(bachi_ctx *ctx, calibration_run *run, calibration_test test);
void run_stop(bachi_ctx *ctx);

/* Ends between two beats, so that the change on screen marks neither. */
static inline bool run_is_counting_in(const calibration_run *run) {
    return run->now_us < -WARM_UP_BEATS * BEAT_US - BEAT_US / 2;
}

#endif
