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

/* For that share of a turn, to keep within half a pixel of a circle so wide. */
static int steps_for(float pixels, float share) {
    return (int)glm_clamp(ceilf(fmaxf(2.4F * sqrtf(pixels), 8) * share), 1, MESH_MAX_STEPS);
}

static float width_of(mat4 place) {
    return fmaxf(glm_vec3_norm(place[0]), glm_vec3_norm(place[2]));
}

static void sweep_outline(mesh *out, const bachi_solid *solid, mat4 place) {
    float sweep = 1 - glm_clamp_zo(solid->gap);
    out->is_mirrored = glm_mat4_det(place) < 0;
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

bool mesh_is_plain_ball(const bachi_solid *solid) {
    return solid->square_side <= 0 && solid->square_top <= 0 && solid->taper == 0 &&
           solid->hole <= 0 && solid->cut_top <= 0 && solid->cut_bottom <= 0 && solid->gap <= 0;
}

void mesh_face_player(mat4 place, mat4 facing) {
    vec3 to_player;
    glm_vec3_crossn((vec3){place[0][0], place[1][0], place[2][0]},
                    (vec3){place[0][1], place[1][1], place[2][1]}, to_player);
    glm_vec3_scale(to_player, copysignf(1, glm_mat4_det(place)), to_player);
    glm_mat4_identity(facing);
    glm_vec3_negate_to(to_player, facing[1]);
    glm_vec3_crossn(facing[1], fabsf(to_player[0]) < 0.9F ? GLM_XUP : GLM_YUP, facing[2]);
    glm_vec3_cross(facing[1], facing[2], facing[0]);
    glm_mat4_mul(place, facing, facing);
}

/* With its top towards the player, only that half is needed, and its contour is one row: half the
 * triangles, and a smoother edge. */
static void build_ball(mesh *out, mat4 place) {
    mat4 facing;
    mesh_face_player(place, facing);
    float across = width_of(facing);
    float deep = sqrtf(across * glm_vec3_norm(facing[1]));
    out->columns = (steps_for(across, 1) + 1) / 2 * 2 + 1;
    out->rows = steps_for(deep, 0.25F) + 1;
    /* A hair past the contour, which is found where the surface turns away. */
    sweep_outline(out, &(bachi_solid){.cut_bottom = 0.499F}, facing);
}

static int rows_for(const bachi_solid *solid, mat4 place) {
    bool ring = solid->hole > 0;
    float side =
        fmaxf(glm_vec3_norm(place[1]), width_of(place) * (ring ? (1 - solid->hole) / 2 : 1));
    float kept = glm_clamp_zo(1 - solid->cut_top - solid->cut_bottom);
    return (steps_for(side, ring ? kept : kept / 2) + 1) / 2 * 2 + 1;
}

void mesh_build(mesh *out, const bachi_solid *solid, mat4 place) {
    if (mesh_is_plain_ball(solid)) {
        build_ball(out, place);
        return;
    }
    int sides = solid->square_top > 0 ? 4 : 2; /* that must be alike */
    int steps = steps_for(width_of(place), 1 - glm_clamp_zo(solid->gap));
    out->columns = (steps + sides - 1) / sides * sides + 1;
    out->rows = rows_for(solid, place);
    sweep_outline(out, solid, place);
}

/* The least and greatest offset from the solid's centre along one axis of the screen. */
static void find_reach(const bachi_solid *solid, mat4 place, int axis, vec2 reach) {
    float x = place[0][axis] / 2, y = place[1][axis] / 2, z = place[2][axis] / 2;
    if (mesh_is_plain_ball(solid)) {
        reach[1] = glm_vec3_norm((vec3){x, y, z});
        reach[0] = -reach[1];
        return;
    }
    float around = solid->square_top > 0 ? fabsf(x) + fabsf(z) : sqrtf(x * x + z * z);
    glm_vec2_copy((vec2){INFINITY, -INFINITY}, reach);
    for (int rows = rows_for(solid, place), row = 0; row < rows; row++) {
        curve_point side = outline_at(solid, (float)row / (float)(rows - 1));
        reach[0] = fminf(reach[0], side.at[1] * y - fabsf(side.at[0]) * around);
        reach[1] = fmaxf(reach[1], side.at[1] * y + fabsf(side.at[0]) * around);
    }
}

box mesh_bounds(const bachi_solid *solid, mat4 place) {
    vec2 across, down;
    find_reach(solid, place, 0, across);
    find_reach(solid, place, 1, down);
    return (box){place[3][0] + across[0], place[3][1] + down[0], place[3][0] + across[1],
                 place[3][1] + down[1]};
}
