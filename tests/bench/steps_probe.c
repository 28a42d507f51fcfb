/* A screen that draws a play background to a running song clock, and notes each frame's interval
 * and the step by which a note would have moved. */
#include <bachi/ui/services.h>

enum { SKIPPED_FRAMES = 60, KEPT_FRAMES = 300 };

typedef struct probe {
    bachi_scene background;
    int64_t shown_us, intervals_us[KEPT_FRAMES], steps_us[KEPT_FRAMES];
    int32_t frames;
} probe;

static bool enter(bachi_ctx *ctx, void *state) {
    ((probe *)state)->background = bachi.scenes->open(
        ctx, "backgrounds/matsuri", NULL, BACHI_VALUES(BACHI_NUMBER(1), BACHI_NUMBER(140)));
    bachi.audio->song_open(ctx, NULL, 0, 1);
    return true;
}

static void update(bachi_ctx *ctx, void *state, const bachi_frame *frame) {
    probe *self = state;
    if (self->frames == 0)
        bachi.audio->song_play(ctx, 0);
    int32_t index = self->frames++ - SKIPPED_FRAMES;
    int64_t shown_us = frame->song_us + frame->visual_offset_us;
    if (index >= 0 && index < KEPT_FRAMES) {
        self->intervals_us[index] = frame->delta_us;
        self->steps_us[index] = shown_us - self->shown_us;
    }
    self->shown_us = shown_us;
    bachi.scenes->call(ctx, self->background, "update",
                       BACHI_VALUES(BACHI_NUMBER(frame->time_us / 1e3), BACHI_NUMBER(140)));
}

static void draw(bachi_ctx *ctx, const void *state) {
    bachi.scenes->call(ctx, ((const probe *)state)->background, "draw_back", NULL);
}

static void report_ms(bachi_ctx *ctx, const char *key, const int64_t *times_us) {
    bachi.report->begin_list(ctx, key);
    for (int i = 0; i < KEPT_FRAMES; i++)
        bachi.report->number(ctx, NULL, (double)times_us[i] / 1000);
    bachi.report->end(ctx);
}

static void report(bachi_ctx *ctx, const void *state) {
    const probe *self = state;
    bool is_done = self->frames >= SKIPPED_FRAMES + KEPT_FRAMES;
    bachi.report->boolean(ctx, "done", is_done);
    if (is_done) {
        report_ms(ctx, "intervals_ms", self->intervals_us);
        report_ms(ctx, "steps_ms", self->steps_us);
    }
}

static const bachi_screen screen = {BACHI_SIZED(bachi_screen), .state_size = sizeof(probe),
                                    .id = "steps_probe",       .enter = enter,
                                    .update = update,          .draw = draw,
                                    .report = report};

BACHI_ONE_SCREEN_PLUGIN("steps_probe", NULL, screen);
