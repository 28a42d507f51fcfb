/* Decides which file a name in a chart means, for the game, the library and bachi-chart. It needs
 * nothing else of the host: link bachi_chart_files. Any thread. */
#ifndef HOST_CHART_FILES_H
#define HOST_CHART_FILES_H

#include <glib.h>
#include <stdbool.h>

typedef struct chart_place {
    const char *chart; /* its path */
    /* Ends with NULL, or is NULL. A chart within one of these may name files in any of them; any
     * other chart, only those in and below its own folder. */
    char *const *song_folders;
    /* Optional: the files beside the chart (listing.h), which then cost no trip to the disk. */
    const GPtrArray *listing;
} chart_place;

typedef enum chart_file_kind {
    CHART_FILE_OTHER,
    CHART_FILE_AUDIO, /* failing the name, an .ogg, .wav or .mp3 that is named as the chart is */
} chart_file_kind;

typedef struct chart_file {
    char *path;       /* absolute, of a regular file; NULL if there is none. The caller frees it */
    bool is_refused;  /* the name leads out of bounds, by `..`, from the root or through a link */
    bool is_namesake; /* `path` stands in for a name that is missing or refused */
} chart_file;

/* Forgives letter case, backslashes, decomposed letters and what unzipping does to a name. An empty
 * name means no file. */
chart_file chart_files_find(const chart_place *place, const char *name, chart_file_kind kind);

#endif
