/* Runs the real programs for cmocka tests. List a test with scratch_test(): it then has a scratch
 * folder of its own, and all that these functions return lasts until it ends. A problem with the
 * set-up fails the test. */
#ifndef TESTS_RUN_H
#define TESTS_RUN_H

#include <setjmp.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <glib.h>
#include <jansson.h>

int scratch_setup(void **state);
int scratch_teardown(void **state);
#define scratch_test(test) cmocka_unit_test_setup_teardown(test, scratch_setup, scratch_teardown)

/* Frees `object` when the test ends, and returns it. */
void *scratch_keep(void *object, GDestroyNotify release);
const char *scratch_text(const char *format, ...) G_GNUC_PRINTF(1, 2);
const char *scratch_path(const char *name);
/* These make the folders on the way, save by rename, and return the file's path. */
const char *scratch_write(const char *name, const char *text);
const char *scratch_write_bytes(const char *name, const void *bytes, size_t length);
const char *scratch_copy(const char *name, const char *from_path);

/* A file that must exist, with a zero after its `length` bytes. `length` may be NULL. */
char *read_file(const char *path, size_t *length);
const char *read_text(const char *path);
/* The data folder's settings.ini, or "". */
const char *saved_settings(void);

const char *source_path(const char *relative);
const char *build_path(const char *relative);

/* A list of words, as in ARGS(chart, "--auto"). */
#define ARGS(...) ((const char *const[]){__VA_ARGS__, NULL})

typedef struct run {
    int status; /* the exit status, or 128 plus the signal */
    const char *out, *err;
    json_t *states; /* each line of `out` that is JSON */
} run;

/* The X display, such as ":3", that this test program has to itself. */
const char *private_display(void);

/* Runs any program, in the scratch folder. `input` may be NULL. */
const run *run_program(const char *const *argv, const char *input);
/* The words that run bachi on a script from standard input; each is freed with g_free(). */
const char *const *bachi_command(const char *const *args);
/* Runs bachi with this script and a data folder in the scratch folder. */
const run *run_bachi(const char *script, const char *const *args);
/* The same, and fails the test unless it exits with 0. */
const run *play(const char *script, const char *const *args);
/* Runs a subcommand on that data folder, as in run_command("plugins", "enable", name). */
#define run_command(...)                                                                           \
    run_program(ARGS(build_path("bin/bachi"), "--data-dir", scratch_path("data"), __VA_ARGS__),    \
                NULL)
/* How many `bachi scores` lists. */
size_t listed_plays(void);
/* A negative index counts from the end. */
json_t *state_at(const run *result, int index);

/* A bachi that takes its script line by line. */
typedef struct live live;
live *live_start(const char *const *args);
/* `argv` must hold --script - itself. */
live *live_start_program(const char *const *argv);
void live_send(live *game, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Sends a line that prints JSON, and returns that. */
json_t *live_ask(live *game, const char *command);
json_t *live_state(live *game);
/* These two allow for a game that has quit; the second then gives NULL. */
bool live_offer(live *game, const char *lines);
json_t *live_state_unless_over(live *game);
/* Asks for states until the text or number at `path` is `value`, for up to a minute. */
json_t *live_await(live *game, const char *path, const char *value);
/* The same, until the text at `path` contains `part`. */
json_t *live_await_part(live *game, const char *path, const char *part);
int live_pid(const live *game);
int live_descriptor_count(const live *game);
/* Ends the script, and returns what the program had not yet been asked for. */
const run *live_finish(live *game);

/* `path` is keys and indices, such as "seats.0.good". A missing value fails the test. */
json_t *json_at(json_t *root, const char *path);
/* This one gives NULL instead. */
json_t *json_find(json_t *root, const char *path);
double number_at(json_t *root, const char *path);
/* A string as it is, and any other value as JSON, such as "null" or "3". */
const char *text_at(json_t *root, const char *path);

#define assert_text(root, path, text) assert_string_equal(text_at(root, path), text)
#define assert_reports(result, index, path, text) assert_text(state_at(result, index), path, text)

void check_contains(const char *text, const char *part, const char *file, int line);
#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)

typedef struct screenshot {
    const uint32_t *pixels;
    int width, height;
} screenshot;

screenshot screenshot_load(const char *png_path);
/* These two give 0xRRGGBB. */
uint32_t screenshot_pixel(screenshot shot, int x, int y);
uint32_t pixel_at(const char *png_path, int x, int y);
/* Both allow for the driver's rounding, which differs from frame to frame. The names are in the
 * scratch folder. */
bool colours_match(uint32_t one, uint32_t two);
bool screenshots_match(const char *first_name, const char *second_name);

#endif
