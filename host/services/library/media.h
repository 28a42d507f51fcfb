/* Finds the files that go with a song as the play screen does, but in a listing that the scan has
 * already made, so that a missing file costs no trip to the disk. */
#ifndef HOST_LIBRARY_MEDIA_H
#define HOST_LIBRARY_MEDIA_H

#include "services/library/record.h"

/* A new reference to `song`, or a copy of it if its files are not those that it names. With
 * `is_new`, a name that is refused is logged. Any thread. */
record *media_resolve(record *song, char *const *roots, const GPtrArray *listing, bool is_new);

#endif
