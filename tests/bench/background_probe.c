/* A screen that times the background named by `script`, told what a dense duet would tell it. */
#include <bachi/ui/services.h>
#include <time.h>

enum { BPM = 150, FRAMES_PER_NOTE = 6, FRAMES_PER_BEAT = 24 };

typedef struct probe {
    bachi_scene background;
    uint32_t frames;
    double began_ms, total_ms, worst_ms;
} probe;

static double processor_ms(void) {
    struct timespec used;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
    return (double)used.tv_sec * 1e3 + (double)used.tv_nsec / 1e6;
}

/* `draw` may not change the state. */
static double drawn_ms;

static bool enter(bachi_ctx *ctx, void *state) {
    probe *self = state;
    self->background = bachi.scenes->open(ctx, bachi.visit->arg(ctx, "script"), NULL,
                                          BACHI_VALUES(BACHI_NUMBER(0), BACHI_NUMBER(BPM)));
    for (uint32_t player = 1; player <= BACHI_SEATS; player++) {
        bachi.scenes->call(ctx, self->background, "handle_gauge",
                           BACHI_VALUES(BACHI_NUMBER(player), BACHI_NUMBER(1), BACHI_BOOLEAN(true),
                                        BACHI_BOOLEAN(true)));
        bachi.scenes->call(ctx, self->background, "handle_gogo",
                           BACHI_VALUES(BACHI_NUMBER(player), BACHI_BOOLEAN(true)));
    }
    return true;
}

static void tell_every(bachi_ctx *ctx, const probe *self, uint32_t frames, const char *method) {
    const uint32_t count = self->frames / frames;
    for (uint32_t player = 1; player <= BACHI_SEATS && self->frames % frames == 0; player++)
        bachi.scenes->call(ctx, self->background, method,
                           BACHI_VALUES(BACHI_NUMBER(player), BACHI_NUMBER(count)));
}

static void update(bachi_ctx *ctx, void *state, const bachi_frame *frame) {
    probe *self = state;
    const double last_ms = drawn_ms - self->began_ms;
    self->total_ms += last_ms;
    self->worst_ms = last_ms > self->worst_ms ? last_ms : self->worst_ms;
    self->frames++;
    self->began_ms = processor_ms();
    bachi.scenes->call(ctx, self->background, "update",
                       BACHI_VALUES(BACHI_NUMBER(frame->time_us / 1e3), BACHI_NUMBER(BPM)));
    tell_every(ctx, self, FRAMES_PER_NOTE, "handle_good");
    tell_every(ctx, self, FRAMES_PER_NOTE, "handle_combo");
    tell_every(ctx, self, FRAMES_PER_BEAT, "handle_beat");
}

static void draw(bachi_ctx *ctx, const void *state) {
    const probe *self = state;
    bachi.scenes->call(ctx, self->background, "draw_back", NULL);
    bachi.scenes->call(ctx, self->background, "draw_fore", NULL);
    drawn_ms = processor_ms();
}

static void report(bachi_ctx *ctx, const void *state) {
    const probe *self = state;
    bachi.report->number(ctx, "mean_ms", self->total_ms / self->frames);
    bachi.report->number(ctx, "worst_ms", self->worst_ms);
}

static const bachi_screen background_screen = {
    BACHI_SIZED(bachi_screen),  .enter = enter,           .draw = draw,
    .update = update,           .id = "background_probe", .report = report,
    .state_size = sizeof(probe)};

BACHI_ONE_SCREEN_PLUGIN("background_probe", NULL, background_screen);
