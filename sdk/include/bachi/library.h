/* The player's songs, as lists of boxes. The first call starts the library; it fills and follows
 * the disk in the background. No call waits, and every call is cheap enough for each frame.
 *
 * Pointers that these return are valid until the callback returns: keep ids instead. The library
 * changes only between frames, or when the screen itself changes favourites or recent songs. */
#ifndef BACHI_LIBRARY_H
#define BACHI_LIBRARY_H

#include <bachi/base.h>
#include <bachi/exam.h>

#define BACHI_LIBRARY "bachi.library/1"

enum {
    BACHI_LIBRARY_COURSES = 7,    /* numbered as taiko_difficulty: Easy 0 to Ura 4, Tower, Dan */
    BACHI_LIBRARY_MAX_STARS = 10, /* lists and statistics count higher levels as this */
    BACHI_DESCRIPTION_LINES = 3,
};

/* Stays the same across scans and runs while the file stays where it is. Zero is the top level. */
typedef uint64_t bachi_item_id;

/* Later versions add kinds: show one that you do not know as a box that does not open. */
enum bachi_item_kind {
    BACHI_ITEM_SONG = 1,
    BACHI_ITEM_FOLDER,
    BACHI_ITEM_UNREADABLE, /* a chart or a folder; `reason` says why */
    BACHI_ITEM_GENERATED,  /* a folder that `collection` fills */
    /* A Dan course, in `dan`. BACHI_LIST_FOLDER of one lists just itself, so this and a Dan folder
     * open alike. It can start if `reason` is "" and no song is missing: go to "game" with
     * mode=dan and chart=`path`, which is a .tja or a dan.json. Only folders list Dan courses. */
    BACHI_ITEM_DAN,
    BACHI_ITEM_DAN_FOLDER, /* a folder that holds nothing but Dan courses; song_count counts them */
};

enum bachi_collection {
    BACHI_COLLECTION_NONE,
    BACHI_COLLECTION_FAVOURITES,
    BACHI_COLLECTION_RECENT,      /* the last 25 chosen, the latest first */
    BACHI_COLLECTION_NEW,         /* added in the last 14 days, the newest first */
    BACHI_COLLECTION_RECOMMENDED, /* near the stars that the player has been clearing */
    BACHI_COLLECTION_DIFFICULTY,  /* empty: ask for a course and stars, then BACHI_LIST_STARS */
    BACHI_COLLECTION_SEARCH,      /* empty: ask for text, then BACHI_LIST_SEARCH */
};

typedef struct bachi_item_course {
    uint64_t hash; /* taiko_course_hash, which records follow */
    int32_t level; /* stars as the chart gives them; 0 if it does not */
    uint16_t present, branched;
} bachi_item_course;

typedef struct bachi_dan_song {
    const char *title, *subtitle; /* never NULL */
    const char *path; /* of the chart that a dan.json song was found in; otherwise NULL */
    uint32_t difficulty;
    int32_t level;    /* stars; 0 if unknown */
    uint32_t missing; /* 1 if the library has no such song, or the song has no such course */
    uint32_t hidden;  /* 1 if the chart keeps the title secret until the song is reached */
} bachi_dan_song;

typedef struct bachi_dan {
    uint64_t hash; /* taiko_dan_hash, which grades follow; 0 while it cannot start */
    const bachi_dan_song *const *songs;
    const bachi_exam *exams;
    uint32_t song_count, exam_count; /* both 0 if the item has a `reason` */
    uint32_t missing_count;          /* of its songs; it follows the library */
    uint32_t rung;                   /* taiko_dan_rung of its title */
    bachi_colour colour;             /* of its plate; zero if the file gives none */
    uint32_t reserved;
} bachi_dan;

/* Text is never NULL, and "" when absent; it may be very long. */
typedef struct bachi_item {
    bachi_item_id id;
    bachi_item_id parent; /* the folder that it lies in; 0 at the top level */
    uint64_t song_key;    /* names a song to <bachi/scores.h>; survives renaming and moving */
    uint32_t kind;        /* a bachi_item_kind */
    uint32_t collection;  /* a bachi_collection */

    /* In the player's language. The title is "" only for a generated folder that no box.def
     * names: the skin words those. */
    const char *title, *subtitle;
    const char *genre; /* the nearest folder's that has one, else the chart's */
    const char *maker;
    const char *description[BACHI_DESCRIPTION_LINES];
    const char *reason;

    /* Paths are the file system's bytes, which may not be UTF-8. NULL if there is no such file. */
    const char *path; /* of the chart or the folder */
    const char *audio, *jacket, *loading_picture;
    int64_t demo_start_us;
    float gain;          /* of the audio; 1 is as recorded */
    uint32_t song_count; /* in a folder and all below it; 0 for Difficulty and Search */

    /* From the nearest folder that gives each; zero if none does. */
    bachi_colour fore_colour;       /* lettering: FORECOLOR, FontColor */
    bachi_colour back_colour;       /* BACKCOLOR */
    bachi_colour box_colour;        /* BOXCOLOR, GenreColor */
    bachi_colour background_colour; /* BGCOLOR */

    bachi_item_course courses[BACHI_LIBRARY_COURSES];
    const bachi_dan *dan; /* of a BACHI_ITEM_DAN; otherwise NULL */
} bachi_item;

typedef struct bachi_list {
    uint32_t id;
} bachi_list;

enum bachi_list_kind {
    /* What `folder` holds; it may be a generated one. The top level is the user's songs and
     * folders, then the generated folders that no box.def places. Empty once the folder is gone. */
    BACHI_LIST_FOLDER,
    /* The songs of `collection`. */
    BACHI_LIST_COLLECTION,
    /* Songs whose titles, subtitles or maker hold every word of `text`; none if it is blank. */
    BACHI_LIST_SEARCH,
    /* Songs whose `course` has that many `stars`. */
    BACHI_LIST_STARS,
};

typedef struct bachi_list_query {
    uint64_t size;
    uint32_t kind; /* a bachi_list_kind */
    uint32_t collection;
    bachi_item_id folder;
    const char *text;
    uint32_t course;
    uint32_t stars; /* 1 to BACHI_LIBRARY_MAX_STARS */
} bachi_list_query;

typedef struct bachi_library_status {
    uint64_t revision; /* changes whenever any list or item may have */
    uint32_t songs;
    uint32_t unreadable;
    uint32_t scanning; /* 1 while songs may still be arriving: do not say "no songs" yet */
    /* A progress bar: of the charts found new or changed so far, those that have been read. Both
     * are 0 while there is nothing to read. */
    uint32_t charts_read, charts_to_read;
    uint32_t folder_count; /* for song_folder */
} bachi_library_status;

typedef struct bachi_star_tally {
    uint32_t total, cleared, full_combo; /* a full combo counts as cleared too */
} bachi_star_tally;

typedef struct bachi_library_statistics {
    /* By course, then stars. Column 0 holds the sum over all stars. */
    bachi_star_tally tally[BACHI_LIBRARY_COURSES][BACHI_LIBRARY_MAX_STARS + 1];
} bachi_library_statistics;

typedef struct bachi_statistics_ticket {
    uint32_t id;
} bachi_statistics_ticket;

typedef struct bachi_library {
    uint64_t size;
    const bachi_library_status *(*status)(bachi_ctx *ctx);
    /* The folders in use, then NULL. The first is where the player should put songs. */
    const char *(*song_folder)(bachi_ctx *ctx, uint32_t index);

    /* A list follows the library until it is closed or the visit ends. It holds no Back box. */
    bachi_list (*open)(bachi_ctx *ctx, const bachi_list_query *query);
    void (*close)(bachi_ctx *ctx, bachi_list list);
    uint32_t (*count)(bachi_ctx *ctx, bachi_list list);
    /* NULL past the end. */
    const bachi_item *(*at)(bachi_ctx *ctx, bachi_list list, uint32_t index);
    /* -1 if the list does not hold it. */
    int32_t (*index_of)(bachi_ctx *ctx, bachi_list list, bachi_item_id id);

    /* NULL if there is no such item, or no longer. */
    const bachi_item *(*item)(bachi_ctx *ctx, bachi_item_id id);
    /* The song with this title in any language, preferring one that has the subtitle; or NULL. */
    const bachi_item *(*find)(bachi_ctx *ctx, const char *title, const char *subtitle);

    /* Starts counting songs and the crowns of the player at `seat` (0 or 1). */
    bachi_statistics_ticket (*request_statistics)(bachi_ctx *ctx, uint32_t seat);
    /* NULL until the count is ready. Poll it: the count then follows the library. */
    const bachi_library_statistics *(*statistics)(bachi_ctx *ctx, bachi_statistics_ticket ticket);

    /* The Dan course in this file, or NULL. Not for each frame: it may ask the disk about links. */
    const bachi_item *(*find_dan)(bachi_ctx *ctx, const char *path);

    /* An osu! set has a file for each course, and its item's `path` is one of them. Given any of
     * them, this fills in each course's file, or NULL; the given one appears as an equal string.
     * Returns 0 if it is no such file. The paths last for the visit. Not for each frame: it does
     * not start the library, and reads the folder of a chart that the library does not hold. */
    uint32_t (*course_files)(bachi_ctx *ctx, const char *path,
                             const char *files[BACHI_LIBRARY_COURSES]);
} bachi_library;

#endif
