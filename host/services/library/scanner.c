#include "services/library/scanner.h"

#include "core/clock.h"
#include "core/messages.h"
#include "core/watcher.h"
#include "faults/guard.h"

#include <malloc.h>
#include <sys/resource.h>

enum {
    NICENESS = 5,
    TICK_US = 100000,
    /* The system's watches are few, and every program shares them. They go to the folders nearest
     * the top and to those that have just changed; rechecks find what happens in the rest, and on
     * file systems that tell of nothing. */
    WATCHED_FOLDERS = 1000,
    RECHECK_US = 5 * G_USEC_PER_SEC,
    RECHECK_US_PER_FOLDER = 1000,
    /* A stream of changes, such as a long copy, keeps the scanner busy for a part of the time. */
    REST_US_PER_FOLDER = 50,
    TRIMMED_RECORDS = 1000, /* a scan of fewer leaves too little freed memory to hand back */
    FIRST_PUBLICATION_US = 30000,
    PUBLICATION_SHARE = 20, /* a growing catalogue is rebuilt in one part in this of the time */
};

typedef struct assignment {
    GStrv folders;
    char *to_make;
    bool indexed;
} assignment;

/* What the two threads share. */
static GMutex lock;
static GCond wake;
static assignment *next_assignment;
static scanner_news news;
static bool is_wanted, is_stopping;
static GThread *thread;

/* The scanning thread's own. */
static struct {
    shelf *shelf;
    watcher *watcher;
    bool indexed, has_failed_to_save;
    bool has_heard; /* of a change since the last scan began */
    uint64_t published_changes;
    int64_t since;                 /* when these folders were taken on, in seconds since 1970 */
    int64_t publish_us;            /* on the monotonic clock */
    int64_t rested_us, recheck_us; /* on the host's clock */
    uint32_t folders_met, busy_watches; /* in this scan */
} own;

static void assignment_free(assignment *self) {
    g_strfreev(self->folders);
    g_free(self->to_make);
    g_free(self);
}

static void publish(void) {
    const int64_t began_us = g_get_monotonic_time();
    catalogue *fresh = catalogue_new(own.shelf);
    own.published_changes = own.shelf->changes;
    const int64_t now_us = g_get_monotonic_time();
    own.publish_us = now_us + MAX((now_us - began_us) * PUBLICATION_SHARE,
                                  fresh->songs->len ? TICK_US : FIRST_PUBLICATION_US);
    g_mutex_lock(&lock);
    catalogue *untaken = news.fresh;
    news.fresh = fresh;
    g_mutex_unlock(&lock);
    g_clear_pointer(&untaken, catalogue_unref);
}

static bool proceed(void *unused) {
    (void)unused;
    g_mutex_lock(&lock);
    while (!is_wanted && !is_stopping)
        g_cond_wait(&wake, &lock);
    const bool goes_on = !is_stopping && !next_assignment;
    g_mutex_unlock(&lock);
    return goes_on;
}

static void watch(void *unused, const char *path, const struct stat *status) {
    (void)unused;
    if (own.folders_met++ < WATCHED_FOLDERS ||
        (status->st_ctime > own.since && own.busy_watches++ < WATCHED_FOLDERS))
        watcher_add(own.watcher, path, 0);
}

static void show_progress(void *unused, const scan_tally *tally) {
    (void)unused;
    g_mutex_lock(&lock);
    news.tally = *tally;
    news.scanning |= tally->to_read > tally->read;
    g_mutex_unlock(&lock);
    if (own.shelf->changes != own.published_changes && !clock_is_virtual() &&
        g_get_monotonic_time() >= own.publish_us)
        publish();
}

static void save(void) {
    g_autoptr(GError) error = NULL;
    const bool failed = own.indexed && !shelf_save(own.shelf, &error);
    if (failed && !own.has_failed_to_save)
        messages_flash(MESSAGE_ERROR, "%s", error->message);
    own.has_failed_to_save = failed;
}

static void rescan(void) {
    own.has_heard = false;
    own.folders_met = own.busy_watches = 0;
    const uint64_t changes_before = own.shelf->changes;
    const scan_tally tally = shelf_scan(own.shelf, &(scan_hooks){proceed, watch, show_progress, 0});
    if (own.shelf->changes != own.published_changes)
        publish();
    g_mutex_lock(&lock);
    news.tally = (scan_tally){0};
    news.scanning = next_assignment != NULL;
    g_mutex_unlock(&lock);
    if (own.shelf->changes != changes_before)
        save();
    if (own.shelf->records->len >= TRIMMED_RECORDS)
        malloc_trim(0);
    own.rested_us = clock_now() + (int64_t)tally.folders * REST_US_PER_FOLDER;
    own.recheck_us = clock_now() + RECHECK_US + (int64_t)tally.folders * RECHECK_US_PER_FOLDER;
}

static void put_down(void) {
    g_clear_pointer(&own.shelf, shelf_free);
    g_clear_pointer(&own.watcher, watcher_free);
}

static void take_on(assignment *given) {
    put_down();
    if (given->to_make)
        g_mkdir_with_parents(given->to_make, 0700);
    own.shelf = shelf_new(given->folders, given->indexed);
    own.indexed = given->indexed;
    assignment_free(given);
    publish();
    /* The player was waiting for that much. On Linux, this holds for one thread and its readers. */
    if (!clock_is_virtual())
        setpriority(PRIO_PROCESS, 0, MAX(getpriority(PRIO_PROCESS, 0), NICENESS));
    own.watcher = watcher_new(NULL);
    own.since = g_get_real_time() / G_USEC_PER_SEC;
    rescan();
}

static void step(void) {
    g_mutex_lock(&lock);
    assignment *given = g_steal_pointer(&next_assignment);
    g_mutex_unlock(&lock);
    if (given) {
        take_on(given);
        return;
    }
    own.has_heard |= watcher_poll(own.watcher, NULL, NULL);
    if (clock_now() >= own.recheck_us ||
        (own.has_heard && (clock_is_virtual() || clock_now() >= own.rested_us)))
        rescan();
}

static gpointer run(gpointer unused) {
    g_mutex_lock(&lock);
    while (!is_stopping) {
        if (is_wanted) {
            g_mutex_unlock(&lock);
            step();
            g_mutex_lock(&lock);
        }
        if (!is_stopping && !is_wanted)
            g_cond_wait(&wake, &lock);
        else if (!is_stopping && !next_assignment)
            g_cond_wait_until(&wake, &lock, g_get_monotonic_time() + TICK_US);
    }
    g_mutex_unlock(&lock);
    return unused;
}

void scanner_follow(const char *const *folders, const char *to_make, bool indexed) {
    assignment given = {g_strdupv((char **)folders), g_strdup(to_make), indexed};
    g_mutex_lock(&lock);
    g_clear_pointer(&next_assignment, assignment_free);
    next_assignment = g_memdup2(&given, sizeof given);
    news.scanning = true;
    g_cond_broadcast(&wake);
    g_mutex_unlock(&lock);
    if (!thread && !clock_is_virtual())
        thread = g_thread_new("library", run, NULL);
}

scanner_news scanner_poll(bool wanted) {
    g_mutex_lock(&lock);
    if (is_wanted != wanted)
        g_cond_broadcast(&wake);
    is_wanted = wanted;
    g_mutex_unlock(&lock);
    if (wanted && clock_is_virtual()) {
        guard_excuse(true);
        step();
        guard_excuse(false);
    }
    g_mutex_lock(&lock);
    const scanner_news taken = news;
    news.fresh = NULL;
    g_mutex_unlock(&lock);
    return taken;
}

void scanner_stop(void) {
    g_mutex_lock(&lock);
    is_stopping = true;
    g_cond_broadcast(&wake);
    g_mutex_unlock(&lock);
    g_clear_pointer(&thread, g_thread_join);
    g_clear_pointer(&next_assignment, assignment_free);
    g_clear_pointer(&news.fresh, catalogue_unref);
    put_down();
}
