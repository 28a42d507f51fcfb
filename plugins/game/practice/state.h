/* The part of the play screen's state that only a practice uses. */
#ifndef GAME_PRACTICE_STATE_H
#define GAME_PRACTICE_STATE_H

#include "../view/timeline.h"
#include <bachi/input.h>
#include <bachi/taiko/auto.h>

enum {
    PRACTICE_SLOWEST = 5, /* speeds are in tenths */
    PRACTICE_FULL_SPEED = 10,
    PRACTICE_FASTEST = 15,
    PRACTICE_ROUTINGS = 1 + TAIKO_ROUTE_COUNT,
    PRACTICE_TALLIES = 6,
};

typedef struct practice_bars {
    const int64_t *starts_us; /* rising, with the chart's end after the last */
    uint32_t count;           /* at least 1 */
} practice_bars;

typedef struct practice_settings {
    int64_t loop_from_us, loop_to_us;
    uint32_t speed;
    taiko_routing routing;
    bool looping, speeds_up, metronome;
} practice_settings;

typedef struct practice_tally {
    uint32_t number, speed, good, ok, bad;
    bool clean;
} practice_tally;

/* One run, from a chosen place to the end of the loop or the chart. */
typedef struct practice_pass {
    int64_t from_us;
    uint32_t misses_marked;
    bool under_way; /* false once a pause has chosen another place or setting */
} practice_pass;

typedef enum practice_choice {
    PRACTICE_PLAY,
    PRACTICE_BAR,
    PRACTICE_MARK,
    PRACTICE_A,
    PRACTICE_B,
    PRACTICE_LOOP,
    PRACTICE_SPEED,
    PRACTICE_SPEED_UP,
    PRACTICE_ROUTE,
    PRACTICE_AUTO,
    PRACTICE_METRONOME,
    PRACTICE_RESTART,
    PRACTICE_QUIT,
    PRACTICE_CHOICES
} practice_choice;

typedef struct practice_menu {
    practice_choice choice;
    bool adjusting;     /* ka changes the choice's value, and does not leave it */
    uint32_t other_end; /* the bar of the loop that stays while A or B is adjusted */
    int64_t opened_at, moved_at;
    int64_t glide_at, glide_us; /* the lane set out then, from that far off */
    /* The latest hit, and how things stood before it, for when the other rim joins it. */
    bachi_event stroke;
    practice_choice choice_before;
    uint32_t bar_before;
    practice_settings settings_before;
} practice_menu;

typedef struct practice_auto {
    taiko_hits hits;
    bool known;
} practice_auto;

typedef struct game_practice {
    practice_bars bars;
    game_timeline timeline;
    practice_settings settings;
    practice_pass pass;
    practice_menu menu;
    practice_auto autos[2][PRACTICE_ROUTINGS]; /* by seat */
    practice_tally tallies[PRACTICE_TALLIES];  /* newest first */
    int64_t tallied_at, sped_up_at;
} game_practice;

#endif
