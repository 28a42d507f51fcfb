#include "services/library/scan.h"

#include "core/messages.h"
#include "core/paths.h"
#include "services/library/index.h"
#include "services/library/media.h"
#include "services/library/reader.h"
#include "services/library/sets.h"
#include "services/library/walk.h"

#include <string.h>

enum { MAX_READERS = 8, COLLECT_US = 20000 };

/* A file on its way through a reader. One with no path tells a reader to end. */
typedef struct task {
    char *path;
    GPtrArray *listing;
    record *result;
    uint64_t stamp;
    int64_t added;
    record_kind kind;
} task;

typedef struct scan {
    shelf *shelf;
    scan_hooks hooks;
    scan_tally tally;
    bool *met; /* whether the walk has met each record that the scan began with */
    guint known;
    GAsyncQueue *waiting, *finished, *ended_readers;
    guint readers, max_readers;
} scan;

/* Past the last record if there is none with that id. */
static guint place_of(const shelf *self, uint64_t id) {
    gpointer place;
    return g_hash_table_lookup_extended(self->places, &id, NULL, &place) ? GPOINTER_TO_UINT(place)
                                                                         : self->records->len;
}

static record *record_at(const shelf *self, guint place) {
    return place < self->records->len ? self->records->pdata[place] : NULL;
}

static void note_place(shelf *self, guint place) {
    record *placed = self->records->pdata[place];
    g_hash_table_replace(self->places, &placed->facts.id, GUINT_TO_POINTER(place));
}

/* Takes the reference. */
static void put(shelf *self, record *fresh, guint place) {
    record *old = record_at(self, place);
    if (old)
        self->records->pdata[place] = fresh;
    else
        g_ptr_array_add(self->records, fresh);
    note_place(self, place);
    g_clear_pointer(&old, record_unref);
}

static void note_change(shelf *self, uint64_t id) {
    g_array_append_val(self->unsaved, id);
    self->changes++;
}

shelf *shelf_new(char *const *folders, bool indexed) {
    g_autoptr(GPtrArray) stored = indexed ? index_load() : g_ptr_array_new();
    shelf self = {.roots = walk_roots(folders),
                  .records = g_ptr_array_new_full(stored->len, record_unref),
                  .places = g_hash_table_new(g_int64_hash, g_int64_equal),
                  .unsaved = g_array_new(FALSE, FALSE, sizeof(uint64_t)),
                  .is_first = stored->len == 0};
    for (guint i = 0; i < stored->len; i++)
        for (char **root = self.roots; *root; root++)
            if (paths_is_within(record_text(stored->pdata[i], FIELD_PATH), *root))
                put(&self, record_ref(stored->pdata[i]), self.records->len);
    return g_memdup2(&self, sizeof self);
}

void shelf_free(shelf *self) {
    g_strfreev(self->roots);
    g_hash_table_unref(self->places);
    g_ptr_array_unref(self->records);
    g_array_unref(self->unsaved);
    g_free(self);
}

bool shelf_save(shelf *self, GError **error) {
    if (!self->unsaved->len)
        return true;
    g_autoptr(GPtrArray) changed = g_ptr_array_new();
    g_autoptr(GArray) gone = g_array_new(FALSE, FALSE, sizeof(uint64_t));
    for (guint i = 0; i < self->unsaved->len; i++) {
        const uint64_t id = g_array_index(self->unsaved, uint64_t, i);
        record *present = record_at(self, place_of(self, id));
        if (present)
            g_ptr_array_add(changed, present);
        else
            g_array_append_val(gone, id);
    }
    if (!index_save(self->records, changed, gone, error))
        return false;
    g_free(g_array_steal(self->unsaved, NULL));
    return true;
}

shelf_counts shelf_count(const shelf *self) {
    shelf_counts counts = {0};
    g_autoptr(GPtrArray) listed = sets_arrange(self->records);
    for (guint i = 0; i < listed->len; i++) {
        const record *file = listed->pdata[i];
        counts.charts += record_is_chart(file);
        if (*record_text(file, FIELD_REASON)) {
            messages_log("%s: %s", record_text(file, FIELD_PATH), record_text(file, FIELD_REASON));
            counts.failed++;
        }
    }
    return counts;
}

static bool proceed(const scan *self) {
    return !self->hooks.proceed || self->hooks.proceed(self->hooks.data);
}

static gpointer run_reader(gpointer data) {
    scan *self = data;
    taiko_heap heap = {0};
    for (task *next; (next = g_async_queue_pop(self->waiting))->path;) {
        if (proceed(self)) {
            record_facts facts = {.kind = next->kind, .stamp = next->stamp, .added = next->added};
            record *read = reader_read(next->path, facts, &heap);
            next->result = record_has_media(read)
                               ? media_resolve(read, self->shelf->roots, next->listing, true)
                               : record_ref(read);
            record_unref(read);
        }
        g_async_queue_push(self->finished, next);
    }
    taiko_heap_free(&heap);
    g_async_queue_push(self->ended_readers, g_thread_self());
    return NULL;
}

/* Takes the reference. */
static void shelve(scan *self, record *fresh) {
    const guint place = place_of(self->shelf, fresh->facts.id);
    const record *old = record_at(self->shelf, place);
    if (old && old->checksum == fresh->checksum) {
        record_unref(fresh);
        return;
    }
    note_change(self->shelf, fresh->facts.id);
    put(self->shelf, fresh, place);
}

static void collect(scan *self) {
    for (task *done; (done = g_async_queue_try_pop(self->finished));) {
        if (done->result) {
            self->tally.read += done->kind == RECORD_SONG;
            self->tally.parsed +=
                done->kind == RECORD_SONG && !*record_text(done->result, FIELD_REASON);
            shelve(self, done->result);
        }
        g_ptr_array_unref(done->listing);
        g_free(done->path);
        g_free(done);
    }
    if (self->hooks.progress)
        self->hooks.progress(self->hooks.data, &self->tally);
}

/* The record that the path had before this scan, or NULL. */
static record *meet(scan *self, const char *path) {
    const guint place = place_of(self->shelf, record_id(path, strlen(path)));
    if (place < self->known)
        self->met[place] = true;
    return record_at(self->shelf, place);
}

/* The change time tells of edits that keep the modification time. A new release may read charts
 * differently, so its version counts too. */
static uint64_t stamp_of(const struct stat *status) {
    const int64_t parts[] = {status->st_size,         status->st_mtim.tv_sec,
                             status->st_mtim.tv_nsec, status->st_ctim.tv_sec,
                             status->st_ctim.tv_nsec, g_str_hash(BACHI_VERSION)};
    return record_hash(parts, sizeof parts) | 1;
}

/* An unpacked file keeps its author's modification time; its change time is when it came here. */
static int64_t time_added(const scan *self, const record *old, const struct stat *status) {
    if (old && old->facts.added)
        return old->facts.added;
    return self->shelf->is_first ? MIN(status->st_mtime, status->st_ctime) : status->st_ctime;
}

static void on_file(void *data, const char *path, record_kind kind, const struct stat *status,
                    GPtrArray *listing) {
    scan *self = data;
    record *old = meet(self, path);
    const uint64_t stamp = stamp_of(status);
    if (old && old->facts.stamp == stamp) {
        if (record_has_media(old))
            shelve(self, media_resolve(old, self->shelf->roots, listing, false));
        return;
    }
    task next = {.path = g_strdup(path),
                 .listing = g_ptr_array_ref(listing),
                 .stamp = stamp,
                 .added = time_added(self, old, status),
                 .kind = kind};
    g_async_queue_push(self->waiting, g_memdup2(&next, sizeof next));
    self->tally.to_read += kind == RECORD_SONG;
    if (self->readers < self->max_readers) {
        g_thread_new("library reader", run_reader, self);
        self->readers++;
    }
}

static void on_unreadable(void *data, const char *path, const char *reason) {
    meet(data, path);
    shelve(data, reader_refuse(path, reason));
}

static bool on_folder(void *data, const char *path, const struct stat *status) {
    scan *self = data;
    self->tally.folders++;
    if (self->hooks.folder)
        self->hooks.folder(self->hooks.data, path, status);
    collect(self);
    return proceed(self);
}

static void finish_reading(scan *self) {
    static task end;
    for (guint i = 0; i < self->readers; i++)
        g_async_queue_push(self->waiting, &end);
    while (self->readers) {
        GThread *ended = g_async_queue_timeout_pop(self->ended_readers, COLLECT_US);
        if (ended) {
            g_thread_join(ended);
            self->readers--;
        }
        collect(self);
    }
}

static void forget(shelf *self, guint place) {
    const uint64_t id = record_at(self, place)->facts.id;
    note_change(self, id);
    g_hash_table_remove(self->places, &id);
    g_ptr_array_remove_index_fast(self->records, place);
    if (place < self->records->len)
        note_place(self, place);
}

scan_tally shelf_scan(shelf *self, const scan_hooks *hooks) {
    g_autofree bool *met = g_new0(bool, self->records->len);
    g_autoptr(GAsyncQueue) waiting = g_async_queue_new(), finished = g_async_queue_new(),
                           ended_readers = g_async_queue_new();
    scan pass = {.shelf = self,
                 .hooks = *hooks,
                 .met = met,
                 .known = self->records->len,
                 .waiting = waiting,
                 .finished = finished,
                 .ended_readers = ended_readers,
                 .max_readers = MIN(g_get_num_processors(), MAX_READERS)};
    if (walk_folders(self->roots, &(walk_visitor){on_folder, on_file, on_unreadable, &pass}))
        for (guint place = pass.known; place-- > 0;) /* backwards, as the last fills each gap */
            if (!met[place])
                forget(self, place);
    finish_reading(&pass);
    self->is_first = false;
    return pass.tally;
}
