#include "services/gfx/batches.h"

#include <glib.h>
#include <string.h>

enum {
    MAX_PAIRS = 200000,
    USUAL_PAIRS = 8192,
    /* How far back a polygon looks for a batch to join. */
    MAX_SEARCH = 32,
    COLUMNS = 64,
    ROWS = 90,
    /* A sheet covers at least one part in this many of the frame. */
    LEAST_SHEET_SHARE = 32,
    /* Models wait for the last fast pass, so as to share one batch there. */
    MODEL_PASS = PASS_COUNT - 2,
    USUAL_BATCHES = 7,
    PASS_SHIFT = 24
};

/* A batch's pass, then its index there: a greater one is drawn later. */
typedef uint32_t turn;

typedef struct cells {
    int left, top, right, bottom; /* inclusive */
} cells;

typedef struct pair {
    turn drawn_in;
    cells pixels; /* of the whole polygon */
    vertex corners[4];
} pair;

static struct {
    GArray *passes[PASS_COUNT], *pairs, *vertices;
    turn latest[ROWS][COLUMNS]; /* that draws in each cell of the frame */
    int width, height;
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
    all.width = MAX(width, 1);
    all.height = MAX(height, 1);
    all.texture = 0;
}

/* The pixels whose centres lie in an area. Neighbours that share an edge share none of them. */
static cells pixels_in(box area) {
    return (cells){(int)ceilf(area.left - 0.5F), (int)ceilf(area.top - 0.5F),
                   (int)ceilf(area.right - 0.5F) - 1, (int)ceilf(area.bottom - 0.5F) - 1};
}

static cells cells_under(const polygon *shape) {
    const cells pixels = pixels_in(shape->bounds);
    return (cells){MAX(pixels.left, 0) * COLUMNS / all.width,
                   MAX(pixels.top, 0) * ROWS / all.height,
                   MIN(pixels.right, all.width - 1) * COLUMNS / all.width,
                   MIN(pixels.bottom, all.height - 1) * ROWS / all.height};
}

static bool is_simple(const polygon *shape) {
    return shape->is_upright && !shape->shader->program;
}

static bool is_tinted(const polygon *shape) {
    return memcmp(shape->corners->colour, (uint8_t[]){255, 255, 255, 255}, 4) != 0;
}

static bool overlap(cells one, cells two) {
    return MAX(one.left, two.left) <= MIN(one.right, two.right) &&
           MAX(one.top, two.top) <= MIN(one.bottom, two.bottom);
}

/* A large opaque sheet gains so much in the first batch that it is worth an exact look. */
static bool may_go_first(const polygon *shape, cells span) {
    if (!shape->is_opaque || is_tinted(shape) || !is_simple(shape) ||
        all.pairs->len > USUAL_PAIRS ||
        (span.right - span.left) * (span.bottom - span.top) < ROWS * COLUMNS / LEAST_SHEET_SHARE)
        return false;
    const cells pixels = pixels_in(shape->bounds);
    for (guint i = all.pairs->len; i-- > 0;) {
        const pair *earlier = &g_array_index(all.pairs, pair, i);
        if (earlier->drawn_in != 0 && overlap(earlier->pixels, pixels))
            return false;
    }
    return true;
}

static turn earliest_turn(const polygon *shape, cells span) {
    if (may_go_first(shape, span))
        return 0;
    turn earliest = 0;
    for (int row = span.top; row <= span.bottom; row++)
        for (int column = span.left; column <= span.right; column++)
            earliest = MAX(earliest, all.latest[row][column]);
    turn pass = MAX(earliest >> PASS_SHIFT, shape->is_model ? MODEL_PASS : 0);
    if (pass % 2 == is_simple(shape) && pass + 1 < PASS_COUNT)
        pass++;
    return MAX(earliest, pass << PASS_SHIFT);
}

static batch *batch_at(turn when) {
    return &g_array_index(all.passes[when >> PASS_SHIFT], batch, when & ((1 << PASS_SHIFT) - 1));
}

static bool can_join(const batch *run, const polygon *shape) {
    const shading *own = shape->shader;
    return run->texture == shape->texture && !(run->is_untinted && is_tinted(shape)) &&
           (!run->is_opaque || shape->is_opaque) && run->shader.program == own->program &&
           (!own->program || memcmp((const char *)run->shader.params, (const char *)own->params,
                                    sizeof own->params) == 0);
}

static guint batch_count(void) {
    guint count = 0;
    for (int pass = 0; pass <= MODEL_PASS; pass++)
        count += all.passes[pass]->len;
    return count;
}

static turn join_batch(const polygon *shape, turn earliest) {
    /* Scenery comes first and is most of the pixels, so it is worth a draw call with no tint, and
     * with no blending if it is opaque. */
    bool wants_no_tint = all.pairs->len == 0 && is_simple(shape) && !is_tinted(shape);
    GArray *pass = all.passes[earliest >> PASS_SHIFT];
    turn end = (earliest >> PASS_SHIFT << PASS_SHIFT) + pass->len;
    for (turn when = end - MIN(end - earliest, MAX_SEARCH); when < end; when++)
        if (can_join(batch_at(when), shape))
            return when;
    /* With the last pass and two players' models, that makes ten draw calls. */
    if (earliest >> PASS_SHIFT == MODEL_PASS && !shape->is_model && batch_count() >= USUAL_BATCHES)
        return join_batch(shape, (MODEL_PASS + 1) << PASS_SHIFT);
    g_array_append_vals(pass,
                        &(batch){shape->texture, *shape->shader, .is_untinted = wants_no_tint,
                                 .is_opaque = wants_no_tint && shape->is_opaque},
                        1);
    return end;
}

void batches_add(const polygon *shape) {
    if (all.pairs->len > MAX_PAIRS || shape->count < 3)
        return;
    cells span = cells_under(shape);
    turn when = join_batch(shape, earliest_turn(shape, span));
    for (int row = span.top; row <= span.bottom; row++)
        for (int column = span.left; column <= span.right; column++)
            all.latest[row][column] = MAX(all.latest[row][column], when);
    const vertex *corners = shape->corners;
    for (int i = 1; i + 1 < shape->count; i += 2) {
        pair added = {
            when,
            pixels_in(shape->bounds),
            {corners[0], corners[i], corners[i + 1], corners[MIN(i + 2, shape->count - 1)]}};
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

const batch *batches_of(int pass, int *count) {
    *count = (int)all.passes[pass]->len;
    return &g_array_index(all.passes[pass], batch, 0);
}
