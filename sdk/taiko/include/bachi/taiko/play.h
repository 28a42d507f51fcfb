/* One player's run through a course: judgement, score, gauge and branches.
 * Times are microseconds in the audio file. Only taiko_play_create allocates. */
#ifndef BACHI_TAIKO_PLAY_H
#define BACHI_TAIKO_PLAY_H

#include <bachi/taiko/course.h>

enum {
    /* Stored with each play. It goes up when the same hits would give another result. */
    TAIKO_RULES_VERSION = 2,
    TAIKO_GAUGE_FULL = 10000,
    TAIKO_GAUGE_CELLS = 50,
    TAIKO_COMBO_SHOWN_FROM = 10,
};

typedef enum taiko_pad {
    TAIKO_LEFT_DON,
    TAIKO_RIGHT_DON,
    TAIKO_LEFT_KA,
    TAIKO_RIGHT_KA,
    TAIKO_PAD_COUNT
} taiko_pad;

static inline bool taiko_pad_is_ka(taiko_pad pad) {
    return pad >= TAIKO_LEFT_KA;
}

typedef enum taiko_scoring { TAIKO_SCORING_SHINUCHI, TAIKO_SCORING_COMBO } taiko_scoring;

typedef enum taiko_random {
    TAIKO_RANDOM_OFF,
    TAIKO_RANDOM_KIMAGURE, /* swaps 20% of the colours */
    TAIKO_RANDOM_DETARAME  /* swaps 50% */
} taiko_random;

/* Whether branches are earned, or all go one way. */
typedef enum taiko_routing {
    TAIKO_ROUTING_EARNED,
    TAIKO_ROUTING_NORMAL,
    TAIKO_ROUTING_EXPERT,
    TAIKO_ROUTING_MASTER
} taiko_routing;

/* Zero is an ordinary play. */
typedef struct taiko_options {
    taiko_scoring scoring;
    bool strict_big_notes; /* combo scoring doubles a big note only for both hands */
    double speed;          /* scroll factor; 0 means 1 */
    bool hidden;
    bool inverse;
    taiko_random random;
    uint64_t seed;
    bool without_lives; /* a Tower course is played like any other, as in practice */
    taiko_routing routing;
    /* How fast the song runs; 0 means 1. Times stay those of the file, but the judgement windows
     * and each `error_us` are in real time. */
    double song_speed;
} taiko_options;

typedef enum taiko_judgement { TAIKO_GOOD, TAIKO_OK, TAIKO_BAD } taiko_judgement;

typedef enum taiko_event_kind {
    TAIKO_EVENT_JUDGEMENT,    /* note, judgement, missed, error_us, count (the combo) */
    TAIKO_EVENT_SECOND_HAND,  /* note: a big note got its other hand */
    TAIKO_EVENT_ROLL_HIT,     /* note, count (its hits so far) */
    TAIKO_EVENT_BALLOON_HIT,  /* note, count (its hits so far); also sent for the popping hit */
    TAIKO_EVENT_BALLOON_POP,  /* note, count */
    TAIKO_EVENT_LONG_END,     /* note, count: a roll, or a balloon that was not popped, ran out */
    TAIKO_EVENT_BOMB,         /* note: a bomb was hit or a fuse burnt down */
    TAIKO_EVENT_ADLIB,        /* note */
    TAIKO_EVENT_COMBO,        /* count: 50 and each 100 */
    TAIKO_EVENT_GAUGE,        /* count (the new value), previous */
    TAIKO_EVENT_GOGO,         /* count: 1 at the start, 0 at the end */
    TAIKO_EVENT_ROUTE_CHOSEN, /* count (the coming route), previous; only if they differ */
    TAIKO_EVENT_ROUTE,        /* count (the new route), previous: at the branch itself */
    TAIKO_EVENT_FINISHED      /* every note is over, or every life is lost; the last event */
} taiko_event_kind;

typedef struct taiko_event {
    taiko_event_kind kind;
    int64_t time_us; /* when it happened, whichever call reports it */
    int32_t note;    /* index in the course; -1 for none */
    taiko_pad pad;   /* for events that a hit causes */
    taiko_judgement judgement;
    bool missed;      /* a BAD for a note that no hit took; pad and error_us mean nothing */
    bool by_partner;  /* a shared kusudama that the other player popped; pad means nothing */
    int64_t error_us; /* positive is late */
    int32_t count;
    int32_t previous;
    int64_t points; /* what it added to the score */
} taiko_event;

/* Hears each event at once, in order. It may query the play but not change it. Never stored. */
typedef struct taiko_listener {
    void (*hear)(void *owner, const taiko_event *event);
    void *owner;
} taiko_listener;

typedef struct taiko_play taiko_play;

/* The course must outlive the play. NULL options are the defaults. NULL if the arena runs out. */
taiko_play *taiko_play_create(taiko_arena arena, const taiko_course *course,
                              const taiko_options *options);

/* Back to before the first note, with the same options and colours. */
void taiko_play_reset(taiko_play *play);

/* Changes those two options. Reset or seek the play next. */
void taiko_play_adjust(taiko_play *play, double song_speed, taiko_routing routing);

/* Advances to `time_us`, then applies the hit. Give hits in time order. `listener` may be NULL. */
void taiko_play_hit(taiko_play *play, int64_t time_us, taiko_pad pad,
                    const taiko_listener *listener);

/* Lets time pass; an earlier time does nothing. How often it is called changes no event and no
 * result, provided that each hit is given before advancing past it. A hit that comes later than
 * that is still judged by its own time, against the notes that are left. */
void taiko_play_advance(taiko_play *play, int64_t time_us, const taiko_listener *listener);

/* Advances until the play has finished. */
void taiko_play_finish(taiko_play *play, const taiko_listener *listener);

typedef enum taiko_note_state {
    TAIKO_STATE_WAITING,
    TAIKO_STATE_LIVE,   /* a long note that takes hits now */
    TAIKO_STATE_HIT,    /* judged GOOD or OK, popped, found or set off: it leaves the lane */
    TAIKO_STATE_MISSED, /* judged BAD: it scrolls on */
    TAIKO_STATE_PASSED  /* a long note that ran out; a bomb or ad-lib left alone; another route's */
} taiko_note_state;

/* A note as this play has it, after modifiers. */
typedef struct taiko_note_view {
    taiko_note_kind kind;
    taiko_syllable syllable;
    taiko_note_state state;
    bool body_hidden; /* an ad-lib, or the hidden modifier */
    taiko_mark head;
    taiko_mark end; /* the head again unless it is a long note */
    uint32_t hits;
    uint32_t hits_needed;
    bool shared; /* a kusudama in a duet: the two counts above are both players' */
} taiko_note_view;

taiko_note_view taiko_play_note(const taiko_play *play, uint32_t index);

/* The route that a note or bar line's section is shown on: the chosen one once it is decided, and
 * until then the route chosen last. */
taiko_route taiko_play_shown_route(const taiko_play *play, taiko_path path);

/* Whether something with this path is on the lane's route. */
bool taiko_play_shows(const taiko_play *play, taiko_path path);

typedef struct taiko_status {
    uint32_t combo;
    int32_t gauge;
    int32_t clear_line; /* gauge >= clear_line is a clear */
    taiko_route route;
    int32_t live_note; /* index of the roll or balloon that takes hits now, or -1 */
    bool gogo;
    bool finished;
} taiko_status;

taiko_status taiko_play_status(const taiko_play *play);

/* The latest time that the play has been advanced to. */
int64_t taiko_play_clock_us(const taiko_play *play);

typedef enum taiko_crown {
    TAIKO_CROWN_NONE,
    TAIKO_CROWN_SILVER,
    TAIKO_CROWN_GOLD,
    TAIKO_CROWN_RAINBOW
} taiko_crown;

typedef enum taiko_rank {
    TAIKO_RANK_NONE,
    TAIKO_RANK_WHITE,
    TAIKO_RANK_BRONZE,
    TAIKO_RANK_SILVER,
    TAIKO_RANK_GOLD,
    TAIKO_RANK_PINK,
    TAIKO_RANK_PURPLE,
    TAIKO_RANK_RAINBOW
} taiko_rank;

typedef struct taiko_result {
    uint32_t good;
    uint32_t ok;
    uint32_t bad;
    uint32_t roll_hits; /* balloon hits included */
    uint32_t bombs;
    uint32_t adlibs;
    uint32_t max_combo;
    int32_t gauge;
    int64_t score;
    taiko_scoring scoring; /* the method in use: Shin-uchi if the chart has no combo scores */
    taiko_crown crown;
    taiko_rank rank;
} taiko_result;

/* The result if the song ended now. */
taiko_result taiko_play_result(const taiko_play *play);

const taiko_course *taiko_play_course(const taiko_play *play);

/* The options, with `speed` filled in. */
taiko_options taiko_play_options(const taiko_play *play);

/* "none", "silver" and so on; pads are "left_don" to "right_ka". */
taiko_word taiko_crown_name(taiko_crown crown);
taiko_word taiko_rank_name(taiko_rank rank);
taiko_word taiko_pad_name(taiko_pad pad);

#endif
