/* A Dan course: songs played back to back under exams.
 *
 * Each song is an ordinary body with the times of its own audio, and has a taiko_play of its own.
 * An attempt ties those plays together and marks the exams. */
#ifndef BACHI_TAIKO_DAN_H
#define BACHI_TAIKO_DAN_H

#include <bachi/taiko/play.h>

enum {
    TAIKO_MAX_DAN_SONGS = 64,
    TAIKO_WHOLE_COURSE = -1,
    TAIKO_DAN_INTERVAL_US = 6200000, /* what #NEXTSONG lasts in taiko_course_build's one course */
};

/* Stored with results, so the numbers never change. */
typedef enum taiko_exam_type {
    TAIKO_EXAM_GAUGE,    /* g: percent */
    TAIKO_EXAM_GOOD,     /* jp */
    TAIKO_EXAM_OK,       /* jg */
    TAIKO_EXAM_BAD,      /* jb */
    TAIKO_EXAM_SCORE,    /* s */
    TAIKO_EXAM_ROLLS,    /* r: roll and balloon hits */
    TAIKO_EXAM_HITS,     /* h: GOOD + OK + r */
    TAIKO_EXAM_COMBO,    /* c: the best */
    TAIKO_EXAM_ACCURACY, /* a: percent of the notes judged, an OK being half */
    TAIKO_EXAM_BOMBS,    /* jm */
    TAIKO_EXAM_ADLIBS,   /* ja */
    TAIKO_EXAM_TYPE_COUNT
} taiko_exam_type;

/* "gauge", "good", "ok", "bad", "score", "rolls", "hits", "combo", "accuracy", "bombs", "adlibs" */
taiko_word taiko_exam_name(taiko_exam_type type);

typedef struct taiko_exam {
    taiko_exam_type type;
    bool less; /* the value must be strictly under a limit; otherwise at least the limit */
    double pass, gold;
    int32_t song;    /* the index of the song that it covers, or TAIKO_WHOLE_COURSE */
    uint32_t number; /* the n of EXAMn, less one */
} taiko_exam;

/* Of an exam, and of a whole attempt, where it is the grade. Stored; a higher one is better.
 * Only what is certain is said: FAILED and GOLD are final, and PASSED can only become GOLD. */
typedef enum taiko_standing {
    TAIKO_STANDING_OPEN,
    TAIKO_STANDING_FAILED,
    TAIKO_STANDING_PASSED,
    TAIKO_STANDING_GOLD
} taiko_standing;

/* "open", "failed", "passed" or "gold". */
taiko_word taiko_standing_name(taiko_standing standing);

typedef struct taiko_dan_song {
    /* Its headers hold the song's own title, audio and level, and its difficulty is the song's. */
    const taiko_course *course;
    bool title_hidden; /* until the song is reached */
} taiko_dan_song;

typedef struct taiko_dan {
    const taiko_dan_song *songs;
    const taiko_exam *exams; /* sorted by number, then song */
    uint32_t song_count;     /* 1 to TAIKO_MAX_DAN_SONGS */
    uint32_t exam_count;
    uint32_t rung; /* the highest taiko_dan_rung() of its titles */
} taiko_dan;

/* Splits a COURSE:Dan body, which must outlive the result, at each #NEXTSONG. Returns NULL with
 * `error` set for an exam that cannot be read, too many songs or notes, or a full arena. */
const taiko_dan *taiko_dan_build(taiko_arena arena, const taiko_body *body, taiko_error *error);

/* A Dan's hash is taiko_dan_hash_exams() with each song folded in, in order. Stored grades rely on
 * it never changing. */
uint64_t taiko_dan_hash_exams(const taiko_exam *exams, uint32_t count);
uint64_t taiko_dan_hash_song(uint64_t hash, uint64_t course_hash, taiko_difficulty difficulty);
uint64_t taiko_dan_hash(const taiko_dan *dan);

/* Where a title such as "初段" or "5th Kyu" stands on the ladder of grades: from 1 up, or 0. */
uint32_t taiko_dan_rung(const char *title);

typedef struct taiko_attempt taiko_attempt;

/* The Dan must outlive the attempt, which starts on its first song. Scoring is always Shin-uchi.
 * NULL options are the defaults. NULL if the arena runs out. */
taiko_attempt *taiko_attempt_create(taiko_arena arena, const taiko_dan *dan,
                                    const taiko_options *options);

/* Back to before the first song. */
void taiko_attempt_reset(taiko_attempt *attempt);

/* The index of the current song. */
uint32_t taiko_attempt_song(const taiko_attempt *attempt);

/* A song's play; give hits and time only to the current one. Its gauge, combo and score go on from
 * the song before, and its counts are its own. */
taiko_play *taiko_attempt_play(const taiko_attempt *attempt, uint32_t song);

/* Moves on once the current play has finished. False, and nothing changes, if it has not, or if
 * the attempt is over. */
bool taiko_attempt_next(taiko_attempt *attempt);

typedef struct taiko_exam_status {
    double value;
    taiko_standing standing; /* stays open if its song is never reached */
} taiko_exam_status;

/* Exam `index` of the Dan as it stands now. */
taiko_exam_status taiko_attempt_exam(const taiko_attempt *attempt, uint32_t index);

/* Open until the attempt is over: the last song has finished, or one in which an exam failed. */
taiko_standing taiko_attempt_grade(const taiko_attempt *attempt);

/* The figures so far of one song, or of TAIKO_WHOLE_COURSE. A song's score and best combo are its
 * own, and its gauge is as it left it. There is no crown or rank. */
taiko_result taiko_attempt_result(const taiko_attempt *attempt, int32_t song);

#endif
