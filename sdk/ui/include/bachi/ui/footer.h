/* The strips and hints along the edges of a menu screen. */
#ifndef BACHI_UI_FOOTER_H
#define BACHI_UI_FOOTER_H

#include <bachi/base.h>

/* Repeats the element's picture across the screen, each `step_x` apart, or 64 if that is more. */
void ui_strip(bachi_ctx *ctx, const char *element);

/* The element's picture of a drum, with what that hit does and the names of its keys. The layout's
 * `hint_words` and `hint_keys` place those two, from the element's own position. */
void ui_footer_hint(bachi_ctx *ctx, const char *element, const char *meaning, const char *keys);

#endif
