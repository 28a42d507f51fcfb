/* Reads files that users supply. */
#ifndef HOST_FILES_H
#define HOST_FILES_H

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

/* A regular file of at most `limit` bytes, followed by a NUL that is not counted. The error names
 * the cause but not the path. Any thread. */
GBytes *files_load(const char *path, uint64_t limit, GError **error);
/* Makes the checks of files_load(), without reading the file. */
bool files_check_readable(const char *path, uint64_t limit, GError **error);
/* `extension` includes its dot. Letter case is ignored. */
bool files_has_extension(const char *path, const char *extension);
/* By its extension. */
bool files_is_chart(const char *path);

/* For trying a plugin out: from now on, what it saves does not reach the player's data. */
void files_discard_saves(void);
bool files_discards_saves(void);

/* Past the byte order mark that Windows editors put before UTF-8, if there is one. */
const char *files_skip_mark(const char *text);

#endif
