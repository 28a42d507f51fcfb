/* A long evening in one process: laps through every mode, each with songs not played before. Its
 * steps wait for what they expect, so it runs on either clock. */
#ifndef TESTS_SOAK_TOUR_H
#define TESTS_SOAK_TOUR_H

#include "support/run.h"

typedef struct tour {
    live *game;         /* started after songs_write() */
    int songs, screens; /* counts so far */
    /* If set, it is called as each song begins. */
    void (*meanwhile)(struct tour *self);
} tour;

/* From the title and back to it. */
void tour_lap(tour *self);

#endif
