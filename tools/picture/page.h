/* A course broken into rows, and the parts that draw it. Places are those of a taiko_sheet. */
#ifndef PICTURE_PAGE_H
#define PICTURE_PAGE_H

#include "pen.h"

#include <bachi/taiko/dan.h>
#include <bachi/taiko/sheet.h>

enum {
    PAGE_MAX_ROWS = 1000,
    ROW_BEATS = 16,
    BEAT_WIDTH = 80,
    ROW_LEFT = 112, /* the x of a row's first beat */
    LANE_HEIGHT = 38,
    LANE_OVERHANG = 20, /* beyond the first and last beat */
    TIER_HEIGHT = 18,
};

/* Places within a pixel are one place: an .osu rounds its notes to just before their bar lines. */
#define SAME_PLACE (1.0 / BEAT_WIDTH)

/* A stretch of a list of pointers. */
typedef struct page_run {
    const void *const *items;
    uint32_t count;
} page_run;

/* One route's share of a row. */
typedef struct page_lane {
    page_run notes;
    page_run signs;
    const taiko_note *carried; /* a long note from an earlier row that reaches this one, or NULL */
    bool gogo;                 /* as the row begins */
    uint32_t bars_before;

    GArray *labels; /* these three are set by labels_place() */
    int tiers;
    uint32_t labels_left_out;
} page_lane;

typedef struct page_row {
    double start, end;
    const taiko_dan_song *song; /* that begins with this row, or NULL */
    taiko_route top_route;      /* lanes run from this one to Master, which alone is common notes */
    page_lane lanes[TAIKO_ROUTE_COUNT];
} page_row;

typedef struct page {
    const taiko_sheet *sheet;
    const taiko_dan *dan;                /* NULL for other courses */
    GPtrArray *notes[TAIKO_ROUTE_COUNT]; /* by place */
    GPtrArray *signs[TAIKO_ROUTE_COUNT]; /* by place, then kind */
    page_row rows[PAGE_MAX_ROWS];
    uint32_t row_count;
} page;

/* page.c. NULL with `error` set if the course cannot be read or needs too many rows. */
page *page_create(taiko_arena arena, const taiko_body *body, taiko_error *error);
void page_free(page *page);
/* A whole pixel, within the row. */
double page_x(const page_row *row, double place);
/* Such as "1:05". The caller frees it. */
char *page_time_text(double seconds);

/* labels.c: bar numbers and signs, in tiers above a lane whose top is `y`. */
void labels_place(pen *pen, const page *page, page_row *row, taiko_route route);
void labels_draw(pen *pen, const page_lane *lane, double y);
void labels_draw_key(pen *pen, double x, double middle_y);

/* notes.c */
typedef struct note_stamps {
    cairo_surface_t *of[TAIKO_NOTE_KIND_COUNT];
} note_stamps;

note_stamps notes_create_stamps(void);
void notes_free_stamps(note_stamps *stamps);
void notes_draw(pen *pen, const note_stamps *stamps, const page_row *row, taiko_route route,
                double middle_y);
/* Names the kinds that the course has. */
void notes_draw_key(pen *pen, const note_stamps *stamps, const taiko_course *course, double x,
                    double middle_y);

/* The rest each fill a band from its top. */

/* row.c. The row's labels must have been placed. */
int row_height(const page_row *row);
void row_draw(pen *pen, const note_stamps *stamps, const page *page, const page_row *row);
void row_draw_route_name(pen *pen, taiko_route route, double x, double middle_y);

/* heading.c. `file_name` stands in for a missing title. */
enum { HEADING_HEIGHT = 164, FOOTING_HEIGHT = 108 };
void heading_draw(pen *pen, const taiko_song *song, const taiko_body *body, const char *file_name);
void footing_draw(pen *pen, const note_stamps *stamps, const taiko_course *course);
const char *heading_course_name(taiko_difficulty difficulty);

/* totals.c */
int totals_height(const page *page);
void totals_draw(pen *pen, const page *page);

#endif
