/* Reads settings' values as people type them. Each function gives the plain form, which the caller
 * frees, or NULL with an error that says what is wrong. */
#ifndef HOST_SETTINGS_VALUES_H
#define HOST_SETTINGS_VALUES_H

#include "services/settings/schema.h"

enum { WINDOW_MIN_WIDTH = 160, WINDOW_MIN_HEIGHT = 90, WINDOW_MAX_SIDE = 8192 };

/* A blank is the default. */
char *values_read(const setting *entry, const char *typed, GError **error);

/* For the schema. */
char *values_read_device(const char *typed, GError **error);
char *values_read_size(const char *typed, GError **error);
char *values_read_folder(const char *typed, GError **error);
char *values_read_skin(const char *typed, GError **error);
char *values_read_plugin(const char *typed, GError **error);

/* Of a size in its plain form. */
void values_split_size(const char *size, int *width, int *height);

#endif
