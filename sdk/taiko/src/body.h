/* The reader that turns one body's lines into timed lists, in file order. */
#ifndef TAIKO_BODY_H
#define TAIKO_BODY_H

#include "support.h"
#include "syntax.h"

enum { NO_NOTE = -1 };

/* Everything that a path label rewinds. */
typedef struct body_position {
    double time_us; /* from beat zero, unrounded */
    double beat;
    double measure_beats;
    int64_t measure_start_us; /* of the latest measure */
    taiko_motion motion;
    const taiko_motion *kept_motion; /* the arena's copy of `motion`; NULL until one is needed */
    taiko_syllable forced_syllable;
    bool gogo;
    bool bars_hidden;
} body_position;

/* The branch section being read. */
typedef struct body_fork {
    bool open;
    bool in_path;
    bool starts_path; /* the path has no bar line yet */
    bool master_read;
    taiko_route label;
    uint8_t routes_of[TAIKO_ROUTE_COUNT]; /* who plays each label's path */
    body_position start;
    body_position master_end;
} body_fork;

typedef struct sheet_writer sheet_writer;

typedef struct tja_checker tja_checker;

typedef struct body_reader {
    tja_checker *checker; /* NULL unless the chart is being checked */
    sheet_writer *sheet;  /* NULL unless the body is being read for a page */
    taiko_arena arena;
    taiko_error *error;
    bool failed;
    tja_text unread;
    int64_t start_us;

    body_position now;
    body_fork fork;
    taiko_path path;
    taiko_route lead_route;               /* the route whose state `now` follows */
    int32_t open_long[TAIKO_ROUTE_COUNT]; /* index of the long note that awaits its end */
    tja_text balloons[TAIKO_ROUTE_COUNT]; /* unread counts; only the first if they are shared */
    bool balloons_by_route;
    uint32_t slot_count; /* in the measure being read; 0 between measures */
    double slot_us;
    double slot_beats;
    uint32_t command_count;
    uint32_t kind_counts[ALL_ROUTES + 1][TAIKO_NOTE_KIND_COUNT]; /* by set of routes */

    taiko_list notes;
    taiko_list bars;
    taiko_list cues;
    taiko_list sections;
    taiko_list paces;
    taiko_list target_moves;
    taiko_list lyrics;
} body_reader;

static inline int64_t body_time_us(const body_reader *reader) {
    return reader->start_us + taiko_round_us(reader->now.time_us);
}

/* What one song of a Dan course leaves in force for the next. Zero it for the first. */
typedef struct body_carry {
    sheet_writer *sheet; /* for this reading only */
    bool is_set;
    body_position position;
    tja_text balloons[TAIKO_ROUTE_COUNT];
} body_carry;

/* taiko_course_build, going on from `carry` and then updating it. */
const taiko_course *body_build(taiko_arena arena, const taiko_body *body, body_carry *carry,
                               taiko_error *error);

/* course.c. On failure these mark the reader as failed and return NULL or false. */
void *body_allocate(body_reader *reader, size_t count, size_t item_size);
bool body_make_room(body_reader *reader, taiko_list *list, size_t item_size, const char *what);

static inline void *body_push(body_reader *reader, taiko_list *list, size_t item_size,
                              const char *what) {
    if (list->count == list->capacity && !body_make_room(reader, list, item_size, what))
        return NULL;
    return taiko_list_push(list, reader->arena, item_size);
}

/* body_notes.c */
void body_read_notes(body_reader *reader, tja_text line);
bool body_is_note(unsigned char symbol);
/* Takes the next number of a BALLOON list. False at its end. */
bool body_take_count(tja_text *list, uint32_t *count);
void body_retime_slots(body_reader *reader); /* after the tempo or the measure changes */
void body_add_bar(body_reader *reader, bool hidden);
/* Ends them `early_us` before the slot that lies `slot` places ahead. */
void body_end_long_notes(body_reader *reader, uint32_t slot, int64_t early_us);

/* body_commands.c */
void body_read_command(body_reader *reader, const tja_line *line);
void body_add_cue(body_reader *reader, taiko_cue_kind kind);

/* body_lyrics.c */
void body_read_lyric(body_reader *reader, tja_text argument);

/* body_motion.c */
void body_add_pace(body_reader *reader); /* after the tempo changes, or paths join */
void body_delay(body_reader *reader, double seconds);
bool body_read_target_move(body_reader *reader, tja_text argument); /* false if unreadable */

/* sheet.c */
double sheet_measure_beats(const body_reader *reader);
void sheet_watch_line(body_reader *reader, const tja_line *line); /* after it has been read */

/* body_branches.c */
void body_read_branch_command(body_reader *reader, const tja_line *line);
void body_close_section(body_reader *reader);

#endif
