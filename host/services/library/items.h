/* Describes a catalogue's nodes to screens. Frame thread only. */
#ifndef HOST_LIBRARY_ITEMS_H
#define HOST_LIBRARY_ITEMS_H

#include "services/library/catalogue.h"

/* The language that the settings ask for. */
record_language items_language(void);

/* Valid until items_clear(), and while the catalogue lasts. */
bachi_item *items_describe(const catalogue *songs, const node *source, record_language language);
void items_clear(void);

#endif
