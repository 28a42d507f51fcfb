/* A folder in the song folder that the library does not list, in which a pack is put together. A
 * small process of its own removes it once this one lets go, even by being killed. */
#ifndef HOST_PACKS_STAGING_H
#define HOST_PACKS_STAGING_H

#include "services/packs/pack.h"

typedef struct staging {
    char *path;
    int lock; /* the song folder, open */
    int lifeline;
    GPid sweeper;
} staging;

/* Makes the song folder if need be, and waits for any other import into it to end. */
staging *staging_new(const char *song_folder, pack_progress progress, GError **error);
/* Waits until all that is in the folder is on the disk. */
bool staging_flush(const staging *self, GError **error);
/* Returns once whatever is still in the folder has gone. */
void staging_free(staging *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(staging, staging_free)

/* Sets the error from errno, and yields false. */
bool staging_refuse_write(const char *path, GError **error);
/* Tells `progress`, and sets the error if that stops the import. */
bool staging_proceed(pack_progress progress, double share, GError **error);

#endif
