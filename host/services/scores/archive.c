#include "services/scores/archive.h"

#include "core/paths.h"

#include <fcntl.h>
#include <glib.h>
#include <unistd.h>

enum { BATCH_PLAYS = 512 };

static GMutex lock;
static GHashTable *lent; /* the copies that have been given out, by place */
static GArray *batch;    /* the plays after those in the file */
static uint32_t filed;
static int file = -1;
static bool file_has_failed;

static GMutexLocker *hold(void) {
    GMutexLocker *held = g_mutex_locker_new(&lock);
    if (!lent) {
        lent = g_hash_table_new(NULL, NULL);
        batch = g_array_new(FALSE, FALSE, sizeof(bachi_play));
    }
    return held;
}

static off_t offset_of(uint32_t place) {
    return (off_t)place * (off_t)sizeof(bachi_play);
}

uint32_t archive_add(const bachi_play *play) {
    G_GNUC_UNUSED g_autoptr(GMutexLocker) held = hold();
    g_array_append_vals(batch, play, 1);
    return filed + batch->len - 1;
}

void archive_put_away(void) {
    g_autoptr(GMutexLocker) held = hold();
    if (batch->len < BATCH_PLAYS || file_has_failed)
        return;
    const size_t size = BATCH_PLAYS * sizeof(bachi_play);
    g_autofree void *plays = g_memdup2(batch->data, size);
    g_clear_pointer(&held, g_mutex_locker_free); /* so that no frame waits for the disk */
    if (file < 0)
        file = open(paths.data, O_TMPFILE | O_RDWR | O_CLOEXEC, 0600);
    file_has_failed = file < 0 || pwrite(file, plays, size, offset_of(filed)) != (ssize_t)size;
    if (file_has_failed)
        return;
    held = hold();
    g_array_remove_range(batch, 0, BATCH_PLAYS);
    filed += BATCH_PLAYS;
}

/* These two need the lock. */
static bool fetch(uint32_t place, bachi_play *play) {
    if (place < filed)
        return pread(file, play, sizeof *play, offset_of(place)) == sizeof *play;
    *play = g_array_index(batch, bachi_play, place - filed);
    return true;
}

static const bachi_play *lend(uint32_t place) {
    bachi_play *copy = g_hash_table_lookup(lent, GUINT_TO_POINTER(place)), play;
    if (!copy && fetch(place, &play)) {
        copy = g_memdup2(&play, sizeof play);
        g_hash_table_insert(lent, GUINT_TO_POINTER(place), copy);
    }
    return copy;
}

const bachi_play *archive_at(uint32_t place) {
    G_GNUC_UNUSED g_autoptr(GMutexLocker) held = hold();
    return lend(place);
}

static gboolean has_id(gpointer place, gpointer play, gpointer id) {
    (void)place;
    return ((const bachi_play *)play)->id == *(const int64_t *)id;
}

const bachi_play *archive_find(int64_t id) {
    if (!id)
        return NULL;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) held = hold();
    const bachi_play *found = g_hash_table_find(lent, has_id, &id);
    /* The rest came from the score file, so their ids rise. Those saved in this run have none here.
     */
    uint32_t low = 0, high = filed + batch->len;
    while (!found && low < high) {
        const uint32_t middle = low + (high - low) / 2;
        uint32_t place = middle;
        bachi_play play = {0};
        while (place < high && fetch(place, &play) && !play.id)
            place++;
        if (play.id == id)
            found = lend(place);
        if (play.id && play.id < id)
            low = place + 1;
        else
            high = middle;
    }
    return found;
}

void archive_number(const bachi_play *kept, int64_t id) {
    G_GNUC_UNUSED g_autoptr(GMutexLocker) held = hold();
    /* A screen may be reading the play. */
    __atomic_store_n(&((bachi_play *)kept)->id, id, __ATOMIC_RELAXED);
}
