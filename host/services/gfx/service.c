#include "services/gfx/service.h"

#include "core/context.h"
#include "services/gfx/canvas.h"

enum { MAX_PUSHES = 32 };

static unsigned blank_sprites;

unsigned gfx_blank_sprites(void) {
    return blank_sprites;
}

bool gfx_may_draw(bachi_ctx *ctx) {
    if (!ctx->drawing)
        context_blame(ctx, "drew outside its draw callback");
    return ctx->drawing;
}

static void draw_sprite(bachi_ctx *ctx, const bachi_sprite *given) {
    bachi_sprite sprite;
    if (!gfx_may_draw(ctx) || !context_read_sized(ctx, &sprite, sizeof sprite, given))
        return;
    blank_sprites += sprite.picture.id == 0;
    canvas_image(context_resolve(ctx, HANDLE_PICTURE, sprite.picture.id), &sprite);
}

static void draw_rect(bachi_ctx *ctx, float x, float y, float width, float height,
                      bachi_colour colour) {
    if (gfx_may_draw(ctx))
        canvas_rect(x, y, width, height, colour);
}

static void push(bachi_ctx *ctx, const bachi_transform *given) {
    bachi_transform transform = {0};
    if (!gfx_may_draw(ctx) ||
        (given && !context_read_sized(ctx, &transform, sizeof transform, given)))
        return;
    if (canvas_depth() > MAX_PUSHES || !canvas_push(&transform))
        context_blame(ctx, "pushed more than %d transforms", MAX_PUSHES);
}

/* The host pushes once before each draw callback, so that a clip cannot outlast it. */
static void pop(bachi_ctx *ctx) {
    if (!gfx_may_draw(ctx))
        return;
    if (canvas_depth() > 1)
        canvas_unwind(canvas_depth() - 1);
    else
        context_blame(ctx, "popped more transforms than it pushed");
}

static void clip(bachi_ctx *ctx, float x, float y, float width, float height) {
    if (gfx_may_draw(ctx))
        canvas_clip(x, y, width, height);
}

static bachi_extent extent_of(bachi_ctx *ctx, bachi_picture picture) {
    const image *found = context_resolve(ctx, HANDLE_PICTURE, picture.id);
    return found ? found->extent : (bachi_extent){0};
}

static void shade(bachi_ctx *ctx, bachi_shader shader, const float *params, uint32_t count) {
    const uint32_t *program = context_resolve(ctx, HANDLE_SHADER, shader.id);
    if (gfx_may_draw(ctx))
        canvas_shade(program ? *program : 0, params, count);
}

static void joint(bachi_ctx *ctx, const bachi_joint *given) {
    bachi_joint turn;
    if (gfx_may_draw(ctx) && context_read_sized(ctx, &turn, sizeof turn, given) &&
        (canvas_depth() > MAX_PUSHES || !canvas_joint(&turn)))
        context_blame(ctx, "pushed more than %d transforms", MAX_PUSHES);
}

static void solid(bachi_ctx *ctx, const bachi_solid *given) {
    bachi_solid shape;
    if (gfx_may_draw(ctx) && context_read_sized(ctx, &shape, sizeof shape, given) &&
        !canvas_solid(&shape))
        context_blame(ctx, "drew a solid outside any joint");
}

const bachi_gfx gfx_service = {sizeof(bachi_gfx), draw_sprite, draw_rect, push, pop, clip,
                               extent_of,         shade,       joint,     solid};
