#include "services/settings/device_offsets.h"

#include "core/errors.h"
#include "core/language.h"
#include "services/settings/values.h"

#include <string.h>

#define SEPARATOR ": "

char *device_offsets_read(const char *typed, GError **error) {
    g_auto(GStrv) parts = g_strsplit(typed, ":", 2);
    const char *name = parts[1] ? device_offsets_name(parts[1]) : "";
    if (!*name) {
        (void)REFUSE(error,
                     worded("%s takes an offset, a colon and a device's name, not \"%s\"",
                            "%s にはオフセット、コロン、デバイス名の順に書きます。"
                            "「%s」は使えません"),
                     DEVICE_OFFSET_KEY, typed);
        return NULL;
    }
    g_autofree char *offset = values_read(schema_find(AUDIO_OFFSET_KEY), parts[0], error);
    return offset ? device_offsets_join(offset, name) : NULL;
}

const char *device_offsets_name(const char *device) {
    g_autofree char *name = g_utf8_make_valid(device, -1);
    return g_intern_string(g_strstrip(g_strdelimit(name, "\r\n", ' ')));
}

char *device_offsets_join(const char *offset, const char *name) {
    return g_strconcat(offset, SEPARATOR, name, NULL);
}

static const char *name_in(const char *value) {
    return value + strcspn(value, SEPARATOR) + strlen(SEPARATOR);
}

bool device_offsets_share_device(const char *first, const char *second) {
    return g_ascii_strcasecmp(name_in(first), name_in(second)) == 0;
}

const char *device_offsets_find(const char *const *values, const char *name) {
    char offset[sizeof "-500"] = "";
    for (; *values; values++) /* as with any setting, the last line counts */
        if (g_ascii_strcasecmp(name_in(*values), name) == 0)
            g_snprintf(offset, sizeof offset, "%.*s", (int)strcspn(*values, SEPARATOR), *values);
    return *offset ? g_intern_string(offset) : NULL;
}
