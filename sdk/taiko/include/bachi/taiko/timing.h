/* How well a play was timed. An error is a hit's time less its note's, so positive is late. */
#ifndef BACHI_TAIKO_TIMING_H
#define BACHI_TAIKO_TIMING_H

#include <bachi/taiko/play.h>

enum {
    /* The histogram's middle bin is centred on zero, and its ends hold the widest window. */
    TAIKO_TIMING_BIN_US = 5000,
    TAIKO_TIMING_BINS = 51,
    TAIKO_TIMING_SLICES = 48,
    TAIKO_TIMING_WORST_BARS = 4, /* at most */
};

/* The largest error that earns this judgement. */
int64_t taiko_play_window_us(const taiko_play *play, taiko_judgement judgement);

/* Of some hits' errors. All zero for none. */
typedef struct taiko_errors {
    uint32_t hits;
    double mean_us;
    double spread_us; /* the sample's standard deviation */
} taiko_errors;

/* The judged notes of a stretch of the song. */
typedef struct taiko_slice {
    uint32_t notes, ok, bad;
} taiko_slice;

/* Bars count from 1, along the route that was played. All zero for none. */
typedef struct taiko_passage {
    uint32_t first_bar, last_bar;
    int64_t from_us, to_us;
    taiko_route route;
} taiko_passage;

typedef struct taiko_timing {
    int64_t window_us[TAIKO_BAD + 1];
    taiko_errors all;
    taiko_errors hands[2];  /* left and right; a big note counts for the hand that came first */
    taiko_errors halves[2]; /* of the hits, in the song's order */
    uint32_t missed;        /* notes that no hit took */
    uint32_t bins[TAIKO_TIMING_BINS];
    int64_t from_us, to_us; /* the first and last judged note, which the slices share out evenly */
    taiko_slice slices[TAIKO_TIMING_SLICES];
    taiko_passage worst; /* where most was lost; none if every note was GOOD */
} taiko_timing;

/* Keeps each judgement of a play, which must outlive it. */
typedef struct taiko_timing_log taiko_timing_log;

/* NULL if the arena runs out. */
taiko_timing_log *taiko_timing_log_create(taiko_arena arena, const taiko_play *play);
/* Give this to every call that moves the play on. */
taiko_listener taiko_timing_listener(taiko_timing_log *log);
/* Takes time in proportion to the course. */
taiko_timing taiko_timing_of(const taiko_timing_log *log);

/* Whether the mean error is a steady bias, which an offset would cure, and not chance, scatter or
 * drift. */
bool taiko_timing_is_steady(const taiko_timing *timing);

/* Whether two means are close enough for one offset to serve both. */
bool taiko_biases_agree(double first_us, double second_us);

/* Identifies a body's music and how its notes are laid against it, to keep an offset under. Courses
 * of one song share it, and it changes with OFFSET. Stored offsets rely on it never changing. */
uint64_t taiko_sync_key(const taiko_body *body);

#endif
