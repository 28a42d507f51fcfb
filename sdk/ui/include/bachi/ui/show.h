/* What result screens share: a show that reveals the figures in turn and that a press can skip, and
 * then the choice between going on and playing again. */
#ifndef BACHI_UI_SHOW_H
#define BACHI_UI_SHOW_H

#include <bachi/plugin.h>
#include <bachi/ui/element.h>
#include <bachi/visit.h>

/* For a screen to keep in its state. It sets `last_at_ms` in `enter`. */
typedef struct ui_show {
    int64_t last_at_ms; /* when its last part begins */
    int64_t now_us;     /* since the screen opened */
    int64_t skipped_us; /* how much of the show a press cut out */
    int64_t heard_us;   /* how far its sounds have been played */
    bachi_event skipped_by;
    int64_t ambient_us; /* as in bachi_frame */
} ui_show;

/* Call in `enter`, so that the hints show at once. */
void ui_prepare_show(bachi_ctx *ctx);

/* Obeys the frame's presses, and moves on to its time. A hit or Enter skips the counting; then don
 * goes back, and ka plays "game" again with this screen's arguments. True once it is leaving. */
bool ui_show_update(bachi_ctx *ctx, ui_show *show, const bachi_frame *frame);

/* The same for one press, for a screen that takes some itself. That screen sets `now_us`. */
bool ui_show_press(bachi_ctx *ctx, ui_show *show, const bachi_event *event);

/* Whether this is a stroke of the final roll, or the second stick of the hit that skipped. */
bool ui_show_ignores(const ui_show *show, const bachi_event *event);

/* Pays for a song, unless after a replay, and replaces this screen with "game". False if there is
 * no credit. */
bool ui_show_play(bachi_ctx *ctx, const bachi_arg *args);

/* Whether some figure is still to be revealed. */
bool ui_show_is_counting(const ui_show *show);

/* The progress of a part. Once the show is skipped, every part but the last has ended. */
float ui_show_progress(const ui_show *show, int at_ms, float length_ms);

/* Whether that moment has passed since the last ui_show_mark_heard: the time for its sound. */
bool ui_show_is_due(const ui_show *show, int at_ms);
void ui_show_mark_heard(ui_show *show);

/* Plays the sound "count" over and over through a part, and "stamp" at its end. */
void ui_show_tick_through(bachi_ctx *ctx, const ui_show *show, int at_ms, int length_ms);

/* A figure as far as it has been counted, by a progress `t`. */
static inline int64_t ui_counted(int64_t figure, float t) {
    return t >= 1 ? figure : (int64_t)((double)figure * t);
}

/* Falls from that much larger, and lands at `at_ms`. */
ui_pose ui_show_stamp(const ui_show *show, int at_ms, float grow);

/* What each hit does just now, and the cabinet's indicators, along the foot of the screen. */
void ui_show_draw_footer(bachi_ctx *ctx, const ui_show *show, uint32_t seat_count);
/* The indicators alone. */
void ui_show_draw_indicators(bachi_ctx *ctx, uint32_t seat_count);

#endif
