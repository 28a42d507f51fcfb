/* A fuzz target is NAME.c, which defines fuzz_read, with NAME.dict, a folder seeds/NAME and a line
 * in CMakeLists.txt. scripts/fuzz drives it with libFuzzer, and the test fuzz_NAME with mutate.c.
 */
#ifndef TEST_FUZZ_H
#define TEST_FUZZ_H

#include <bachi/taiko/chart.h>
#include <glib.h>

/* Reads the bytes and asserts what must hold, with g_assert_true and its kin. Returns whether the
 * reader accepted them, as it must every seed. The arena refuses any request above 1 MiB. */
bool fuzz_read(taiko_arena arena, const uint8_t *bytes, size_t size);

/* Calls fuzz_read with a copy of the bytes and an arena of its own. */
bool fuzz_run(const uint8_t *bytes, size_t size);

void fuzz_assert_text(const char *text); /* it is UTF-8 */

/* Asserts that the error gives a reason, and returns false. */
bool fuzz_refused(const taiko_error *error);

/* song.c: checks the headers, then builds, plays and lays out every body. */
void fuzz_play_song(taiko_arena arena, const taiko_song *song);

#endif
