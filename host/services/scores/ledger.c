#include "services/scores/ledger.h"

#include "services/files.h"
#include "services/scores/scores.h"

#include <bachi/taiko/play.h>
#include <string.h>

/* What one key has come to. */
typedef struct page {
    bachi_record_key key; /* first, as the table takes a page for its key */
    bachi_record record;
    const bachi_play *best;
    GPtrArray *plays; /* oldest first */
} page;

static GMutex lock;
static GHashTable *pages;
static GPtrArray *plays; /* oldest first */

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
    if (!pages) {
        pages = g_hash_table_new(hash_key, keys_match);
        plays = g_ptr_array_new();
    }
    return held;
}

bool ledger_accepts(const bachi_play *play) {
    return play->key.difficulty < TAIKO_DIFFICULTY_COUNT &&
           play->key.scoring <= TAIKO_SCORING_COMBO &&
           play->result.scoring <= TAIKO_SCORING_COMBO &&
           play->result.crown <= TAIKO_CROWN_RAINBOW && play->result.rank <= TAIKO_RANK_RAINBOW &&
           play->random <= TAIKO_RANDOM_DETARAME && play->speed >= 0;
}

static void count(page *sums, const bachi_play *play) {
    if (!sums->best || play->result.score > sums->record.score) {
        sums->best = play;
        sums->record.score = play->result.score;
        sums->record.rank = play->result.rank;
    }
    sums->record.crown = MAX(sums->record.crown, play->result.crown);
    sums->record.plays++;
}

static void enter(bachi_record_key key, const bachi_play *play) {
    page *sums = g_hash_table_lookup(pages, &key);
    if (!sums) {
        sums = g_memdup2(&(page){.key = key, .plays = g_ptr_array_new()}, sizeof(page));
        g_hash_table_add(pages, sums);
    }
    g_ptr_array_add(sums->plays, (gpointer)play);
    if (!play->flags)
        count(sums, play);
}

const bachi_play *ledger_add(const bachi_play *play) {
    bachi_play *kept = g_memdup2(play, sizeof *play);
    G_GNUC_UNUSED g_autoptr(GMutexLocker) held = hold();
    g_ptr_array_add(plays, kept);
    enter(play->key, kept);
    /* A new file in an osu! set can move a chart to another course, and its records follow it. */
    if (files_has_extension(play->path, ".osu"))
        for (bachi_record_key key = {play->key.course, play->key.profile, 0, play->key.scoring};
             key.difficulty <= TAIKO_URA; key.difficulty++)
            if (key.difficulty != play->key.difficulty)
                enter(key, kept);
    return kept;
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
    return look_up(key).best;
}

uint32_t ledger_play_count(bachi_record_key key) {
    G_GNUC_UNUSED g_autoptr(GMutexLocker) held = hold();
    const page *sums = g_hash_table_lookup(pages, &key);
    return sums ? sums->plays->len : 0;
}

const bachi_play *ledger_play_at(bachi_record_key key, uint32_t index) {
    G_GNUC_UNUSED g_autoptr(GMutexLocker) held = hold();
    const page *sums = g_hash_table_lookup(pages, &key);
    return sums && index < sums->plays->len ? sums->plays->pdata[sums->plays->len - 1 - index]
                                            : NULL;
}

const bachi_play *ledger_find(int64_t id) {
    G_GNUC_UNUSED g_autoptr(GMutexLocker) held = hold();
    for (guint i = plays->len; id && i-- > 0;)
        if (((const bachi_play *)plays->pdata[i])->id == id)
            return plays->pdata[i];
    return NULL;
}

void ledger_number(const bachi_play *kept, int64_t id) {
    G_GNUC_UNUSED g_autoptr(GMutexLocker) held = hold();
    /* A screen may be reading the play. */
    __atomic_store_n(&((bachi_play *)kept)->id, id, __ATOMIC_RELAXED);
}

static bool is_among(const scores_clear *clears, size_t count, bachi_record_key key) {
    for (size_t i = 0; i < count; i++)
        if (clears[i].course == key.course && clears[i].difficulty == key.difficulty)
            return true;
    return false;
}

size_t scores_recent_clears(uint32_t profile, scores_clear *clears, size_t limit) {
    G_GNUC_UNUSED g_autoptr(GMutexLocker) held = hold();
    size_t found = 0;
    for (guint i = plays->len; i > 0 && found < limit; i--) {
        const bachi_play *play = plays->pdata[i - 1];
        if (play->key.profile == profile && !play->flags && play->result.crown &&
            !is_among(clears, found, play->key))
            clears[found++] = (scores_clear){play->key.course, play->key.difficulty, play->level};
    }
    return found;
}
