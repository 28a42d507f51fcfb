#include "services/gfx/image.h"

#include "core/errors.h"
#include "core/jobs.h"

#include <stdatomic.h>
#include <string.h>

/* Dragging a window's corner should not paint everything at each size on the way. */
enum { SETTLE_US = 120000 };

typedef struct paint_job {
    image *_Atomic target; /* NULL once the result is no longer wanted */
    image_painter painter;
    GBytes *recipe;
    float scale;
    painting result;
    atlas_pixels pixels;
    bool is_opaque;
    GError *error;
} paint_job;

static GQueue images = G_QUEUE_INIT;
static float painting_scale;

static const uint32_t *row_of(cairo_surface_t *surface, int y) {
    return (const uint32_t *)(cairo_image_surface_get_data(surface) +
                              (size_t)y * cairo_image_surface_get_stride(surface));
}

/* Transparent margins would cost atlas room and fill rate. One pixel of them stays, so that edges
 * are smooth when the sprite is turned. */
static cairo_rectangle_int_t visible_part(cairo_surface_t *surface) {
    int width = cairo_image_surface_get_width(surface);
    int height = cairo_image_surface_get_height(surface);
    int left = width, right = 0, top = height, bottom = 0;
    for (int y = 0; y < height; y++) {
        const uint32_t *row = row_of(surface, y);
        int first = 0, end = width;
        while (first < width && !row[first])
            first++;
        if (first == width)
            continue;
        while (!row[end - 1])
            end--;
        left = MIN(left, MAX(first - 1, 0));
        right = MAX(right, MIN(end + 1, width));
        top = MIN(top, MAX(y - 1, 0));
        bottom = MIN(y + 2, height);
    }
    return (cairo_rectangle_int_t){left, top, right - left, bottom - top};
}

/* The rim repeats the edge, so that tiles meet without a seam. */
static atlas_pixels copy_with_rim(cairo_surface_t *surface, cairo_rectangle_int_t part) {
    atlas_pixels pixels = {NULL, part.width + 2, part.height + 2};
    pixels.data = g_new(uint32_t, (size_t)pixels.width * pixels.height);
    for (int y = 0; y < pixels.height; y++) {
        const uint32_t *from = row_of(surface, part.y + CLAMP(y - 1, 0, part.height - 1)) + part.x;
        uint32_t *to = pixels.data + (size_t)y * pixels.width;
        memcpy(to + 1, from, part.width * sizeof *from);
        to[0] = from[0];
        to[part.width + 1] = from[part.width - 1];
    }
    return pixels;
}

static bool is_opaque(cairo_surface_t *surface, cairo_rectangle_int_t part) {
    for (int y = part.y; y < part.y + part.height; y++) {
        const uint32_t *row = row_of(surface, y);
        for (int x = part.x; x < part.x + part.width; x++)
            if (row[x] < 0xff000000)
                return false;
    }
    return true;
}

static void paint(void *data) {
    paint_job *job = data;
    if (!job->target || !job->painter(job->recipe, job->scale, &job->result, &job->error))
        return;
    cairo_surface_t *surface = job->result.surface;
    cairo_surface_flush(surface);
    cairo_rectangle_int_t part = visible_part(surface);
    if (part.width > 0) {
        box all = job->result.bounds;
        float unit_x = (all.right - all.left) / (float)cairo_image_surface_get_width(surface);
        float unit_y = (all.bottom - all.top) / (float)cairo_image_surface_get_height(surface);
        job->result.bounds =
            (box){all.left + (float)part.x * unit_x, all.top + (float)part.y * unit_y,
                  all.left + (float)(part.x + part.width) * unit_x,
                  all.top + (float)(part.y + part.height) * unit_y};
        job->pixels = copy_with_rim(surface, part);
        job->is_opaque = is_opaque(surface, part);
    }
    cairo_surface_destroy(surface);
}

static bool install(image *target, const paint_job *job, GError **error) {
    atlas_region region = {0};
    if (job->pixels.data && !atlas_add(&job->pixels, job->scale, &region))
        return REFUSE(error,
                      "there is no room for it: the skin's pictures are past their memory budget");
    atlas_remove(&target->region);
    target->region = region;
    target->extent = job->result.extent;
    target->bounds = job->result.bounds;
    target->is_opaque = job->is_opaque;
    target->ready = true;
    return true;
}

static void finish(void *data) {
    paint_job *job = data;
    image *target = job->target;
    if (target) {
        target->job = NULL;
        if (!job->error)
            install(target, job, &job->error);
        if (target->on_painted)
            target->on_painted(target->owner, job->error);
    }
    g_clear_error(&job->error);
    g_bytes_unref(job->recipe);
    g_free(job->pixels.data);
    g_free(job);
}

static void abandon_job(image *target) {
    if (target->job)
        target->job->target = NULL;
    target->job = NULL;
}

static void submit(image *target) {
    abandon_job(target);
    paint_job *job = g_new0(paint_job, 1);
    job->target = target;
    job->painter = target->painter;
    job->recipe = g_bytes_ref(target->recipe);
    job->scale = painting_scale;
    target->job = job;
    jobs_submit(target->urgency, paint, finish, job);
}

void image_paint(image *target, image_painter painter, GBytes *recipe) {
    if (target->recipe) {
        g_bytes_unref(target->recipe);
    } else {
        target->link.data = target;
        g_queue_push_tail_link(&images, &target->link);
    }
    target->painter = painter;
    target->recipe = recipe;
    submit(target);
}

void image_clear(image *target) {
    if (!target->recipe)
        return;
    abandon_job(target);
    atlas_remove(&target->region);
    g_bytes_unref(target->recipe);
    g_queue_unlink(&images, &target->link);
    *target = (image){.on_painted = target->on_painted, .owner = target->owner};
}

void images_follow_scale(float scale, int64_t now_us) {
    static float latest;
    static int64_t changed_us;
    if (scale != latest) {
        latest = scale;
        changed_us = now_us;
    }
    if (scale == painting_scale || (images.length && now_us - changed_us < SETTLE_US))
        return;
    painting_scale = scale;
    for (GList *link = images.head; link; link = link->next)
        submit(link->data);
}

void images_gather(void) {
    g_autofree atlas_region **regions = g_new(atlas_region *, images.length);
    unsigned count = 0;
    for (GList *link = images.head; link; link = link->next) {
        image *each = link->data;
        if (each->region.page)
            regions[count++] = &each->region;
    }
    atlas_gather(regions, count, painting_scale);
}
