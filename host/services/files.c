#include "services/files.h"

#include "core/errors.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool discards_saves;

bool files_check_readable(const char *path, uint64_t limit, GError **error) {
    struct stat status;
    if (stat(path, &status) != 0 || access(path, R_OK) != 0)
        return REFUSE(error, "%s", g_strerror(errno));
    if (!S_ISREG(status.st_mode))
        return REFUSE(error,
                      S_ISDIR(status.st_mode) ? "this is a folder" : "this is not a regular file");
    if ((uint64_t)status.st_size <= limit)
        return true;
    g_autofree char *size = g_format_size_full(limit, G_FORMAT_SIZE_IEC_UNITS);
    return REFUSE(error, "the file is larger than the limit of %s", size);
}

GBytes *files_load(const char *path, uint64_t limit, GError **error) {
    char *bytes;
    gsize length;
    return files_check_readable(path, limit, error) &&
                   g_file_get_contents(path, &bytes, &length, error)
               ? g_bytes_new_take(bytes, length)
               : NULL;
}

bool files_has_extension(const char *path, const char *extension) {
    const char *dot = strrchr(path, '.');
    return dot && g_ascii_strcasecmp(dot, extension) == 0;
}

bool files_is_chart(const char *path) {
    return files_has_extension(path, ".tja") || files_has_extension(path, ".osu");
}

const char *files_skip_mark(const char *text) {
    return g_str_has_prefix(text, "\xef\xbb\xbf") ? text + 3 : text;
}

void files_discard_saves(void) {
    discards_saves = true;
}

bool files_discards_saves(void) {
    return discards_saves;
}
