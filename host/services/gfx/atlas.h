/* The textures that hold every picture and label. Pages are added as they are needed, and can be
 * gathered into one for a screen that must take few draw calls. Frame thread
 * only. */
#ifndef HOST_ATLAS_H
#define HOST_ATLAS_H

#include <stdbool.h>
#include <stdint.h>

typedef struct atlas_page atlas_page;

/* Premultiplied ARGB with a rim one pixel wide, which keeps neighbours from bleeding in. */
typedef struct atlas_pixels {
    uint32_t *data;
    int width, height;
} atlas_pixels;

typedef struct atlas_region {
    atlas_page *page; /* NULL if the region is empty */
    uint32_t texture;
    int x, y, width, height; /* with the rim */
    float u0, v0, u1, v1;    /* inside the rim */
} atlas_region;

/* Fails if the pixels are larger than a page, or all pages are full. */
bool atlas_add(const atlas_pixels *pixels, float window_scale, atlas_region *region);
void atlas_remove(atlas_region *region);
/* Moves the regions onto one new page with little room to spare, as far as they fit. Pages that
 * this empties are freed. Reorders the list. Call before a frame is recorded. */
void atlas_gather(atlas_region **regions, unsigned count, float window_scale);
/* Plain white, in `texture` if that is a page, so that a rectangle does not end a batch. */
const atlas_region *atlas_white(uint32_t texture);

/* Gives any texture the format and filtering of a page, with undefined contents. */
void atlas_shape_texture(uint32_t texture, int width, int height);

unsigned atlas_page_count(void);
unsigned atlas_region_count(void);

#endif
