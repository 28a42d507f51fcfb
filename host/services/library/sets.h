/* Puts the .osu files of a set together as one song. The shelf and the index keep a record for each
 * file, so that each is read only when it changes. Any thread. */
#ifndef HOST_LIBRARY_SETS_H
#define HOST_LIBRARY_SETS_H

#include "services/library/record.h"

/* The records as the player sees them, those of sets last: the files of each set give way to
 * a song for every five, and charts of other modes to nothing, or to one of them if the set has no
 * taiko chart. The caller frees the array, which holds references. */
GPtrArray *sets_arrange(const GPtrArray *records);

/* Whether this is a song of a set, with a course in that file. */
bool sets_song_has(const record *song, const char *path);

/* Reads the folder of the .osu at this absolute path, and gives a reference to the song that has
 * it, or NULL. */
record *sets_read_beside(const char *path);

#endif
