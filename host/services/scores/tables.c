#include "services/scores/tables.h"

#include "services/scores/ledger.h"

/* Files in this form are in use. To change it, raise TABLES_VERSION and add to `upgrades`. */
static const char version_1[] =
    "CREATE TABLE profiles (position INTEGER PRIMARY KEY, id INTEGER NOT NULL UNIQUE,"
    " name TEXT, title TEXT);"
    "CREATE TABLE drums (drum INTEGER PRIMARY KEY, profile INTEGER NOT NULL);"
    "CREATE TABLE preferences (profile INTEGER NOT NULL, key TEXT NOT NULL, value TEXT,"
    " PRIMARY KEY (profile, key)) WITHOUT ROWID;"
    "CREATE TABLE favourites (position INTEGER PRIMARY KEY, profile INTEGER NOT NULL,"
    " song INTEGER NOT NULL, UNIQUE (profile, song));"
    "CREATE TABLE recents (position INTEGER PRIMARY KEY, profile INTEGER NOT NULL,"
    " song INTEGER NOT NULL, UNIQUE (profile, song));"
    "CREATE TABLE plays (id INTEGER PRIMARY KEY AUTOINCREMENT, title TEXT, path TEXT, speed REAL,"
    " profile INTEGER, course INTEGER, difficulty INTEGER, scoring INTEGER, flags INTEGER,"
    " score INTEGER, good INTEGER, ok INTEGER, bad INTEGER, roll_hits INTEGER, bombs INTEGER,"
    " adlibs INTEGER, max_combo INTEGER, gauge INTEGER, clear_line INTEGER, scored_by INTEGER,"
    " crown INTEGER, rank INTEGER, seed INTEGER, modifiers INTEGER, random INTEGER,"
    " level INTEGER, rules INTEGER, offset_us INTEGER, time INTEGER);"
    "CREATE TABLE hits (play INTEGER PRIMARY KEY REFERENCES plays ON DELETE CASCADE, data BLOB);"
    "CREATE TABLE dan_attempts (id INTEGER PRIMARY KEY, profile INTEGER NOT NULL,"
    " dan INTEGER NOT NULL, title TEXT NOT NULL, score INTEGER, grade INTEGER, rung INTEGER,"
    " rules INTEGER, time INTEGER);"
    "PRAGMA application_id = " G_STRINGIFY(TABLES_APPLICATION_ID) ";";

/* Each leads from the version that is its index. */
static const char *const upgrades[TABLES_VERSION] = {
    version_1,
    "ALTER TABLE hits ADD COLUMN replay BLOB; PRAGMA user_version = 2;",
};

/* Each whole-number column of `plays`, and its field. */
/* clang-format off */
#define PLAY_NUMBERS(X) \
    X(profile, key.profile) X(course, key.course) X(difficulty, key.difficulty) \
    X(scoring, key.scoring) X(flags, flags) X(score, result.score) \
    X(good, result.good) X(ok, result.ok) X(bad, result.bad) \
    X(roll_hits, result.roll_hits) X(bombs, result.bombs) X(adlibs, result.adlibs) \
    X(max_combo, result.max_combo) X(gauge, result.gauge) X(clear_line, result.clear_line) \
    X(scored_by, result.scoring) X(crown, result.crown) X(rank, result.rank) \
    X(seed, seed) X(modifiers, modifiers) X(random, random) \
    X(level, level) X(rules, rules) X(offset_us, offset_us) \
    X(time, time)
/* clang-format on */
#define AS_NAME(column, field) ", " #column
#define AS_PARAMETER(column, field) ", ?"
#define AS_ONE_MORE(column, field) +1 // NOLINT(bugprone-macro-parentheses)
#define AS_READ(column, field) play.field = sqlite3_column_int64(row, next++);
#define AS_BIND(column, field) sqlite3_bind_int64(row, next++, (int64_t)play->field);
#define PLAY_COLUMNS "title, path, speed" PLAY_NUMBERS(AS_NAME)

#define READ_PROFILES(column)                                                                      \
    "SELECT id, 0, NULL, " column " FROM profiles WHERE " column " <> '' ORDER BY position"
#define WRITE_PROFILE(column)                                                                      \
    "INSERT INTO profiles (id, " column ") VALUES (?1, ?4)"                                        \
    " ON CONFLICT (id) DO UPDATE SET " column " = ?4"

/* Columns and parameters are a change's profile, number, key and value, then its attempt. */
static const struct {
    const char *read, *write;
} statements[CHANGE_KINDS] = {
    [CHANGE_NAME] = {READ_PROFILES("name"), WRITE_PROFILE("name")},
    [CHANGE_TITLE] = {READ_PROFILES("title"), WRITE_PROFILE("title")},
    [CHANGE_DAN] =
        {"SELECT profile, dan, NULL, ifnull(title, ''), score, grade, rung, rules"
         " FROM dan_attempts WHERE grade BETWEEN 1 AND 3 ORDER BY id",
         "INSERT INTO dan_attempts VALUES (NULL, ?1, ?2, ?4, ?5, ?6, ?7, ?8, unixepoch())"},
    [CHANGE_DRUMS] = {"SELECT a.profile, b.profile, NULL, NULL FROM drums a, drums b"
                      " WHERE a.drum = 0 AND b.drum = 1",
                      "REPLACE INTO drums VALUES (0, ?1), (1, ?2)"},
    [CHANGE_PREFERENCE] = {"SELECT profile, 0, ifnull(key, ''), value FROM preferences",
                           "REPLACE INTO preferences VALUES (?1, ?3, ?4)"},
    [CHANGE_FAVOURITE] = {"SELECT profile, song, NULL, NULL FROM favourites ORDER BY position",
                          "REPLACE INTO favourites (profile, song) VALUES (?1, ?2)"},
    [CHANGE_UNFAVOURITE] = {NULL, "DELETE FROM favourites WHERE profile = ?1 AND song = ?2"},
    [CHANGE_RECENT] = {"SELECT profile, song, NULL, NULL FROM recents ORDER BY position",
                       "REPLACE INTO recents (profile, song) VALUES (?1, ?2)"},
};

int tables_upgrade(sqlite3 *db, int64_t version) {
    int code = SQLITE_OK;
    while (code == SQLITE_OK && version < TABLES_VERSION)
        code = sqlite3_exec(db, upgrades[version++], NULL, NULL, NULL);
    return code;
}

static const char *column_bytes(sqlite3_stmt *row, int column) {
    return g_intern_string((const char *)sqlite3_column_text(row, column));
}

static const char *column_text(sqlite3_stmt *row, int column) {
    const char *bytes = (const char *)sqlite3_column_text(row, column);
    g_autofree char *text = bytes ? g_utf8_make_valid(bytes, -1) : NULL;
    return g_intern_string(text);
}

int tables_read_roster(sqlite3 *db, GArray *changes) {
    int code = SQLITE_OK;
    for (change_kind kind = 0; kind < CHANGE_KINDS && code == SQLITE_OK; kind++) {
        sqlite3_stmt *row = NULL;
        if (!statements[kind].read ||
            (code = sqlite3_prepare_v2(db, statements[kind].read, -1, &row, NULL)) != SQLITE_OK)
            continue;
        while (sqlite3_step(row) == SQLITE_ROW) {
            change made = {kind, (uint32_t)sqlite3_column_int64(row, 0),
                           (uint64_t)sqlite3_column_int64(row, 1), column_text(row, 2),
                           .value = column_text(row, 3)};
            if (kind == CHANGE_DAN)
                made.attempt =
                    (dan_attempt){sqlite3_column_int64(row, 4), sqlite3_column_int(row, 5),
                                  sqlite3_column_int(row, 6), sqlite3_column_int(row, 7)};
            g_array_append_val(changes, made);
        }
        code = sqlite3_finalize(row);
    }
    return code;
}

static bachi_play play_from(sqlite3_stmt *row) {
    bachi_play play = {BACHI_SIZED(bachi_play), .title = column_text(row, 1),
                       .path = column_bytes(row, 2), .speed = sqlite3_column_double(row, 3),
                       .id = sqlite3_column_int64(row, 0)};
    int next = 4;
    PLAY_NUMBERS(AS_READ)
    return play;
}

static bool is_sound(const bachi_play *play) {
    return play->title && play->path && ledger_accepts(play);
}

int tables_read_plays(sqlite3 *db, int64_t *last, play_reader *reader, void *data) {
    sqlite3_stmt *row = NULL;
    int code = sqlite3_prepare_v2(
        db, "SELECT id, " PLAY_COLUMNS " FROM plays WHERE id > ? ORDER BY id", -1, &row, NULL);
    if (code != SQLITE_OK)
        return code;
    sqlite3_bind_int64(row, 1, *last);
    bool sound = true;
    while (sqlite3_step(row) == SQLITE_ROW) {
        const bachi_play play = play_from(row);
        *last = play.id;
        if (is_sound(&play))
            reader(&play, data);
        else
            sound = false;
    }
    code = sqlite3_finalize(row);
    return sound ? code : SQLITE_CORRUPT;
}

/* NULL for a column that the file's version lacks, too. */
static GBytes *column_blob(sqlite3_stmt *row, int column) {
    if (column >= sqlite3_column_count(row) || sqlite3_column_type(row, column) == SQLITE_NULL)
        return NULL;
    const void *bytes = sqlite3_column_blob(row, column);
    return g_bytes_new(bytes, sqlite3_column_bytes(row, column));
}

int tables_read_play(sqlite3 *db, int64_t id, bachi_play *play, stored_hits *hits) {
    enum { DATA_COLUMN = 5 PLAY_NUMBERS(AS_ONE_MORE), REPLAY_COLUMN };
    sqlite3_stmt *row = NULL;
    int code = sqlite3_prepare_v2(
        db, "SELECT id, " PLAY_COLUMNS ", hits.* FROM plays JOIN hits ON play = id WHERE id = ?",
        -1, &row, NULL);
    if (code != SQLITE_OK)
        return code;
    sqlite3_bind_int64(row, 1, id);
    bool sound = true;
    if (sqlite3_step(row) == SQLITE_ROW) {
        *play = play_from(row);
        *hits = (stored_hits){column_blob(row, DATA_COLUMN), column_blob(row, REPLAY_COLUMN)};
        sound = is_sound(play) && hits->data;
    }
    code = sqlite3_finalize(row);
    return sound ? code : SQLITE_CORRUPT;
}

static int run_once(sqlite3_stmt *row) {
    sqlite3_step(row);
    return sqlite3_finalize(row);
}

int tables_write_change(sqlite3 *db, const change *made) {
    sqlite3_stmt *row = NULL;
    int code = sqlite3_prepare_v2(db, statements[made->kind].write, -1, &row, NULL);
    if (code != SQLITE_OK)
        return code;
    sqlite3_bind_int64(row, 1, made->profile);
    sqlite3_bind_int64(row, 2, (int64_t)made->number);
    if (sqlite3_bind_parameter_count(row) > 2) {
        sqlite3_bind_text(row, 3, made->key, -1, SQLITE_STATIC);
        sqlite3_bind_text(row, 4, made->value, -1, SQLITE_STATIC);
    }
    if (made->kind == CHANGE_DAN) {
        sqlite3_bind_int64(row, 5, made->attempt.score);
        sqlite3_bind_int64(row, 6, made->attempt.grade);
        sqlite3_bind_int64(row, 7, made->attempt.rung);
        sqlite3_bind_int64(row, 8, made->attempt.rules);
    }
    return run_once(row);
}

static void bind_blob(sqlite3_stmt *row, int parameter, GBytes *bytes) {
    const size_t size = g_bytes_get_size(bytes);
    sqlite3_bind_blob64(row, parameter, size ? g_bytes_get_data(bytes, NULL) : "", size,
                        SQLITE_STATIC);
}

static int write_hits(sqlite3 *db, const stored_hits *hits) {
    sqlite3_stmt *row = NULL;
    int code = sqlite3_prepare_v2(db, "INSERT INTO hits VALUES (last_insert_rowid(), ?, ?)", -1,
                                  &row, NULL);
    if (code != SQLITE_OK)
        return code;
    bind_blob(row, 1, hits->data);
    bind_blob(row, 2, hits->replay);
    return run_once(row);
}

int tables_write_play(sqlite3 *db, const bachi_play *play, const stored_hits *hits) {
    sqlite3_stmt *row = NULL;
    int code = sqlite3_prepare_v2(
        db, "INSERT INTO plays (" PLAY_COLUMNS ") VALUES (?, ?, ?" PLAY_NUMBERS(AS_PARAMETER) ")",
        -1, &row, NULL);
    if (code != SQLITE_OK)
        return code;
    sqlite3_bind_text(row, 1, play->title, -1, SQLITE_STATIC);
    sqlite3_bind_text(row, 2, play->path, -1, SQLITE_STATIC);
    sqlite3_bind_double(row, 3, play->speed);
    int next = 4;
    PLAY_NUMBERS(AS_BIND)
    code = run_once(row);
    return code == SQLITE_OK ? write_hits(db, hits) : code;
}
