#include "learner.h"

enum {
    TOGETHER_US = 500, /* inputs that one poll found */
    LONGEST_TAP_US = 500000,
    SPARE_HIT_US = 700000,   /* one hit too many on the last zone is no mistake */
    AXIS_STILL_US = 5000000, /* its noise may come in fits */
    CLEAR_LEAD = 2,
};

static const float resting_level = 0.3F;

void learner_settle(learner *learner, int64_t now_us) {
    for (uint32_t i = 0; i < BACHI_PAD_INPUTS; i++) {
        learner->inputs[i] = (learner_input){.owner = learner->inputs[i].owner};
    }
    learner->heard = 0;
    learner->strike_open = false;
    learner->asked_us = now_us + LEARNER_SETTLE_US;
}

void learner_begin(learner *learner, int64_t now_us) {
    learner->zone = BACHI_LEFT_KA;
    for (uint32_t i = 0; i < BACHI_PAD_INPUTS; i++) {
        learner->inputs[i].owner = BACHI_PAD_NONE;
    }
    learner_settle(learner, now_us);
}

static void note_activity(learner *learner, uint32_t index, int64_t time_us) {
    learner_input *input = &learner->inputs[index];
    if (!input->tapping) {
        input->tapping = true;
        input->tap_us = time_us;
    }
    input->active_us = time_us;
    if (learner_is_settling(learner, time_us) || time_us - input->tap_us > LONGEST_TAP_US) {
        const bool rings_from_start = time_us < learner->asked_us - LEARNER_STILL_US;
        input->still_us =
            index < BACHI_PAD_FIRST_AXIS || rings_from_start ? LEARNER_STILL_US : AXIS_STILL_US;
        input->votes = 0;
    }
}

void learner_hit(learner *learner, uint32_t input, int64_t time_us) {
    learner_input *struck = &learner->inputs[input];
    const bool bounce = struck->tapping && time_us - struck->active_us < LEARNER_STRIKE_US;
    struck->tapping = bounce;
    note_activity(learner, input, time_us);
    if (bounce || struck->still_us > 0) {
        return;
    }
    if (time_us - learner->strike_us >= LEARNER_STRIKE_US) {
        learner->strike_us = time_us;
        learner->strike_open = true;
    }
    struck->votes += time_us - learner->strike_us <= TOGETHER_US;
}

static int family_of(uint32_t input) {
    return (input >= BACHI_PAD_FIRST_HAT) + (input >= BACHI_PAD_FIRST_AXIS);
}

static bool led_the_strike(const learner *learner, uint32_t input) {
    const int64_t after_us = learner->inputs[input].tap_us - learner->strike_us;
    return learner->inputs[input].votes > 0 && after_us >= 0 && after_us <= TOGETHER_US;
}

/* One sensor may show in two ways, as a trigger does: a button and an axis. */
static bool is_twin(const learner *learner, uint32_t input, uint32_t other) {
    return family_of(input) != family_of(other) && led_the_strike(learner, other) &&
           learner->inputs[other].votes == learner->inputs[input].votes;
}

static void bind_zone(learner *learner, uint32_t input, int64_t now_us) {
    for (uint32_t i = 0; i < BACHI_PAD_INPUTS; i++) {
        if (i == input ||
            (learner->inputs[i].owner == BACHI_PAD_NONE && is_twin(learner, input, i))) {
            learner->inputs[i].owner = learner->zone;
        }
    }
    for (uint32_t i = 0; i < BACHI_PAD_INPUTS; i++) {
        learner->inputs[i].votes = 0;
    }
    learner->bound[learner->zone++] = input;
    learner->asked_us = now_us;
}

/* Of the inputs that led the strike, the one with most votes; a free one before any other. */
static uint32_t leader_of(const learner *learner) {
    uint32_t leader = BACHI_PAD_NONE;
    int64_t best = -1;
    for (uint32_t i = 0; i < BACHI_PAD_INPUTS; i++) {
        const learner_input *input = &learner->inputs[i];
        const int64_t claim = input->owner == BACHI_PAD_NONE ? input->votes : 0;
        if (led_the_strike(learner, i) && claim > best) {
            leader = i;
            best = claim;
        }
    }
    return leader;
}

static learner_news close_strike(learner *learner, int64_t now_us) {
    const uint32_t leader = learner->subject = leader_of(learner);
    if (leader == BACHI_PAD_NONE) {
        return LEARNER_NO_NEWS;
    }
    if (learner->inputs[leader].owner != BACHI_PAD_NONE) {
        return learner->strike_us - learner->asked_us > SPARE_HIT_US ? LEARNER_TAKEN
                                                                     : LEARNER_NO_NEWS;
    }
    const uint32_t votes = learner->inputs[leader].votes;
    if (votes < LEARNER_HITS) {
        return LEARNER_HEARD;
    }
    for (uint32_t i = 0; i < BACHI_PAD_INPUTS; i++) {
        const learner_input *rival = &learner->inputs[i];
        if (i != leader && rival->owner == BACHI_PAD_NONE && !is_twin(learner, leader, i) &&
            rival->votes + CLEAR_LEAD > votes) {
            learner->subject = i;
            return LEARNER_TIED;
        }
    }
    bind_zone(learner, leader, now_us);
    return LEARNER_BOUND;
}

learner_news learner_advance(learner *learner, const float *levels, int64_t now_us) {
    bool ringing = false;
    uint32_t most = 0;
    for (uint32_t i = 0; i < BACHI_PAD_INPUTS; i++) {
        learner_input *input = &learner->inputs[i];
        if (levels[i] > resting_level) {
            note_activity(learner, i, now_us);
        }
        const int64_t idle_us = now_us - input->active_us;
        input->tapping &= idle_us < LEARNER_STRIKE_US;
        input->still_us = idle_us < input->still_us ? input->still_us : 0;
        input->votes = idle_us < LEARNER_STILL_US ? input->votes : 0;
        ringing |= input->tapping && input->votes > 0 && input->tap_us >= learner->strike_us;
        most = input->owner == BACHI_PAD_NONE && input->votes > most ? input->votes : most;
    }
    learner->heard = most < LEARNER_HITS ? most : LEARNER_HITS - 1;
    if (!learner->strike_open || ringing) {
        return LEARNER_NO_NEWS;
    }
    learner->strike_open = false;
    const learner_news news = close_strike(learner, now_us);
    learner->heard = news == LEARNER_BOUND ? 0 : learner->heard;
    return news;
}

uint32_t learner_restless(const learner *learner) {
    for (uint32_t i = 0; i < BACHI_PAD_INPUTS; i++) {
        if (learner->inputs[i].still_us > 0) {
            return i;
        }
    }
    return BACHI_PAD_NONE;
}
