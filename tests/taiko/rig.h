/* Charts and hits written as short strings. Whatever goes wrong in here fails the test. */
#ifndef TAIKO_TEST_RIG_H
#define TAIKO_TEST_RIG_H

#include <bachi/taiko/auto.h>
#include <glib.h>

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

#define RIG_TEST(name) cmocka_unit_test_teardown(name, rig_tear_down)

#define PICK(random, array) (array)[g_rand_int_range(random, 0, G_N_ELEMENTS(array))]

/* Everything that the rig returns lives until rig_tear_down. */
taiko_arena rig_arena(void);
int rig_tear_down(void **unused);

/* In `chart`, '|' stands for a line break. */
const taiko_song *rig_song(const char *chart);
const taiko_course *rig_course(const char *chart); /* of the first body */

/* The notes on a route, as in "1@0 5@500-750 7@1000-1500x3": symbol, ms, end and hits needed. */
const char *rig_notes(const taiko_course *course, taiko_route route);

/* Gives hits such as "D0 K525 d1770.5": capitals are the left hand, small letters the right. */
void rig_hit(taiko_play *play, const char *hits, const taiko_listener *listener);

taiko_play *rig_play(const char *chart, const taiko_options *options);

/* Plays a chart to its end. */
taiko_result rig_result(const char *chart, const char *hits, const taiko_options *options);

taiko_hits rig_auto_hits(const taiko_course *course, const taiko_options *options);
taiko_result rig_auto_result(const taiko_course *course, const taiko_options *options);

/* A listener that appends a line for each event. */
taiko_listener rig_logger(GString *log);

/* About ten seconds of any notes, tempos and branches. The caller frees it. */
GString *rig_random_chart(GRand *random);
taiko_options rig_random_options(GRand *random);

void rig_assert_judged(taiko_result result, uint32_t good, uint32_t ok, uint32_t bad);

#endif
