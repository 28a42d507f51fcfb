/* The settings in force, and settings.ini, which people may edit too. The file is read at the
 * first call. Frame thread only, or before that starts. Keys must be in the schema. */
#ifndef HOST_SETTINGS_H
#define HOST_SETTINGS_H

#include <bachi/settings.h>
#include <glib.h>

/* What these return is valid until the revision changes. */
const char *settings_get(const char *key);
/* A list's values; ends with NULL. */
const char *const *settings_items(const char *key);
/* A switch is 1 or 0. */
int settings_number(const char *key);
/* Changes whenever any value is changed. */
unsigned settings_revision(void);

/* From now on timing.audio_offset is read and set for this sound device. For NULL, it is the value
 * of devices that have none of their own. */
void settings_use_device(const char *name);

/* These refuse a value that the key does not take. One that cannot be saved still applies, with a
 * message. Only that key's lines change in the file, which is read again first. */
bool settings_set(const char *key, const char *value, GError **error);
bool settings_add(const char *key, const char *value, GError **error);
bool settings_remove(const char *key, const char *value, GError **error);
bool settings_reset(const char *key, GError **error);
/* False if there is no such section. */
bool settings_reset_section(const char *section);
/* Whether the latest change, if there has been one, reached the file. */
bool settings_are_saved(void);
/* False if there is a file that could not be read at all. */
bool settings_were_read(void);

/* For trying a plugin out: from now on the file is neither read nor written. */
void settings_use_defaults(void);

#endif
