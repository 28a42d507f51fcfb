/* What is wrong with a chart, by line, and what to do about it. */
#ifndef BACHI_TAIKO_CHECK_H
#define BACHI_TAIKO_CHECK_H

#include <bachi/taiko/chart.h>

enum { TAIKO_MAX_FINDINGS = 200 };

typedef enum taiko_severity {
    TAIKO_WARNING, /* the chart plays, but probably not as its author meant */
    TAIKO_ERROR    /* the chart, or one of its courses, is refused */
} taiko_severity;

typedef struct taiko_finding {
    uint32_t line; /* from 1; what concerns the whole file is on line 1 */
    taiko_severity severity;
    const char *text; /* one line of UTF-8 with no control codes */
} taiko_finding;

typedef struct taiko_findings {
    const taiko_finding *items; /* by line */
    uint32_t count;             /* at most TAIKO_MAX_FINDINGS; errors are kept before warnings */
    uint32_t left_out;          /* how many more there were */
    uint32_t error_count;
} taiko_findings;

typedef enum taiko_file_state {
    TAIKO_FILE_FOUND,
    TAIKO_FILE_NAMESAKE, /* missing, but audio named after the chart is played instead */
    TAIKO_FILE_MISSING,
    TAIKO_FILE_OUTSIDE /* the name leads out of the chart's folder */
} taiko_file_state;

/* Looks for the files that a chart names. It is called only during taiko_check. */
typedef struct taiko_file_finder {
    taiko_file_state (*find)(void *owner, const char *name, bool is_audio);
    void *owner;
} taiko_file_finder;

/* Reads every course whole. A file that taiko_song_read refuses gives an error finding. With a NULL
 * `finder`, named files are not looked for. Keeps no pointer to `bytes`. Returns NULL only if the
 * arena runs out. */
const taiko_findings *taiko_check(taiko_arena arena, const void *bytes, size_t size,
                                  const taiko_file_finder *finder);

/* "warning" or "error". */
taiko_word taiko_severity_name(taiko_severity severity);

#endif
