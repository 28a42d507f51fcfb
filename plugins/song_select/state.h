/* Every type that lives in the song select's state. None points into the plugin or the library.
 *
 * A field named `..._at` is a moment on the animation clock. That clock starts at
 * SELECT_FIRST_MOMENT, so a zeroed moment is long past and whatever it began is over. */
#ifndef SELECT_STATE_H
#define SELECT_STATE_H

#include "view/state.h"
#include <bachi/library.h>
#include <bachi/players.h>
#include <bachi/taiko/play.h>
#include <bachi/ui/widgets.h>

#define SELECT_FIRST_MOMENT INT64_C(3600000000)

enum {
    SELECT_COURSES = TAIKO_TOWER + 1, /* those that this screen offers: all but Dan */
    SELECT_SEARCH_BYTES = 256,
    SELECT_TRANSITION_MS = 600,
    SELECT_JUMP = 10,
    SELECT_PLAYS_ROWS = 6,
};

/* All that tells one variant of the screen from another. */
typedef struct select_rules {
    uint32_t seats;
    char mode[16]; /* the next screen's `mode` argument; "" for none */
} select_rules;

typedef enum select_phase {
    SELECT_BROWSING,
    SELECT_SONG_SELECTED, /* lasts through the voice clip and the transition */
    SELECT_DIFF_SORTING,
    SELECT_SEARCHING,    /* the wheel holds the results so far */
    SELECT_DAN_SELECTED, /* the doors are shutting */
} select_phase;

/* Which list the wheel shows, and where its Back box leads. */
typedef struct select_place {
    uint32_t kind;           /* BACHI_LIST_FOLDER, BACHI_LIST_SEARCH or BACHI_LIST_STARS */
    bachi_item_id folder;    /* the box that was opened; 0 at the top, or after the search key */
    bachi_item_id outer;     /* the folder that Back leads to */
    bachi_item_id outer_box; /* the box to highlight there */
    uint32_t course, stars;  /* for BACHI_LIST_STARS */
    char text[SELECT_SEARCH_BYTES]; /* for BACHI_LIST_SEARCH: what has been typed */
} select_place;

/* A ring of boxes: Back, then the list's items. Read it through wheel.h. */
typedef struct select_wheel {
    select_place place;
    bachi_list list;
    uint32_t box_count;        /* with Back, so at least 1 */
    uint32_t cursor;           /* 0 is Back */
    bachi_item_id highlighted; /* the cursor's item; 0 for Back */
    bachi_item_id previous;    /* the one before, in whatever list */

    /* While the library fills, the cursor waits for this item, or else keeps to the list's first.
     * Any press ends that. */
    bool settling;
    bachi_item_id awaited;

    int64_t moved_at;   /* the highlight last changed, for any reason */
    float slide_from;   /* wheel_slide() at that moment */
    int64_t entered_at; /* the place last changed */
    bool went_inwards;  /* then: opened, as against left */
} select_wheel;

/* A place in the difficulty selector's row. A course's is SELECT_COLUMN_COURSE plus its
 * taiko_difficulty. */
enum select_column {
    SELECT_COLUMN_BACK,
    SELECT_COLUMN_FAVOURITE,
    SELECT_COLUMN_MODIFIERS,
    SELECT_COLUMN_DRUM_SOUND,
    SELECT_COLUMN_COURSE,
    SELECT_MAX_COLUMNS = SELECT_COLUMN_COURSE + SELECT_COURSES,
};

/* The open song. It is always the wheel's highlighted item. */
typedef struct select_song {
    bachi_item_id id;
    uint32_t columns[SELECT_MAX_COLUMNS]; /* those that it has, from left to right */
    uint32_t column_count;
} select_song;

/* What a player sets in the panels; options.h says what each value means. The modifier panel's rows
 * are those before SELECT_OPTION_DRUM_SOUND, which has a panel to itself. */
typedef enum select_option {
    SELECT_OPTION_AUTO,
    SELECT_OPTION_SPEED,
    SELECT_OPTION_HIDDEN,
    SELECT_OPTION_INVERSE,
    SELECT_OPTION_RANDOM,
    SELECT_OPTION_DRUM_SOUND,
    SELECT_OPTION_COUNT
} select_option;

/* In a panel, ka changes the row's value, and don goes to the next row or, on the last, closes. */
typedef enum select_panel {
    SELECT_PANEL_NONE,
    SELECT_PANEL_MODIFIERS,
    SELECT_PANEL_DRUM_SOUND
} select_panel;

typedef struct select_seat {
    uint32_t profile, drum;
    uint32_t options[SELECT_OPTION_COUNT];

    /* Places in select_song.columns. */
    uint32_t position, previous_position;
    taiko_difficulty course; /* the one highlighted last */
    int64_t moved_at;
    int64_t favourite_at; /* it last marked or unmarked a song, here or in the wheel */

    select_panel panel, previous_panel;
    select_option row;
    int64_t panel_at; /* opened or closed */
    int64_t row_at;
    int64_t changed_at; /* the row's value */
    int32_t changed_by; /* then: -1 or 1 */

    int64_t confirmed_at; /* zero until it has chosen its course */
    bool ready;           /* its voice clip is over too */
} select_seat;

typedef enum select_sort_step { SELECT_SORT_COURSE, SELECT_SORT_STARS } select_sort_step;

/* Two rows that do not wrap, each with Back at its left: the courses, then the stars. */
typedef struct select_sort {
    select_sort_step step;
    int32_t course; /* a taiko_difficulty below SELECT_COURSES; -1 is Back */
    int32_t stars;  /* up to BACHI_LIBRARY_MAX_STARS; 0 is Back */
    bachi_statistics_ticket statistics;
    int64_t step_at, moved_at;
    int32_t moved_by; /* then: -1 or 1 */
} select_sort;

/* In the board of stored plays, don goes to the next step and Back to the one before. */
typedef enum select_plays_step {
    SELECT_PLAYS_CLOSED,
    SELECT_PLAYS_COURSE,
    SELECT_PLAYS_PLAY,
    SELECT_PLAYS_ACTION
} select_plays_step;

typedef enum select_plays_action {
    SELECT_PLAYS_BACK,
    SELECT_PLAYS_WATCH,
    SELECT_PLAYS_RACE,
    SELECT_PLAYS_EXPORT,
    SELECT_PLAYS_ACTIONS
} select_plays_action;

/* A seat's last press in the selector, and where its cursor was before it. */
typedef struct select_rims {
    int64_t at;
    uint32_t zone, position;
    taiko_difficulty course;
    bool rested; /* it was a ka after a rest, so the other rim may join it */
} select_rims;

typedef struct select_plays {
    select_plays_step step;
    uint32_t seat;             /* whose plays */
    int32_t tab;               /* among the song's courses; -1 is Back */
    int32_t place;             /* in the list; Back follows the last play */
    int32_t top, previous_top; /* the first place in view */
    int32_t action;            /* a select_plays_action */
    int64_t opened_at, moved_at;
    select_rims rims[BACHI_SEATS];
} select_plays;

/* Why a press did nothing, or a song closed. */
typedef enum select_notice {
    SELECT_NOTICE_NONE,
    SELECT_NOTICE_NO_CREDIT,
    SELECT_NOTICE_UNREADABLE, /* the box itself shows the reason */
    SELECT_NOTICE_DAN_ALONE,
    SELECT_NOTICE_DAN_PRACTICE,
    SELECT_NOTICE_SONG_GONE,
    SELECT_NOTICE_RACE_ALONE,
} select_notice;

typedef struct select_preview {
    bachi_item_id song; /* the one being heard; 0 while the music plays */
    int64_t changed_at;
    bool fading; /* the last one has yet to be closed */
} select_preview;

/* A ka that a second may turn into a jump. */
typedef struct select_stroke {
    int64_t at;
    uint32_t zone;
} select_stroke;

typedef struct select_state {
    select_rules rules;
    int64_t now_at;
    select_phase phase, previous_phase;
    int64_t phase_at;
    int64_t turned_at;  /* a don last changed the phase */
    uint32_t turned_by; /* then: its seat's drum */

    select_wheel wheel;
    select_song song; /* kept after it closes, for the closing animation */
    select_seat seats[BACHI_SEATS];
    select_sort sort;
    select_plays plays;
    int64_t typed_at; /* the search text, wheel.place.text, last changed */
    select_preview preview;
    select_stroke last_ka[BACHI_DRUMS];
    ui_dons dons;

    bool greeted; /* the entry voice has played */
    bool arcade;  /* the timers show and run */
    ui_timer browse_timer, selector_timer;
    select_notice notice; /* the latest; show it for a while */
    int64_t notice_at;
    int64_t transition_at; /* zero until every seat is ready */
    int64_t ghost;         /* the id of the play to race; zero for none */
    bool left;             /* the next screen has been asked for */

    select_view view;
} select_state;

#endif
