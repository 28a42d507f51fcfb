/* What is left out of a model must never be seen, and what is kept must fit its bounds. */
#include "services/gfx/figure.h"
#include "services/gfx/mesh.h"
#include "support/run.h"

#include <string.h>

static float sometimes(GRand *random, double low, double high) {
    return g_rand_int_range(random, 0, 4) ? 0 : (float)g_rand_double_range(random, low, high);
}

static void random_place(GRand *random, mat4 place) {
    vec3 turn, size;
    for (int axis = 0; axis < 3; axis++) {
        turn[axis] = (float)g_rand_double_range(random, -3, 3);
        size[axis] = (float)g_rand_double_range(random, 2, 150) * (g_rand_boolean(random) ? 1 : -1);
    }
    glm_euler(turn, place);
    glm_scale(place, size);
}

static void every_solid_fits_its_bounds(void **state G_GNUC_UNUSED) {
    g_autoptr(GRand) random = g_rand_new_with_seed(3);
    static mesh grid;
    for (int round = 0; round < 2000; round++) {
        bachi_solid solid = {0};
        float *const shares[] = {&solid.square_side, &solid.square_top, &solid.hole,
                                 &solid.cut_top,     &solid.cut_bottom, &solid.gap};
        for (size_t i = 0; i < G_N_ELEMENTS(shares); i++)
            *shares[i] = sometimes(random, 0, 1);
        solid.taper = sometimes(random, -1, 1);
        mat4 place;
        random_place(random, place);
        mesh_build(&grid, &solid, place);
        box all = mesh_bounds(&solid, place);
        for (int i = 0; i < grid.rows * grid.columns; i++) {
            const float *at = grid.points[i].position, slack = 0.01F;
            assert_true(at[0] > all.left - slack && at[0] < all.right + slack);
            assert_true(at[1] > all.top - slack && at[1] < all.bottom + slack);
        }
    }
}

/* The depth of the nearest triangle over a point, or minus infinity. */
static float depth_at(const figure_store *store, float x, float y) {
    float nearest = -INFINITY;
    for (guint i = 0; i < store->indices->len; i += 3) {
        float weights[3], sum = 0, depth = 0;
        const float *at[3];
        for (int corner = 0; corner < 3; corner++)
            at[corner] = g_array_index(store->vertices, figure_vertex,
                                       g_array_index(store->indices, uint32_t, i + corner))
                             .position;
        for (int corner = 0; corner < 3; corner++) {
            const float *a = at[(corner + 1) % 3], *b = at[(corner + 2) % 3];
            sum += weights[corner] = (a[0] - x) * (b[1] - y) - (a[1] - y) * (b[0] - x);
            depth += weights[corner] * at[corner][2];
        }
        if (sum != 0 && weights[0] * sum >= 0 && weights[1] * sum >= 0 && weights[2] * sum >= 0)
            nearest = fmaxf(nearest, depth / sum);
    }
    return nearest;
}

static figure_store new_store(void) {
    return (figure_store){
        scratch_keep(g_array_new(FALSE, FALSE, sizeof(figure_vertex)),
                     (GDestroyNotify)g_array_unref),
        scratch_keep(g_array_new(FALSE, FALSE, sizeof(uint32_t)), (GDestroyNotify)g_array_unref)};
}

static void what_a_ball_hides_is_dropped_and_nothing_else(void **state G_GNUC_UNUSED) {
    g_autoptr(GRand) random = g_rand_new_with_seed(5);
    guint dropped = 0;
    for (int round = 0; round < 40; round++) {
        figure_part parts[3] = {0};
        figure_store together = new_store(), apart = new_store();
        for (int i = 0; i < 3; i++) {
            mat4 place;
            random_place(random, place);
            for (int axis = 0; axis < 3; axis++)
                place[3][axis] = (float)g_rand_double_range(random, -30, 30);
            memcpy(parts[i].place, place, sizeof place);
            parts[i].outline_pixels = 2;
            figure_build(&apart, 0, &parts[i], 1);
        }
        figure_build(&together, 0, parts, 3);
        dropped += apart.indices->len - together.indices->len;
        for (int sample = 0; sample < 200; sample++) {
            float x = (float)g_rand_double_range(random, -70, 70);
            float y = (float)g_rand_double_range(random, -70, 70);
            assert_true(depth_at(&together, x, y) == depth_at(&apart, x, y));
        }
    }
    assert_true(dropped > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {scratch_test(every_solid_fits_its_bounds),
                                       scratch_test(what_a_ball_hides_is_dropped_and_nothing_else)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
