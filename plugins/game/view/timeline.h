/* A strip that shows a whole course: note density, go-go, misses, the position and a loop.
 * Times are song time. Nothing here allocates, and a timeline holds no pointer. */
#ifndef GAME_VIEW_TIMELINE_H
#define GAME_VIEW_TIMELINE_H

#include <bachi/base.h>
#include <bachi/taiko/play.h>

enum { TIMELINE_CELLS = 148 };

typedef struct timeline_cell {
    float density; /* 1 in the busiest cell */
    bool gogo;
    bool missed, missed_before;
} timeline_cell;

typedef struct game_timeline {
    int64_t from_us, to_us; /* its two ends, which take in every bar and note; never equal */
    timeline_cell cells[TIMELINE_CELLS];
} game_timeline;

/* Reads the notes on the routes that the play shows, in time proportional to the course. Keeps the
 * misses. */
void timeline_measure(game_timeline *timeline, const taiko_play *play);

void timeline_add_miss(game_timeline *timeline, int64_t song_us);
/* Dims the misses so far, as those of an earlier pass. */
void timeline_age_misses(game_timeline *timeline);
/* Removes the dimmed misses between two times. */
void timeline_forgive(game_timeline *timeline, int64_t from_us, int64_t to_us);

typedef struct timeline_marks {
    int64_t position_us;
    bool has_loop;
    int64_t loop_from_us, loop_to_us;
} timeline_marks;

/* In `enter`. */
void timeline_prepare(bachi_ctx *ctx);

/* `element` gives the strip's top left corner, width and height. The loop's flags stand about 16
 * above it. */
void timeline_draw(bachi_ctx *ctx, const char *element, const game_timeline *timeline,
                   timeline_marks marks);

#endif
