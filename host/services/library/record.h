/* What the library knows of one file. A record is a single block with no pointers, so the index
 * stores it as it is: change RECORD_VERSION whenever its layout or meaning changes. Records are
 * immutable and counted, and any thread may use them. */
#ifndef HOST_LIBRARY_RECORD_H
#define HOST_LIBRARY_RECORD_H

#include <bachi/library.h>
#include <bachi/taiko/folder.h>
#include <glib.h>

#define RECORD_VERSION 7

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
    FIELD_SEARCH, /* folded, a line for each text that is searched */
    FIELD_TITLE,  /* one for each language */
    FIELD_SUBTITLE = FIELD_TITLE + LANGUAGE_COUNT,
    FIELD_DESCRIPTION = FIELD_SUBTITLE + LANGUAGE_COUNT, /* by line, then language */
    FIELD_GENRE = FIELD_DESCRIPTION + BACHI_DESCRIPTION_LINES * LANGUAGE_COUNT,
    FIELD_MAKER,
    FIELD_REASON,
    FIELD_DAN,  /* see dan_file.h */
    FIELD_WAVE, /* these two as the chart writes them */
    FIELD_PREIMAGE,
    FIELD_MEDIA, /* one for each medium: the file found, absolute or from the chart's folder */
    /* One for each course of a song that sets.h has put together. */
    FIELD_COURSE_PATH = FIELD_MEDIA + MEDIUM_COUNT,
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
    float gain;
    uint16_t kind;       /* record_kind */
    uint16_t collection; /* bachi_collection */
} record_facts;

/* These are mostly zero, so a record packs them. */
typedef struct record_details {
    int64_t demo_start_us;
    record_set set;
    bachi_colour colours[TAIKO_COLOUR_COUNT];
    bachi_item_course courses[BACHI_LIBRARY_COURSES];
} record_details;

/* What a song goes by, or what a list or a Dan asks for, as hashes. */
typedef struct record_name {
    uint64_t title;
    uint64_t whole; /* with the subtitle */
} record_name;

typedef struct record {
    gatomicrefcount references;
    uint32_t size;
    uint64_t checksum; /* of all that follows; the index stores the bytes from here on */
    record_facts facts;
    /* A bit for each field. One that is neither stored nor a repeat of the one before is "". */
    uint32_t stored, repeated;
    uint32_t details; /* a bit for each of their words that is not zero */
    uint32_t name_count;
    uint64_t tail[]; /* those words, the names, and the stored fields, each terminated */
} record;

typedef struct record_draft {
    record_facts facts;
    record_details details;
    const char *fields[FIELD_COUNT]; /* NULL stands for "" */
    const record_name *names;
    size_t name_count;
} record_draft;

record *record_new(const record_draft *draft);
/* Points into `original`. */
record_draft record_redraft(const record *original);
static inline size_t record_stored_size(const record *self) {
    return self->size - offsetof(record, checksum);
}
/* A copy of stored bytes, or NULL if they are damaged. */
record *record_restore(const void *bytes, size_t size);
record *record_ref(record *self);
void record_unref(void *self);

record_details record_details_of(const record *self);
/* Never NULL. It takes a step for each field before this one, so the path costs least. */
const char *record_text(const record *self, record_field field);
/* For sorting an array of records into the order of browsing. */
int record_compare_paths(const void *first, const void *second);

/* With no subtitle, as opposed to an empty one, only the title can match. */
record_name record_name_of(const char *title, const char *subtitle);
const record_name *record_names(const record *self);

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
