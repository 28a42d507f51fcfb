#include "services/gfx/mesh.h"

typedef struct curve_point {
    vec2 at, normal;
} curve_point;

static float signed_power(float value, float exponent) {
    return exponent == 1 ? value : copysignf(powf(fabsf(value), exponent), value);
}

/* A superellipse of radius 1: a circle, or with `squareness` ever closer to a square. */
static curve_point round_square(float angle, float squareness) {
    float exponent = 1 - 0.9F * glm_clamp_zo(squareness), x = sinf(angle), y = cosf(angle);
    return (curve_point){{signed_power(x, exponent), signed_power(y, exponent)},
                         {signed_power(x, 2 - exponent), signed_power(y, 2 - exponent)}};
}

/* As radius and height, from the top down; a ring's goes on up the inside. */
static curve_point outline_at(const bachi_solid *solid, float share) {
    float hole = glm_clamp(solid->hole, 0, 0.99F);
    float turn = glm_lerp(glm_clamp_zo(solid->cut_top), 1 - glm_clamp_zo(solid->cut_bottom), share);
    curve_point point = round_square(turn * GLM_PIf * (hole > 0 ? 2 : 1), solid->square_side);
    float thickness = hole > 0 ? (1 - hole) / 2 : 1;
    float radius = 1 - thickness + thickness * point.at[0], height = -point.at[1];

    float slope = solid->taper / 2, narrowing = 1 - fabsf(slope) + slope * height;
    float outwards = point.normal[0] / thickness, downwards = -point.normal[1];
    return (curve_point){
        {radius * narrowing, height},
        {outwards, downwards * fmaxf(narrowing, 0.01F) - outwards * radius * slope}};
}

static int steps_for(float pixels, float share) {
    return (int)glm_clamp(ceilf(2.4F * sqrtf(pixels) * share), 4, MESH_MAX_STEPS);
}

void mesh_build(mesh *out, const bachi_solid *solid, mat4 place) {
    float across = fmaxf(glm_vec3_norm(place[0]), glm_vec3_norm(place[2]));
    float sweep = 1 - glm_clamp_zo(solid->gap), height = glm_vec3_norm(place[1]);
    bool ring = solid->hole > 0;
    out->columns = (steps_for(across, sweep) + 3) / 4 * 4 + 1;
    float side = ring ? fmaxf(height, across * (1 - solid->hole) / 2) : fmaxf(across, height);
    float kept = glm_clamp_zo(1 - solid->cut_top - solid->cut_bottom);
    out->rows = (steps_for(side, ring ? kept : kept / 2) + 1) / 2 * 2 + 1;

    mat3 for_normals;
    glm_mat4_pick3t(place, for_normals);
    glm_mat3_inv(for_normals, for_normals);
    curve_point around[MESH_MAX_STEPS + 1];
    for (int column = 0; column < out->columns; column++) {
        float turn = (1 - sweep) / 2 + sweep * (float)column / (float)(out->columns - 1);
        around[column] = round_square(turn * 2 * GLM_PIf, solid->square_top);
    }
    struct mesh_point *point = out->points;
    for (int row = 0; row < out->rows; row++) {
        curve_point side = outline_at(solid, (float)row / (float)(out->rows - 1));
        for (const curve_point *top = around; top < around + out->columns; top++, point++) {
            vec3 position = {side.at[0] * top->at[0] / 2, side.at[1] / 2,
                             side.at[0] * top->at[1] / 2};
            vec3 normal = {side.normal[0] * top->normal[0], side.normal[1],
                           side.normal[0] * top->normal[1]};
            glm_mat4_mulv3(place, position, 1, point->position);
            glm_mat3_mulv(for_normals, normal, point->normal);
            glm_vec3_normalize(point->normal);
        }
    }
}
