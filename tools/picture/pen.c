#include "pen.h"

#include <math.h>
#include <string.h>

/* More than fits across the picture, and little enough to lay out at once. */
enum { MOST_TEXT_BYTES = 1024 };

/* From the middle of capitals and of kana down to the baseline, in ems. */
static const double baseline_drop = 0.37;

pen pen_create(void) {
    PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    PangoLayout *layout = pango_layout_new(context);
    g_object_unref(context);
    pango_layout_set_single_paragraph_mode(layout, TRUE);
    pango_layout_set_auto_dir(layout, FALSE);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    return (pen){.layout = layout};
}

void pen_free(pen *pen) {
    g_object_unref(pen->layout);
}

void pen_colour(pen *pen, uint32_t colour, double opacity) {
    cairo_set_source_rgba(pen->cairo, (colour >> 16) / 255.0, (colour >> 8 & 0xff) / 255.0,
                          (colour & 0xff) / 255.0, opacity);
}

void pen_fill(pen *pen, uint32_t colour) {
    pen_colour(pen, colour, 1);
    cairo_fill(pen->cairo);
}

void pen_box(pen *pen, double x, double y, double width, double height, uint32_t colour) {
    cairo_rectangle(pen->cairo, x, y, width, height);
    pen_fill(pen, colour);
}

void pen_plate(pen *pen, double x, double y, double width, double height, double radius,
               uint32_t colour) {
    cairo_new_sub_path(pen->cairo);
    cairo_arc(pen->cairo, x + width - radius, y + radius, radius, -M_PI_2, 0);
    cairo_arc(pen->cairo, x + width - radius, y + height - radius, radius, 0, M_PI_2);
    cairo_arc(pen->cairo, x + radius, y + height - radius, radius, M_PI_2, M_PI);
    cairo_arc(pen->cairo, x + radius, y + radius, radius, M_PI, 3 * M_PI_2);
    pen_fill(pen, colour);
}

void pen_disc(pen *pen, double x, double y, double radius, uint32_t colour) {
    cairo_arc(pen->cairo, x, y, radius, 0, 2 * M_PI);
    pen_fill(pen, colour);
}

double pen_measure(pen *pen, text_style style, const char *text) {
    g_autoptr(PangoFontDescription) font = pango_font_description_new();
    pango_font_description_set_family_static(font, "M PLUS 1,Noto Sans CJK JP,sans-serif");
    pango_font_description_set_weight(font, PANGO_WEIGHT_ULTRABOLD);
    pango_font_description_set_absolute_size(font, style.size * PANGO_SCALE);
    pango_layout_set_font_description(pen->layout, font);
    pango_layout_set_width(pen->layout, style.room > 0 ? pango_units_from_double(style.room) : -1);
    g_autofree char *valid = g_utf8_make_valid(text, (gssize)strnlen(text, MOST_TEXT_BYTES));
    pango_layout_set_text(pen->layout, valid, -1);
    int width;
    pango_layout_get_pixel_size(pen->layout, &width, NULL);
    return width;
}

double pen_text(pen *pen, double x, double middle_y, text_style style, const char *text) {
    double width = pen_measure(pen, style, text);
    PangoLayoutLine *line = pango_layout_get_line_readonly(pen->layout, 0);
    x = round(x - width * style.align);
    double y = round(middle_y + style.size * baseline_drop);
    if (style.outline > 0) {
        cairo_move_to(pen->cairo, x, y);
        pango_cairo_layout_line_path(pen->cairo, line);
        cairo_set_line_width(pen->cairo, 2 * style.outline);
        cairo_set_line_join(pen->cairo, CAIRO_LINE_JOIN_ROUND);
        pen_colour(pen, INK, 1);
        cairo_stroke(pen->cairo);
    }
    cairo_move_to(pen->cairo, x, y);
    pen_colour(pen, style.colour, 1);
    pango_cairo_show_layout_line(pen->cairo, line);
    cairo_new_path(pen->cairo);
    return width;
}
