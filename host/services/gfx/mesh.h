/* Makes the triangles of a solid. Every solid is one surface, an outline swept round the upright
 * axis, so a ball, a drum, a cone, a box and a ring differ only in numbers. It knows no OpenGL. */
#ifndef HOST_MESH_H
#define HOST_MESH_H

#include "services/gfx/image.h"

#include <bachi/gfx.h>
#include <cglm/cglm.h>

enum { MESH_MAX_STEPS = 40 };

/* A grid: each cell is two triangles. */
typedef struct mesh {
    int rows, columns;
    bool is_mirrored;
    struct mesh_point {
        vec3 position, normal;
    } points[(MESH_MAX_STEPS + 1) * (MESH_MAX_STEPS + 1)];
} mesh;

/* `place` takes the solid's own space, where it fills a cube of side 1, to pixels. The grid is as
 * fine as the solid's size there needs. */
void mesh_build(mesh *out, const bachi_solid *solid, mat4 place);
/* What that grid would cover on screen, or a little more, at a small share of the cost. */
box mesh_bounds(const bachi_solid *solid, mat4 place);

/* Such a solid is the same however it is turned in its own space. */
bool mesh_is_plain_ball(const bachi_solid *solid);
/* Turns that space until its top points at the player. */
void mesh_face_player(mat4 place, mat4 facing);

/* The area on screen of a triangle of points that runs along a row and then down. It is negative
 * if the triangle shows its inside. */
static inline float mesh_area_seen(const mesh *grid, unsigned first, unsigned second,
                                   unsigned third) {
    const float *a = grid->points[first].position, *b = grid->points[second].position,
                *c = grid->points[third].position;
    float area = ((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])) / 2;
    return grid->is_mirrored ? -area : area;
}

#endif
