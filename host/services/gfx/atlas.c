#include "services/gfx/atlas.h"

#include "services/gfx/packer.h"

#include <glad/gl.h>
#include <glib.h>
#include <stdlib.h>
#include <string.h>

struct atlas_page {
    GLuint texture;
    int width, height;
    packer *room;
    unsigned regions; /* not counting `white` */
    atlas_region white;
};

/* Of the largest page: some sixty screens' worth, so that no skin can take all of the memory. */
enum { MAX_PAGES = 6, USUAL_PAGE_SHARE = 4 };

static GList *pages;

/* Finds room, and binds the page's texture to be filled there. */
static bool page_reserve(atlas_page *page, int width, int height, atlas_region *region) {
    int x, y;
    if (!packer_place(page->room, width, height, &x, &y))
        return false;
    glBindTexture(GL_TEXTURE_2D, page->texture);
    float across = (float)page->width, down = (float)page->height;
    *region = (atlas_region){page,
                             page->texture,
                             x,
                             y,
                             width,
                             height,
                             (float)(x + 1) / across,
                             (float)(y + 1) / down,
                             (float)(x + width - 1) / across,
                             (float)(y + height - 1) / down};
    return true;
}

static bool page_add(atlas_page *page, const atlas_pixels *pixels, atlas_region *region) {
    if (!page_reserve(page, pixels->width, pixels->height, region))
        return false;
    glTexSubImage2D(GL_TEXTURE_2D, 0, region->x, region->y, pixels->width, pixels->height, GL_BGRA,
                    GL_UNSIGNED_INT_8_8_8_8_REV, pixels->data);
    return true;
}

void atlas_shape_texture(uint32_t texture, int width, int height) {
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, width, height, 0, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV,
                 NULL);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

static atlas_page *page_new(int width, int height) {
    atlas_page *page = g_new0(atlas_page, 1);
    page->width = width;
    page->height = height;
    page->room = packer_new(width, height);
    glGenTextures(1, &page->texture);
    atlas_shape_texture(page->texture, width, height);

    uint32_t white[4 * 4];
    memset(white, 0xff, sizeof white);
    page_add(page, &(atlas_pixels){white, 4, 4}, &page->white);
    pages = g_list_append(pages, page);
    return page;
}

static int largest_side(void) {
    GLint limit = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &limit);
    return limit;
}

/* The largest: ten screens' worth, in steps so coarse that resizing a window seldom changes it. */
static void page_size_for(float window_scale, int *width, int *height) {
    int limit = largest_side();
    float step = window_scale <= 1.05F   ? 1
                 : window_scale <= 1.55F ? 1.5F
                 : window_scale <= 2.1F  ? 2
                                         : 3;
    /* Narrow, as each shelf takes the whole width; and not a power of two, as such rows fight over
     * the same cache lines, which slows software OpenGL. */
    *width = MIN(limit, (int)(2000 * step));
    *height = MIN(limit, (int)(4608 * step));
}

bool atlas_add(const atlas_pixels *pixels, float window_scale, atlas_region *region) {
    if (!GLAD_GL_VERSION_3_3) /* no window: nothing will be drawn */
        return true;
    int width, height;
    page_size_for(window_scale, &width, &height);
    double room = (double)MAX_PAGES * width * height;
    bool placed = false;
    for (GList *link = pages; link && !placed; link = link->next) {
        atlas_page *page = link->data;
        room -= (double)page->width * page->height;
        placed = page->width == width && page_add(page, pixels, region);
    }
    /* A software renderer takes several frames to make the largest page. */
    height = MAX(height / USUAL_PAGE_SHARE, pixels->height + 16);
    if (pixels->width > width) { /* a panorama gets a page to itself */
        width = pixels->width;
        height = pixels->height + 16;
    }
    if (!placed && (room < (double)width * height || MAX(width, height) > largest_side() ||
                    !page_add(page_new(width, height), pixels, region)))
        return false;
    region->page->regions++;
    return true;
}

void atlas_remove(atlas_region *region) {
    atlas_page *page = region->page;
    if (!page)
        return;
    packer_remove(page->room, region->x, region->y);
    *region = (atlas_region){0};
    if (--page->regions == 0 && pages->next) {
        pages = g_list_remove(pages, page);
        glDeleteTextures(1, &page->texture);
        packer_free(page->room);
        g_free(page);
    }
}

static int taller_first(const void *first, const void *second) {
    return (*(atlas_region *const *)second)->height - (*(atlas_region *const *)first)->height;
}

static int height_needed(atlas_region *const *regions, unsigned count, int width, int limit) {
    packer *trial = packer_new(width, limit);
    packer_expect_sorted(trial, true);
    int bottom = 0;
    for (unsigned i = 0; i < count; i++) {
        int x, y;
        if (packer_place(trial, regions[i]->width, regions[i]->height, &x, &y))
            bottom = MAX(bottom, y + regions[i]->height);
    }
    packer_free(trial);
    return bottom;
}

void atlas_gather(atlas_region **regions, unsigned count, float window_scale) {
    if (count == 0)
        return;
    int width, height;
    page_size_for(window_scale, &width, &height);
    qsort(regions, count, sizeof(atlas_region *), taller_first);
    int spare = height / 24; /* for the text that is yet to come */
    atlas_page *page =
        page_new(width, spare + height_needed(regions, count, width, height - spare));
    packer_expect_sorted(page->room, true);
    GLuint reader;
    glGenFramebuffers(1, &reader);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, reader);
    GLuint attached = 0;
    for (unsigned i = 0; i < count; i++) {
        atlas_region *from = regions[i], to;
        if (!page_reserve(page, from->width, from->height, &to))
            continue;
        if (attached != from->texture)
            glFramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D,
                                   attached = from->texture, 0);
        glCopyTexSubImage2D(GL_TEXTURE_2D, 0, to.x, to.y, from->x, from->y, to.width, to.height);
        page->regions++;
        atlas_remove(from);
        *from = to;
    }
    glDeleteFramebuffers(1, &reader);
    packer_expect_sorted(page->room, false);
}

const atlas_region *atlas_white(uint32_t texture) {
    for (GList *link = pages; link; link = link->next) {
        const atlas_page *page = link->data;
        if (page->texture == texture || !link->next)
            return &page->white;
    }
    return &page_new(16, 16)->white;
}

unsigned atlas_page_count(void) {
    return g_list_length(pages);
}

unsigned atlas_region_count(void) {
    unsigned count = 0;
    for (GList *link = pages; link; link = link->next)
        count += ((const atlas_page *)link->data)->regions;
    return count;
}
