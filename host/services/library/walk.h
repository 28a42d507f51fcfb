/* Visits the folders under the song folders, nearest first. Links are followed, but a folder is
 * visited once, under its own name if it has one there. Any thread. */
#ifndef HOST_LIBRARY_WALK_H
#define HOST_LIBRARY_WALK_H

#include "services/library/record.h"

#include <sys/stat.h>

#define WALK_MAX_DEPTH 32

typedef struct walk_visitor {
    /* Comes before the folder is read. False ends the walk. */
    bool (*folder)(void *data, const char *path, const struct stat *status);
    /* A file that has a record of that kind. `listing` holds the other files beside it. */
    void (*file)(void *data, const char *path, record_kind kind, const struct stat *status,
                 GPtrArray *listing);
    void (*unreadable)(void *data, const char *path, const char *reason);
    void *data;
} walk_visitor;

/* False if the visitor ended it. */
bool walk_folders(char *const *roots, const walk_visitor *visitor);

/* Whether this is what other programs leave behind, which the walk passes over. */
bool walk_is_litter(const char *name, bool is_folder);

/* The folders by their real paths, without those that lie in another. The caller frees them. */
GStrv walk_roots(char *const *folders);

#endif
