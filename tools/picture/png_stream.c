#include "png_stream.h"

/* Flat colour packs well without the search that makes higher levels slow. */
enum { COMPRESSION_LEVEL = 3 };

static void append(png_structp encoder, png_bytep bytes, size_t size) {
    g_byte_array_append(png_get_io_ptr(encoder), bytes, size);
}

png_stream png_stream_begin(int width, int height) {
    png_structp encoder = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_stream stream = {encoder, png_create_info_struct(encoder), g_byte_array_new()};
    png_set_write_fn(encoder, stream.bytes, append, NULL);
    png_set_compression_level(encoder, COMPRESSION_LEVEL);
    png_set_filter(encoder, 0, PNG_FILTER_NONE);
    png_set_IHDR(encoder, stream.info, width, height, 8, PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_write_info(encoder, stream.info);
    return stream;
}

void png_stream_add(png_stream *stream, cairo_surface_t *band) {
    cairo_surface_flush(band);
    const int width = cairo_image_surface_get_width(band);
    png_byte *line = g_malloc_n(width, 3);
    const unsigned char *data = cairo_image_surface_get_data(band);
    for (int y = 0; y < cairo_image_surface_get_height(band); y++) {
        const uint32_t *pixels = (const void *)(data + y * cairo_image_surface_get_stride(band));
        for (int x = 0; x < width; x++) {
            line[3 * x] = pixels[x] >> 16;
            line[3 * x + 1] = pixels[x] >> 8;
            line[3 * x + 2] = pixels[x];
        }
        png_write_row(stream->encoder, line);
    }
    g_free(line);
}

GByteArray *png_stream_end(png_stream *stream) {
    png_write_end(stream->encoder, stream->info);
    png_destroy_write_struct(&stream->encoder, &stream->info);
    return stream->bytes;
}
