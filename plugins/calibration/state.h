#ifndef CALIBRATION_STATE_H
#define CALIBRATION_STATE_H

#include "run.h"
#include <bachi/ui/mascot.h>
#include <bachi/ui/widgets.h>

typedef enum calibration_phase { PHASE_MENU, PHASE_RUNNING, PHASE_RESULT } calibration_phase;

/* The menu's choices are the tests, and then this. */
enum { MENU_BACK = TESTS, MENU_CHOICES };
enum { ANSWER_KEEP, ANSWER_AGAIN, ANSWER_CANCEL, ANSWERS };

/* What the guide says in place of the menu's explanation, until the next press. */
typedef enum calibration_news { NEWS_NONE, NEWS_KEPT, NEWS_MUTED, NEWS_DEVICE } calibration_news;

typedef struct calibration_state {
    calibration_phase phase;
    calibration_news news;
    uint32_t cursor;
    int64_t now_us, phase_us, moved_us; /* on the frame clock */
    int64_t answers_us;                 /* when a result begins to take answers */
    ui_dons dons;
    uint32_t drum;         /* the last one struck */
    uint32_t kas_in_a_row; /* during a run */
    bool kept[TESTS];
    bool left;
    calibration_run run;
    estimate finding;
    ui_mascot mascot;
} calibration_state;

/* With no value there is nothing to keep. */
static inline uint32_t first_answer(const calibration_state *state) {
    return state->finding.verdict == ESTIMATE_FOUND ? ANSWER_KEEP : ANSWER_AGAIN;
}

static inline const char *answer_name(uint32_t answer) {
    static const char names[ANSWERS][8] = {"keep", "again", "cancel"};
    return names[answer];
}

#endif
