/* The Dan select's state, and the parts that draw it. Times count from the screen's opening. */
#ifndef DAN_SELECT_STATE_H
#define DAN_SELECT_STATE_H

#include "rack.h"
#include <bachi/ui/mascot.h>
#include <bachi/ui/services.h>
#include <bachi/ui/widgets.h>

enum { DAN_START_MS = 1100 };

/* Why the highlighted course will not start. */
typedef enum dan_obstacle {
    DAN_NO_OBSTACLE,
    DAN_UNREADABLE,
    DAN_SONG_MISSING,
    DAN_NO_CREDIT,
} dan_obstacle;

typedef struct dan_select {
    int64_t now_us, ambient_us;
    dan_rack rack;
    ui_dons dons;
    bool starting; /* the gong has sounded, and the doors are closing */
    int64_t started_us;
    bool left;            /* the next screen has been asked for */
    dan_obstacle refusal; /* since the cursor last moved */
    int64_t refused_us;
    bool arcade; /* the timer shows and runs */
    ui_timer timer;
    bachi_scene hall, doors;
    ui_mascot mascot;
} dan_select;

static inline dan_obstacle course_obstacle(bachi_ctx *ctx, const bachi_item *course) {
    if (!course_is_readable(course)) {
        return DAN_UNREADABLE;
    }
    if (course_missing_song(course)) {
        return DAN_SONG_MISSING;
    }
    return ui_needs_coin(ctx) ? DAN_NO_CREDIT : DAN_NO_OBSTACLE;
}

/* The player's record for a course; zero for Back. */
static inline bachi_dan_record course_record(bachi_ctx *ctx, const bachi_item *course) {
    return course && course->dan ? bachi.scores->dan_record(
                                       ctx, bachi.players->seat(ctx, 0).profile, course->dan->hash)
                                 : (bachi_dan_record){0};
}

void view_prepare(bachi_ctx *ctx, const dan_select *select);
void view_draw(bachi_ctx *ctx, const void *state);

/* The scroll that tells of the highlighted course, and the board with its record. */
void details_draw(bachi_ctx *ctx, const dan_select *select, const bachi_item *course);

/* A secret title stays so until the course has been passed, unless the song must be fetched. */
const char *details_song_title(bachi_ctx *ctx, const bachi_item *course, uint32_t index);

#endif
