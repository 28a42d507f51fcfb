#include "tool.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

tool_status tool_wrong_usage(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    fprintf(stderr, "bachi-chart: %s (see bachi-chart --help)\n", message);
    return TOOL_WRONG_USAGE;
}

char *tool_printable(const char *text) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *shown = g_string_new(NULL);
    for (const char *at = valid; *at; at = g_utf8_next_char(at))
        g_string_append_unichar(shown,
                                g_unichar_iscntrl(g_utf8_get_char(at)) ? '?' : g_utf8_get_char(at));
    return g_string_free(shown, false);
}

tool_status tool_bad_input(const char *path, const taiko_error *error) {
    g_autofree char *shown_path = tool_printable(path);
    g_autofree char *shown_cause = tool_printable(error->text);
    fprintf(stderr, "bachi-chart: %s: %s\n", shown_path, shown_cause);
    return TOOL_BAD_INPUT;
}

GByteArray *tool_read_file(const char *path, size_t limit, taiko_error *error) {
    GByteArray *bytes = g_byte_array_new();
    int file = open(path, O_RDONLY);
    ssize_t size = file < 0 ? -1 : 0;
    guint8 chunk[1 << 16];
    while (file >= 0 && bytes->len <= limit && (size = read(file, chunk, sizeof chunk)) > 0)
        g_byte_array_append(bytes, chunk, size);
    if (size < 0) {
        g_snprintf(error->text, sizeof error->text, "cannot read the file: %s", g_strerror(errno));
        g_byte_array_unref(bytes);
        bytes = NULL;
    }
    if (file >= 0)
        close(file);
    return bytes;
}

const taiko_song *tool_read_song(taiko_arena arena, const char *path, taiko_error *error) {
    g_autoptr(GByteArray) bytes = tool_read_file(path, TAIKO_MAX_CHART_BYTES, error);
    return bytes ? taiko_song_read(arena, bytes->data, bytes->len, error) : NULL;
}

char *tool_file_stem(const char *path) {
    char *stem = g_path_get_basename(path);
    char *extension = strrchr(stem, '.');
    if (extension && extension != stem)
        *extension = '\0';
    return stem;
}

char *tool_program_path(const char *relative) {
    g_autofree char *self = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *folder = self ? g_path_get_dirname(self) : NULL;
    return g_canonicalize_filename(relative, folder);
}

json_t *tool_json_text(const char *text) {
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    return json_string(valid);
}

void tool_print_json(json_t *value) {
    /* Thirteen digits hold any time to the microsecond, and no rounding noise. */
    char *line = json_dumps(value, JSON_REAL_PRECISION(13));
    puts(line);
    free(line);
    json_decref(value);
}
