/* Song packs: zip archives, which are unpacked into the user's own song folder. Any thread. */
#ifndef HOST_PACKS_PACK_H
#define HOST_PACKS_PACK_H

#include <glib.h>
#include <stdbool.h>

/* Called often, on any thread, with the part that is done, from 0 to 1. False stops the import. */
typedef bool (*pack_progress)(double share);

typedef struct pack_result {
    char *folder; /* the caller frees it */
    int charts;
    bool was_there; /* the folder held all of the pack already, so nothing was added */
} pack_result;

/* Whether the file is named as a pack is. */
bool pack_is_named(const char *path);

/* Adds the pack as one new folder, whole or not at all, and puts its songs in the library's index.
 * The error names the cause but not the pack. */
bool pack_import(const char *path, pack_progress progress, pack_result *result, GError **error);

#endif
