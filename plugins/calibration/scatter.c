#include "view.h"

#include <bachi/ui/ease.h>
#include <bachi/ui/services.h>

enum { MARGIN_MS = 60, REVEAL_MS = 600 };

typedef struct axis {
    float low_ms, high_ms, height;
} axis;

/* Shows both the beat and the finding, or with none, all that a tap can be. */
static axis axis_for(const estimate *finding, float height) {
    if (finding->verdict != ESTIMATE_FOUND) {
        return (axis){EARLIEST_US / 1000.0F, LATEST_US / 1000.0F, height};
    }
    const float margin = MARGIN_MS + finding->spread_ms;
    return (axis){fminf(0, finding->delay_ms) - margin, fmaxf(0, finding->delay_ms) + margin,
                  height};
}

/* What lies beyond the axis rests on its end. */
static float y_of(const axis *range, float late_ms) {
    return -range->height * ui_part(late_ms, range->low_ms, range->high_ms);
}

void scatter_draw(bachi_ctx *ctx, const calibration_state *state) {
    const estimate *finding = &state->finding;
    const bachi_element *plot = bachi.skin->element(ctx, "plot");
    const axis range = axis_for(finding, plot->height);
    const float revealed = ui_progress(state->now_us - state->phase_us, REVEAL_MS);
    ui_picture(ctx, "plot_plate", NULL);
    ui_push(ctx, "plot", NULL);
    ui_label(ctx, "plot_late", NULL);
    ui_label(ctx, "plot_early", NULL);
    ui_fill(ctx, "plot_beat_line", UI_POSE(.y = y_of(&range, 0)));
    ui_label(ctx, "plot_beat", UI_POSE(.y = y_of(&range, 0)));
    if (finding->verdict == ESTIMATE_FOUND) {
        const float y = y_of(&range, finding->delay_ms);
        ui_fill(ctx, "plot_finding_line", UI_POSE(.y = y, .fade = 1 - revealed));
        ui_label(ctx, "plot_finding", UI_POSE(.y = y, .fade = 1 - revealed));
    }
    for (uint32_t i = 0; i < state->run.taps.count; i++) {
        const float along = ui_part((float)state->run.taps.at_us[i], EARLIEST_US, RUN_END_US);
        if (finding->uses[i] != TAP_UNMEASURED && along <= revealed) {
            ui_picture(ctx, finding->uses[i] == TAP_USED ? "tap_used" : "tap_stray",
                       UI_POSE(.x = along * plot->width,
                               .y = y_of(&range, (float)finding->late_us[i] / 1000)));
        }
    }
    ui_pop(ctx);
}
