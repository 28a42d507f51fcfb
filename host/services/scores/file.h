/* The score file, whose format is in docs/formats.md. For one thread at a time.
 *
 * A call that fails sets `error`, whose message names the file and the cause. */
#ifndef HOST_SCORES_FILE_H
#define HOST_SCORES_FILE_H

#include "services/scores/roster.h"
#include "services/scores/stored.h"

#include <bachi/scores.h>

#define SCORE_FILE_ERROR g_quark_from_static_string("bachi-score-file")
enum {
    SCORE_FILE_FAILED, /* a full disk or the like, which may pass */
    SCORE_FILE_UNFIT,  /* damaged, newer or not a score file: it must be left alone */
};

/* Zero it to begin. It opens when it is used, and is made at the first write. */
typedef struct score_file {
    struct sqlite3 *db;
    bool checked;
    int64_t seen_version; /* SQLite's data_version at the last read */
    int64_t last_play;    /* the newest that has been read or written */
} score_file;

/* Takes each play, oldest first, with its text interned. */
typedef void play_reader(const bachi_play *play, void *data);

void score_file_close(score_file *file);

/* Sets `*changes` to the whole roster, or leaves it if no other program has written since. */
bool score_file_read_roster(score_file *file, GArray **changes, GError **error);
/* Reads the plays that this score_file has not met yet. */
bool score_file_read_plays(score_file *file, play_reader *reader, void *data, GError **error);
/* Leaves both as they are if there is no such play. The caller clears `hits`. */
bool score_file_read_play(score_file *file, int64_t id, bachi_play *play, stored_hits *hits,
                          GError **error);
/* Looks through the whole file for damage, once each time that it opens. Writes begin with this. */
bool score_file_check(score_file *file, GError **error);

/* Each is one transaction, and on the disk when it returns. */
bool score_file_write_change(score_file *file, const change *made, GError **error);
/* `reader` first gets the plays that another program has added. */
bool score_file_write_play(score_file *file, const bachi_play *play, const stored_hits *hits,
                           play_reader *reader, GError **error);

#endif
