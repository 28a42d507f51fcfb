/* The TJA format as tables of small charts, each with what must come of it. */
#ifndef TEST_FORMAT_TABLE_H
#define TEST_FORMAT_TABLE_H

#include "taiko/rig.h"

/* Which part of a chart's first body a row describes. Times are in milliseconds. */
typedef enum format_aspect {
    NOTES,    /* as rig_notes has them; "N / E / M" if the routes differ */
    KINDS,    /* "don big_ka" */
    BARS,     /* "0 2000": those that show on the Master route */
    LOOKS,    /* "120x1 240x2+gogo+ko": tempo, scroll and the rest of each note */
    BODIES,   /* "oni:3 easy/P1:0": every body with its level */
    HEADERS,  /* "title|wave|bpm|offset" */
    FOLLOWED, /* "12": the symbols of the notes that a play of `hits` judges */
    RESULT,   /* "good 2, combo 2": the figures of a play of `hits` that are not 0 */
} format_aspect;

typedef struct format_row {
    const char *name;
    format_aspect aspect;
    const char *chart; /* a body's lines, or after a '!' a whole file's; '|' is a line break */
    const char *expected;
    const char *hits; /* as rig_hit takes them; NULL for none */
} format_row;

/* Each table ends in a row with no name. The default tempo makes a measure 2000 ms. */
extern const format_row format_notes[], format_commands[], format_branches[], format_sloppy[];

/* A cmocka test whose state is a row. */
void format_check_row(void **state);

/* saved.c and limits.c */
void charts_read_the_same_however_they_are_saved(void **state);
void folder_files_read_the_same_however_they_are_saved(void **state);
void a_chart_past_a_limit_is_refused_by_its_name(void **state);

#endif
