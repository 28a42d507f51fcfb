/* Encodes a PNG band by band, so that a long picture is never in memory as pixels. */
#ifndef PICTURE_PNG_STREAM_H
#define PICTURE_PNG_STREAM_H

#include <cairo.h>
#include <glib.h>
#include <png.h>
#include <stdint.h>

typedef struct png_stream {
    png_structp encoder;
    png_infop info;
    GByteArray *bytes;
} png_stream;

/* Like GLib, these abort when memory runs out. */
png_stream png_stream_begin(int width, int height);
/* `band` is an RGB24 image of the picture's width. */
void png_stream_add(png_stream *stream, cairo_surface_t *band);
/* After the last band. The caller owns the bytes. */
GByteArray *png_stream_end(png_stream *stream);

#endif
