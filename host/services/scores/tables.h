/* The score file's tables, and their rows as plays and changes. Each call returns SQLite's code,
 * and belongs inside a transaction. */
#ifndef HOST_SCORES_TABLES_H
#define HOST_SCORES_TABLES_H

#include "services/scores/file.h"

#include <sqlite3.h>

#define TABLES_APPLICATION_ID 1113678697 /* "Baci" */
#define TABLES_VERSION 2

/* From any earlier version, or from 0 for an empty file. Only writing needs it. */
int tables_upgrade(sqlite3 *db, int64_t version);

int tables_read_roster(sqlite3 *db, GArray *changes);
/* Reads the plays after `*last`, which it moves on. */
int tables_read_plays(sqlite3 *db, int64_t *last, play_reader *reader, void *data);
int tables_read_play(sqlite3 *db, int64_t id, bachi_play *play, stored_hits *hits);

int tables_write_change(sqlite3 *db, const change *made);
int tables_write_play(sqlite3 *db, const bachi_play *play, const stored_hits *hits);

#endif
