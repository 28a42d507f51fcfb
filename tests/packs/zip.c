#include "packs/zip.h"

#include <string.h>

static void put(GString *out, uint64_t value, int bytes) {
    for (int i = 0; i < bytes; i++)
        g_string_append_c(out, (char)(value >> (8 * i)));
}

static uint32_t crc_of(const char *text) {
    uint32_t crc = UINT32_MAX;
    for (; *text; text++) {
        crc ^= (guchar)*text;
        for (int bit = 0; bit < 8; bit++)
            crc = (crc >> 1) ^ (crc & 1 ? 0xEDB88320 : 0);
    }
    return ~crc;
}

/* The fields that an entry's two headers share. */
static void put_facts(GString *out, const zip_entry *entry) {
    put(out, 20, 2);
    put(out, entry->flags, 2);
    put(out, 0, 6); /* stored, at no time */
    put(out, crc_of(entry->text) ^ entry->crc_error, 4);
    put(out, strlen(entry->text), 4);
    put(out, entry->declared_size ? entry->declared_size : strlen(entry->text), 4);
    put(out, strlen(entry->name), 4);
}

const char *zip_write(const char *name, const zip_entry *entries) {
    g_autoptr(GString) out = g_string_new(NULL), directory = g_string_new(NULL);
    uint32_t count = 0;
    for (const zip_entry *entry = entries; entry->name; entry++, count++) {
        g_string_append(directory, "PK\1\2");
        put(directory, entry->mode ? 0x314 : 0x14, 2);
        put_facts(directory, entry);
        put(directory, 0, 6);
        put(directory, (uint64_t)entry->mode << 16, 4);
        put(directory, out->len, 4);
        g_string_append(directory, entry->name);
        g_string_append(out, "PK\3\4");
        put_facts(out, entry);
        g_string_append(g_string_append(out, entry->name), entry->text);
    }
    const size_t start = out->len;
    g_string_append(g_string_append_len(out, directory->str, (gssize)directory->len), "PK\5\6");
    put(out, 0, 4);
    put(out, count, 2);
    put(out, count, 2);
    put(out, directory->len, 4);
    put(out, start, 6);
    return scratch_write_bytes(name, out->str, out->len);
}

static const char *convert(const char *text, const char *to, const char *from) {
    char *converted = g_convert(text, -1, to, from, NULL, NULL, NULL);
    assert_non_null(converted);
    return scratch_keep(converted, g_free);
}

const char *encoded(const char *text, const char *encoding) {
    return convert(text, encoding, "UTF-8");
}

const char *read_as(const char *bytes, const char *encoding) {
    return convert(bytes, "UTF-8", encoding);
}
