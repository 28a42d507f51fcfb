/* Paints SVG, PNG and JPEG files. Runs on workers. */
#ifndef HOST_PICTURE_FILE_H
#define HOST_PICTURE_FILE_H

#include "services/gfx/image.h"

/* An image_painter whose recipe is a path, with its NUL. A picture's extent is its own size in
 * pixels. An SVG can refer to no other file. */
bool picture_file_paint(GBytes *recipe, float scale, painting *out, GError **error);

/* An image_painter whose recipe is the text of an SVG. */
bool picture_file_paint_svg(GBytes *file, float scale, painting *out, GError **error);

/* Painters that scale a PNG or JPEG to fit a size, or crop it to cover one, and their recipe. */
bool picture_file_paint_fitted(GBytes *recipe, float scale, painting *out, GError **error);
bool picture_file_paint_covering(GBytes *recipe, float scale, painting *out, GError **error);
GBytes *picture_file_fitted_recipe(const char *path, bachi_extent room);

#endif
