/* What the benchmark works on, made in the scratch folder. */
#ifndef TESTS_BENCH_INPUTS_H
#define TESTS_BENCH_INPUTS_H

enum { BIG_LIBRARY = 10000 };

/* Writes the songs numbered from `from` up to `to` under `folder`, a directory each, in 20 genres.
 * They are copies of the charts under BACHI_CHARTS, or else of the bundled ones, with "No.000042 "
 * and so on before their titles. */
void inputs_write_songs(const char *folder, int from, int to);

/* The path of a bundled song's audio, played that many times over in one Ogg stream. */
const char *inputs_audio(int times);

/* The names of the default skin's backgrounds, then NULL. */
char *const *inputs_backgrounds(void);

#endif
