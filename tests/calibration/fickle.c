/* The calibration, as the screen "fickle", on which a coin moves the sound to another output. Its
 * own sources are built into this plugin with their export renamed. */
#undef bachi_plugin
#include "calibration/state.h"
#include <bachi/ui/services.h>

extern const bachi_plugin_desc calibration_plugin;

static bool enter(bachi_ctx *ctx, void *state) {
    return calibration_plugin.screens[0]->enter(ctx, state);
}

static void update(bachi_ctx *ctx, void *state, const bachi_frame *frame) {
    calibration_plugin.screens[0]->update(ctx, state, frame);
    for (uint32_t i = 0; i < frame->event_count; i++)
        if (bachi_frame_event(frame, i)->action == BACHI_COIN)
            bachi.settings->set(ctx, "audio.device", "Speakers");
}

static void draw(bachi_ctx *ctx, const void *state) {
    calibration_plugin.screens[0]->draw(ctx, state);
}

static void report(bachi_ctx *ctx, const void *state) {
    calibration_plugin.screens[0]->report(ctx, state);
}

static const bachi_screen screen = {
    BACHI_SIZED(bachi_screen),
    .state_size = sizeof(calibration_state),
    .id = "fickle",
    .assets = "calibration",
    .enter = enter,
    .update = update,
    .draw = draw,
    .report = report,
};

BACHI_ONE_SCREEN_PLUGIN("fickle", "1", screen);
