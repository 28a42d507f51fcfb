#include "services/gfx/batches.h"

#include <glib.h>
#include <string.h>

enum {
    MAX_PAIRS = 200000,
    USUAL_PAIRS = 8192,
    /* How far back a polygon looks for a batch to join. */
    MAX_SEARCH = 32,
    COLUMNS = 64,
    ROWS = 36,
    PASS_SHIFT = 24
};

/* A batch's pass, then its index there: a greater one is drawn later. */
typedef uint32_t turn;

typedef struct pair {
    turn drawn_in;
    vertex corners[4];
} pair;

typedef struct cells {
    int left, top, right, bottom; /* inclusive */
} cells;

static struct {
    GArray *passes[PASS_COUNT], *pairs, *vertices;
    turn latest[ROWS][COLUMNS]; /* that draws in each cell of the frame */
    float columns_per_pixel, rows_per_pixel;
    uint32_t texture;
} all;

void batches_clear(int width, int height) {
    if (!all.pairs) {
        all.pairs = g_array_sized_new(FALSE, FALSE, sizeof(pair), USUAL_PAIRS);
        all.vertices = g_array_sized_new(FALSE, FALSE, sizeof(vertex), 6 * USUAL_PAIRS);
        for (int pass = 0; pass < PASS_COUNT; pass++)
            all.passes[pass] = g_array_sized_new(FALSE, FALSE, sizeof(batch), 64);
    }
    if (all.pairs->len)
        memset(all.latest, 0, sizeof all.latest);
    g_array_set_size(all.pairs, 0);
    for (int pass = 0; pass < PASS_COUNT; pass++)
        g_array_set_size(all.passes[pass], 0);
    all.columns_per_pixel = (float)COLUMNS / (float)width;
    all.rows_per_pixel = (float)ROWS / (float)height;
    all.texture = 0;
}

static cells cells_under(const polygon *shape) {
    cells span = {COLUMNS - 1, ROWS - 1, 0, 0};
    for (const vertex *corner = shape->corners; corner < shape->corners + shape->count; corner++) {
        int column = CLAMP((int)(corner->x * all.columns_per_pixel), 0, COLUMNS - 1);
        int row = CLAMP((int)(corner->y * all.rows_per_pixel), 0, ROWS - 1);
        span = (cells){MIN(span.left, column), MIN(span.top, row), MAX(span.right, column),
                       MAX(span.bottom, row)};
    }
    return span;
}

static bool is_simple(const polygon *shape) {
    return shape->is_upright && !shape->shader->program;
}

static bool is_tinted(const polygon *shape) {
    return memcmp(shape->corners->colour, (uint8_t[]){255, 255, 255, 255}, 4) != 0;
}

static turn earliest_turn(const polygon *shape, cells span) {
    turn earliest = 0;
    for (int row = span.top; row <= span.bottom; row++)
        for (int column = span.left; column <= span.right; column++)
            earliest = MAX(earliest, all.latest[row][column]);
    bool may_go_under = earliest >> PASS_SHIFT == PASS_UNDER && !shape->is_model;
    turn pass = !is_simple(shape) ? PASS_MIXED : may_go_under ? PASS_UNDER : PASS_OVER;
    return MAX(earliest, pass << PASS_SHIFT);
}

static batch *batch_at(turn when) {
    return &g_array_index(all.passes[when >> PASS_SHIFT], batch, when & ((1 << PASS_SHIFT) - 1));
}

static bool can_join(const batch *run, const polygon *shape) {
    const shading *own = shape->shader;
    return run->texture == shape->texture && !(run->is_untinted && is_tinted(shape)) &&
           run->shader.program == own->program &&
           (!own->program || memcmp((const char *)run->shader.params, (const char *)own->params,
                                    sizeof own->params) == 0);
}

static turn join_batch(const polygon *shape, turn earliest) {
    /* Scenery comes first and is most of the pixels, so it is worth a draw call with no tint. */
    bool wants_no_tint = all.pairs->len == 0 && is_simple(shape) && !is_tinted(shape);
    GArray *pass = all.passes[earliest >> PASS_SHIFT];
    turn end = (earliest >> PASS_SHIFT << PASS_SHIFT) + pass->len;
    for (turn when = end - MIN(end - earliest, MAX_SEARCH); when < end; when++)
        if (can_join(batch_at(when), shape))
            return when;
    g_array_append_vals(pass,
                        &(batch){shape->texture, *shape->shader, .is_untinted = wants_no_tint}, 1);
    return end;
}

void batches_add(const polygon *shape) {
    if (all.pairs->len > MAX_PAIRS || shape->count < 3)
        return;
    cells span = cells_under(shape);
    turn when = join_batch(shape, earliest_turn(shape, span));
    for (int row = span.top; row <= span.bottom; row++)
        for (int column = span.left; column <= span.right; column++)
            all.latest[row][column] = when;
    const vertex *corners = shape->corners;
    for (int i = 1; i + 1 < shape->count; i += 2) {
        pair added = {
            when, {corners[0], corners[i], corners[i + 1], corners[MIN(i + 2, shape->count - 1)]}};
        g_array_append_val(all.pairs, added);
        batch_at(when)->count += 6;
    }
    all.texture = shape->texture;
}

uint32_t batches_texture(void) {
    return all.texture;
}

const vertex *batches_vertices(int *count) {
    /* Each batch is filled from its end, which leaves `first` at its start. */
    *count = 0;
    for (int pass = 0; pass < PASS_COUNT; pass++)
        for (guint i = 0; i < all.passes[pass]->len; i++) {
            batch *run = &g_array_index(all.passes[pass], batch, i);
            run->first = *count += run->count;
        }
    vertex *vertices = &g_array_index(g_array_set_size(all.vertices, *count), vertex, 0);
    for (guint i = all.pairs->len; i-- > 0;) {
        const pair *each = &g_array_index(all.pairs, pair, i);
        vertex *out = vertices + (batch_at(each->drawn_in)->first -= 6);
        for (int corner = 0; corner < 6; corner++)
            out[corner] = each->corners[(int[]){0, 1, 2, 0, 2, 3}[corner]];
    }
    return vertices;
}

const batch *batches_of(batch_pass pass, int *count) {
    *count = (int)all.passes[pass]->len;
    return &g_array_index(all.passes[pass], batch, 0);
}
