/* Replay files on the disk, and the charts that they need. These wait for the disk. */
#ifndef HOST_REPLAYS_H
#define HOST_REPLAYS_H

#include <glib.h>
#include <stdbool.h>

/* By its extension, or by how it begins. */
bool replays_is_file(const char *path);
/* The error names the cause but not the path. */
GBytes *replays_load(const char *path, GError **error);

/* Writes a replay file to `path`, which it may replace only if that is a replay too; or, given
 * NULL, under a new name in the data folder's `replays`. Returns where. */
char *replays_export(GBytes *file, const char *path, GError **error);

/* The chart with the replay's course: beside `replay_path`, which may be NULL; where it was played;
 * or in `song_folders`, all of which it may read. The error tells a chart that has changed from one
 * that is missing. Any thread. */
char *replays_find_chart(GBytes *file, const char *replay_path, char *const *song_folders,
                         GError **error);

#endif
