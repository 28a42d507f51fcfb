#include "services/scores/ledger.h"

#include "services/files.h"
#include "services/scores/archive.h"
#include "services/scores/scores.h"

#include <bachi/taiko/play.h>
#include <string.h>

/* What one key has come to. */
typedef struct page {
    bachi_record_key key; /* first, as the table takes a page for its key */
    bachi_record record;
    uint32_t *places; /* in the archive, oldest first */
    uint32_t place_count;
    uint32_t best;       /* a place, if the record has plays */
    uint32_t last_clear; /* one more than its place; 0 for none */
    uint32_t last_clear_level;
} page;

static GMutex lock;
static GHashTable *pages;

static guint hash_key(gconstpointer data) {
    const bachi_record_key *key = data;
    return (guint)(key->course ^ key->course >> 32) + 31 * key->profile + 2U * key->difficulty +
           key->scoring;
}

static gboolean keys_match(gconstpointer a, gconstpointer b) {
    return memcmp(a, b, sizeof(bachi_record_key)) == 0;
}

static GMutexLocker *hold(void) {
    GMutexLocker *held = g_mutex_locker_new(&lock);
    if (!pages)
        pages = g_hash_table_new(hash_key, keys_match);
    return held;
}

bool ledger_accepts(const bachi_play *play) {
    return play->key.difficulty < TAIKO_DIFFICULTY_COUNT &&
           play->key.scoring <= TAIKO_SCORING_COMBO &&
           play->result.scoring <= TAIKO_SCORING_COMBO &&
           play->result.crown <= TAIKO_CROWN_RAINBOW && play->result.rank <= TAIKO_RANK_RAINBOW &&
           play->random <= TAIKO_RANDOM_DETARAME && play->speed >= 0;
}

static void count(page *sums, const bachi_play *play, uint32_t place) {
    if (!sums->record.plays || play->result.score > sums->record.score) {
        sums->best = place;
        sums->record.score = play->result.score;
        sums->record.rank = play->result.rank;
    }
    sums->record.crown = MAX(sums->record.crown, play->result.crown);
    sums->record.plays++;
    if (play->result.crown && sums->key.difficulty == play->key.difficulty) {
        sums->last_clear = place + 1;
        sums->last_clear_level = play->level;
    }
}

static void enter(bachi_record_key key, const bachi_play *play, uint32_t place) {
    page *sums = g_hash_table_lookup(pages, &key);
    if (!sums) {
        sums = g_memdup2(&(page){.key = key}, sizeof(page));
        g_hash_table_add(pages, sums);
    }
    /* Most keys have so few plays that a GArray would take more room than they do. */
    if ((sums->place_count & (sums->place_count - 1)) == 0)
        sums->places = g_renew(uint32_t, sums->places, MAX(2 * sums->place_count, 1));
    sums->places[sums->place_count++] = place;
    if (!play->flags)
        count(sums, play, place);
}

/* With the lock held. Returns the play's place. */
static uint32_t add(const bachi_play *play) {
    const uint32_t place = archive_add(play);
    enter(play->key, play, place);
    /* A new file in an osu! set can move a chart to another course, and its records follow it. */
    if (files_has_extension(play->path, ".osu"))
        for (bachi_record_key key = {play->key.course, play->key.profile, 0, play->key.scoring};
             key.difficulty <= TAIKO_URA; key.difficulty++)
            if (key.difficulty != play->key.difficulty)
                enter(key, play, place);
    return place;
}

void ledger_add_stored(const bachi_play *play) {
    GMutexLocker *held = hold();
    add(play);
    g_mutex_locker_free(held);
    archive_put_away();
}

const bachi_play *ledger_add(const bachi_play *play) {
    G_GNUC_UNUSED g_autoptr(GMutexLocker) held = hold();
    return archive_at(add(play));
}

static page look_up(bachi_record_key key) {
    G_GNUC_UNUSED g_autoptr(GMutexLocker) held = hold();
    const page *sums = g_hash_table_lookup(pages, &key);
    return sums ? *sums : (page){0};
}

bachi_record scores_record(bachi_record_key key) {
    return look_up(key).record;
}

const bachi_play *ledger_best(bachi_record_key key) {
    const page sums = look_up(key);
    return sums.record.plays ? archive_at(sums.best) : NULL;
}

uint32_t ledger_play_count(bachi_record_key key) {
    return look_up(key).place_count;
}

const bachi_play *ledger_play_at(bachi_record_key key, uint32_t index) {
    G_GNUC_UNUSED g_autoptr(GMutexLocker) held = hold();
    const page *sums = g_hash_table_lookup(pages, &key);
    return sums && index < sums->place_count
               ? archive_at(sums->places[sums->place_count - 1 - index])
               : NULL;
}

static bool is_among(const scores_clear *clears, size_t count, bachi_record_key key) {
    for (size_t i = 0; i < count; i++)
        if (clears[i].course == key.course && clears[i].difficulty == key.difficulty)
            return true;
    return false;
}

/* Keeps the `room` pages that were cleared last, newest first. Empty places hold NULL. */
static void rank_clear(const page **newest, size_t room, const page *cleared) {
    for (size_t i = room; i-- > 0 && (!newest[i] || newest[i]->last_clear < cleared->last_clear);) {
        if (i + 1 < room)
            newest[i + 1] = newest[i];
        newest[i] = cleared;
    }
}

size_t scores_recent_clears(uint32_t profile, scores_clear *clears, size_t limit) {
    const size_t room = limit * (TAIKO_SCORING_COMBO + 1); /* a course has a page for each method */
    const page **newest = g_new0(const page *, room);
    G_GNUC_UNUSED g_autoptr(GMutexLocker) held = hold();
    GHashTableIter all;
    g_hash_table_iter_init(&all, pages);
    for (gpointer each; g_hash_table_iter_next(&all, &each, NULL);) {
        const page *sums = each;
        if (sums->key.profile == profile && sums->last_clear)
            rank_clear(newest, room, sums);
    }
    size_t found = 0;
    for (size_t i = 0; i < room && newest[i] && found < limit; i++)
        if (!is_among(clears, found, newest[i]->key))
            clears[found++] = (scores_clear){newest[i]->key.course, newest[i]->key.difficulty,
                                             newest[i]->last_clear_level};
    g_free(newest);
    return found;
}
