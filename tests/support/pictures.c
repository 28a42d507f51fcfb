/* The ways to look into a screenshot. */
#include "run.h"

#include <cairo.h>
#include <stdlib.h>

/* Mesa has two ways to fill a rectangle, which round differently. Its choice depends on what else
 * is in the frame, and even on the timing of its threads. */
enum { ROUNDING = 7 };

screenshot screenshot_load(const char *png_path) {
    cairo_surface_t *picture = scratch_keep(cairo_image_surface_create_from_png(png_path),
                                            (GDestroyNotify)cairo_surface_destroy);
    if (cairo_surface_status(picture) != CAIRO_STATUS_SUCCESS)
        fail_msg("%s is not a picture", png_path);
    return (screenshot){(const uint32_t *)cairo_image_surface_get_data(picture),
                        cairo_image_surface_get_width(picture),
                        cairo_image_surface_get_height(picture)};
}

uint32_t screenshot_pixel(screenshot shot, int x, int y) {
    assert_true(x >= 0 && x < shot.width && y >= 0 && y < shot.height);
    return shot.pixels[y * shot.width + x] & 0xffffff;
}

uint32_t pixel_at(const char *png_path, int x, int y) {
    return screenshot_pixel(screenshot_load(png_path), x, y);
}

bool colours_match(uint32_t one, uint32_t two) {
    for (int shift = 0; shift < 24; shift += 8)
        if (abs((int)(one >> shift & 255) - (int)(two >> shift & 255)) > ROUNDING)
            return false;
    return true;
}

bool screenshots_match(const char *first_name, const char *second_name) {
    screenshot one = screenshot_load(scratch_path(first_name));
    screenshot two = screenshot_load(scratch_path(second_name));
    bool match = one.width == two.width && one.height == two.height;
    for (int i = 0; match && i < one.width * one.height; i++)
        match = colours_match(one.pixels[i], two.pixels[i]);
    return match;
}
