/* The checker watches the real readers through these hooks, which a reader calls only if it was
 * given a checker. A place in the chart is a pointer into its decoded text. */
#ifndef TAIKO_CHECKER_H
#define TAIKO_CHECKER_H

#include "body.h"

#include <bachi/taiko/check.h>

/* Headers whose findings wait until a body uses them. */
typedef enum check_header {
    CHECK_BALLOONNOR, /* the three lists are in the order of taiko_route */
    CHECK_BALLOONEXP,
    CHECK_BALLOONMAS,
    CHECK_BALLOON,
    CHECK_WAVE,
    CHECK_PREIMAGE,
    CHECK_BGIMAGE,
    CHECK_LYRICS,
    CHECK_HEADER_COUNT
} check_header;

/* Where a body starts, and where the headers are that were written since the body before. */
typedef struct check_places {
    const char *start;
    const char *headers[CHECK_HEADER_COUNT];
} check_places;

typedef struct check_path {
    const char *label; /* NULL if the path is not written */
    double length_us;
    bool has_notes;
} check_path;

typedef struct check_section {
    const char *start;
    check_path paths[TAIKO_ROUTE_COUNT];
    taiko_route last_label;
} check_section;

/* What has been seen of the body being read. */
typedef struct check_body {
    const check_places *places;
    tja_line line; /* the reader takes each line straight into this */
    const char *last_notes;
    const char *last_odd_text, *last_stray_end, *last_stray_head; /* each is told once a line */
    const char *heads[TAIKO_ROUTE_COUNT]; /* the line of each route's open long note */
    struct {
        uint32_t wanted, missing;
        const char *first_missing;
    } balloons[TAIKO_ROUTE_COUNT];
    uint32_t notes_before_path;
    taiko_list sections; /* a check_section for each of the reader's */
} check_body;

struct tja_checker {
    taiko_arena arena;
    bool out_of_memory;
    const taiko_file_finder *finder;
    const char *text; /* NULL until a TJA chart is decoded */

    struct check_kept *kept[TAIKO_MAX_FINDINGS]; /* by place */
    uint32_t kept_count, left_out;

    const char *open_start; /* the #START that awaits its #END */
    bool has_tempo, in_stray_notes;
    const char *bad_exams[TAIKO_MAX_EXAMS];
    check_places next;
    check_places places[TAIKO_DIFFICULTY_COUNT * TAIKO_SIDE_COUNT]; /* of the song's bodies */
    check_body body;
};

/* The readers, watched. `checker` may be NULL. */
const taiko_song *tja_song_read(taiko_arena arena, const void *bytes, size_t size,
                                tja_checker *checker, taiko_error *error);
const taiko_course *tja_course_build(taiko_arena arena, const taiko_body *body,
                                     tja_checker *checker, taiko_error *error);

/* check_findings.c. A NULL place is the whole file. */
void check_warn(tja_checker *checker, const char *place, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
void check_refuse(tja_checker *checker, const char *place, const taiko_error *error);
/* Whether a warning here would only be counted, so that its wording is not worth any work. */
bool check_is_full(const tja_checker *checker, const char *place);
const taiko_findings *check_list_findings(const tja_checker *checker);

typedef struct check_quote {
    char text[72];
} check_quote;

/* Text from the chart, trimmed and cut short enough for a message. */
check_quote check_quoted(tja_text text);

/* check_names.c: a line whose name the readers do not know. */
void check_unknown_name(tja_checker *checker, const tja_line *line);

/* check_lines.c: the first pass. */
void check_song_line(tja_checker *checker, const tja_line *line);
void check_song_end(tja_checker *checker);
/* `index` is that of the song's body for this course and side, which an earlier #START may have. */
void check_body_start(tja_checker *checker, const taiko_body *body, uint32_t index);
/* Warns if more than a number is written. */
void check_lone_number(tja_checker *checker, const tja_line *line);

/* check_body.c: the second pass. Each comes before the reader acts. */
void check_body_line(body_reader *reader);
void check_body_end(body_reader *reader);
void check_unreadable_command(body_reader *reader);
/* `passed` is what the reader took to reach `symbol`, which is 0 at the end of the line's notes. */
void check_symbol(body_reader *reader, tja_text passed, unsigned char symbol);
void check_long_note_start(body_reader *reader);
void check_long_note_end(body_reader *reader);
void check_head_in_long_note(body_reader *reader, taiko_note_kind kind, unsigned char symbol);
void check_note_in_long_note(body_reader *reader);
void check_balloon(body_reader *reader, taiko_route route,
                   bool is_listed); /* for that route's list */

/* check_routes.c */
void check_path_end(body_reader *reader);
void check_branch_command(body_reader *reader, const tja_line *line); /* after the reader acts */
void check_routes(tja_checker *checker, const taiko_course *course);

#endif
