#include "run.h"

#include <bachi/ui/services.h>

const char *test_name(calibration_test test) {
    return test == TEST_AUDIO ? "audio" : "visual";
}

ui_name test_setting(calibration_test test) {
    return ui_format("timing.%s_offset", test_name(test));
}

int32_t test_offset_ms(bachi_ctx *ctx, calibration_test test) {
    return (int32_t)bachi.settings->number(ctx, test_setting(test).text);
}

ui_name output_device(bachi_ctx *ctx) {
    const char *name = bachi.audio->device_name(ctx);
    return ui_format("%s", name ? name : bachi.settings->label(ctx, "audio.device"));
}

bool clicks_are_audible(bachi_ctx *ctx) {
    return bachi.settings->number(ctx, "audio.master_volume") > 0 &&
           bachi.settings->number(ctx, "audio.drum_volume") > 0;
}

/* No drum sound is bound: it would come as late as the clicks, and a player who matched the two
 * would tap early by the very delay that is sought. */
void run_start(bachi_ctx *ctx, calibration_run *run, calibration_test test) {
    /* The song clock has the audio offset taken off, and scheduled sounds do not. */
    *run = (calibration_run){
        .test = test,
        .zero_us = -RUN_START_US - test_offset_ms(ctx, TEST_AUDIO) * INT64_C(1000),
        .now_us = RUN_START_US,
        .device = output_device(ctx),
    };
    bachi.audio->song_open(ctx, NULL, run->zero_us + RUN_START_US, 1);
    for (int64_t beat = FIRST_BEAT; test == TEST_AUDIO && beat < MEASURED_BEATS; beat++) {
        const char *sound = beat < -WARM_UP_BEATS ? "count_in" : "click";
        bachi.audio->schedule(ctx, bachi.skin->sound(ctx, sound), beat * BEAT_US - RUN_START_US, 1);
    }
    bachi.audio->song_play(ctx, 0);
}

void run_stop(bachi_ctx *ctx) {
    bachi.audio->song_open(ctx, NULL, 0, 1);
}
