/* A catalogue's Dan courses as screens see them, with the songs of each dan.json looked up. */
#ifndef HOST_LIBRARY_DANS_H
#define HOST_LIBRARY_DANS_H

#include "services/library/catalogue.h"

/* Frame thread only. The result is made when first asked for, and lasts as long as the catalogue.
 */
const bachi_dan *dans_describe(const catalogue *songs, const node *course,
                               record_language language);
void dans_free(void *self);

#endif
