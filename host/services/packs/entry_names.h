/* The encoding of the names in a zip, which it seldom states. */
#ifndef HOST_PACKS_ENTRY_NAMES_H
#define HOST_PACKS_ENTRY_NAMES_H

#include <glib.h>

/* Replaces the names that are not UTF-8 with what they mean in the first of Shift-JIS, GBK and
 * CP437 that fits them all. */
void entry_names_decode(GPtrArray *names);

#endif
