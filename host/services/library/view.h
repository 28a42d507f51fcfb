/* The library as screens see it in this frame. Frame thread only. */
#ifndef HOST_LIBRARY_VIEW_H
#define HOST_LIBRARY_VIEW_H

#include "services/library/queries.h"

typedef struct library_view {
    catalogue *songs;
    bachi_library_status status;
    GStrv folders;
    record_language language;
    query_player player; /* the first seat's */
    unsigned open_lists; /* for the service to count; the library works while there are any */
} library_view;

/* Starts the library if need be, and keeps it working for another frame. */
library_view *view_get(void);
/* The songs if the library has started, or else NULL. It does not set the library working. */
const catalogue *view_peek(void);
/* The collection's nodes, until the revision changes. */
GPtrArray *view_collection(uint32_t collection);

#endif
