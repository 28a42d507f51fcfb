/* A body as it is written, for drawing on a page: its measures and commands in place.
 *
 * Places are in beats from beat zero. They never fall along a route, whatever time does:
 * a negative measure takes up its magnitude, one too long to be music is shortened, and a branch
 * section is as long as its longest path. */
#ifndef BACHI_TAIKO_SHEET_H
#define BACHI_TAIKO_SHEET_H

#include <bachi/taiko/course.h>

typedef enum taiko_sign_kind {
    TAIKO_SIGN_SONG,   /* #NEXTSONG */
    TAIKO_SIGN_BAR,    /* a measure starts; value: seconds of audio time */
    TAIKO_SIGN_BRANCH, /* value: the index of the section that starts here */
    TAIKO_SIGN_TEMPO,  /* value: BPM */
    TAIKO_SIGN_METRE,  /* value: beats in a measure */
    TAIKO_SIGN_SCROLL, /* value and value_y: as in taiko_motion */
    TAIKO_SIGN_DELAY,  /* value: seconds */
    TAIKO_SIGN_GOGO,   /* value: 1 from here on, or 0 */
    TAIKO_SIGN_KIND_COUNT
} taiko_sign_kind;

/* A command that changes nothing has no sign. */
typedef struct taiko_sign {
    double place;
    double value;
    double value_y;
    double lower; /* of a metre: the 8 of 7/8 */
    bool hidden;  /* of a bar */
    taiko_path path;
    taiko_sign_kind kind;
} taiko_sign;

typedef struct taiko_sheet {
    const taiko_course *course; /* not for play: the `beat` of each mark is its place */
    const taiko_sign *signs;    /* not sorted */
    uint32_t sign_count;
    double start, end; /* places; an .osu can start before 0 */
} taiko_sheet;

/* Costs and fails as taiko_course_build does. A Dan body is read as one piece. */
const taiko_sheet *taiko_sheet_build(taiko_arena arena, const taiko_body *body, taiko_error *error);

#endif
