#include "services/gfx/figure.h"

#include "services/gfx/mesh.h"

#include <string.h>

enum { MAX_VERTICES = 400000, MAX_HIDERS = 3 };
/* In square pixels. Half of each cell at a pole is no more than a rounding error. */
#define SLIVER_AREA 0.001F
/* A ball's triangles lie inside it. One this wide has enough of them to cover this radius, of 0.5.
 */
#define LEAST_HIDER_PIXELS 40.0F
#define COVERED_RADIUS 0.47F

/* One of the largest plain balls, such as a head, which hide most of what is hidden. */
typedef struct hider {
    float area;
    mat4 from_pixels; /* to its own space, with its top towards the player */
} hider;

typedef struct builder {
    figure_store *store;
    uint8_t model;
    hider hiders[MAX_HIDERS];
} builder;

static void offer_hider(builder *work, mat4 place) {
    mat4 facing;
    mesh_face_player(place, facing);
    float width = glm_vec2_norm(facing[0]), height = glm_vec2_norm(facing[2]);
    hider *least = work->hiders;
    for (hider *each = least + 1; each < work->hiders + MAX_HIDERS; each++)
        least = each->area < least->area ? each : least;
    if (fminf(fminf(width, height), glm_vec3_norm(facing[1])) < LEAST_HIDER_PIXELS ||
        width * height <= least->area)
        return;
    least->area = width * height;
    glm_mat4_inv(facing, least->from_pixels);
}

/* Whether the point is inside the ball, or behind it. */
static bool hides(const hider *ball, const float *point) {
    const vec4 *to = ball->from_pixels;
    float x = to[0][0] * point[0] + to[1][0] * point[1] + to[3][0];
    float z = to[0][2] * point[0] + to[1][2] * point[1] + to[3][2];
    float y = to[0][1] * point[0] + to[1][1] * point[1] + to[2][1] * point[2] + to[3][1];
    return x * x + z * z + (y < 0 ? y * y : 0) < COVERED_RADIUS * COVERED_RADIUS;
}

static void set_vertex(const builder *work, figure_vertex *out, const float *position,
                       const float *normal, bachi_colour colour) {
    uint8_t hiders = 0;
    for (int i = 0; i < MAX_HIDERS && work->hiders[i].area > 0; i++)
        hiders |= hides(&work->hiders[i], position) << i;
    for (int axis = 0; axis < 3; axis++) {
        out->position[axis] = position[axis];
        out->normal[axis] = normal[axis];
        out->colour[axis] = colour >> (24 - 8 * axis);
    }
    out->hiders = hiders;
    out->model = work->model;
}

/* Room for that many more, whose use is then told by g_array_set_size(). */
static void *extend(GArray *array, guint count) {
    size_t used = (size_t)array->len * g_array_get_element_size(array);
    return g_array_set_size(array, array->len + count)->data + used;
}

/* What a ball hides is convex, so a triangle is hidden if its corners are. Returns the new end. */
static uint32_t *add_triangle(const builder *work, uint32_t *end, uint32_t a, uint32_t b,
                              uint32_t c) {
    const figure_vertex *vertices = (const figure_vertex *)work->store->vertices->data;
    end[0] = a;
    end[1] = b;
    end[2] = c;
    return end + (vertices[a].hiders & vertices[b].hiders & vertices[c].hiders ? 0 : 3);
}

static void end_triangles(const builder *work, const uint32_t *end) {
    g_array_set_size(work->store->indices, end - (const uint32_t *)work->store->indices->data);
}

/* `side` is 1 for the triangles that face the player, and -1 for the others. */
static void add_surface(const builder *work, const mesh *grid, bachi_colour colour, float side,
                        bool lit) {
    const guint base = work->store->vertices->len, count = grid->rows * grid->columns;
    figure_vertex *vertices = extend(work->store->vertices, count);
    for (guint i = 0; i < count; i++)
        set_vertex(work, &vertices[i], grid->points[i].position,
                   lit ? grid->points[i].normal : GLM_VEC3_ZERO, colour);
    uint32_t *end = extend(work->store->indices, 6 * count);
    for (guint row = 0; row + grid->columns < count; row += grid->columns) {
        for (guint a = row; a + 1 < row + grid->columns; a++) {
            const guint b = a + 1, c = a + grid->columns, d = c + 1;
            if (side * mesh_area_seen(grid, a, b, c) > SLIVER_AREA)
                end = add_triangle(work, end, base + a, base + b, base + c);
            if (side * mesh_area_seen(grid, b, d, c) > SLIVER_AREA)
                end = add_triangle(work, end, base + b, base + d, base + c);
        }
    }
    end_triangles(work, end);
}

/* Where the surface turns away between two points: the inner and outer edge of the outline. */
static void add_outline_rung(const builder *work, const struct mesh_point *from,
                             const struct mesh_point *to, const figure_part *part) {
    float share = from->normal[2] / (from->normal[2] - to->normal[2]);
    vec3 inner, outer;
    glm_vec3_lerp((float *)from->position, (float *)to->position, share, inner);
    glm_vec3_lerp((float *)from->normal, (float *)to->normal, share, outer);
    glm_vec3_scale_as(outer, part->outline_pixels, outer);
    glm_vec3_add(inner, outer, outer);
    figure_vertex *rung = extend(work->store->vertices, 2);
    set_vertex(work, rung, inner, GLM_VEC3_ZERO, part->solid.outline_colour);
    set_vertex(work, rung + 1, outer, GLM_VEC3_ZERO, part->solid.outline_colour);
}

static void add_cell_outline(const builder *work, const struct mesh_point *top,
                             const struct mesh_point *bottom, const figure_part *part) {
    const struct mesh_point *corners[] = {top, top + 1, bottom + 1, bottom, top};
    const GArray *vertices = work->store->vertices;
    const uint32_t first = vertices->len;
    for (int edge = 0; edge < 4; edge++)
        if ((corners[edge]->normal[2] > 0) != (corners[edge + 1]->normal[2] > 0))
            add_outline_rung(work, corners[edge], corners[edge + 1], part);
    for (uint32_t a = first; a < vertices->len; a += 4) {
        uint32_t *end = add_triangle(work, extend(work->store->indices, 6), a, a + 1, a + 2);
        end_triangles(work, add_triangle(work, end, a + 1, a + 3, a + 2));
    }
}

/* The outline is a ribbon that stands out from the solid's contour, at the contour's own depth.
 * So it keeps its thickness over whatever lies just behind. */
static void add_outline(const builder *work, const mesh *grid, const figure_part *part) {
    const struct mesh_point *top = grid->points;
    for (int row = 1; row < grid->rows; row++, top++)
        for (int column = 1; column < grid->columns; column++, top++)
            add_cell_outline(work, top, top + grid->columns, part);
}

static void add_part(const builder *work, const figure_part *part, mat4 place) {
    static mesh grid;
    const bachi_solid *solid = &part->solid;
    mesh_build(&grid, solid, place);
    add_surface(work, &grid, solid->colour ? solid->colour : 0xffffffff, 1,
                !(solid->flags & BACHI_UNLIT));
    if (!(part->outline_pixels > 0))
        return;
    add_outline(work, &grid, part);
    /* An opening shows the inside, which is in ink too. */
    if (solid->cut_top > 0 || solid->cut_bottom > 0 || solid->gap > 0)
        add_surface(work, &grid, solid->outline_colour, -1, false);
}

void figure_build(figure_store *store, uint8_t model, const figure_part *parts, unsigned count) {
    builder work = {.store = store, .model = model};
    mat4 place;
    for (const figure_part *part = parts; part < parts + count; part++) {
        memcpy(place, part->place, sizeof place);
        if (mesh_is_plain_ball(&part->solid))
            offer_hider(&work, place);
    }
    /* Details come after what they cover. Drawn first, they spare the shading of what is behind. */
    for (unsigned i = count; i-- > 0 && store->vertices->len <= MAX_VERTICES;) {
        memcpy(place, parts[i].place, sizeof place);
        add_part(&work, &parts[i], place);
    }
}
