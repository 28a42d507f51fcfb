/* What the library knows of one file. A record is a single block with no pointers, so the index
 * stores it as it is: change RECORD_VERSION whenever its layout or meaning changes. Records are
 * immutable and counted, and any thread may use them. */
#ifndef HOST_LIBRARY_RECORD_H
#define HOST_LIBRARY_RECORD_H

#include <bachi/library.h>
#include <bachi/taiko/folder.h>
#include <glib.h>

#define RECORD_VERSION 4

typedef enum record_kind {
    RECORD_SONG,
    RECORD_UNREADABLE, /* a file or a folder */
    RECORD_BOX,        /* box.def or genre.ini */
    RECORD_SONG_LIST,
    /* A dan.json, or a chart with only a Dan course. One that is malformed has a reason. Its colour
     * is the first of `colours`, and a chart has taiko_dan_hash() as the hash of that course. */
    RECORD_DAN,
} record_kind;

/* The languages that the game speaks. */
typedef enum record_language { LANGUAGE_EN, LANGUAGE_JA, LANGUAGE_COUNT } record_language;

/* The files that go with a song. */
typedef enum record_medium {
    MEDIUM_AUDIO,
    MEDIUM_JACKET,
    MEDIUM_LOADING_PICTURE,
    MEDIUM_COUNT
} record_medium;

enum { SET_COURSES = TAIKO_URA + 1 };

typedef enum record_field {
    FIELD_PATH,
    FIELD_TITLE, /* one for each language */
    FIELD_SUBTITLE = FIELD_TITLE + LANGUAGE_COUNT,
    FIELD_DESCRIPTION = FIELD_SUBTITLE + LANGUAGE_COUNT, /* by line, then language */
    FIELD_GENRE = FIELD_DESCRIPTION + BACHI_DESCRIPTION_LINES * LANGUAGE_COUNT,
    FIELD_MAKER,
    FIELD_REASON,
    FIELD_DAN,  /* see dan_file.h */
    FIELD_WAVE, /* these two as the chart writes them */
    FIELD_PREIMAGE,
    FIELD_MEDIA, /* one for each medium: the file found, absolute or from the chart's folder */
    FIELD_SEARCH = FIELD_MEDIA + MEDIUM_COUNT, /* folded, a line for each text that is searched */
    FIELD_COURSE_PATH, /* one for each course of a song that sets.h has put together */
    FIELD_COUNT = FIELD_COURSE_PATH + SET_COURSES
} record_field;

/* Of an .osu file, as in taiko_osu; all zero for any other. One of another mode is unreadable, and
 * has only the key. */
typedef struct record_set {
    uint64_t key;
    uint32_t id;
    float density;
    uint32_t difficulty;
    uint32_t is_named;
} record_set;

typedef struct record_facts {
    uint64_t id;    /* record_id() of the path */
    uint64_t stamp; /* stands for the file's size and times; 0 if it must be tried again */
    uint64_t song_key;
    int64_t added; /* seconds since 1970 */
    int64_t demo_start_us;
    record_set set;
    float gain;
    uint16_t kind;       /* record_kind */
    uint16_t collection; /* bachi_collection */
    bachi_colour colours[TAIKO_COLOUR_COUNT];
    bachi_item_course courses[BACHI_LIBRARY_COURSES];
} record_facts;

typedef struct record {
    uint64_t checksum; /* of all that follows */
    record_facts facts;
    uint32_t size;
    uint32_t starts[FIELD_COUNT + 1]; /* in `text`; the last is that of the names */
    char text[];
} record;

typedef struct record_draft {
    record_facts facts;
    const char *fields[FIELD_COUNT]; /* NULL stands for "" */
    /* The names that a song goes by, or those that a song list asks for. Each is "TITLE\nSUBTITLE"
     * or "TITLE", and terminated. */
    const char *names;
    size_t names_size;
} record_draft;

record *record_new(const record_draft *draft);
/* Points into `original`. */
record_draft record_redraft(const record *original);
/* A copy of stored bytes, or NULL if they are damaged. */
record *record_restore(const void *bytes, size_t size);
record *record_ref(record *self);
void record_unref(void *self);

static inline const char *record_text(const record *self, record_field field) {
    return self->text + self->starts[field];
}

/* The name after `previous`, or the first for NULL. NULL after the last. */
const char *record_next_name(const record *self, const char *previous);

uint64_t record_hash(const void *bytes, size_t size);
/* Never one of the small numbers that the top level and the generated folders have. */
uint64_t record_id(const char *path, size_t length);

/* Whether it names files that media_resolve() must find: a song, or a box with its default jacket.
 */
static inline bool record_has_media(const record *self) {
    return self->facts.kind == RECORD_SONG || self->facts.kind == RECORD_BOX;
}

/* Whether it counts in the total of songs: any chart that could be read, a Dan's too. */
bool record_is_chart(const record *self);

#endif
