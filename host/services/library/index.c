#include "services/library/index.h"

#include "core/errors.h"
#include "core/paths.h"

#include <sqlite3.h>
#include <unistd.h>

enum { BUSY_TIMEOUT_MS = 5000 };

/* The version is in the table's name, so an index of another one is an index without the table. */
#define TABLE "records_" G_STRINGIFY(RECORD_VERSION)

static char *index_path(void) {
    return g_build_filename(paths.cache, "library.sqlite", NULL);
}

static int open_index(sqlite3 **index, int flags) {
    g_autofree char *path = index_path();
    int status = sqlite3_open_v2(path, index, flags | SQLITE_OPEN_NOMUTEX, NULL);
    return status == SQLITE_OK ? sqlite3_busy_timeout(*index, BUSY_TIMEOUT_MS) : status;
}

static bool means_damage(int status) {
    return status == SQLITE_CORRUPT || status == SQLITE_NOTADB || status == SQLITE_ERROR;
}

static void remove_index(void) {
    g_autofree char *path = index_path();
    unlink(path);
}

static int read_rows(sqlite3 *index, GPtrArray *records) {
    sqlite3_exec(index, "PRAGMA cache_size = 4", NULL, NULL, NULL); /* each page is read once */
    sqlite3_stmt *select = NULL;
    int status =
        sqlite3_prepare_v2(index, "SELECT record FROM " TABLE " ORDER BY rowid", -1, &select, NULL);
    while (status == SQLITE_OK && (status = sqlite3_step(select)) == SQLITE_ROW) {
        const void *bytes = sqlite3_column_blob(select, 0);
        record *restored = record_restore(bytes, sqlite3_column_bytes(select, 0));
        if (restored)
            g_ptr_array_add(records, restored);
        status = restored ? SQLITE_OK : SQLITE_CORRUPT;
    }
    sqlite3_finalize(select);
    return status;
}

static bool is_empty(sqlite3 *index) {
    sqlite3_stmt *select = NULL;
    sqlite3_prepare_v2(index, "SELECT 1 FROM sqlite_schema", -1, &select, NULL);
    bool empty = sqlite3_step(select) == SQLITE_DONE;
    sqlite3_finalize(select);
    return empty;
}

GPtrArray *index_load(void) {
    GPtrArray *records = g_ptr_array_new_with_free_func(record_unref);
    sqlite3 *index = NULL;
    int status = open_index(&index, SQLITE_OPEN_READWRITE);
    /* An empty one is another copy's, which is about to fill it. */
    if (status == SQLITE_OK && sqlite3_exec(index, "BEGIN", NULL, NULL, NULL) == SQLITE_OK &&
        !is_empty(index))
        status = read_rows(index, records);
    sqlite3_close(index);
    if (means_damage(status)) {
        remove_index();
        g_ptr_array_set_size(records, 0);
    }
    return records;
}

static int delete_rows(sqlite3 *index, const GArray *ids) {
    sqlite3_stmt *drop = NULL;
    int status = sqlite3_prepare_v2(index, "DELETE FROM " TABLE " WHERE id = ?", -1, &drop, NULL);
    for (guint i = 0; status == SQLITE_OK && i < ids->len; i++) {
        sqlite3_bind_int64(drop, 1, g_array_index(ids, int64_t, i));
        sqlite3_step(drop);
        status = sqlite3_reset(drop);
    }
    sqlite3_finalize(drop);
    return status;
}

/* In order, so that later starts have little to sort, and meet the records as they lie in memory.
 */
static int write_rows(sqlite3 *index, GPtrArray *records) {
    sqlite3_stmt *put = NULL;
    int status = sqlite3_prepare_v2(index, "REPLACE INTO " TABLE " VALUES (?, ?)", -1, &put, NULL);
    g_ptr_array_sort(records, record_compare_paths);
    for (guint i = 0; status == SQLITE_OK && i < records->len; i++) {
        const record *row = records->pdata[i];
        sqlite3_bind_int64(put, 1, (int64_t)row->facts.id);
        sqlite3_bind_blob64(put, 2, &row->checksum, record_stored_size(row), SQLITE_STATIC);
        sqlite3_step(put);
        status = sqlite3_reset(put);
    }
    sqlite3_finalize(put);
    return status;
}

static int try_saving(GPtrArray *all, GPtrArray *changed, const GArray *gone) {
    sqlite3 *index = NULL;
    int status = open_index(&index, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE);
    /* What a power cut damages is noticed and rebuilt, so nothing waits for the disk. */
    if (status == SQLITE_OK)
        status = sqlite3_exec(index,
                              "PRAGMA synchronous = OFF; PRAGMA page_size = 16384; BEGIN IMMEDIATE",
                              NULL, NULL, NULL);
    if (status == SQLITE_OK && is_empty(index)) {
        status = sqlite3_exec(index, "CREATE TABLE " TABLE " (id INTEGER UNIQUE, record BLOB)",
                              NULL, NULL, NULL);
        g_ptr_array_set_size(changed, 0);
        g_ptr_array_extend(changed, all, NULL, NULL);
    }
    if (status == SQLITE_OK)
        status = delete_rows(index, gone);
    if (status == SQLITE_OK)
        status = write_rows(index, changed);
    if (status == SQLITE_OK)
        status = sqlite3_exec(index, "COMMIT", NULL, NULL, NULL);
    sqlite3_close(index);
    return status;
}

bool index_save(GPtrArray *all, GPtrArray *changed, const GArray *gone, GError **error) {
    g_mkdir_with_parents(paths.cache, 0700);
    int status = try_saving(all, changed, gone);
    if (means_damage(status)) {
        remove_index();
        status = try_saving(all, changed, gone);
    }
    g_autofree char *path = index_path();
    return status == SQLITE_OK ||
           REFUSE(error,
                  "%s: the song index cannot be saved (%s), so the next start will be slower", path,
                  sqlite3_errstr(status));
}
