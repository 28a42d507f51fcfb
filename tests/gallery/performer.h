/* Plays bundled charts as a person might: the same hits on every run, but not perfect ones. */
#ifndef TESTS_GALLERY_PERFORMER_H
#define TESTS_GALLERY_PERFORMER_H

#include "support/run.h"

typedef struct performer {
    const char *chart, *course;
    int scatter_ms, miss_percent, late_ms;
} performer;

/* `drum` is 1 or 2. The text must last until the performers are dismissed. */
void performers_seat(int drum, performer who);
void performers_dismiss(void);

/* Plays until `place`, as the `drum` line of scenes.txt has it. */
void performers_play(live *game, const char *place);

/* Lets time pass, and plays meanwhile if a song is on and anyone is seated. */
void performers_pass(live *game, double ms);

#endif
