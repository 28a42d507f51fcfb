/* The state of a replay that is being watched, or raced as a ghost. */
#ifndef GAME_REPLAY_STATE_H
#define GAME_REPLAY_STATE_H

#include "../practice/state.h"
#include "../view/timeline.h"
#include <bachi/input.h>
#include <bachi/taiko/lane.h>
#include <bachi/taiko/replay.h>
#include <bachi/ui/element.h>

/* The buttons under the timeline, from left to right. */
typedef enum watch_button {
    WATCH_QUIT,
    WATCH_JUMP_BACK,
    WATCH_BAR_BACK,
    WATCH_PLAY,
    WATCH_BAR_ON,
    WATCH_JUMP_ON,
    WATCH_SLOWER,
    WATCH_FASTER,
    WATCH_BUTTONS
} watch_button;

typedef struct game_watch {
    game_timeline timeline;
    practice_bars bars;
    int32_t speed_tenths;
    watch_button cursor, pressed;
    int64_t pressed_at;
    bachi_event last_hit;
} game_watch;

typedef struct game_ghost {
    const taiko_lane *lane;
    int64_t song_us; /* how far it has played */
    taiko_judgement judgement;
    int64_t judged_us;
    /* Two hits on one note land a little apart, so the lead is shown only once it has settled. */
    int64_t lead, shown_lead;
    int64_t lead_at, shown_at;
} game_ghost;

typedef struct game_replay {
    taiko_rerun *rerun; /* NULL unless one is watched or raced */
    ui_name date;
    game_watch watch;
    game_ghost ghost;
} game_replay;

#endif
