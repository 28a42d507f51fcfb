#include "services/text/lettering.h"

#include <math.h>
#include <pango/pangocairo.h>
#include <stdatomic.h>

#define FAMILIES "M PLUS 1,Noto Sans CJK JP,sans-serif"
/* Puts the middle of capitals and of kana in the middle of the em. */
#define BASELINE 0.87
#define SMALLEST_SHRINK 0.5
/* All text is laid out at this size and then scaled, as Pango finds and loads fonts for each size
 * anew. */
#define LAYOUT_SIZE 64.0
#define MAX_HEIGHT (2 * BACHI_HEIGHT)

static atomic_int missing_glyphs;
/* Held for every use of Pango: all workers share one context, and so one set of font caches. */
static GMutex pango_lock;

int lettering_missing_glyphs(void) {
    return missing_glyphs;
}

static int to_pango(const lettering_style *style, double length) {
    return pango_units_from_double(length * LAYOUT_SIZE / style->size);
}

static double from_pango(const lettering_style *style, int length) {
    return pango_units_to_double(length) * style->size / LAYOUT_SIZE;
}

static PangoContext *shared_context(void) {
    static PangoContext *context;
    if (context)
        return context;
    g_autoptr(PangoFontMap) fonts = pango_cairo_font_map_new();
    context = pango_font_map_create_context(fonts);
    /* Unhinted, so that text measures the same at every window size. */
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(context, FALSE);
    return context;
}

static PangoLayout *lay_out(const lettering_style *style, const char *text, double room) {
    g_autoptr(PangoFontDescription) font = pango_font_description_new();
    pango_font_description_set_family_static(font, FAMILIES);
    pango_font_description_set_weight(font, PANGO_WEIGHT_ULTRABOLD);
    pango_font_description_set_absolute_size(font, LAYOUT_SIZE * PANGO_SCALE);

    PangoLayout *layout = pango_layout_new(shared_context());
    pango_layout_set_font_description(layout, font);
    pango_layout_set_alignment(layout, style->align < 0   ? PANGO_ALIGN_LEFT
                                       : style->align > 0 ? PANGO_ALIGN_RIGHT
                                                          : PANGO_ALIGN_CENTER);
    pango_layout_set_text(layout, text, -1);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    if (style->flags & LETTERING_WRAP) {
        pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
        pango_layout_set_width(layout, to_pango(style, room));
        pango_layout_set_height(layout, to_pango(style, BACHI_HEIGHT));
    } else {
        pango_layout_set_width(layout, to_pango(style, room / SMALLEST_SHRINK));
    }
    return layout;
}

void lettering_read_fonts(void *unused) {
    (void)unused;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&pango_lock);
    g_autoptr(PangoLayout) layout = lay_out(&(lettering_style){.size = 24}, "A", BACHI_WIDTH);
    pango_layout_get_baseline(layout);
}

static int last_baseline(PangoLayout *layout) {
    g_autoptr(PangoLayoutIter) line = pango_layout_get_iter(layout);
    while (pango_layout_iter_next_line(line)) {
    }
    return pango_layout_iter_get_baseline(line);
}

static void use_colour(cairo_t *pen, bachi_colour colour) {
    cairo_set_source_rgba(pen, (colour >> 24) / 255.0, (colour >> 16 & 0xff) / 255.0,
                          (colour >> 8 & 0xff) / 255.0, (colour & 0xff) / 255.0);
}

/* Fills in `out` with a blank surface, and returns a pen on it whose path is the text. */
static cairo_t *trace(const lettering_style *style, const char *text, float scale, painting *out) {
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&pango_lock);
    double outline = style->outline, room = fmax(style->width - 2 * outline, 1);
    g_autoptr(PangoLayout) layout = lay_out(style, text, room);
    missing_glyphs += pango_layout_get_unknown_glyphs_count(layout);

    PangoRectangle ink, logical;
    pango_layout_get_extents(layout, &ink, &logical);
    double width = from_pango(style, logical.width);
    double shrink = width > room ? room / width : 1;
    double first_baseline = from_pango(style, pango_layout_get_baseline(layout));
    double height = style->size + from_pango(style, last_baseline(layout)) - first_baseline;
    out->extent = (bachi_extent){(float)(width * shrink + 2 * outline),
                                 (float)(height * shrink + 2 * outline)};

    /* The layout's origin, and then its ink in whole pixels, from the extent's corner. */
    double origin_x = outline - from_pango(style, logical.x) * shrink;
    double origin_y = outline + (BASELINE * style->size - first_baseline) * shrink;
    double left = floor((origin_x + from_pango(style, ink.x) * shrink - outline) * scale) - 1;
    double top = floor((origin_y + from_pango(style, ink.y) * shrink - outline) * scale) - 1;
    double columns = ceil((from_pango(style, ink.width) * shrink + 2 * outline) * scale) + 3;
    double rows =
        ceil(fmin(from_pango(style, ink.height) * shrink + 2 * outline, MAX_HEIGHT) * scale) + 3;
    out->bounds = (box){(float)(left / scale), (float)(top / scale),
                        (float)((left + columns) / scale), (float)((top + rows) / scale)};
    out->surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)columns, (int)rows);

    cairo_t *pen = cairo_create(out->surface);
    cairo_translate(pen, origin_x * scale - left, origin_y * scale - top);
    double zoom = shrink * style->size / LAYOUT_SIZE;
    cairo_scale(pen, scale * zoom, scale * zoom);
    pango_cairo_layout_path(pen, layout);
    cairo_set_line_width(pen, 2 * outline / zoom);
    return pen;
}

bool lettering_paint(GBytes *recipe, float scale, painting *out, GError **error) {
    (void)error;
    size_t recipe_size;
    const lettering_style *style = g_bytes_get_data(recipe, &recipe_size);
    g_autofree char *text =
        g_utf8_make_valid((const char *)(style + 1), (gssize)(recipe_size - sizeof *style));
    cairo_t *pen = trace(style, text, scale, out);
    if (style->outline > 0 && style->flags & LETTERING_OUTLINE) {
        use_colour(pen, style->outline_colour);
        cairo_set_line_join(pen, CAIRO_LINE_JOIN_ROUND);
        cairo_stroke_preserve(pen);
    }
    if (style->flags & LETTERING_FILL) {
        use_colour(pen, style->colour);
        cairo_fill(pen);
    }
    cairo_destroy(pen);
    return true;
}
