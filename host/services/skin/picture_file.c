#include "services/skin/picture_file.h"

#include "core/errors.h"
#include "services/files.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <librsvg/rsvg.h>
#include <math.h>
#include <string.h>

enum { MAX_FILE_BYTES = 32 << 20, MAX_WIDTH = 3840, MAX_HEIGHT = 2160, MAX_FITTED_SIDE = 8192 };

static bool check_size(double width, double height, int max_width, int max_height, GError **error) {
    return (width > 0 && height > 0 && width <= max_width && height <= max_height) ||
           REFUSE(error, "the picture is %.0f x %.0f, and the limit is %d x %d", width, height,
                  max_width, max_height);
}

bool picture_file_paint_svg(GBytes *file, float scale, painting *out, GError **error) {
    RsvgHandle *svg =
        rsvg_handle_new_from_data(g_bytes_get_data(file, NULL), g_bytes_get_size(file), error);
    if (!svg)
        return false;
    G_GNUC_UNUSED g_autoptr(GObject) owner = (GObject *)svg;
    rsvg_handle_set_dpi(svg, 96);
    double width, height;
    if (!rsvg_handle_get_intrinsic_size_in_pixels(svg, &width, &height)) {
        gboolean has_view_box;
        RsvgRectangle view_box;
        rsvg_handle_get_intrinsic_dimensions(svg, NULL, NULL, NULL, NULL, &has_view_box, &view_box);
        if (!has_view_box)
            return REFUSE(error, "the picture has no size; give <svg> a width and a height");
        width = view_box.width;
        height = view_box.height;
    }
    if (!check_size(width, height, MAX_WIDTH, MAX_HEIGHT, error))
        return false;

    /* Rounding up to whole pixels makes tiles overlap by a fraction of one, and never gape. */
    double columns = fmax(ceil(width * scale - 0.01), 1),
           rows = fmax(ceil(height * scale - 0.01), 1);
    out->extent = (bachi_extent){(float)width, (float)height};
    out->bounds = (box){0, 0, (float)(columns / scale), (float)(rows / scale)};
    out->surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)columns, (int)rows);
    cairo_t *pen = cairo_create(out->surface);
    cairo_scale(pen, columns / width, rows / height);
    bool painted =
        rsvg_handle_render_document(svg, pen, &(RsvgRectangle){0, 0, width, height}, error);
    cairo_destroy(pen);
    if (!painted)
        cairo_surface_destroy(out->surface);
    return painted;
}

static cairo_surface_t *premultiply(const GdkPixbuf *pixbuf) {
    int width = gdk_pixbuf_get_width(pixbuf), height = gdk_pixbuf_get_height(pixbuf);
    int channels = gdk_pixbuf_get_n_channels(pixbuf);
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    uint32_t *to = (uint32_t *)cairo_image_surface_get_data(surface);
    for (int y = 0; y < height; y++) {
        const guint8 *from =
            gdk_pixbuf_read_pixels(pixbuf) + (size_t)y * gdk_pixbuf_get_rowstride(pixbuf);
        for (int x = 0; x < width; x++, from += channels) {
            uint32_t alpha = channels == 4 ? from[3] : 255;
            *to++ = alpha << 24 | from[0] * alpha / 255 << 16 | from[1] * alpha / 255 << 8 |
                    from[2] * alpha / 255;
        }
    }
    cairo_surface_mark_dirty(surface);
    return surface;
}

typedef struct sizing {
    const bachi_extent *room; /* to fit, in pixels; NULL keeps the picture's own size */
    bool covers;              /* it is only shrunk, and no further than still covers the room */
    GError **error;
} sizing;

/* A size of zero makes the loader stop before it allocates the pixels. */
static void on_size_known(GdkPixbufLoader *loader, int width, int height, gpointer data) {
    const sizing *wanted = data;
    if (!wanted->room
            ? !check_size(width, height, MAX_WIDTH, MAX_HEIGHT, wanted->error)
            : !check_size(width, height, MAX_FITTED_SIDE, MAX_FITTED_SIDE, wanted->error)) {
        gdk_pixbuf_loader_set_size(loader, 0, 0);
    } else if (wanted->room) {
        double across = wanted->room->width / (double)width,
               down = wanted->room->height / (double)height;
        double fit = wanted->covers ? fmin(fmax(across, down), 1) : fmin(across, down);
        gdk_pixbuf_loader_set_size(loader, MAX((int)lround(width * fit), 1),
                                   MAX((int)lround(height * fit), 1));
    }
}

static bool paint_bitmap(GBytes *file, sizing wanted, float scale, painting *out, GError **error) {
    g_autoptr(GdkPixbufLoader) loader = gdk_pixbuf_loader_new();
    wanted.error = error;
    g_signal_connect(loader, "size-prepared", G_CALLBACK(on_size_known), &wanted);
    g_autoptr(GError) cause = NULL;
    bool written = gdk_pixbuf_loader_write_bytes(loader, file, &cause);
    bool closed = gdk_pixbuf_loader_close(loader, written ? &cause : NULL);
    if (*error)
        return false;
    const GdkPixbuf *pixbuf = gdk_pixbuf_loader_get_pixbuf(loader);
    if (!written || !closed || !pixbuf)
        return REFUSE(error, "%s", cause ? cause->message : "the file holds no picture");
    out->extent = (bachi_extent){(float)gdk_pixbuf_get_width(pixbuf) / scale,
                                 (float)gdk_pixbuf_get_height(pixbuf) / scale};
    out->bounds = (box){0, 0, out->extent.width, out->extent.height};
    out->surface = premultiply(pixbuf);
    return true;
}

static GBytes *load_picture(const char *path, GError **error) {
    g_autoptr(GBytes) file = files_load(path, MAX_FILE_BYTES, error);
    return file && (g_bytes_get_size(file) > 0 || REFUSE(error, "the file is empty"))
               ? g_steal_pointer(&file)
               : NULL;
}

bool picture_file_paint(GBytes *recipe, float scale, painting *out, GError **error) {
    const char *path = g_bytes_get_data(recipe, NULL);
    g_autoptr(GBytes) file = load_picture(path, error);
    return file &&
           (files_has_extension(path, ".svg") ? picture_file_paint_svg(file, scale, out, error)
                                              : paint_bitmap(file, (sizing){0}, 1, out, error));
}

GBytes *picture_file_fitted_recipe(const char *path, bachi_extent room) {
    GByteArray *recipe =
        g_byte_array_append(g_byte_array_new(), (const guint8 *)&room, sizeof room);
    return g_byte_array_free_to_bytes(
        g_byte_array_append(recipe, (const guint8 *)path, strlen(path) + 1));
}

static bool paint_scaled(GBytes *recipe, bool covers, float scale, painting *out, GError **error) {
    const bachi_extent *room = g_bytes_get_data(recipe, NULL);
    g_autoptr(GBytes) file = load_picture((const char *)(room + 1), error);
    const bachi_extent pixels = {room->width * scale, room->height * scale};
    return file &&
           paint_bitmap(file, (sizing){.room = &pixels, .covers = covers}, scale, out, error);
}

bool picture_file_paint_fitted(GBytes *recipe, float scale, painting *out, GError **error) {
    return paint_scaled(recipe, false, scale, out, error);
}

bool picture_file_paint_covering(GBytes *recipe, float scale, painting *out, GError **error) {
    painting whole;
    if (!paint_scaled(recipe, true, scale, &whole, error))
        return false;
    const bachi_extent *room = g_bytes_get_data(recipe, NULL);
    double columns = ceilf(room->width * scale), rows = ceilf(room->height * scale);
    double width = cairo_image_surface_get_width(whole.surface);
    double height = cairo_image_surface_get_height(whole.surface);
    double zoom = fmax(columns / width, rows / height);
    *out = (painting){cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)columns, (int)rows),
                      *room,
                      {0, 0, room->width, room->height}};
    cairo_t *pen = cairo_create(out->surface);
    cairo_paint(pen); /* black, behind any transparency */
    cairo_scale(pen, zoom, zoom);
    cairo_set_source_surface(pen, whole.surface, (columns / zoom - width) / 2,
                             (rows / zoom - height) / 2);
    cairo_pattern_set_extend(cairo_get_source(pen), CAIRO_EXTEND_PAD);
    cairo_paint(pen);
    cairo_destroy(pen);
    cairo_surface_destroy(whole.surface);
    return true;
}
