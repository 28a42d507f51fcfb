#include "services/gfx/canvas.h"

#include "core/clock.h"
#include "services/gfx/batches.h"
#include "services/gfx/models.h"
#include "services/gfx/renderer.h"

#include <cglm/cglm.h>
#include <string.h>

/* Plugins get 32 levels; the rest are for the host and for scripts. */
enum { MAX_DEPTH = 72, MAX_CORNERS = 12 };
/* In sprites' pixels: a model is supersampled, outlined and tested for depth. */
enum { MODEL_PIXEL_COST = 4 };
/* Beside the flags of a sprite. */
enum { SHOWS_MODEL = 1 << 30, SHOWS_OPAQUE = 1 << 29 };

typedef struct level {
    mat3 to_pixels;
    box clip; /* in pixels */
    float opacity;
    shading shader;
    bool in_model;
    mat4 joint; /* to pixels, inside a model */
} level;

/* One axis of a picture, cut where its stretching changes. */
typedef struct cuts {
    int count;
    float at[4], uv[4];
} cuts;

static level stack[MAX_DEPTH];
static int depth;
static float scale, covered;
static bool is_seen;
static uint64_t fingerprint;

/* `size` is a multiple of four. */
static void add_to_fingerprint(const void *bytes, size_t size) {
    for (size_t at = 0; at < size; at += sizeof(uint32_t)) {
        uint32_t word;
        memcpy(&word, (const char *)bytes + at, sizeof word);
        fingerprint = (fingerprint ^ (fingerprint >> 32) ^ word) * UINT64_C(0x9e3779b97f4a7c15);
    }
}

uint64_t canvas_fingerprint(void) {
    return fingerprint;
}

void canvas_begin(int width, int height, bool seen) {
    scale = renderer_resize(width, height);
    images_follow_scale(scale, clock_now());
    canvas_begin_again(seen);
}

void canvas_begin_again(bool seen) {
    renderer_clear();
    is_seen = seen;
    covered = 0;
    fingerprint = 1;
    depth = 0;
    stack[0] = (level){.clip = {0, 0, roundf(BACHI_WIDTH * scale), roundf(BACHI_HEIGHT * scale)},
                       .opacity = 1};
    glm_scale2d_make(stack[0].to_pixels, (vec2){scale, scale});
}

bool canvas_is_seen(void) {
    return is_seen;
}

static void transform_level(level *state, const bachi_transform *transform) {
    glm_translate2d(state->to_pixels, (vec2){transform->x, transform->y});
    if (transform->rotation != 0)
        glm_rotate2d(state->to_pixels, transform->rotation);
    glm_scale2d(state->to_pixels, (vec2){1 + transform->grow_x, 1 + transform->grow_y});
    state->opacity *= 1 - glm_clamp_zo(transform->fade);
}

bool canvas_push(const bachi_transform *transform) {
    if (depth + 1 == MAX_DEPTH)
        return false;
    stack[depth + 1] = stack[depth];
    transform_level(&stack[++depth], transform);
    return true;
}

void canvas_shade(uint32_t program, const float *params, uint32_t count) {
    stack[depth].shader = (shading){.program = program};
    for (uint32_t i = 0; params && i < MIN(count, BACHI_SHADER_PARAMS); i++)
        stack[depth].shader.params[i] = params[i];
}

int canvas_depth(void) {
    return depth;
}

float canvas_coverage(void) {
    return covered / (BACHI_WIDTH * BACHI_HEIGHT * scale * scale);
}

static vertex project(const level *state, float x, float y, float u, float v) {
    vec3 point;
    glm_mat3_mulv((vec3 *)state->to_pixels, (vec3){x, y, 1}, point);
    return (vertex){point[0], point[1], u, v, {0}};
}

static void project_box(const level *state, box area, box uv, vertex corners[4]) {
    corners[0] = project(state, area.left, area.top, uv.left, uv.top);
    corners[1] = project(state, area.right, area.top, uv.right, uv.top);
    corners[2] = project(state, area.right, area.bottom, uv.right, uv.bottom);
    corners[3] = project(state, area.left, area.bottom, uv.left, uv.bottom);
}

static box bounds_of(const vertex *corners, int count) {
    box all = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    for (int i = 0; i < count; i++)
        all = (box){fminf(all.left, corners[i].x), fminf(all.top, corners[i].y),
                    fmaxf(all.right, corners[i].x), fmaxf(all.bottom, corners[i].y)};
    return all;
}

void canvas_clip(float x, float y, float width, float height) {
    vertex corners[4];
    project_box(&stack[depth], (box){x, y, x + width, y + height}, (box){0}, corners);
    stack[depth].clip = box_intersect(stack[depth].clip, bounds_of(corners, 4));
}

/* Keeps the part of a polygon where normal_x * x + normal_y * y >= limit. Clipping here, and not
 * with the scissor test, keeps the frame in one batch. */
static int cut_polygon(vertex *corners, int count, float normal_x, float normal_y, float limit) {
    vertex kept[MAX_CORNERS + 2];
    int kept_count = 0;
    for (int i = 0; i < count && kept_count < MAX_CORNERS - 1; i++) {
        vertex from = corners[i], to = corners[(i + 1) % count];
        float from_side = normal_x * from.x + normal_y * from.y - limit;
        float to_side = normal_x * to.x + normal_y * to.y - limit;
        if (from_side >= 0)
            kept[kept_count++] = from;
        if (from_side * to_side < 0) {
            float t = from_side / (from_side - to_side);
            kept[kept_count++] = (vertex){glm_lerp(from.x, to.x, t),
                                          glm_lerp(from.y, to.y, t),
                                          glm_lerp(from.u, to.u, t),
                                          glm_lerp(from.v, to.v, t),
                                          {0}};
        }
    }
    memcpy(corners, kept, kept_count * sizeof *kept);
    return kept_count;
}

/* Returns the number of corners left of four, whose bounds are `all`. */
static int trim_polygon(vertex *corners, box all, box shown) {
    int count = 4;
    if (all.left < shown.left)
        count = cut_polygon(corners, count, 1, 0, shown.left);
    if (all.right > shown.right)
        count = cut_polygon(corners, count, -1, 0, -shown.right);
    if (all.top < shown.top)
        count = cut_polygon(corners, count, 0, 1, shown.top);
    if (all.bottom > shown.bottom)
        count = cut_polygon(corners, count, 0, -1, -shown.bottom);
    return count;
}

/* Corners that share an edge stay exactly equal, or the driver would not see a rectangle. */
static int trim_rectangle(vertex *corners, box shown) {
    const vertex from = corners[0], to = corners[2];
    for (vertex *corner = corners; corner < corners + 4; corner++) {
        corner->x = glm_clamp(corner->x, shown.left, shown.right);
        corner->y = glm_clamp(corner->y, shown.top, shown.bottom);
        corner->u = glm_lerp(from.u, to.u, (corner->x - from.x) / (to.x - from.x));
        corner->v = glm_lerp(from.v, to.v, (corner->y - from.y) / (to.y - from.y));
    }
    return 4;
}

static void fill(const level *state, uint32_t texture, box area, box uv, bachi_colour tint,
                 uint32_t flags) {
    vertex corners[MAX_CORNERS];
    project_box(state, area, uv, corners);
    box all = bounds_of(corners, 4), shown = box_intersect(all, state->clip);
    if (!(shown.left < shown.right && shown.top < shown.bottom) ||
        !isfinite(all.left + all.top + all.right + all.bottom))
        return;
    bool is_upright = corners[0].y == corners[1].y && corners[0].x == corners[3].x;
    int count = is_upright ? trim_rectangle(corners, shown) : trim_polygon(corners, all, shown);

    bachi_colour colour = tint ? tint : 0xffffffff;
    float alpha = state->opacity * (float)(colour & 0xff) / 255;
    uint8_t premultiplied[4] = {0, 0, 0,
                                flags & BACHI_ADDITIVE ? 0 : (uint8_t)lroundf(alpha * 255)};
    for (int i = 0; i < 3; i++)
        premultiplied[i] = (uint8_t)lroundf(alpha * (float)(colour >> (24 - 8 * i) & 0xff));
    for (int i = 0; i < count; i++)
        memcpy(corners[i].colour, premultiplied, sizeof premultiplied);
    covered += (shown.right - shown.left) * (shown.bottom - shown.top);
    add_to_fingerprint(corners, count * sizeof *corners);
    add_to_fingerprint(&texture, sizeof texture);
    if (state->shader.program)
        add_to_fingerprint(&state->shader, sizeof state->shader);
    batches_add(&(polygon){texture, &state->shader, corners, count, shown, is_upright,
                           flags & SHOWS_MODEL, flags & SHOWS_OPAQUE});
}

void canvas_rect(float x, float y, float width, float height, bachi_colour colour) {
    if (!is_seen || !(stack[depth].opacity > 0))
        return;
    const atlas_region *white = atlas_white(batches_texture());
    fill(&stack[depth], white->texture, (box){x, y, x + width, y + height},
         (box){white->u0, white->v0, white->u1, white->v1}, colour, 0);
}

/* Where a point of a picture `own` long lands when the picture is drawn `drawn` long. */
static float stretch(float at, float own, float drawn, float border) {
    float drawn_border = fminf(border, drawn / 2);
    if (border > 0 && at <= border)
        return at * drawn_border / border;
    if (border > 0 && at >= own - border)
        return drawn - (own - at) * drawn_border / border;
    return drawn_border + (at - border) * (drawn - 2 * drawn_border) / (own - 2 * border);
}

static cuts cut_axis(float from, float to, float uv_from, float uv_to, float own, float drawn,
                     float border) {
    border = drawn == own ? 0 : glm_clamp(border, 0, fmaxf(own / 2 - 0.5F, 0));
    const float wanted[4] = {from, border, own - border, to};
    cuts axis = {0};
    for (int i = 0; i < 4; i++) {
        bool inner = i == 1 || i == 2;
        if (inner && !(border > 0 && wanted[i] > from && wanted[i] < to))
            continue;
        axis.at[axis.count] = stretch(wanted[i], own, drawn, border);
        axis.uv[axis.count++] = glm_lerp(uv_from, uv_to, (wanted[i] - from) / (to - from));
    }
    return axis;
}

/* What stands on a whole layout position is lined up with the pixels, so that it is sharp. What
 * moves is seldom on one, and keeps its smooth sub-pixel motion. */
static bool stands_still(const level *state) {
    const vec3 *matrix = state->to_pixels;
    float x = matrix[2][0] / scale, y = matrix[2][1] / scale;
    return matrix[0][0] == scale && matrix[1][1] == scale && fabsf(x - roundf(x)) < 0.001F &&
           fabsf(y - roundf(y)) < 0.001F;
}

void canvas_image(const image *picture, const bachi_sprite *sprite) {
    if (!is_seen || !picture || !picture->region.texture)
        return;
    level state = stack[depth];
    transform_level(&state, &(bachi_transform){0, sprite->x, sprite->y, sprite->grow_x,
                                               sprite->grow_y, sprite->rotation, sprite->fade});
    if (!(state.opacity > 0))
        return;
    bachi_extent own = picture->extent;
    float width = sprite->width != 0 ? sprite->width : own.width;
    float height = sprite->height != 0 ? sprite->height : own.height;
    bool snap = stands_still(&state);
    glm_translate2d(state.to_pixels, (vec2){-width * (sprite->anchor.x + 1) / 2,
                                            -height * (sprite->anchor.y + 1) / 2});
    for (int axis = 0; snap && axis < 2; axis++)
        state.to_pixels[2][axis] = roundf(state.to_pixels[2][axis]);

    const atlas_region *region = &picture->region;
    box bounds = picture->bounds;
    cuts across = cut_axis(bounds.left, bounds.right, region->u0, region->u1, own.width, width,
                           sprite->border);
    cuts down = cut_axis(bounds.top, bounds.bottom, region->v0, region->v1, own.height, height,
                         sprite->border);
    for (int row = 1; row < down.count; row++)
        for (int column = 1; column < across.count; column++)
            fill(&state, region->texture,
                 (box){across.at[column - 1], down.at[row - 1], across.at[column], down.at[row]},
                 (box){across.uv[column - 1], down.uv[row - 1], across.uv[column], down.uv[row]},
                 sprite->tint,
                 (sprite->flags & BACHI_ADDITIVE) | (picture->is_opaque ? SHOWS_OPAQUE : 0));
}

static void move_and_turn(mat4 space, vec3 position, float yaw, float pitch, float roll) {
    glm_translate(space, position);
    glm_rotate_y(space, yaw, space);
    glm_rotate_x(space, -pitch, space);
    glm_rotate_z(space, roll, space);
}

bool canvas_joint(const bachi_joint *joint) {
    if (!canvas_push(&(bachi_transform){0}))
        return false;
    level *state = &stack[depth];
    if (!state->in_model) {
        vec3 *flat = state->to_pixels;
        mat4 lifted = {{flat[0][0], flat[0][1]},
                       {flat[1][0], flat[1][1]},
                       {0, 0, glm_vec2_norm(flat[1])},
                       {flat[2][0], flat[2][1], 0, 1}};
        glm_mat4_copy(lifted, state->joint);
        state->in_model = true;
    }
    move_and_turn(state->joint, (vec3){joint->x, joint->y, joint->z}, joint->yaw, joint->pitch,
                  joint->roll);
    glm_scale(state->joint, (vec3){1 + joint->grow_x, 1 + joint->grow_y, 1 + joint->grow_z});
    return true;
}

bool canvas_solid(const bachi_solid *solid) {
    level *state = &stack[depth];
    if (!state->in_model || !is_seen)
        return state->in_model;
    mat4 place;
    glm_mat4_copy(state->joint, place);
    move_and_turn(place, (vec3){solid->x, solid->y, solid->z}, solid->yaw, solid->pitch,
                  solid->roll);
    glm_scale(place, (vec3){solid->width, solid->height, solid->depth});
    float pixels = glm_vec3_norm(place[0]) * glm_vec3_norm(place[1]);
    covered += fminf(pixels, BACHI_WIDTH * BACHI_HEIGHT * scale * scale) * MODEL_PIXEL_COST;
    add_to_fingerprint(solid, sizeof *solid);
    add_to_fingerprint(place, sizeof place);
    models_add(solid, place, solid->outline * cbrtf(fabsf(glm_mat4_det(state->joint))));
    return true;
}

static void draw_model(const level *root) {
    model_picture picture = models_finish(root->clip);
    level in_pixels = *root;
    glm_mat3_identity(in_pixels.to_pixels);
    if (picture.texture && root->opacity > 0)
        fill(&in_pixels, picture.texture, picture.area, picture.uv, 0, SHOWS_MODEL);
}

void canvas_unwind(int to_depth) {
    for (; depth > MAX(to_depth, 0); depth--)
        if (is_seen && stack[depth].in_model && !stack[depth - 1].in_model)
            draw_model(&stack[depth]);
}
