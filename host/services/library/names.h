/* How the library compares and shows titles and paths. Any thread. */
#ifndef HOST_LIBRARY_NAMES_H
#define HOST_LIBRARY_NAMES_H

#include <glib.h>
#include <stdbool.h>

/* Longer titles and search texts are cut to this. */
enum { MAX_TEXT_BYTES = 4096 };

/* Appends `text` without its case, accents and width, and with katakana as hiragana. */
void names_fold(GString *out, const char *text);

/* A file's name as UTF-8, read as a chart would be if it is not. The caller frees it. */
char *names_display(const char *name, size_t length);

/* Orders paths as people expect: "2" before "10", in any case. What a folder holds stays together.
 */
int names_compare_paths(const char *first, const char *second);

#endif
