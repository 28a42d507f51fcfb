/* Writes zip archives byte by byte, as no library will write the wrong ones. */
#ifndef TESTS_PACKS_ZIP_H
#define TESTS_PACKS_ZIP_H

#include "support/run.h"

enum { ZIP_ENCRYPTED = 1, ZIP_UTF8 = 1 << 11 };

typedef struct zip_entry {
    const char *name, *text;
    uint32_t flags;
    uint32_t mode;          /* 0 for a file from Windows */
    uint32_t declared_size; /* 0 for the true one */
    uint32_t crc_error;
} zip_entry;

/* `entries` ends with a NULL name. Returns the path in the scratch folder. */
const char *zip_write(const char *name, const zip_entry *entries);
#define ZIP(name, ...) zip_write(name, (const zip_entry[]){__VA_ARGS__, {0}})
#define ENTRY(path, ...)                                                                           \
    { .name = (path), .text = __VA_ARGS__ }

/* The bytes of UTF-8 text in another encoding, and the reverse. */
const char *encoded(const char *text, const char *encoding);
const char *read_as(const char *bytes, const char *encoding);

#endif
