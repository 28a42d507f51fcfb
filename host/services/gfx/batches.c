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
    LAYER_SHIFT = 24
};

/* From the cheapest to fill. The first three are upright, with the plain shader. */
typedef enum kind { OPAQUE = 1, UNTINTED = 2, TINTED = 4, MODEL = 8, SLOW = 16 } kind;

/* A polygon goes in the first layer that takes its kind and is not under anything that it covers.
 * With one call for the models themselves, a frame of one texture takes ten calls at most. */
static const struct {
    int pass;
    unsigned takes;
} layers[] = {
    {0, OPAQUE},
    {0, TINTED},
    {0, OPAQUE | UNTINTED},
    {0, TINTED},
    {1, SLOW},
    {2, OPAQUE | UNTINTED},
    {2, OPAQUE | UNTINTED | TINTED},
    {2, MODEL},
    {3, OPAQUE | UNTINTED | TINTED | MODEL | SLOW},
};
enum { LAYER_COUNT = G_N_ELEMENTS(layers) };

/* A batch's layer, then its index there: a greater one is drawn later. */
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
    GArray *layers[LAYER_COUNT], *pairs, *vertices;
    turn latest[ROWS][COLUMNS]; /* that draws in each cell of the frame */
    int width, height;
    uint32_t texture;
} all;

void batches_clear(int width, int height) {
    if (!all.pairs) {
        all.pairs = g_array_sized_new(FALSE, FALSE, sizeof(pair), USUAL_PAIRS);
        all.vertices = g_array_sized_new(FALSE, FALSE, sizeof(vertex), 6 * USUAL_PAIRS);
        for (int layer = 0; layer < LAYER_COUNT; layer++)
            all.layers[layer] = g_array_sized_new(FALSE, FALSE, sizeof(batch), 64);
    }
    if (all.pairs->len)
        memset(all.latest, 0, sizeof all.latest);
    g_array_set_size(all.pairs, 0);
    for (int layer = 0; layer < LAYER_COUNT; layer++)
        g_array_set_size(all.layers[layer], 0);
    all.width = MAX(width, 1);
    all.height = MAX(height, 1);
    all.texture = 0;
}

/* The pixels whose centres lie in an area. Neighbours that share an edge share none of them. */
static cells pixels_in(box area) {
    return (cells){(int)ceilf(area.left - 0.5F), (int)ceilf(area.top - 0.5F),
                   (int)ceilf(area.right - 0.5F) - 1, (int)ceilf(area.bottom - 0.5F) - 1};
}

static cells cells_under(cells pixels) {
    return (cells){MAX(pixels.left, 0) * COLUMNS / all.width,
                   MAX(pixels.top, 0) * ROWS / all.height,
                   MIN(pixels.right, all.width - 1) * COLUMNS / all.width,
                   MIN(pixels.bottom, all.height - 1) * ROWS / all.height};
}

static bool is_tinted(const polygon *shape) {
    return memcmp(shape->corners->colour, (uint8_t[]){255, 255, 255, 255}, 4) != 0;
}

static kind kind_of(const polygon *shape) {
    return shape->is_model                                ? MODEL
           : !shape->is_upright || shape->shader->program ? SLOW
           : is_tinted(shape)                             ? TINTED
           : shape->is_opaque                             ? OPAQUE
                                                          : UNTINTED;
}

static bool overlap(cells one, cells two) {
    return MAX(one.left, two.left) <= MIN(one.right, two.right) &&
           MAX(one.top, two.top) <= MIN(one.bottom, two.bottom);
}

/* A large opaque sheet gains so much in the first batch that it is worth an exact look. */
static bool is_free_sheet(cells pixels) {
    int area = (pixels.right - pixels.left) * (pixels.bottom - pixels.top);
    if (area < all.width * all.height / LEAST_SHEET_SHARE || all.pairs->len > USUAL_PAIRS)
        return false;
    for (guint i = all.pairs->len; i-- > 0;) {
        const pair *earlier = &g_array_index(all.pairs, pair, i);
        if (earlier->drawn_in != 0 && overlap(earlier->pixels, pixels))
            return false;
    }
    return true;
}

static turn earliest_turn(kind own, cells pixels) {
    if (own == OPAQUE && is_free_sheet(pixels))
        return 0;
    const cells span = cells_under(pixels);
    turn earliest = 0;
    for (int row = span.top; row <= span.bottom; row++)
        for (int column = span.left; column <= span.right; column++)
            earliest = MAX(earliest, all.latest[row][column]);
    turn layer = earliest >> LAYER_SHIFT;
    while (!(layers[layer].takes & own))
        layer++;
    return MAX(earliest, layer << LAYER_SHIFT);
}

static batch *batch_at(turn when) {
    return &g_array_index(all.layers[when >> LAYER_SHIFT], batch, when & ((1 << LAYER_SHIFT) - 1));
}

static bool can_join(const batch *run, const polygon *shape) {
    const shading *own = shape->shader;
    return run->texture == shape->texture && run->shader.program == own->program &&
           (!own->program || memcmp((const char *)run->shader.params, (const char *)own->params,
                                    sizeof own->params) == 0);
}

static turn join_batch(const polygon *shape, turn earliest) {
    const turn number = earliest >> LAYER_SHIFT;
    GArray *layer = all.layers[number];
    const turn end = (number << LAYER_SHIFT) + layer->len;
    for (turn when = end - MIN(end - earliest, MAX_SEARCH); when < end; when++)
        if (can_join(batch_at(when), shape))
            return when;
    const batch fresh = {shape->texture, *shape->shader, layers[number].pass, .is_untinted = true,
                         .is_opaque = true};
    g_array_append_val(layer, fresh);
    return end;
}

void batches_add(const polygon *shape) {
    if (all.pairs->len > MAX_PAIRS || shape->count < 3)
        return;
    const kind own = kind_of(shape);
    const cells pixels = pixels_in(shape->bounds), span = cells_under(pixels);
    const turn when = join_batch(shape, earliest_turn(own, pixels));
    for (int row = span.top; row <= span.bottom; row++)
        for (int column = span.left; column <= span.right; column++)
            all.latest[row][column] = MAX(all.latest[row][column], when);
    batch *run = batch_at(when);
    run->is_untinted &= !is_tinted(shape);
    run->is_opaque &= own == OPAQUE;
    const vertex *corners = shape->corners;
    for (int i = 1; i + 1 < shape->count; i += 2) {
        pair added = {
            when,
            pixels,
            {corners[0], corners[i], corners[i + 1], corners[MIN(i + 2, shape->count - 1)]}};
        g_array_append_val(all.pairs, added);
        run->count += 6;
    }
    all.texture = shape->texture;
}

uint32_t batches_texture(void) {
    return all.texture;
}

const vertex *batches_vertices(int *count) {
    /* Each batch is filled from its end, which leaves `first` at its start. */
    *count = 0;
    for (int layer = 0; layer < LAYER_COUNT; layer++)
        for (guint i = 0; i < all.layers[layer]->len; i++) {
            batch *run = &g_array_index(all.layers[layer], batch, i);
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

const batch *batches_at(unsigned index) {
    for (int layer = 0; layer < LAYER_COUNT; index -= all.layers[layer++]->len)
        if (index < all.layers[layer]->len)
            return &g_array_index(all.layers[layer], batch, index);
    return NULL;
}
