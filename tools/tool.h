/* What bachi-chart's subcommands share. A new one is a tool_command and a row in main.c. */
#ifndef BACHI_TOOL_H
#define BACHI_TOOL_H

#include <bachi/taiko/auto.h>
#include <glib.h>
#include <jansson.h>

typedef enum tool_status { TOOL_DONE, TOOL_BAD_INPUT, TOOL_WRONG_USAGE } tool_status;

typedef struct tool_command {
    const char *name;
    const char *arguments; /* as the usage line shows them */
    const char *summary;
    const GOptionEntry *options; /* parsed before `run`; may be NULL */
    /* `files` ends with NULL and has at least one name. `heap` is freed afterwards. */
    tool_status (*run)(char **files, taiko_heap *heap);
} tool_command;

/* How --course is described. */
#define TOOL_COURSES "easy, normal, hard, oni, ura, tower or dan"

extern const tool_command tool_check;
extern const tool_command tool_info;
extern const tool_command tool_simulate;
extern const tool_command tool_picture;

/* With ? for each control code, so that a downloaded file or its name cannot command the terminal.
 * The caller frees it. */
char *tool_printable(const char *text);

/* Both write one line to standard error and return the status to exit with. */
tool_status tool_wrong_usage(const char *format, ...) G_GNUC_PRINTF(1, 2);
tool_status tool_bad_input(const char *path, const taiko_error *error);

/* Reads a file or a pipe, but stops soon after `limit` bytes. NULL with `error` set on failure. */
GByteArray *tool_read_file(const char *path, size_t limit, taiko_error *error);

const taiko_song *tool_read_song(taiko_arena arena, const char *path, taiko_error *error);

/* The name that stands in for a missing title: no folder or extension. The caller frees it. */
char *tool_file_stem(const char *path);

/* Another of Bachi's programs, given by its path from this one's folder. The caller frees it. */
char *tool_program_path(const char *relative);

/* A JSON string of any bytes: those that are not UTF-8 become U+FFFD. */
json_t *tool_json_text(const char *text);

/* Prints one line, and releases the value. */
void tool_print_json(json_t *value);

#endif
