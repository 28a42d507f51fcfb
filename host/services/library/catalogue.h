/* A shelf's records arranged for browsing: the tree of folders, and tables to find songs by. A
 * catalogue is immutable and counted, and any thread may use it. */
#ifndef HOST_LIBRARY_CATALOGUE_H
#define HOST_LIBRARY_CATALOGUE_H

#include "services/library/scan.h"

typedef struct node {
    /* First, as a table takes a node for its id. It is 0 for the top level, and for a song folder
     * that merges into it. */
    bachi_item_id id;
    record *record;            /* a folder's is its box.def, or NULL */
    const struct node *parent; /* NULL at the top */
    const char *path;          /* NULL for a generated folder that no box.def places */
    GPtrArray *children;       /* a folder's nodes */
    uint32_t song_count;
    uint16_t kind;       /* bachi_item_kind */
    uint16_t collection; /* bachi_collection */
} node;

/* What a search or a sort reads of a song, kept close together. */
typedef struct catalogue_song {
    const node *node;
    uint32_t text_end;                    /* in `search_text` */
    uint8_t stars[BACHI_LIBRARY_COURSES]; /* 0 without that course, else at least 1 */
} catalogue_song;

typedef struct catalogue {
    node *top;
    GArray *songs;        /* of catalogue_song, in browsing order */
    char *search_text;    /* each song's FIELD_SEARCH in turn */
    GPtrArray *new_songs; /* nodes, newest first */
    GPtrArray *dans;      /* nodes */
    uint32_t charts, unreadable;
    GHashTable *by_id;       /* a set of nodes */
    GHashTable *by_song_key; /* gives the first song that matches */
    /* Each gives the place in `songs` of the first match. Names are there only for songs that are
     * not the first of their title. */
    GHashTable *by_title, *by_name;
    node *files; /* one for each record */
    guint file_count;
    GPtrArray *folders;
    GHashTable *listed_dans; /* for dans.h, by node; the only part that changes */
} catalogue;

/* An empty one for NULL. */
catalogue *catalogue_new(const shelf *source);
catalogue *catalogue_ref(catalogue *self);
void catalogue_unref(void *self);

/* The song of that name, or else one of that title. NULL if there is none. */
const node *catalogue_find_name(const catalogue *self, record_name name);

#endif
