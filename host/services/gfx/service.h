#ifndef HOST_GFX_SERVICE_H
#define HOST_GFX_SERVICE_H

#include <bachi/gfx.h>

extern const bachi_gfx gfx_service;

/* Whether the screen is inside its draw callback; if not, fails the visit. */
bool gfx_may_draw(bachi_ctx *ctx);
/* How many sprites screens have drawn so far with no picture. */
unsigned gfx_blank_sprites(void);

#endif
