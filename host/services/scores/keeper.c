#include "services/scores/keeper.h"

#include "core/clock.h"
#include "core/language.h"
#include "core/messages.h"
#include "services/scores/archive.h"
#include "services/scores/file.h"
#include "services/scores/ledger.h"
#include "services/scores/scores.h"

#include <stdatomic.h>

enum {
    LOOK_EVERY_US = 500000,
    /* The roster takes a millisecond, unless another program has the file locked. */
    ROSTER_WAIT_US = 500000,
};

typedef struct entry {
    change made;
    const bachi_play *play; /* if set, it stands in place of the change */
    stored_hits hits;
} entry;

typedef enum progress { NOTHING_READ, ROSTER_READ, ALL_READ } progress;

static GThread *thread;
static atomic_uint revision;

static GMutex lock;
static GCond stirred;
static GQueue unwritten = G_QUEUE_INIT;
/* Tickets count from 1 and are served in order, so these give every entry's fate. */
static uint64_t issued, tried, written;
static progress loaded;
static bool stopping;

/* The thread's own. */
static score_file file;
static bool file_is_unfit, reading_fails, has_news;

uint32_t scores_revision(void) {
    return revision;
}

static void complain(const GError *error, const char *consequence) {
    file_is_unfit = error->code == SCORE_FILE_UNFIT;
    messages_flash(MESSAGE_ERROR, "%s. %s", error->message,
                   file_is_unfit ? worded("It is left as it is, and scores will not be saved.",
                                          "ファイルはそのまま残し、スコアは保存しません。")
                                 : consequence);
}

static void note_progress(progress reached) {
    g_mutex_lock(&lock);
    loaded = MAX(loaded, reached);
    g_cond_broadcast(&stirred);
    g_mutex_unlock(&lock);
}

static void take_play(const bachi_play *play, void *unused) {
    (void)unused;
    ledger_add_stored(play);
    has_news = true;
}

static void take_roster(GArray *changes) {
    g_mutex_lock(&lock);
    for (const GList *link = unwritten.head; link; link = link->next) {
        const entry *waiting = link->data;
        if (!waiting->play)
            g_array_append_val(changes, waiting->made);
    }
    roster_replace(changes);
    g_mutex_unlock(&lock);
    has_news = true;
}

static void publish_news(void) {
    revision += has_news;
    has_news = false;
}

static void read_news(void) {
    g_autoptr(GError) error = NULL;
    g_autoptr(GArray) changes = NULL;
    if (score_file_read_roster(&file, &changes, &error) && changes) {
        take_roster(changes);
        note_progress(ROSTER_READ);
        score_file_read_plays(&file, take_play, NULL, &error);
        publish_news();
        if (!error)
            score_file_check(&file, &error);
    }
    if (error && (!reading_fails || error->code == SCORE_FILE_UNFIT))
        complain(error, worded("Scores cannot be read for now.", "今はスコアを読み込めません。"));
    reading_fails = error != NULL;
}

static bool write_entry(const entry *next) {
    g_autoptr(GError) error = NULL;
    if (!(next->play ? score_file_write_play(&file, next->play, &next->hits, take_play, &error)
                     : score_file_write_change(&file, &next->made, &error)))
        complain(error,
                 worded("Scores are not saved; Bachi will try again at the next save and on exit.",
                        "スコアを保存できていません。次の保存時と終了時にもう一度試します。"));
    if (!error && next->play) {
        archive_number(next->play, file.last_play);
        has_news = true;
    }
    publish_news();
    return !error;
}

/* With the lock held, which it gives up while it writes. */
static void write_entries(void) {
    for (bool going = !file_is_unfit; going && unwritten.head;) {
        entry *next = unwritten.head->data;
        g_mutex_unlock(&lock);
        going = write_entry(next);
        g_mutex_lock(&lock);
        if (going) {
            g_queue_pop_head(&unwritten);
            stored_hits_clear(&next->hits);
            g_free(next);
            written++;
        }
    }
    tried = issued;
    g_cond_broadcast(&stirred);
}

static gpointer keep(gpointer unused) {
    for (bool last_round = false; !last_round;) {
        if (!file_is_unfit)
            read_news();
        note_progress(ALL_READ);
        g_mutex_lock(&lock);
        if (tried == issued && !stopping)
            g_cond_wait_until(&stirred, &lock, g_get_monotonic_time() + LOOK_EVERY_US);
        last_round = stopping;
        if (tried < issued || stopping)
            write_entries();
        g_mutex_unlock(&lock);
    }
    score_file_close(&file);
    return unused;
}

void scores_start(void) {
    thread = g_thread_new("scores", keep, NULL);
    const gint64 deadline = g_get_monotonic_time() + ROSTER_WAIT_US;
    g_mutex_lock(&lock);
    while (loaded < ROSTER_READ && g_cond_wait_until(&stirred, &lock, deadline))
        continue;
    while (loaded < ALL_READ && clock_is_virtual())
        g_cond_wait(&stirred, &lock);
    g_mutex_unlock(&lock);
}

void scores_stop(void) {
    g_mutex_lock(&lock);
    stopping = true;
    g_cond_broadcast(&stirred);
    g_mutex_unlock(&lock);
    g_thread_join(g_steal_pointer(&thread));
}

static uint64_t submit(entry next) {
    g_mutex_lock(&lock);
    if (!next.play)
        roster_apply(&next.made);
    revision++;
    g_queue_push_tail(&unwritten, g_memdup2(&next, sizeof next));
    const uint64_t ticket = ++issued;
    if (!thread)
        tried = issued;
    g_cond_broadcast(&stirred);
    while (tried < ticket && clock_is_virtual())
        g_cond_wait(&stirred, &lock);
    g_mutex_unlock(&lock);
    return ticket;
}

uint64_t keeper_change(change made) {
    made.key = g_intern_string(made.key);
    made.value = g_intern_string(made.value);
    return submit((entry){.made = made});
}

uint64_t keeper_save(const bachi_play *play, stored_hits hits) {
    return submit((entry){.play = play, .hits = hits});
}

uint32_t keeper_status(uint64_t ticket) {
    G_GNUC_UNUSED g_autoptr(GMutexLocker) held = g_mutex_locker_new(&lock);
    return ticket <= written ? BACHI_SAVED : ticket <= tried ? BACHI_SAVE_FAILED : BACHI_SAVING;
}
