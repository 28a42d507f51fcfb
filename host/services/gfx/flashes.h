/* Finds flashes in a run of frames, and says how to even them out.
 *
 * A flash is a large area that turns brighter and darker again, or the reverse, within half a
 * second. There, each cell of the picture is held near its recent colour. A lone change is only
 * eased, and small things that move, such as notes, are left alone. */
#ifndef HOST_FLASHES_H
#define HOST_FLASHES_H

#include <cglm/cglm.h>
#include <stdbool.h>

enum { FLASH_COLUMNS = 32, FLASH_ROWS = 18 };

/* RGBA from 0 to 1. */
typedef struct flash_grid {
    vec4 cells[FLASH_ROWS][FLASH_COLUMNS];
} flash_grid;

/* Zeroed before the first frame. */
typedef struct flash_memory {
    bool has_frame;
    flash_grid recent;
    struct flash_swing {
        float direction;       /* of the latest large change: 1 or -1 */
        float fresh_s, held_s; /* how much longer it counts as recent; and as a flash */
    } swings[FLASH_ROWS][FLASH_COLUMNS];
} flash_memory;

/* Takes the mean colours of the next frame's cells, and gives premultiplied colours to lay over
 * them. Returns false if they are all clear. */
bool flashes_even_out(flash_memory *memory, const flash_grid *frame, float elapsed_s,
                      flash_grid *veil);

#endif
