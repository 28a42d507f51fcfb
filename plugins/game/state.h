/* Every type that lives in the play screen's state. None points into the plugin.
 *
 * There are two clocks. A field named `..._us` is song time. One named `..._at` is a moment on the
 * animation clock, which runs on through a pause. That clock starts at GAME_FIRST_MOMENT, so a
 * zeroed moment is long past and whatever it began is over. */
#ifndef GAME_STATE_H
#define GAME_STATE_H

#include "dan/state.h"
#include "editing/state.h"
#include "practice/state.h"
#include "replay/state.h"
#include "timing/state.h"
#include <bachi/input.h>
#include <bachi/scene.h>
#include <bachi/taiko/auto.h>
#include <bachi/taiko/lane.h>
#include <bachi/ui/element.h>
#include <bachi/ui/mascot.h>

#define GAME_FIRST_MOMENT INT64_C(3600000000)

enum { GAME_MAX_SEATS = 2, GAME_MAX_FLYERS = 32 };

/* A stroke that was already on its way when the game paused is not a choice. */
enum { GAME_STRAY_STROKE_US = 150000 };

/* Something that happened, and the one number that its animation needs. */
typedef struct game_flash {
    int64_t at;
    int64_t value;
} game_flash;

typedef enum game_cheer { GAME_CHEER_GOGO, GAME_CHEER_CLEAR, GAME_CHEER_FULL } game_cheer;

/* What a seat has lately done, for its view. Nothing here bears on the result. */
typedef struct game_effects {
    int64_t struck_at[TAIKO_PAD_COUNT];
    int64_t copied_at[TAIKO_PAD_COUNT]; /* the strikes that the mascot has copied */
    uint32_t misses_running;
    game_flash flyers[GAME_MAX_FLYERS]; /* a ring; each value is a taiko_note_kind */
    uint32_t next_flyer;
    game_flash judgement; /* a taiko_judgement */
    bool judged_big_note;
    game_flash points;    /* added to the score */
    game_flash milestone; /* the combo */
    game_flash cheer;     /* a game_cheer */
    game_flash roll_end;  /* its hits */
    game_flash pop;       /* the taiko_note_kind */
    game_flash blast;     /* likewise */
    game_flash route;     /* the taiko_route that was left */
    int64_t combo_at, long_hit_at, gogo_at, gauge_cell_at, clear_at, adlib_at, hurt_at;
    game_errors errors;
} game_effects;

typedef struct game_seat {
    uint32_t player; /* 1 or 2: the side that it joined on, which need not be its lane */
    uint32_t drum;
    bool automatic; /* auto drums, or a replay does */
    bool replayed;
    bachi_sound don, ka;
    taiko_play *play;
    const taiko_lane *lane;
    taiko_hits auto_hits;
    uint32_t next_auto_hit;
    game_effects effects;
    ui_mascot mascot;
    int64_t finished_at; /* zero until then */
} game_seat;

typedef struct game_song {
    const char *path;
    const char *title;
    const char *subtitle; /* NULL if none is shown in play */
    const taiko_song *chart;
    const taiko_course *course;        /* the first seat's, which gives the audio and the beat */
    const taiko_course *second_course; /* NULL for a lone player */
    const taiko_lyrics *lyrics;        /* of its lyrics file; NULL without one */
    const char *backdrop_path;         /* NULL without one */
} game_song;

/* What a skin's author has asked the background to believe. */
typedef struct game_rehearsal {
    bool fakes_gauge, fakes_gogo, two_players;
    int32_t gauge;
    bool gogo;
} game_rehearsal;

typedef struct game_background {
    bachi_scene scene;
    ui_name only_script; /* what the layout named when `scene` was opened */
    game_rehearsal rehearsal;
    int64_t beat; /* the last that the script was told of */
} game_background;

typedef enum game_pause_choice {
    GAME_CHOICE_RESUME,
    GAME_CHOICE_RESTART,
    GAME_CHOICE_QUIT,
    GAME_CHOICE_COUNT
} game_pause_choice;

typedef struct game_pause {
    game_pause_choice choice;
    int64_t opened_at, moved_at;
    int64_t resume_at; /* when the count-in ends */
    int64_t count;     /* the last number that the count-in sounded */
} game_pause;

/* The ending of an edited chart waits for a press, so that its author can go on writing. */
#define GAME_ENDING_HELD INT64_MAX

typedef struct game_ending {
    int64_t began_at;
    int64_t leave_at; /* or GAME_ENDING_HELD */
    bool jingle_played, song_fading;
} game_ending;

/* Rounds of both rims together, which pause a practice. */
typedef struct game_rims {
    int64_t struck_at[2]; /* left and right, until the other joins it */
    int64_t round_at;
    uint32_t rounds;
} game_rims;

/* In the order of the `mode` argument's words. A race is a normal play that has a `ghost`. */
typedef enum game_mode {
    GAME_NORMAL,
    GAME_PRACTICE,
    GAME_DEMO,
    GAME_DAN,
    GAME_REPLAY,
    GAME_RACE
} game_mode;

typedef enum game_phase {
    GAME_LOADING,
    GAME_PLAYING,
    GAME_PAUSED,
    GAME_COUNTING_IN,
    GAME_SAVING, /* the play is over, but not shown as such until it is safe */
    GAME_FINISHED
} game_phase;

/* One instant on both clocks. */
typedef struct game_time {
    int64_t at, song_us;
} game_time;

typedef struct game_state {
    game_mode mode;
    game_phase phase;
    game_time now;
    double song_speed;        /* as given to bachi_audio.song_speed */
    int64_t visual_offset_us; /* in song time, at that speed */
    int64_t start_us;         /* where the song clock starts */
    int64_t started_at;       /* the latest start or restart */
    game_song song;
    game_seat seats[GAME_MAX_SEATS];
    uint32_t seat_count;
    game_background background;
    game_pause pause;
    game_rims rims;
    uint32_t lyric_number; /* of the line that the last frame showed, from 1; 0 for none */
    game_ending ending;
    game_dan dan;
    game_practice practice;
    game_editing editing;
    game_replay replay;
} game_state;

/* What a press in a menu asks of the screen. */
typedef enum game_request { GAME_STAY, GAME_RESUME, GAME_RESTART, GAME_LEAVE } game_request;

#endif
