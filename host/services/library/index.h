/* The SQLite file that keeps records between runs, for every song folder that has been scanned. It
 * is only a cache: one that is damaged or of another version is replaced. Any thread or process. */
#ifndef HOST_LIBRARY_INDEX_H
#define HOST_LIBRARY_INDEX_H

#include "services/library/record.h"

/* Every record, each save's in the order of browsing; none if there is no usable index. */
GPtrArray *index_load(void);

/* Stores the records of `changed`, which it uses as working room, and deletes the ids in `gone`. An
 * index that has to be made anew gets the records of `all`. All or nothing. */
bool index_save(GPtrArray *all, GPtrArray *changed, const GArray *gone, GError **error);

#endif
