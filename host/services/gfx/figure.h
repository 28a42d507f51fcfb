/* Turns a model's solids into triangles: surfaces, outlines and insides, less those that cannot be
 * seen. A software renderer pays for each triangle, hidden or not. It knows no OpenGL. */
#ifndef HOST_FIGURE_H
#define HOST_FIGURE_H

#include <bachi/gfx.h>
#include <cglm/cglm.h>
#include <glib.h>

typedef struct figure_part {
    bachi_solid solid;
    float place[4]
               [4]; /* as for mesh_build(), but with no alignment, so that any array may hold it */
    float outline_pixels;
} figure_part;

typedef struct figure_vertex {
    vec3 position; /* in pixels */
    vec3 normal;   /* zero takes no light or shade */
    uint8_t colour[3];
    uint8_t hiders; /* private */
    uint8_t model;
} figure_vertex;

typedef struct figure_store {
    GArray *vertices; /* of figure_vertex */
    GArray *indices;  /* of uint32_t, three to a triangle */
} figure_store;

/* Appends to the store. Far more than any real frame's vertices are kept; the rest are dropped. */
void figure_build(figure_store *store, uint8_t model, const figure_part *parts, unsigned count);

#endif
