/* Sorts a frame's polygons into a few draw calls that give the same picture as drawing them in
 * order. A polygon is drawn ahead of earlier ones only if it touches none of them.
 *
 * Mesa's software renderer fills a tile of the screen several times faster if a pass puts nothing
 * in it but upright rectangles with the plain shader, and twice as fast again with no tint. So the
 * passes take turns between those and all else. Frame thread only. */
#ifndef HOST_BATCHES_H
#define HOST_BATCHES_H

#include <bachi/gfx.h>

#include "services/gfx/image.h"
#include <stdbool.h>
#include <stdint.h>

typedef struct vertex {
    float x, y; /* pixels from the top left of the letterboxed area */
    float u, v;
    uint8_t colour[4]; /* premultiplied */
} vertex;

/* A zero program is the plain one. */
typedef struct shading {
    uint32_t program;
    float params[BACHI_SHADER_PARAMS];
} shading;

typedef struct polygon {
    uint32_t texture;
    const shading *shader;
    const vertex *corners; /* convex, in order round its edge */
    int count;
    box bounds;
    bool is_upright; /* a rectangle along the screen's axes */
    bool is_model;   /* its texture is only ready after the first pass */
    bool is_opaque;  /* its texture is, whatever its colour */
} polygon;

typedef struct batch {
    uint32_t texture;
    shading shader;
    int pass;         /* from 0; flush the driver between two */
    bool is_untinted; /* every colour in it is white */
    bool is_opaque;   /* untinted, and it hides what lies under it */
    int first, count; /* among the vertices; whole pairs of triangles */
} batch;

/* Forgets what has been added, for a frame of this size. */
void batches_clear(int width, int height);
/* Far more than any real frame's polygons are kept; a runaway plugin's are dropped. */
void batches_add(const polygon *shape);
/* The texture of the latest polygon. */
uint32_t batches_texture(void);

/* Lays out all the triangles in drawing order. They last until the next `batches_add`. */
const vertex *batches_vertices(int *count);
/* In drawing order, and NULL past the last. `first` is set once the vertices are laid out. */
const batch *batches_at(unsigned index);

#endif
