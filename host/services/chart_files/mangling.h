/* What unzipping does to a file's name. A zip often does not say how its names are encoded, so a
 * program leaves their bytes as they are or reads them in the wrong encoding. */
#ifndef HOST_CHART_FILES_MANGLING_H
#define HOST_CHART_FILES_MANGLING_H

#include <glib.h>
#include <stdbool.h>

/* With Info-ZIP's #Uxxxx and #Lxxxxxx as the characters that they stand for. The caller frees it.
 */
char *mangling_unescape(const char *name);

/* The bytes that a zip may have held for this UTF-8 name. The caller frees them. */
GStrv mangling_spellings(const char *name);
/* Whether unzipping may have made `on_disk` of one of them. */
bool mangling_matches(char *const *spellings, const char *on_disk);

#endif
