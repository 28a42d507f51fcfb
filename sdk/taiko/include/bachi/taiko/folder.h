/* The files that describe a folder of songs: box.def, genre.ini and song_list.txt.
 *
 * Each reader decodes its bytes like a chart's, keeps no pointer to them, and ignores lines that it
 * does not know. It returns NULL with `error` set if they are not text or the arena runs out. */
#ifndef BACHI_TAIKO_FOLDER_H
#define BACHI_TAIKO_FOLDER_H

#include <bachi/taiko/chart.h>

enum { TAIKO_DESCRIPTION_LINES = 3 };

typedef enum taiko_collection {
    TAIKO_COLLECTION_NONE,
    TAIKO_COLLECTION_FAVOURITES,
    TAIKO_COLLECTION_RECENT,
    TAIKO_COLLECTION_NEW,
    TAIKO_COLLECTION_RECOMMENDED,
    TAIKO_COLLECTION_DIFFICULTY,
    TAIKO_COLLECTION_SEARCH,
    TAIKO_COLLECTION_COUNT
} taiko_collection;

typedef enum taiko_box_colour {
    TAIKO_COLOUR_FORE,
    TAIKO_COLOUR_BACK,
    TAIKO_COLOUR_BOX,
    TAIKO_COLOUR_BACKGROUND,
    TAIKO_COLOUR_COUNT
} taiko_box_colour;

/* Text is UTF-8, never NULL, and "" when absent. */
typedef struct taiko_box {
    const char *title[TAIKO_LANGUAGE_COUNT];
    const char *description[TAIKO_DESCRIPTION_LINES][TAIKO_LANGUAGE_COUNT];
    const char *genre;
    uint32_t colours[TAIKO_COLOUR_COUNT]; /* 0xRRGGBBFF, or 0 when absent */
    taiko_collection collection;
    const char *default_jacket; /* for songs with none: a path from this folder, not checked */
} taiko_box;

/* Reads either a box.def or a genre.ini. */
const taiko_box *taiko_box_read(taiko_arena arena, const void *bytes, size_t size,
                                taiko_error *error);

typedef struct taiko_listed_song {
    const char *title;
    const char *subtitle; /* without its "--" or "++" */
} taiko_listed_song;

typedef struct taiko_song_list {
    const taiko_listed_song *songs;
    uint32_t count;
} taiko_song_list;

const taiko_song_list *taiko_song_list_read(taiko_arena arena, const void *bytes, size_t size,
                                            taiko_error *error);

#endif
