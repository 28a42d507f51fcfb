/* A skin folder's layout.lua, merged field by field across the layers. Frame thread only. */
#ifndef HOST_LAYOUT_H
#define HOST_LAYOUT_H

#include "services/layers.h"

#include <bachi/skin.h>

typedef struct layout layout;

typedef struct layout_entry {
    bachi_element element;    /* its `picture` is left for the caller to fill in */
    const char *picture_name; /* NULL unless the element names one */
} layout_entry;

layout *layout_new(void);
void layout_free(layout *table);
/* Reads the files again if any has changed. A broken file gives a
 * message and leaves the last good layout, or else what the other layers give. */
void layout_follow(layout *table, const layer_list *layers, const char *folder);
/* Valid until the next layout_follow(). */
layout_entry *layout_find(const layout *table, const char *name);

#endif
