#include "screens/curtain.h"

#include "core/clock.h"
#include "services/gfx/canvas.h"
#include "services/gfx/renderer.h"
#include "services/settings/settings.h"
#include "services/skin/folder.h"

enum { SWEEP_US = 240000, FADE_US = 180000, LEAST_ROW_HEIGHT = 20 };
/* How far the old frame is pushed along, for each unit that the sweep takes of it. */
#define PUSH 0.08F
/* The sweep slows by this share of its speed at mid-screen, so that its picture can be seen. */
#define LINGER 0.55F

static image last_frame;
static skin_view last_skin;
static bool is_going_back;
static int64_t opened_us;

void curtain_close(visit *leaving, bool goes_back) {
    if (leaving->phase != VISIT_RUNNING)
        return;
    bool seen = canvas_is_seen();
    canvas_begin_again(true);
    visit_draw(leaving);
    last_frame = (image){.extent = {BACHI_WIDTH, BACHI_HEIGHT},
                         .bounds = {0, 0, BACHI_WIDTH, BACHI_HEIGHT},
                         .region = {.texture = renderer_keep_frame(), .u1 = 1, .v1 = 1}};
    last_skin = *leaving->ctx->skin;
    is_going_back = goes_back;
    opened_us = clock_now();
    canvas_begin_again(seen);
}

/* The part of the old frame that a row's picture, at `x`, has still to reach. */
static void draw_remains(float x, float y, float height, float pushed) {
    int depth = canvas_depth();
    canvas_push(&(bachi_transform){0});
    canvas_clip(is_going_back ? x : 0, y, fmaxf(is_going_back ? BACHI_WIDTH - x : x, 0), height);
    canvas_image(&last_frame, &(bachi_sprite){.x = pushed, .anchor = {-1, -1}});
    canvas_unwind(depth);
}

static void sweep(const image *picture, const bachi_element *look, float progress) {
    float row_height = fmaxf(picture->extent.height, LEAST_ROW_HEIGHT);
    int rows = (int)ceilf(BACHI_HEIGHT / row_height);
    float margin = (picture->extent.width + fabsf(look->step_x) * (float)(rows - 1)) / 2;
    float turn = 2 * (float)G_PI;
    float eased = progress + LINGER * sinf(turn * progress) / turn;
    float taken = eased * (BACHI_WIDTH + 2 * margin) - margin;
    float middle = is_going_back ? taken : BACHI_WIDTH - taken;
    float pushed = roundf(fmaxf(taken - margin, 0) * (is_going_back ? PUSH : -PUSH));
    /* All of one texture before any of the other, for the fewest draw calls. */
    for (int i = 0; i < 2 * rows; i++) {
        float row = (float)(i % rows), y = row * row_height;
        float x = roundf(middle + look->step_x * (row - (float)(rows - 1) / 2));
        if (i < rows)
            draw_remains(x, y, row_height, pushed);
        else
            canvas_image(picture,
                         &(bachi_sprite){.x = x, .y = y, .anchor = {0, -1}, .tint = look->colour});
    }
}

/* NULL for a fade. */
static const asset *find_sweeper(const layout_entry **look) {
    if (!last_skin.count || settings_number("comfort.reduce_flashes"))
        return NULL;
    *look = skin_view_element(&last_skin, is_going_back ? "transition_back" : "transition_forward");
    const char *name = *look ? (*look)->picture_name : NULL;
    return name && *name ? skin_view_asset(&last_skin, ASSET_PICTURE, name) : NULL;
}

void curtain_let_go_of_skin(const visit *arrived) {
    const layout_entry *look;
    last_skin = find_sweeper(&look) ? *arrived->ctx->skin : (skin_view){0};
}

void curtain_draw(bool still_loading) {
    if (!last_frame.region.texture)
        return;
    if (still_loading)
        opened_us = clock_now();
    const layout_entry *look;
    const asset *sweeper = find_sweeper(&look);
    float progress = (float)(clock_now() - opened_us) / (sweeper ? SWEEP_US : FADE_US);
    if (progress >= 1) {
        last_frame.region.texture = 0;
        renderer_drop_kept_frame();
    } else if (sweeper) {
        sweep(&sweeper->picture, &look->element, progress);
    } else {
        canvas_image(&last_frame,
                     &(bachi_sprite){.anchor = {-1, -1}, .fade = progress * (2 - progress)});
    }
}
