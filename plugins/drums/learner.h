/* Finds which input of a pad is each zone, from a few hits on each. It has no clock of its own.
 *
 * A tap is an input's spell of activity, bounces included. It gets a vote if it comes first in its
 * strike, as crosstalk follows the real hit. An input that moves while hands are off, or stays
 * active too long, is restless, and is ignored until it has been still for LEARNER_STILL_US, or
 * longer for an axis. Votes lapse after LEARNER_STILL_US, so steady noise is either too quick to be
 * heard or too slow to win. */
#ifndef DRUMS_LEARNER_H
#define DRUMS_LEARNER_H

#include <bachi/pads.h>

enum {
    LEARNER_HITS = 3,
    LEARNER_STRIKE_US = 70000, /* what comes this soon after a hit is its bounce or crosstalk */
    LEARNER_STILL_US = 1500000,
    LEARNER_SETTLE_US = LEARNER_STILL_US + 300000,
};

typedef enum learner_news {
    LEARNER_NO_NEWS,
    LEARNER_HEARD,
    LEARNER_BOUND, /* `zone` has moved on */
    LEARNER_TAKEN, /* `subject` belongs to an earlier zone */
    LEARNER_TIED,  /* `subject` fires too often for the best input to be sure */
} learner_news;

typedef struct learner_input {
    int64_t tap_us, active_us; /* when its last tap began, and when it was last active */
    uint32_t votes;
    uint32_t owner;   /* a zone, or BACHI_PAD_NONE */
    int64_t still_us; /* how long it must be still to be heard again; 0 unless it is restless */
    bool tapping;
} learner_input;

typedef struct learner {
    learner_input inputs[BACHI_PAD_INPUTS];
    uint32_t bound[BACHI_ZONES]; /* the inputs of the zones before `zone` */
    uint32_t zone;               /* being learnt; BACHI_ZONES when all are known */
    uint32_t heard;              /* its hits so far, below LEARNER_HITS */
    uint32_t subject;            /* the input that the last news was about */
    int64_t asked_us;            /* when hits on it began, or will begin, to count */
    int64_t strike_us;
    bool strike_open;
} learner;

/* Times are microseconds on any clock that begins well above zero. */
void learner_begin(learner *learner, int64_t now_us);

/* Asks for hands off again, keeping the zones that are known. */
void learner_settle(learner *learner, int64_t now_us);

static inline bool learner_is_settling(const learner *learner, int64_t now_us) {
    return now_us < learner->asked_us;
}

void learner_hit(learner *learner, uint32_t input, int64_t time_us);

/* Call each frame, after its hits, with bachi_pad.levels. */
learner_news learner_advance(learner *learner, const float *levels, int64_t now_us);

/* The first input that is being ignored, or BACHI_PAD_NONE. */
uint32_t learner_restless(const learner *learner);

#endif
