#include "stills.h"

#include "support/run.h"

#include <cairo.h>
#include <stdlib.h>

enum {
    WIDTH = 160,
    HEIGHT = 90,
    SHRINK = 4,
    UNITS_PER_CELL = 8,
    CHANNELS = 3,
    PATCH = 4,
    /* Fewer levels make much smaller files. */
    LEVEL_STEP = 17,
};

static cairo_surface_t *keep(cairo_surface_t *picture) {
    return scratch_keep(picture, (GDestroyNotify)cairo_surface_destroy);
}

static cairo_surface_t *load(const char *path, int scale) {
    cairo_surface_t *picture = keep(cairo_image_surface_create_from_png(path));
    if (cairo_image_surface_get_width(picture) != WIDTH * scale ||
        cairo_image_surface_get_height(picture) != HEIGHT * scale)
        fail_msg("%s is missing or of another size; see scripts/contact-sheet --renew", path);
    return picture;
}

static uint8_t *cell(cairo_surface_t *picture, int x, int y) {
    return cairo_image_surface_get_data(picture) +
           (size_t)y * cairo_image_surface_get_stride(picture) + x * sizeof(uint32_t);
}

static int mean_of(cairo_surface_t *picture, int left, int top, int side, int channel) {
    int sum = 0;
    for (int i = 0; i < side * side; i++)
        sum += cell(picture, left + i % side, top + i / side)[channel];
    return sum / (side * side);
}

static cairo_surface_t *shrunk(const char *screenshot_path, int level_step) {
    cairo_surface_t *large = load(screenshot_path, SHRINK);
    cairo_surface_t *small = keep(cairo_image_surface_create(CAIRO_FORMAT_RGB24, WIDTH, HEIGHT));
    for (int i = 0; i < WIDTH * HEIGHT * CHANNELS; i++) {
        int channel = i % CHANNELS, x = i / CHANNELS % WIDTH, y = i / CHANNELS / WIDTH;
        int level = mean_of(large, x * SHRINK, y * SHRINK, SHRINK, channel);
        cell(small, x, y)[channel] = (level + level_step / 2) / level_step * level_step;
    }
    cairo_surface_mark_dirty(small);
    return small;
}

void still_store(const char *screenshot_path, const char *still_path) {
    assert_int_equal(cairo_surface_write_to_png(shrunk(screenshot_path, LEVEL_STEP), still_path),
                     CAIRO_STATUS_SUCCESS);
}

static double patch_gap(cairo_surface_t *found, cairo_surface_t *stored, int left, int top) {
    int sum = 0;
    for (int i = 0; i < PATCH * PATCH; i++) {
        int x = left + i % PATCH, y = top + i / PATCH, worst = 0;
        for (int channel = 0; channel < CHANNELS; channel++)
            worst = MAX(worst, abs(cell(found, x, y)[channel] - cell(stored, x, y)[channel]));
        sum += worst;
    }
    return (double)sum / (PATCH * PATCH);
}

still_gap still_compare(const char *screenshot_path, const char *still_path) {
    cairo_surface_t *found = shrunk(screenshot_path, 1), *stored = load(still_path, 1);
    still_gap worst = {0};
    for (int top = 0; top + PATCH <= HEIGHT; top++) {
        for (int left = 0; left + PATCH <= WIDTH; left++) {
            double level = patch_gap(found, stored, left, top);
            if (level > worst.level)
                worst = (still_gap){level, (left + PATCH / 2) * UNITS_PER_CELL,
                                    (top + PATCH / 2) * UNITS_PER_CELL};
        }
    }
    return worst;
}
