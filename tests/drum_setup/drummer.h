/* Works the drum set-up screen through fake pads. Script lines are joined by semicolons. */
#ifndef TESTS_DRUMMER_H
#define TESTS_DRUMMER_H

#include "pads/fake.h"

/* For a drum in slot 0 whose zones are its first four buttons. */
#define LEFT_KA "pad 0 tap 0;wait 200;"
#define DON "pad 0 tap 1;wait 200;"
#define RIGHT_KA "pad 0 tap 3;wait 200;"
#define LEAVE_TEST "wait 900;" RIGHT_KA DON RIGHT_KA "wait 900;"
#define THRICE(lines) lines lines lines

live *drummer_start(const char *screen);
void drummer_finish(live *game);

/* Obeys the lines, and checks the state against pairs such as "state=LIST;slot=0". */
#define expect(game, lines, wanted) drummer_expect(game, lines, wanted, __FILE__, __LINE__)
json_t *drummer_expect(live *game, const char *lines, const char *wanted, const char *file,
                       int line);

#endif
