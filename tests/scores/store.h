/* Looks into the score file that a test's games write. */
#ifndef TESTS_SCORES_STORE_H
#define TESTS_SCORES_STORE_H

#include "game/charts.h"
#include "plugins/specimens.h"

#include <sqlite3.h>

#define SCORE_FILE "data/scores.db"
#define QUICKLY "--size", "160x90", "--fps", "10"
/* For chart("1,"). */
#define PLAY_THROUGH TO_FIRST_NOTE DON STATE
#define AGAIN "press restart\n"

static inline sqlite3 *open_store(void) {
    sqlite3 *db = NULL;
    g_mkdir_with_parents(scratch_path("data"), 0700);
    assert_int_equal(sqlite3_open(scratch_path(SCORE_FILE), &db), SQLITE_OK);
    sqlite3_busy_timeout(db, 60000);
    return db;
}

static inline int keep_first_value(void *answer, int count, char **values, char **names) {
    (void)count;
    (void)names;
    *(const char **)answer = scratch_text("%s", values[0]);
    return 0;
}

/* Runs statements, and gives the first value of the last row, or "". */
static inline const char *query(const char *sql) {
    sqlite3 *db = open_store();
    const char *answer = "";
    const int code = sqlite3_exec(db, sql, keep_first_value, &answer, NULL);
    sqlite3_close(db);
    assert_int_equal(code, SQLITE_OK);
    return answer;
}

#endif
