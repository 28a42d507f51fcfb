/* Which pad is which drum. A drum is kept for a pad that has gone, until another needs it. The
 * caller locks. */
#ifndef HOST_PADS_SEATS_H
#define HOST_PADS_SEATS_H

#include <bachi/pads.h>

/* The drum that this model was when it was unplugged, if still free; or else BACHI_PAD_NONE. */
uint32_t seats_take_back(uint32_t slot, const char *model);
/* That, or else the first free drum. With none free, the pad shares the first. */
uint32_t seats_take(uint32_t slot, const char *model);
/* Returns the slot of the pad that has become the other drum, or BACHI_PAD_NONE. */
uint32_t seats_move(uint32_t slot, const char *model, uint32_t drum);
void seats_leave(uint32_t slot);

#endif
