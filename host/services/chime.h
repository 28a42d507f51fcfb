/* Sounds for the host's own news, such as a drum that is plugged in. */
#ifndef HOST_CHIME_H
#define HOST_CHIME_H

#include <bachi/base.h>

/* Asks for a sound of the skin's common/, in place of any that has not yet played. `sound` must be
 * a literal. Any thread. */
void chime_ask(const char *sound);

/* Once a frame: plays what was asked for through this visit, or drops it for NULL. */
void chime_play(bachi_ctx *ctx);

#endif
