/* Where the target, notes and bar lines are. Distances are pixels of a 1280-wide screen, positive
 * to the right and downwards. A lane remembers nothing between calls, so times may come in any
 * order; what has been hit, and which route shows, it takes from the play as that stands. */
#ifndef BACHI_TAIKO_LANE_H
#define BACHI_TAIKO_LANE_H

#include <bachi/taiko/play.h>

enum {
    TAIKO_PIXELS_PER_BEAT = 240,
    TAIKO_LANE_REACH_Y = 540,     /* how far above and below the target's home a mark shows */
    TAIKO_MAX_TARGET_SHIFT = 4096 /* the target shows no further from home, on either axis */
};

typedef struct taiko_point {
    double x;
    double y;
} taiko_point;

typedef struct taiko_lane taiko_lane;

/* Indexes what a play shows between `left` (negative) and `right` of the target's home; include a
 * note's radius in both. It outlasts taiko_play_reset. Returns NULL if the arena runs out. */
const taiko_lane *taiko_lane_create(taiko_arena arena, const taiko_play *play, double left,
                                    double right);

/* How far #JPOSSCROLL has moved the target from its home. */
taiko_point taiko_lane_target(const taiko_lane *lane, int64_t now_us);

/* The scroll in force, after #DIRECTION and #BMSCROLL. It points to where a mark comes from. */
taiko_point taiko_motion_scroll(const taiko_motion *motion);

/* From the target, wherever that is. Always finite, but it can be far off the screen: clamp a
 * roll's ends before drawing it. */
taiko_point taiko_lane_place(const taiko_lane *lane, taiko_mark mark, int64_t now_us);

/* The place of a note's head, except that a balloon waits on the target until it ends. */
taiko_point taiko_lane_note_place(const taiko_lane *lane, uint32_t index, int64_t now_us);

/* The x of those two. */
double taiko_lane_offset(const taiko_lane *lane, taiko_mark mark, int64_t now_us);
double taiko_lane_note_offset(const taiko_lane *lane, uint32_t index, int64_t now_us);

/* Whether a mark is within reach and not held back by #SUDDEN. One with no speed shows until just
 * after its time. */
bool taiko_lane_shows(const taiko_lane *lane, taiko_mark mark, int64_t now_us);

/* Walks the notes on the lane in drawing order, latest first, skipping other routes and notes in
 * TAIKO_STATE_HIT. A long note is there while it lasts, and whenever either end shows once its head
 * has appeared. Each step is logarithmic in the chart's length. Returns -1 at the end.
 *
 *     for (int32_t i = taiko_lane_note_before(lane, now_us, INT32_MAX); i >= 0;
 *          i = taiko_lane_note_before(lane, now_us, i))
 */
int32_t taiko_lane_note_before(const taiko_lane *lane, int64_t now_us, int32_t index);

/* The same for bar lines that are not hidden. */
int32_t taiko_lane_bar_before(const taiko_lane *lane, int64_t now_us, int32_t index);

/* What those walks find, in their order, but with each heap reduced to the one on top. A heap is
 * things of one outline on one pixel, or a run of notes with more than one to the pixel, which
 * keeps one in every 48 pixels or fewer. If more than `capacity` remain, heaps are taken wider
 * until they fit. Returns how many indices it wrote. */
uint32_t taiko_lane_notes(const taiko_lane *lane, int64_t now_us, int32_t *indices,
                          uint32_t capacity);
uint32_t taiko_lane_bars(const taiko_lane *lane, int64_t now_us, int32_t *indices,
                         uint32_t capacity);

/* When to start the song clock so that the first note enters from the edge: never after 0, and at
 * most ten seconds before that note unless the audio starts sooner. */
int64_t taiko_lane_start_us(const taiko_lane *lane);

#endif
