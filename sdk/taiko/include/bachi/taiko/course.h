/* One body of a chart as timed notes. Nothing here changes during play.
 * Times are microseconds in the audio file, and may be negative. */
#ifndef BACHI_TAIKO_COURSE_H
#define BACHI_TAIKO_COURSE_H

#include <bachi/taiko/chart.h>

enum {
    TAIKO_MAX_NOTES = 1000000, /* in one body; the same again for measures and for commands */
    TAIKO_MAX_BALLOON_HITS = 1000000,
    TAIKO_MAX_LYRIC_BYTES = 512, /* on show at once; more is cut off */
};

/* Times further from zero than this, about 11 days, are clamped to it. */
#define TAIKO_MAX_TIME_US INT64_C(1000000000000)

typedef enum taiko_note_kind {
    TAIKO_NOTE_DON,
    TAIKO_NOTE_KA,
    TAIKO_NOTE_BIG_DON,
    TAIKO_NOTE_BIG_KA,
    TAIKO_NOTE_PURPLE,
    TAIKO_NOTE_BOMB,
    TAIKO_NOTE_ADLIB,
    TAIKO_NOTE_ROLL,
    TAIKO_NOTE_BIG_ROLL,
    TAIKO_NOTE_BALLOON,
    TAIKO_NOTE_KUSUDAMA,
    TAIKO_NOTE_FUSE,
    TAIKO_NOTE_KIND_COUNT
} taiko_note_kind;

/* A note that is judged GOOD, OK or BAD. */
static inline bool taiko_is_hit_note(taiko_note_kind kind) {
    return kind <= TAIKO_NOTE_PURPLE;
}

static inline bool taiko_is_big_note(taiko_note_kind kind) {
    return kind >= TAIKO_NOTE_BIG_DON && kind <= TAIKO_NOTE_PURPLE;
}

static inline bool taiko_is_roll(taiko_note_kind kind) {
    return kind == TAIKO_NOTE_ROLL || kind == TAIKO_NOTE_BIG_ROLL;
}

static inline bool taiko_is_balloon(taiko_note_kind kind) {
    return kind >= TAIKO_NOTE_BALLOON;
}

static inline bool taiko_is_long_note(taiko_note_kind kind) {
    return kind >= TAIKO_NOTE_ROLL;
}

/* The caption under a note. The first five have the numbers of #SENOTECHANGE. */
typedef enum taiko_syllable {
    TAIKO_SYLLABLE_NONE,
    TAIKO_SYLLABLE_DON,   /* ドン */
    TAIKO_SYLLABLE_DO,    /* ド */
    TAIKO_SYLLABLE_KO,    /* コ */
    TAIKO_SYLLABLE_KATSU, /* カッ */
    TAIKO_SYLLABLE_KA,    /* カ */
    TAIKO_SYLLABLE_BIG_DON,
    TAIKO_SYLLABLE_BIG_KA,
    TAIKO_SYLLABLE_ROLL,
    TAIKO_SYLLABLE_BALLOON,
    TAIKO_SYLLABLE_KUSUDAMA,
    TAIKO_SYLLABLE_COUNT
} taiko_syllable;

/* How something travels along the lane. Neighbouring marks share one. */
typedef struct taiko_motion {
    double bpm;
    double scroll_x; /* positive comes from the right */
    double scroll_y; /* positive comes from below */
    taiko_scroll_mode mode;
    int32_t direction;    /* #DIRECTION, 0 to 7 */
    int64_t appear_us;    /* #SUDDEN: shown this long before its time; 0 for no limit */
    int64_t move_us;      /* #SUDDEN: moves this long before its time; 0 for no limit */
    double rewound_beats; /* what negative delays have taken back from the beat that scrolls */
} taiko_motion;

/* A place in the chart: a note's head, a long note's end or a bar line. */
typedef struct taiko_mark {
    int64_t time_us;
    double beat;
    const taiko_motion *motion;
} taiko_mark;

/* Which routes something is played on. */
typedef struct taiko_path {
    int32_t section; /* index of its branch section; -1 if it is common to all routes */
    uint8_t routes;  /* bit (1 << route) for each */
} taiko_path;

static inline bool taiko_path_has(taiko_path path, taiko_route route) {
    return (path.routes >> route) & 1;
}

/* The rest of a long note. */
typedef struct taiko_span {
    taiko_mark end;       /* never before the head */
    uint32_t hits_needed; /* balloons only */
} taiko_span;

typedef struct taiko_note {
    taiko_mark head;
    const taiko_span *spans; /* long notes only: one per route, since routes may differ on it */
    taiko_path path;
    uint8_t kind;            /* taiko_note_kind */
    uint8_t forced_syllable; /* taiko_syllable */
    char symbol;             /* as written, which tells A from 3 and H from 6 */
    bool gogo;
} taiko_note;

typedef struct taiko_bar {
    taiko_mark mark;
    taiko_path path;
    bool hidden;        /* a measure under #BARLINEOFF */
    bool starts_branch; /* the first of its path in a branch section */
} taiko_bar;

typedef enum taiko_cue_kind {
    TAIKO_CUE_TEMPO,
    TAIKO_CUE_GOGO_START,
    TAIKO_CUE_GOGO_END,
    TAIKO_CUE_SECTION,
    TAIKO_CUE_LEVEL_HOLD,
    TAIKO_CUE_DELAY /* at the earlier of its two ends */
} taiko_cue_kind;

/* A command that acts when play reaches it. */
typedef struct taiko_cue {
    int64_t time_us;
    taiko_path path;
    taiko_cue_kind kind;
    double bpm;
    int64_t delay_us;
} taiko_cue;

/* How the beat that scrolls #HBSCROLL and #BMSCROLL runs. From `from_us` it stands at `beat` until
 * `time_us`, and then follows `bpm`, which may be negative. */
typedef struct taiko_pace {
    int64_t from_us;
    int64_t time_us;
    double beat;
    double bpm;
    taiko_path path;
} taiko_pace;

/* #JPOSSCROLL, in pixels of a 1280-wide screen, rightwards and downwards. */
typedef struct taiko_target_move {
    int64_t time_us;
    int64_t length_us;
    double x;
    double y;
    taiko_path path;
} taiko_target_move;

/* A stretch of one tempo. `beat` adds up the tempos' magnitudes, so it never falls. */
typedef struct taiko_tempo {
    int64_t time_us;
    double bpm;
    double beat;
    double slip; /* gained over the first beat, to meet the bars after a delay; within ±0.5 */
} taiko_tempo;

typedef enum taiko_branch_kind {
    TAIKO_BRANCH_KEEP, /* an unknown condition */
    TAIKO_BRANCH_ACCURACY,
    TAIKO_BRANCH_ROLLS,
    TAIKO_BRANCH_SCORE
} taiko_branch_kind;

typedef struct taiko_section {
    taiko_branch_kind kind;
    double expert_from;
    double master_from;
    int64_t decide_us; /* never after start_us, nor before the previous section's */
    int64_t start_us;
} taiko_section;

/* Shown from its time until the next on the same route. */
typedef struct taiko_lyric {
    int64_t time_us;
    taiko_path path;
    const char *text; /* UTF-8, which may hold line breaks; "" clears */
} taiko_lyric;

/* Sorted by time. <bachi/taiko/lyrics.h> finds the one to show. */
typedef struct taiko_lyrics {
    const taiko_lyric *lines;
    uint32_t count;
} taiko_lyrics;

/* What lies along one route. */
typedef struct taiko_route_totals {
    uint32_t hit_notes; /* purple notes included */
    uint32_t rolls;
    uint32_t balloons; /* kusudama and fuses included */
} taiko_route_totals;

/* Notes, bars, cues and tempos are sorted by time, and in file order within an instant. */
typedef struct taiko_course {
    const taiko_body *body;
    const taiko_note *notes;
    const taiko_bar *bars;
    const taiko_cue *cues;
    const taiko_tempo *tempos; /* along the Master route; at least one */
    const taiko_section *sections;
    uint32_t note_count;
    uint32_t bar_count;
    uint32_t cue_count;
    uint32_t tempo_count;
    uint32_t section_count;
    taiko_route_totals totals[TAIKO_ROUTE_COUNT];
    int64_t start_us;        /* beat zero */
    int64_t end_us;          /* #END */
    taiko_lyrics lyrics;     /* of #LYRIC */
    const taiko_pace *paces; /* in file order */
    const taiko_target_move *target_moves;
    uint32_t pace_count;
    uint32_t target_move_count;
} taiko_course;

/* Takes time in proportion to the body, which must outlive the course. Returns NULL with `error`
 * set if it passes TAIKO_MAX_NOTES or the arena runs out. */
const taiko_course *taiko_course_build(taiko_arena arena, const taiko_body *body,
                                       taiko_error *error);

/* Identifies what is played: notes, their times from beat zero, and branch rules. Titles, comments,
 * encoding, OFFSET and scroll speeds do not count. Stored scores rely on it never changing. */
uint64_t taiko_course_hash(const taiko_course *course);

typedef struct taiko_pulse {
    double bpm;   /* positive */
    double beat;  /* 0 at beat zero; continuous, and never falls as time goes on */
    double phase; /* the fraction of `beat`, from 0 up to 1 */
} taiko_pulse;

/* The tempo at any time, for animation. After a #DELAY it falls into step with the bars again. */
taiko_pulse taiko_course_pulse(const taiko_course *course, int64_t time_us);

#endif
