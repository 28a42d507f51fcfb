/* What the title screen remembers during a visit. Times are on the frame clock. */
#ifndef TITLE_TITLE_H
#define TITLE_TITLE_H

#include <bachi/ui/mascot.h>

typedef struct title_state {
    bachi_scene festival;
    ui_mascot mascot;
    int64_t now_us, idle_since_us;
    bachi_event last_press;
    double beat; /* of the music, with a fraction */

    bool asks_to_quit, quit_is_chosen;
    int64_t asked_us, answered_us; /* the latter is 0 until the question has closed once */
} title_state;

#endif
