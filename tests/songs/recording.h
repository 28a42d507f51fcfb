/* A sound file in memory, and its levels. Recordings last until the test ends, and a problem fails
 * the test. */
#ifndef TESTS_SONGS_RECORDING_H
#define TESTS_SONGS_RECORDING_H

#include <stdint.h>

enum { RECORDING_RATE = 48000 };

typedef struct recording {
    float *samples; /* left, right, left...; full scale is 1 */
    int64_t frames;
} recording;

/* The file must be mono or stereo, at RECORDING_RATE. */
recording recording_read(const char *path);

/* Adds `sound` to `mix` from that time on. What falls outside `mix` is left out. */
void recording_add(recording mix, recording sound, int64_t time_us, double gain);

/* The integrated loudness of EBU R 128. */
double recording_lufs(recording sound);

/* The largest sample; 1 is full scale. */
double recording_peak(recording sound);

#endif
