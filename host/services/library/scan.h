/* The records of some song folders, and the pass over the disk that brings them up to date. A
 * shelf belongs to one thread; a scan starts readers of its own, which inherit its priority. */
#ifndef HOST_LIBRARY_SCAN_H
#define HOST_LIBRARY_SCAN_H

#include "services/library/record.h"

#include <sys/stat.h>

typedef struct shelf {
    GStrv roots;        /* real paths, none within another */
    GPtrArray *records; /* much as the index gave them, and then as they were read */
    GHashTable *places; /* in `records`, by id */
    GArray *unsaved;    /* ids whose records have changed or gone */
    uint64_t changes;   /* grows with each of those */
    bool is_first;      /* nothing has been scanned before, so nothing is known to be an arrival */
} shelf;

typedef struct scan_tally {
    uint32_t folders;
    uint32_t to_read, read; /* charts that are new or changed */
    uint32_t parsed;        /* those of them that proved to be songs or Dan courses */
} scan_tally;

/* Each is optional. */
typedef struct scan_hooks {
    /* Called often, on any of the scan's threads. It may wait. False ends the scan, and is final.
     */
    bool (*proceed)(void *data);
    /* Comes before a folder is read. */
    void (*folder)(void *data, const char *path, const struct stat *status);
    /* Called often, at moments when the shelf may be read. */
    void (*progress)(void *data, const scan_tally *tally);
    void *data;
} scan_hooks;

/* Starts from what the index holds for these folders, or with `indexed` false from nothing. */
shelf *shelf_new(char *const *folders, bool indexed);
void shelf_free(shelf *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(shelf, shelf_free)

scan_tally shelf_scan(shelf *self, const scan_hooks *hooks);

typedef struct shelf_counts {
    int charts, failed;
} shelf_counts;

/* Logs the reason for each file or folder that has failed. */
shelf_counts shelf_count(const shelf *self);
/* Writes what has changed to the index. */
bool shelf_save(shelf *self, GError **error);

#endif
