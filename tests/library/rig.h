/* What the library's tests share. */
#ifndef TESTS_LIBRARY_RIG_H
#define TESTS_LIBRARY_RIG_H

#include "support/run.h"

/* Writes an Oni chart whose notes differ from those of every other. `headers` are whole lines. */
const char *write_chart(const char *name, const char *headers);

/* Starts the screen of browser.c. */
live *browse(const char *const *args);
/* Gives it an order, and returns the state once that has had its effect. */
json_t *order(live *game, const char *words);

/* The titles in an array, joined by "|". A generated folder with no title is "#" and its number. */
const char *titles_of(json_t *items);
#define assert_listed(state, titles) assert_string_equal(titles_of(json_at(state, "items")), titles)
#define GENERATED "#1|#2|#3|#4|#5|#6"

#endif
