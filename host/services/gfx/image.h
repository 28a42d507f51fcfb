/* Something that a worker paints at the window's scale, and that then lives in the atlas. It is
 * painted again when the window's size settles at a new scale. Frame thread only. */
#ifndef HOST_IMAGE_H
#define HOST_IMAGE_H

#include "core/jobs.h"
#include "services/gfx/atlas.h"

#include <bachi/base.h>
#include <cairo.h>
#include <glib.h>
#include <math.h>

/* A rectangle in layout units. */
typedef struct box {
    float left, top, right, bottom;
} box;

static inline box box_intersect(box a, box b) {
    return (box){fmaxf(a.left, b.left), fmaxf(a.top, b.top), fminf(a.right, b.right),
                 fminf(a.bottom, b.bottom)};
}

typedef struct painting {
    cairo_surface_t *surface; /* ARGB32 */
    bachi_extent extent;      /* what anchors refer to */
    box bounds;               /* where the surface lies, from the extent's top left corner */
} painting;

/* Runs on a worker. `recipe` is what the image was last given. */
typedef bool (*image_painter)(GBytes *recipe, float scale, painting *out, GError **error);

typedef struct image {
    bool ready;
    bachi_extent extent;
    box bounds;     /* of `region`: the painting less its transparent margins */
    bool is_opaque; /* all over those bounds */
    atlas_region region;

    job_kind urgency;
    /* Told how each painting went. After a failure the last good one stays. May be NULL. */
    void (*on_painted)(void *owner, const GError *error);
    void *owner;

    /* The rest is private. */
    image_painter painter;
    GBytes *recipe;
    struct paint_job *job;
    GList link;
} image;

/* Starts painting from `recipe`, which it takes. A zeroed image needs no other set-up. */
void image_paint(image *target, image_painter painter, GBytes *recipe);
/* Frees all that the image holds. It may then be freed or painted again. */
void image_clear(image *target);

/* Call once a frame with the window's pixels per layout unit. */
void images_follow_scale(float scale, int64_t now_us);

/* Packs all images close together, after many have been cleared. Call before a frame is recorded.
 */
void images_gather(void);

#endif
