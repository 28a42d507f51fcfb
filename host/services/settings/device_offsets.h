/* The values of timing.device_offset: an audio offset and a sound device's name, as in
 * "120: Headphones". All after the first colon is the name, whatever it holds. */
#ifndef HOST_SETTINGS_DEVICE_OFFSETS_H
#define HOST_SETTINGS_DEVICE_OFFSETS_H

#include <glib.h>
#include <stdbool.h>

#define AUDIO_OFFSET_KEY "timing.audio_offset"
#define DEVICE_OFFSET_KEY "timing.device_offset"

/* For the schema. */
char *device_offsets_read(const char *typed, GError **error);
/* The name as a line of the file can hold it. Interned. */
const char *device_offsets_name(const char *device);

/* These take plain values and names. The caller frees the first's answer. */
char *device_offsets_join(const char *offset, const char *name);
bool device_offsets_share_device(const char *first, const char *second);
/* The device's offset, interned, or NULL if it has none. */
const char *device_offsets_find(const char *const *values, const char *name);

#endif
