/* The file keeps SQLite's rollback journal. Unlike a write-ahead log, that leaves every saved play
 * in the one file that people back up, and can be read on a full disk. */
#include "services/scores/file.h"

#include "core/language.h"
#include "core/paths.h"
#include "services/scores/tables.h"

#include <errno.h>
#include <glib/gstdio.h>

#define FILE_NAME "scores.db"

/* How long another program may keep the file locked. */
enum { PATIENCE_MS = 5000 };

typedef enum purpose { TO_READ, TO_WRITE } purpose;

void score_file_close(score_file *file) {
    sqlite3_close(file->db);
    *file = (score_file){.last_play = file->last_play};
}

static bool fail(score_file *file, int kind, const char *cause, GError **error) {
    g_set_error(error, SCORE_FILE_ERROR, kind, "%s/" FILE_NAME ": %s", paths.data, cause);
    score_file_close(file); /* which rolls back */
    return false;
}

static bool succeeds(score_file *file, int code, GError **error) {
    if (code == SQLITE_OK)
        return true;
    /* Plain SQLITE_ERROR is a missing table or column. */
    if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB || code == SQLITE_ERROR)
        return fail(file, SCORE_FILE_UNFIT, "it is damaged", error);
    const int system = code == SQLITE_FULL ? ENOSPC
                       : code == SQLITE_IOERR || code == SQLITE_CANTOPEN
                           ? sqlite3_system_errno(file->db)
                           : 0;
    return fail(file, SCORE_FILE_FAILED, system ? worded_errno(system) : sqlite3_errstr(code),
                error);
}

static bool run(score_file *file, const char *sql, GError **error) {
    return succeeds(file, sqlite3_exec(file->db, sql, NULL, NULL, NULL), error);
}

static bool ask(score_file *file, const char *sql, int64_t *answer, GError **error) {
    sqlite3_stmt *row = NULL;
    if (!succeeds(file, sqlite3_prepare_v2(file->db, sql, -1, &row, NULL), error))
        return false;
    *answer = sqlite3_step(row) == SQLITE_ROW ? sqlite3_column_int64(row, 0) : 0;
    return succeeds(file, sqlite3_finalize(row), error);
}

/* To read a file that is not there succeeds, and leaves it closed. */
static bool open_for(score_file *file, purpose why, GError **error) {
    if (file->db)
        return true;
    g_autofree char *path = g_build_filename(paths.data, FILE_NAME, NULL);
    GStatBuf status;
    const bool is_found = g_stat(path, &status) == 0;
    if (why == TO_READ && !is_found && errno == ENOENT)
        return true;
    /* SQLite takes a file of one byte for an empty one. */
    if (is_found && status.st_size == 1)
        return succeeds(file, SQLITE_NOTADB, error);
    if (g_mkdir_with_parents(paths.data, 0700) != 0)
        return fail(file, SCORE_FILE_FAILED, g_strerror(errno), error);
    /* Even a reader may have to roll back what a killed game left half written. */
    const int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX;
    if (!succeeds(file, sqlite3_open_v2(path, &file->db, flags, NULL), error))
        return false;
    sqlite3_busy_timeout(file->db, PATIENCE_MS);
    /* A newer release may use a write-ahead log, and closing would then write to its file. */
    sqlite3_db_config(file->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    /* EXTRA also syncs the journal's removal, which is the moment that a commit takes effect.
     * The cache is of 128 KB, as little is read twice. */
    return run(file, "PRAGMA synchronous = EXTRA; PRAGMA cache_size = -128", error);
}

/* In each transaction, since a newer release may have converted the file since the last. */
static bool identify(score_file *file, bool *is_empty, GError **error) {
    int64_t application = 0, version = 0, tables = 0;
    if (!ask(file, "PRAGMA application_id", &application, error) ||
        !ask(file, "PRAGMA user_version", &version, error) ||
        !ask(file, "SELECT count(*) FROM sqlite_schema", &tables, error))
        return false;
    *is_empty = !application && !version && !tables;
    if (*is_empty ||
        (application == TABLES_APPLICATION_ID && version >= 1 && version <= TABLES_VERSION))
        return true;
    return fail(file, SCORE_FILE_UNFIT,
                version > TABLES_VERSION ? "it is from a newer Bachi"
                                         : "it is damaged, or is not a score file",
                error);
}

/* Begins a transaction only if there are tables to read. */
static bool begin_reading(score_file *file, bool *begun, GError **error) {
    bool is_empty = true;
    if (!open_for(file, TO_READ, error) ||
        (file->db && (!run(file, "BEGIN", error) || !identify(file, &is_empty, error))))
        return false;
    *begun = !is_empty;
    return *begun || !file->db || run(file, "COMMIT", error);
}

static bool commit_after(score_file *file, int code, GError **error) {
    return succeeds(file, code, error) && run(file, "COMMIT", error);
}

bool score_file_read_roster(score_file *file, GArray **changes, GError **error) {
    bool begun = false;
    int64_t version = 0;
    if (!begin_reading(file, &begun, error) ||
        (begun && !ask(file, "PRAGMA data_version", &version, error)))
        return false;
    if (!begun || version == file->seen_version)
        return !begun || run(file, "COMMIT", error);
    g_autoptr(GArray) found = g_array_new(FALSE, FALSE, sizeof(change));
    if (!commit_after(file, tables_read_roster(file->db, found), error))
        return false;
    file->seen_version = version;
    *changes = g_steal_pointer(&found);
    return true;
}

bool score_file_read_plays(score_file *file, play_reader *reader, void *data, GError **error) {
    bool begun = false;
    return begin_reading(file, &begun, error) &&
           (!begun ||
            commit_after(file, tables_read_plays(file->db, &file->last_play, reader, data), error));
}

bool score_file_read_play(score_file *file, int64_t id, bachi_play *play, stored_hits *hits,
                          GError **error) {
    bool begun = false;
    return begin_reading(file, &begun, error) &&
           (!begun || commit_after(file, tables_read_play(file->db, id, play, hits), error));
}

bool score_file_check(score_file *file, GError **error) {
    if (file->checked)
        return true;
    bool begun = false;
    int64_t sound = 1;
    if (!begin_reading(file, &begun, error) ||
        (begun && (!ask(file, "SELECT quick_check = 'ok' FROM pragma_quick_check", &sound, error) ||
                   !commit_after(file, sound ? SQLITE_OK : SQLITE_CORRUPT, error))))
        return false;
    file->checked = begun;
    return true;
}

static bool begin_writing(score_file *file, GError **error) {
    bool is_empty = false;
    if (!open_for(file, TO_WRITE, error) || !score_file_check(file, error) ||
        !run(file, "BEGIN IMMEDIATE", error) || !identify(file, &is_empty, error))
        return false;
    if (is_empty)
        file->last_play = 0;
    int64_t version = 0;
    return ask(file, "PRAGMA user_version", &version, error) &&
           succeeds(file, tables_upgrade(file->db, version), error);
}

bool score_file_write_change(score_file *file, const change *made, GError **error) {
    return begin_writing(file, error) &&
           commit_after(file, tables_write_change(file->db, made), error);
}

bool score_file_write_play(score_file *file, const bachi_play *play, const stored_hits *hits,
                           play_reader *reader, GError **error) {
    if (!begin_writing(file, error) ||
        !succeeds(file, tables_read_plays(file->db, &file->last_play, reader, NULL), error) ||
        !commit_after(file, tables_write_play(file->db, play, hits), error))
        return false;
    file->last_play = sqlite3_last_insert_rowid(file->db);
    return true;
}
