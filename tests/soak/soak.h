/* Takes bachi-census on the tour, and says what it may come to hold. */
#ifndef TESTS_SOAK_SOAK_H
#define TESTS_SOAK_SOAK_H

#include "soak/tour.h"

typedef struct soak_figure {
    const char *key, *name, *unit;
    double leeway_a_lap; /* for the plays and the pack that it stores, and for chance */
} soak_figure;

/* Ends with a NULL key. */
extern const soak_figure soak_figures[];

/* In virtual time, with the sound mixed. */
live *soak_start(const char *const *args);
/* Runs that many laps, and gives the census after them. */
json_t *soak_laps(tour *self, int laps);
double soak_growth(const soak_figure *figure, json_t *before, json_t *after);

#endif
