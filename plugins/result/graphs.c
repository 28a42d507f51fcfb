#include "graphs.h"

#include <bachi/ui/ease.h>
#include <bachi/ui/element.h>
#include <bachi/ui/services.h>

enum { SCALE_STEP_MS = 50 };

typedef struct graphs {
    bachi_ctx *ctx;
    const taiko_timing *timing;
    const char *set;
    float grown;
} graphs;

/* The name of one of this board's elements. It lasts for the statement. */
#define PART(view, name) ui_format("%s_timing_%s", (view)->set, name).text

static const char judgements[][8] = {"good", "ok", "bad"};

static const bachi_element *part(const graphs *view, const char *name) {
    return bachi.skin->element(view->ctx, PART(view, name));
}

static bachi_colour colour_of(const graphs *view, const char *name) {
    return bachi.skin->element(view->ctx, ui_format("timing_colour_%s", name).text)->colour;
}

static int whole_ms(double time_us) {
    return (int)lround(time_us / 1000);
}

/* A column that stands on the group's origin line. Any count at all stays visible. */
static void draw_column(const graphs *view, float left, float width, float height,
                        const char *colour) {
    if (height > 0) {
        const float shown = fmaxf(height, 3) * view->grown;
        const float gap = fminf(width / 5, 2);
        bachi.gfx->rect(view->ctx, left + gap / 2, -shown, width - gap, shown,
                        colour_of(view, colour));
    }
}

static void draw_bins(const graphs *view, float per_us, float height) {
    const taiko_timing *timing = view->timing;
    uint32_t most = 1;
    for (int bin = 0; bin < TAIKO_TIMING_BINS; bin++) {
        most = timing->bins[bin] > most ? timing->bins[bin] : most;
    }
    const float width = per_us * TAIKO_TIMING_BIN_US;
    for (int bin = 0; bin < TAIKO_TIMING_BINS; bin++) {
        const int error_us = (bin - TAIKO_TIMING_BINS / 2) * TAIKO_TIMING_BIN_US;
        const int judgement = (fabs((double)error_us) > (double)timing->window_us[TAIKO_GOOD]) +
                              (fabs((double)error_us) > (double)timing->window_us[TAIKO_OK]);
        draw_column(view, per_us * (float)error_us - width / 2, width,
                    height * (float)timing->bins[bin] / (float)most, judgements[judgement]);
    }
}

static void draw_histogram(const graphs *view) {
    bachi_ctx *ctx = view->ctx;
    const taiko_timing *timing = view->timing;
    const bachi_element *area = part(view, "histogram");
    const int64_t reach_us = timing->window_us[TAIKO_BAD];
    const float per_us = area->width / 2 / (float)(reach_us + TAIKO_TIMING_BIN_US);
    ui_push(ctx, PART(view, "histogram"), NULL);
    ui_picture(ctx, PART(view, "histogram_plate"), NULL);
    for (int zone = TAIKO_OK; zone >= TAIKO_GOOD; zone--) {
        ui_fill(ctx, PART(view, ui_format("window_%s", judgements[zone]).text),
                UI_POSE(.width = 2 * per_us * (float)timing->window_us[zone]));
    }
    draw_bins(view, per_us, area->height);
    ui_fill(ctx, PART(view, "centre"), NULL);
    ui_fill(ctx, PART(view, "axis"), NULL);
    const int steps = (int)(reach_us / 1000 / SCALE_STEP_MS);
    for (int ms = -steps * SCALE_STEP_MS; ms <= steps * SCALE_STEP_MS; ms += SCALE_STEP_MS) {
        ui_label(ctx, PART(view, "scale"),
                 UI_POSE(.x = per_us * 1000 * (float)ms, .text = ui_signed(ms).text));
    }
    ui_label(ctx, PART(view, "early"), NULL);
    ui_label(ctx, PART(view, "late"), NULL);
    if (timing->all.hits) {
        ui_picture(ctx, PART(view, "mean_pointer"),
                   UI_POSE(.x = per_us * (float)timing->all.mean_us * view->grown));
    }
    ui_pop(ctx);
}

static const char *side_of(int error_ms) {
    return error_ms < 0 ? "early" : error_ms > 0 ? "late" : "exact";
}

static void draw_figure(const graphs *view, int row, const char *name, taiko_errors errors,
                        bool is_spread) {
    bachi_ctx *ctx = view->ctx;
    const int ms = whole_ms(is_spread ? errors.spread_us : errors.mean_us);
    const char *kind = !errors.hits ? "none" : is_spread ? "spread" : side_of(ms);
    const ui_name figure = ui_phrase(ctx, ui_format("timing_figure_%s", kind).text,
                                     ui_format("%d", ms < 0 ? -ms : ms).text);
    ui_push(ctx, PART(view, "row"), UI_POSE(.step = (float)row));
    ui_picture(ctx, PART(view, "row_plate"), NULL);
    ui_label(ctx, PART(view, name), NULL);
    ui_label(ctx, PART(view, "figure"),
             UI_POSE(.text = figure.text, .tint = colour_of(view, kind)));
    ui_pop(ctx);
}

static void draw_figures(const graphs *view) {
    const taiko_timing *timing = view->timing;
    draw_figure(view, 0, "mean", timing->all, false);
    draw_figure(view, 1, "spread", timing->all, true);
    draw_figure(view, 2, "left", timing->hands[0], false);
    draw_figure(view, 3, "right", timing->hands[1], false);
}

static float share_of_song(const taiko_timing *timing, int64_t time_us) {
    const float length_us = (float)(timing->to_us - timing->from_us + 1);
    return ui_clamp((float)(time_us - timing->from_us) / length_us, 0, 1);
}

static void draw_worst(const graphs *view, float width) {
    const taiko_timing *timing = view->timing;
    /* Out to whole slices, so that it holds every column that it speaks of. */
    const float first = floorf(share_of_song(timing, timing->worst.from_us) * TAIKO_TIMING_SLICES);
    const float end = ceilf(share_of_song(timing, timing->worst.to_us) * TAIKO_TIMING_SLICES);
    const ui_pose pose = {.x = width * first, .width = width * fmaxf(end - first, 1)};
    ui_fill(view->ctx, PART(view, "worst"), &pose);
    ui_fill(view->ctx, PART(view, "worst_edge"), &pose);
}

static void draw_song(const graphs *view) {
    bachi_ctx *ctx = view->ctx;
    const taiko_slice *slices = view->timing->slices;
    const bachi_element *area = part(view, "song");
    const float width = area->width / TAIKO_TIMING_SLICES;
    uint32_t most = 1;
    for (int i = 0; i < TAIKO_TIMING_SLICES; i++) {
        most = slices[i].notes > most ? slices[i].notes : most;
    }
    const float per_note = area->height / (float)most;
    ui_push(ctx, PART(view, "song"), NULL);
    ui_picture(ctx, PART(view, "song_plate"), NULL);
    if (view->timing->worst.first_bar) {
        draw_worst(view, width);
    }
    for (int i = 0; i < TAIKO_TIMING_SLICES; i++) {
        const float left = width * (float)i;
        draw_column(view, left, width, per_note * (float)slices[i].notes, "notes");
        draw_column(view, left, width, per_note * (float)(slices[i].ok + slices[i].bad), "ok");
        draw_column(view, left, width, per_note * (float)slices[i].bad, "bad");
    }
    ui_label(ctx, PART(view, "song_caption"), NULL);
    const char *const keys[] = {"key_ok", "key_bad", "key_worst"};
    for (size_t i = 0; i < sizeof keys / sizeof *keys; i++) {
        ui_fill(ctx, PART(view, ui_format("%s_swatch", keys[i]).text), NULL);
        ui_label(ctx, PART(view, keys[i]), NULL);
    }
    ui_pop(ctx);
}

void graphs_draw(bachi_ctx *ctx, const result_analysis *analysis, uint32_t seat, float grown,
                 const char *advice) {
    const graphs view = {ctx, &analysis->seats[seat].timing,
                         analysis->seat_count > 1 ? "duet" : "solo", grown};
    const uint32_t player = bachi.players->seat(ctx, seat).side + 1;
    ui_push(ctx, ui_format("%s_seat", view.set).text, UI_POSE(.step = (float)seat));
    ui_picture(ctx, ui_format("%s_board", view.set).text, NULL);
    ui_picture(ctx, ui_format("%s_head_%up", view.set, player).text, NULL);
    ui_label(ctx, PART(&view, "heading"), NULL);
    ui_label(ctx, PART(&view, "player"), UI_POSE(.text = ui_format("%uP", player).text));
    ui_label(ctx, PART(&view, "advice"), UI_POSE(.text = advice));
    if (analysis->seats[seat].measured) {
        draw_histogram(&view);
        draw_figures(&view);
        draw_song(&view);
    } else {
        ui_label(ctx, PART(&view, "unmeasured"), NULL);
    }
    ui_pop(ctx);
}
