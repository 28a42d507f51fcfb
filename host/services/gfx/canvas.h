/* Turns sprites in layout units into the renderer's polygons: transforms, clipping, fades and
 * stretched borders. Plugins, scripts and the host's own views all draw here. Frame thread only. */
#ifndef HOST_CANVAS_H
#define HOST_CANVAS_H

#include "services/gfx/image.h"

#include <bachi/gfx.h>

/* Starts a frame for a window of this size. If nobody will see it, drawing does nothing. */
void canvas_begin(int width, int height, bool seen);
/* Forgets what the frame has drawn so far. */
void canvas_begin_again(bool seen);
bool canvas_is_seen(void);

/* These follow <bachi/gfx.h>. The image stands in for the sprite's picture, and may be NULL. */
void canvas_image(const image *picture, const bachi_sprite *sprite);
void canvas_rect(float x, float y, float width, float height, bachi_colour colour);
/* False if the stack is full. */
bool canvas_push(const bachi_transform *transform);
void canvas_clip(float x, float y, float width, float height);
void canvas_shade(uint32_t program, const float *params, uint32_t count);
/* False if the stack is full. */
bool canvas_joint(const bachi_joint *joint);
/* False outside a joint. */
bool canvas_solid(const bachi_solid *solid);

int canvas_depth(void);
/* Pops until the stack is this deep. */
void canvas_unwind(int depth);

/* Equal for two frames that drew the same things in the same places. */
uint64_t canvas_fingerprint(void);
/* How many times over the frame has covered the screen so far. */
float canvas_coverage(void);

#endif
