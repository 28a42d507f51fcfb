/* Draws 3D models, with depth, toon shading and an ink outline. One call draws them all into a
 * texture, at twice the window's resolution, and each then takes its place among the
 * sprites as one picture. Frame thread only. */
#ifndef HOST_MODELS_H
#define HOST_MODELS_H

#include "services/gfx/image.h"

#include <bachi/gfx.h>
#include <cglm/cglm.h>

typedef struct model_picture {
    uint32_t texture; /* 0 if there is nothing to show */
    box area;         /* in pixels */
    box uv;           /* in texels, as later models may make the texture grow */
} model_picture;

/* Needs a current OpenGL context. */
bool models_start(GError **error);
/* Forgets the frame's models. */
void models_clear(void);

/* Adds a solid to the model under way. `place` is as for mesh_build(). */
void models_add(const bachi_solid *solid, mat4 place, float outline_pixels);
/* Ends that model, keeping what lies inside `clip`. A frame shows at most eight. */
model_picture models_finish(box clip);

/* Draws the frame's models into their textures. Leaves the framebuffer, the viewport and the vertex
 * array for the caller to set again. */
void models_render(void);
/* After that: what takes a polygon's `uv` in any texture to OpenGL's. */
void models_uv_scale(uint32_t texture, vec2 scale);
unsigned models_count(void);

#endif
