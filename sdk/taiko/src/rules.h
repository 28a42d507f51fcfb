/* The inside of a play, shared by the files that hold the rules. */
#ifndef TAIKO_RULES_H
#define TAIKO_RULES_H

#include "support.h"

#include <bachi/taiko/play.h>

#define NEVER INT64_MAX

enum { SECOND_HAND_US = 33000, BALLOON_LEAD_US = 17000, SHINUCHI_LONG_HIT_POINTS = 100 };

typedef struct note_record {
    uint32_t hits;
    uint32_t partner_hits, partner_hits_needed; /* of a shared kusudama */
    uint8_t state;                              /* taiko_note_state */
    uint8_t kind;                               /* taiko_note_kind, after modifiers */
    uint8_t syllable[TAIKO_ROUTE_COUNT];        /* a common note's neighbours differ by route */
} note_record;

/* Each queue is a cursor to the oldest note of its sort that still waits, so that the cost of a hit
 * does not depend on how many other notes lie around it. */
typedef enum note_queue {
    QUEUE_DON,
    QUEUE_KA,
    QUEUE_EXTRA, /* bombs and ad-libs */
    QUEUE_SHORT, /* all of the above */
    QUEUE_LONG,
    QUEUE_COUNT
} note_queue;

typedef struct big_hit {
    int32_t note; /* -1 before the first */
    int64_t time_us;
    taiko_pad pad;
    bool doubled;
    int64_t owed_points; /* what the second hand will earn */
} big_hit;

/* What #SECTION zeroes. */
typedef struct section_counters {
    uint32_t judged;
    uint32_t half_points; /* 2 for a GOOD, 1 for an OK */
    uint32_t roll_hits;
} section_counters;

/* All that taiko_play_reset puts back. */
typedef struct play_progress {
    int64_t clock_us;
    int64_t earliest_finish_us;
    uint32_t queue[QUEUE_COUNT];
    uint32_t next_cue;
    uint32_t decided_sections;
    uint32_t entered_sections;
    uint32_t settled_sections; /* whose routes a seek has fixed */
    int64_t postponed_us;      /* of the next decision, when it waits for a roll; else NEVER */
    taiko_route chosen_route;
    bool route_held;
    uint32_t hold_cue; /* no #LEVELHOLD before this cue is left to find */
    section_counters since_section;
    big_hit big;
    taiko_status status;
    taiko_result result; /* but for the gauge, crown and rank */
    /* In a Dan course the score and the combo go on from the song before. */
    int64_t carried_score;
    uint32_t own_max_combo;
    int64_t fell_us; /* when the last life was lost */
} play_progress;

struct taiko_play {
    const taiko_course *course;
    taiko_options options;
    int64_t window_us[3];                     /* by taiko_judgement; real time */
    int32_t gauge_step[TAIKO_ROUTE_COUNT][3]; /* likewise */
    int32_t clear_line;
    taiko_scoring scoring;
    int64_t base_points;
    note_record *records;
    uint8_t *section_routes;
    uint32_t full_lives; /* 0 unless it is played on lives */
    uint32_t floor_count;
    int64_t *floor_us;
    play_progress now;
};

/* play.c */
void rules_reset_progress(taiko_play *play);
double rules_song_speed(const taiko_play *play);
/* How much of the song goes by in that much real time. */
int64_t rules_song_us(const taiko_play *play, int64_t real_us);
bool rules_in_queue(const taiko_play *play, uint32_t index, note_queue queue);
uint32_t rules_queue_front(taiko_play *play, note_queue queue); /* note_count if it is empty */
const taiko_span *rules_span(const taiko_play *play, uint32_t index);
int64_t rules_opening_us(const taiko_note *long_note);
void rules_report(const taiko_listener *listener, taiko_event event);

static inline bool rules_is_undecided(const taiko_play *play, taiko_path path) {
    return path.section >= (int32_t)play->now.decided_sections;
}

/* That route, unless another is forced. */
static inline taiko_route rules_routed(const taiko_play *play, taiko_route route) {
    return play->options.routing ? (taiko_route)(play->options.routing - 1) : route;
}

static inline bool rules_is_ka(taiko_note_kind kind) {
    return kind == TAIKO_NOTE_KA || kind == TAIKO_NOTE_BIG_KA;
}

/* syllables.c: false if the arena runs out. */
bool rules_assign_syllables(taiko_play *play, taiko_arena arena);

/* score.c. Each `event` comes with its time, note and pad; these fill in the rest and report it. */
void rules_prepare_scoring(taiko_play *play);
void rules_prepare_gauge(taiko_play *play, taiko_difficulty difficulty,
                         const taiko_route_totals totals[TAIKO_ROUTE_COUNT]);
void rules_score_judgement(taiko_play *play, taiko_event event, const taiko_listener *listener);
void rules_score_second_hand(taiko_play *play, taiko_event event, const taiko_listener *listener);
void rules_score_long_hit(taiko_play *play, taiko_event event, const taiko_listener *listener);
void rules_score_partner_pop(taiko_play *play, int32_t note, const taiko_listener *listener);
void rules_score_bomb(taiko_play *play, taiko_event event, const taiko_listener *listener);

/* judge.c */
enum { TARGET_NOTHING = -1, TARGET_SECOND_HAND = -2 };

uint32_t rules_first_note_from(const taiko_course *course, int64_t time_us);

/* The index of the note that this hit would go to, or one of the above. */
int32_t rules_target(taiko_play *play, int64_t time_us, taiko_pad pad);
void rules_miss(taiko_play *play, uint32_t index, int64_t time_us, const taiko_listener *listener);

/* tower.c: false if the arena runs out. */
bool rules_prepare_tower(taiko_play *play, taiko_arena arena);

/* timeline.c */
void rules_finish(taiko_play *play, const taiko_listener *listener);
int64_t rules_decision_us(const taiko_play *play); /* NEVER once every section is decided */

#endif
