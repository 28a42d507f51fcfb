/* Finds the moments at which sounds begin in music, from the audio alone. */
#ifndef TESTS_SONGS_ONSETS_H
#define TESTS_SONGS_ONSETS_H

#include "recording.h"

#include <glib.h>

/* Rising times in microseconds, as int64_t; at least one. They last until the test ends. */
const GArray *onsets_find(recording music);

/* How long after `time_us` the nearest onset is; negative if it is before. */
int64_t onsets_lag_us(const GArray *onsets, int64_t time_us);

#endif
