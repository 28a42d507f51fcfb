/* Where things are. Bachi's own files are found from the program, so its tree can be moved. */
#ifndef HOST_PATHS_H
#define HOST_PATHS_H

#include <stdbool.h>

typedef struct host_paths {
    const char *program;
    const char *plugins;       /* built in */
    const char *share;         /* skins/, songs/ and the like */
    const char *config, *data; /* the user's: settings; scores, songs, skins and plugins */
    const char *cache;         /* the user's, and safe to delete */
} host_paths;

/* Absolute, and constant once paths_start() has run. The user's folders may not exist yet. */
extern host_paths paths;

/* `data_dir`, if not NULL, stands in for all of the XDG folders. */
void paths_start(const char *data_dir);

/* Whether `path` is the absolute `folder` or lies below it, by the text alone. */
bool paths_is_within(const char *path, const char *folder);

#endif
