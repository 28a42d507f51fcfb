/* How a finished play stands against the old record. */
#ifndef RESULT_RECORD_H
#define RESULT_RECORD_H

#include <bachi/scores.h>

typedef enum record_outcome {
    /* These three have a margin. */
    RECORD_NEW,
    RECORD_SHORT,
    RECORD_TIED,

    RECORD_FIRST,
    /* Why the play set none. */
    RECORD_AUTO,
    RECORD_REPLAY,
    RECORD_PRACTICE,
    RECORD_RELOADED,
    RECORD_UNSAVED,
    RECORD_OUTCOMES
} record_outcome;

record_outcome record_outcome_of(const bachi_finish *finish);

/* Such a play had no gauge, so it has neither cleared nor failed. */
static inline bool record_is_practice(const bachi_finish *finish) {
    return finish->play->flags & BACHI_PLAY_PRACTICE;
}

/* Its name in the report and in the layout. */
const char *record_word(record_outcome outcome);

static inline bool record_has_margin(record_outcome outcome) {
    return outcome <= RECORD_TIED;
}

/* Negative when the play fell short. */
static inline int64_t record_margin(const bachi_finish *finish) {
    return finish->play->result.score - finish->before.score;
}

#endif
