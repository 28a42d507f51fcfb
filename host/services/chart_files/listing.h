/* The names in one folder, and the search among them for a name as a chart spells it. */
#ifndef HOST_CHART_FILES_LISTING_H
#define HOST_CHART_FILES_LISTING_H

#include <glib.h>
#include <stdbool.h>

/* Once sealed, any thread may use it. */
GPtrArray *listing_new(void);
void listing_add(GPtrArray *listing, const char *name, bool is_link);
void listing_seal(GPtrArray *listing);
/* A sealed listing of all that the folder holds. What may not be a plain file counts as a link. */
GPtrArray *listing_read(const char *folder);

typedef struct listed_name {
    const char *name; /* the listing's own; NULL if nothing matches */
    bool is_link;
} listed_name;

/* The exact name, else the name in another case or composition, else a mangled form of it. */
listed_name listing_find(const GPtrArray *listing, const char *name);

#endif
