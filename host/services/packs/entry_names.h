/* The encoding of the names in a zip, which it seldom states. */
#ifndef HOST_PACKS_ENTRY_NAMES_H
#define HOST_PACKS_ENTRY_NAMES_H

#include <glib.h>

/* Replaces each name that is not UTF-8 with what it means in Shift-JIS, GBK or CP437, whichever
 * suits those names best as a whole. */
void entry_names_decode(GPtrArray *names);

#endif
