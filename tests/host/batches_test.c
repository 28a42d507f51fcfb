#include "services/gfx/batches.h"
#include "support/run.h"

enum { WIDTH = 1280, HEIGHT = 720, SHAPES = 300 };

static const shading plain, dyes[] = {{1, {0.25F}}, {1, {0.5F}}};

typedef struct shape {
    vertex corners[4];
    polygon added;
    int drawn_at;
} shape;

/* Its number rides in `u`, to be found again among the vertices. */
static void add_box(shape *box, int number, float x, float y, float side) {
    for (int i = 0; i < 4; i++)
        box->corners[i] = (vertex){.x = i == 1 || i == 2 ? x + side : x,
                                   .y = i >= 2 ? y + side : y,
                                   .u = (float)number,
                                   .colour = {255, 255, 255, number % 5 == 4 ? 128 : 255}};
    box->added.corners = box->corners;
    box->added.count = 4;
    box->added.bounds = (struct box){x, y, x + side, y + side};
    batches_add(&box->added);
}

static bool holds_a_pixel_centre(float from, float to) {
    return ceilf(from - 0.5F) + 0.5F < to;
}

static bool overlap(const shape *a, const shape *b) {
    box both = box_intersect(a->added.bounds, b->added.bounds);
    return holds_a_pixel_centre(both.left, both.right) &&
           holds_a_pixel_centre(both.top, both.bottom);
}

static int note_drawing_order(shape *shapes) {
    int vertex_count, drawn = 0, all_batches = 0;
    const vertex *vertices = batches_vertices(&vertex_count);
    for (const batch *run; (run = batches_at(all_batches)); all_batches++) {
        for (int i = run->first; i < run->first + run->count; i += 6) {
            shape *box = &shapes[(int)vertices[i].u];
            box->drawn_at = ++drawn;
            assert_int_equal(run->texture, box->added.texture);
            assert_memory_equal(&run->shader, box->added.shader, sizeof(shading));
            assert_false(run->is_untinted && vertices[i].colour[3] != 255);
            assert_false(run->is_opaque && !box->added.is_opaque);
            assert_false(box->added.is_model && run->pass == 0);
        }
    }
    assert_int_equal(vertex_count, 6 * drawn);
    return all_batches;
}

static void what_overlaps_keeps_its_order(void **state) {
    (void)state;
    g_autoptr(GRand) random = g_rand_new_with_seed(11);
    for (int round = 0; round < 50; round++) {
        shape shapes[SHAPES] = {0};
        batches_clear(WIDTH, HEIGHT);
        for (int i = 0; i < SHAPES; i++) {
            int kind = g_rand_int_range(random, 0, 12);
            shapes[i].added = (polygon){.texture = g_rand_int_range(random, 1, 4),
                                        .shader = kind < 2 ? &dyes[kind] : &plain,
                                        .is_upright = kind % 3 != 0,
                                        .is_model = kind == 4,
                                        .is_opaque = kind > 6};
            add_box(&shapes[i], i, (float)g_rand_double_range(random, 0, WIDTH - 200),
                    (float)g_rand_double_range(random, 0, HEIGHT - 200),
                    (float)g_rand_double_range(random, 1, 4 + 4 * round));
        }
        note_drawing_order(shapes);
        for (int later = 0; later < SHAPES; later++) {
            assert_true(shapes[later].drawn_at > 0);
            for (int earlier = 0; earlier < later; earlier++)
                assert_true(!overlap(&shapes[earlier], &shapes[later]) ||
                            shapes[earlier].drawn_at < shapes[later].drawn_at);
        }
    }
}

/* Each texture takes one for its tinted pictures, and one for the others. */
static void textures_that_alternate_apart_take_a_batch_each(void **state) {
    (void)state;
    shape shapes[12] = {0};
    batches_clear(WIDTH, HEIGHT);
    for (int i = 0; i < 12; i++) {
        shapes[i].added = (polygon){.texture = 1 + i % 2, .shader = &plain, .is_upright = true};
        add_box(&shapes[i], i, 100 * (float)i, 0, 50);
    }
    assert_int_equal(note_drawing_order(shapes), 4);
}

static void a_sheet_that_only_abuts_what_came_before_joins_the_first_batch(void **state) {
    (void)state;
    for (int intrusion = 0; intrusion < 2; intrusion++) {
        const polygon sprite = {.texture = 1, .shader = &plain, .is_upright = true};
        shape shapes[3] = {{.added = sprite}, {.added = sprite}, {.added = sprite}};
        shapes[0].added.is_opaque = shapes[2].added.is_opaque = true;
        batches_clear(WIDTH, HEIGHT);
        add_box(&shapes[0], 0, 0, 0, 305);
        add_box(&shapes[1], 1, 255 + (float)intrusion, 0, 50);
        add_box(&shapes[2], 2, 305, 0, 305);
        note_drawing_order(shapes);
        assert_int_equal(shapes[2].drawn_at, 2 + intrusion);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_overlaps_keeps_its_order),
        cmocka_unit_test(a_sheet_that_only_abuts_what_came_before_joins_the_first_batch),
        cmocka_unit_test(textures_that_alternate_apart_take_a_batch_each)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
