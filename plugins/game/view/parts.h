/* The parts of a seat's view, for view.c to put in order. */
#ifndef GAME_VIEW_PARTS_H
#define GAME_VIEW_PARTS_H

#include "view.h"
#include <bachi/ui/gauge.h>

/* What every part needs to know about this frame. */
typedef struct seat_view {
    bachi_ctx *ctx;
    const game_seat *seat;
    const game_effects *effects;
    const taiko_course *course;
    taiko_status status;
    taiko_pulse pulse;
    game_time now;
    taiko_point target; /* how far the judge circle is from its home */
    bool upper, lower;  /* which of two lanes it has; neither for a lone player */
    bool calm;          /* the player has asked for fewer flashes */
} seat_view;

/* The progress of an animation that began at the moment `at`. */
static inline float view_since(const seat_view *view, int64_t at, float length_ms) {
    return ui_progress(view->now.at - at, length_ms);
}

/* How a long note's counter jumps at each hit: 1 just now, falling to 0. */
static inline float view_long_hit_kick(const seat_view *view) {
    return ui_kick(view_since(view, view->effects->long_hit_at, 110));
}

/* Which of `count` pictures to show, when they take turns `per_beat` times a beat. */
static inline int view_flicker(const seat_view *view, int per_beat, int count) {
    return (int)(view->pulse.phase * per_beat) % count;
}

/* Swings between -1 and 1, once in that many beats. */
static inline float view_sway(taiko_pulse pulse, double beats) {
    return sinf((float)fmod(pulse.beat / beats, 1) * UI_TURN);
}

/* Opens a group that moves with the judge circle. Close it with ui_pop. */
static inline void view_push_target(const seat_view *view) {
    bachi.gfx->push(view->ctx,
                    &(bachi_transform){BACHI_SIZED(bachi_transform), .x = (float)view->target.x,
                                       .y = (float)view->target.y});
}

/* Opens a group that, for the lower lane, is turned over about the element's y. Close it with
 * ui_pop. */
void view_push_mirror(const seat_view *view, const char *axis);

/* Inside that group, these take the mirrored place but stay the right way up. */
void view_picture(const seat_view *view, const char *element, const ui_pose *pose);
void view_label(const seat_view *view, const char *element, const ui_pose *pose);
void view_counter(const seat_view *view, const char *element, int64_t number, const ui_pose *pose);
void view_push(const seat_view *view, const char *element, const ui_pose *pose);

void lane_prepare(bachi_ctx *ctx);
void lane_draw(const seat_view *view);

void notes_prepare(bachi_ctx *ctx);
void notes_draw(const seat_view *view);
/* The picture of a note at rest. */
const char *notes_picture(taiko_note_kind kind);

void panel_prepare(bachi_ctx *ctx, const game_seat *seat);
void panel_draw(const seat_view *view);
/* The keys of the seat's drum, each beside the part that it strikes. */
void panel_draw_keys(const seat_view *view, float fade);

void gauge_prepare(bachi_ctx *ctx);
void gauge_draw(const seat_view *view);

void hits_prepare(bachi_ctx *ctx);
/* Bursts go under the notes, so that they hide none; pops and flying notes go over everything. */
void hits_draw_under(const seat_view *view);
void hits_draw_over(const seat_view *view);

void counters_prepare(bachi_ctx *ctx);
void counters_draw(const seat_view *view);

void cheers_prepare(bachi_ctx *ctx);
/* The word that greets go-go time, a clear or a full gauge. */
void cheers_draw(const seat_view *view);
/* A ring that spreads from the element as `t` goes from 0 to 1. */
void cheers_draw_ring(const seat_view *view, const char *element, float t);
/* A row of fireworks that began at the moment `at`, outside the lanes. */
void cheers_draw_fireworks(const seat_view *view, int64_t at);
/* Throws `count` copies of an element out to its step_x and step_y, as `t` goes from 0 to 1. */
void view_confetti(bachi_ctx *ctx, const char *element, int count, float t);

/* A fuse that is being hit, and a bomb or fuse going off. */
void bombs_prepare(bachi_ctx *ctx);
void bombs_draw_fuse(const seat_view *view, const taiko_note_view *note);
void bombs_draw_blast(const seat_view *view);

/* How long a note takes to reach the gauge. */
enum { FLIGHT_MS = 420 };

#endif
