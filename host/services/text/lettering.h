/* Paints outlined text with Pango. Runs on workers. */
#ifndef HOST_LETTERING_H
#define HOST_LETTERING_H

#include "services/gfx/image.h"

enum { LETTERING_OUTLINE = 1, LETTERING_FILL = 2, LETTERING_WRAP = 4 };
enum { LETTERING_MAX_BYTES = 4096 };

/* Compared and hashed as bytes, so it has no padding. In a recipe, the text follows it. */
typedef struct lettering_style {
    uint32_t flags;
    float size, outline, width;
    float align; /* of several lines: -1 left, 0 centred, 1 right */
    bachi_colour colour, outline_colour;
} lettering_style;

/* A job's work: does ahead what would make the first painting slow. */
void lettering_read_fonts(void *unused);

/* An image_painter. A line's extent is one em high, plus the outline, whichever fonts it uses. */
bool lettering_paint(GBytes *recipe, float scale, painting *out, GError **error);

/* How many characters have been painted so far that no font has. Any thread. */
int lettering_missing_glyphs(void);

#endif
