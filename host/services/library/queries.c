#include "services/library/queries.h"

#include "services/library/names.h"
#include "services/scores/scores.h"

#include <bachi/taiko/play.h>
#include <stdlib.h>
#include <string.h>

enum {
    RECOMMENDED_SONGS = 25,
    CLEARS_CONSIDERED = 10,
    NEAR_STARS = 1,
    UNFIT = (TAIKO_ONI + 1) * BACHI_LIBRARY_MAX_STARS,
};

static const catalogue_song *song_at(const catalogue *songs, guint index) {
    return &g_array_index(songs->songs, catalogue_song, index);
}

static int compare_lengths(const void *first, const void *second) {
    return (int)strlen(*(char *const *)second) - (int)strlen(*(char *const *)first);
}

static bool holds_all(const char *start, const char *end, char *const *words) {
    for (; *words && **words; words++)
        if (!memmem(start, end - start, *words, strlen(*words)))
            return false;
    return true;
}

GPtrArray *query_search(const catalogue *songs, const char *text) {
    g_autoptr(GString) folded = g_string_new(NULL);
    names_fold(folded, text);
    g_auto(GStrv) words = g_strsplit_set(folded->str, " \t\r\n", -1);
    /* One sweep looks for the longest word, which is likely the rarest. */
    qsort(words, g_strv_length(words), sizeof *words, compare_lengths);
    GPtrArray *found = g_ptr_array_new();
    if (!*words || !**words)
        return found;
    const char *all = songs->search_text;
    guint index = 0;
    for (const char *at = all; (at = strstr(at, *words));) {
        while (all + song_at(songs, index)->text_end <= at)
            index++;
        const char *start = all + (index ? song_at(songs, index - 1)->text_end : 0);
        at = all + song_at(songs, index)->text_end;
        if (holds_all(start, at, words + 1))
            g_ptr_array_add(found, (gpointer)song_at(songs, index)->node);
    }
    for (guint i = 0; i < songs->dans->len; i++) {
        const node *course = songs->dans->pdata[i];
        const char *names = record_text(course->record, FIELD_SEARCH);
        if (holds_all(names, names + strlen(names), words))
            g_ptr_array_add(found, (gpointer)course);
    }
    return found;
}

GPtrArray *query_stars(const catalogue *songs, uint32_t course, uint32_t stars) {
    GPtrArray *found = g_ptr_array_new();
    for (guint i = 0; course < BACHI_LIBRARY_COURSES && stars && i < songs->songs->len; i++)
        if (song_at(songs, i)->stars[course] == stars)
            g_ptr_array_add(found, (gpointer)song_at(songs, i)->node);
    return found;
}

/* Takes the keys. */
static GPtrArray *songs_with_keys(const catalogue *songs, GArray *keys) {
    GPtrArray *found = g_ptr_array_new();
    for (guint i = 0; i < keys->len; i++) {
        node *song = g_hash_table_lookup(songs->by_song_key, &g_array_index(keys, uint64_t, i));
        if (song)
            g_ptr_array_add(found, song);
    }
    g_array_unref(keys);
    return found;
}

static taiko_crown crown_of(const catalogue_song *song, int course, query_player player) {
    const uint64_t hash = record_details_of(song->node->record).courses[course].hash;
    return scores_record((bachi_record_key){hash, player.profile, course, player.scoring}).crown;
}

/* What the player has been clearing. With no stars, they have cleared nothing. */
typedef struct standard {
    int course; /* Ura counts as Oni */
    int stars;
} standard;

static standard standard_of(uint32_t profile) {
    scores_clear clears[CLEARS_CONSIDERED];
    const size_t count = scores_recent_clears(profile, clears, CLEARS_CONSIDERED);
    standard found = {0};
    int alike = 0;
    for (size_t i = 0; i < count; i++) {
        const int course = MIN((int)clears[i].difficulty, TAIKO_ONI);
        if (clears[i].difficulty > TAIKO_URA || (alike && course != found.course))
            continue;
        found.course = course;
        found.stars += CLAMP(clears[i].level, 1, BACHI_LIBRARY_MAX_STARS);
        alike++;
    }
    found.stars = alike ? (found.stars + alike / 2) / alike : 0;
    return found;
}

/* Lower suits the player better: for a beginner what is easiest, and otherwise what is near their
 * standard, with what they have yet to clear first. */
static int misfit(const catalogue_song *song, standard level, query_player player) {
    int least = UNFIT;
    for (int course = TAIKO_EASY; course <= TAIKO_URA; course++) {
        const int stars = song->stars[course], kin = MIN(course, TAIKO_ONI);
        const int gap = abs(stars - level.stars);
        if (stars && !level.stars)
            least = MIN(least, kin * BACHI_LIBRARY_MAX_STARS + stars - 1);
        else if (stars && kin == level.course && gap <= NEAR_STARS) {
            const int cost = gap + (crown_of(song, course, player) ? NEAR_STARS + 1 : 0);
            least = MIN(least, cost);
        }
    }
    return least;
}

static GPtrArray *recommend(const catalogue *songs, query_player player) {
    const standard level = standard_of(player.profile);
    const node *ranks[UNFIT][RECOMMENDED_SONGS] = {0};
    guint counts[UNFIT] = {0};
    for (guint i = 0; i < songs->songs->len && counts[0] < RECOMMENDED_SONGS; i++) {
        const int rank = misfit(song_at(songs, i), level, player);
        if (rank < UNFIT && counts[rank] < RECOMMENDED_SONGS)
            ranks[rank][counts[rank]++] = song_at(songs, i)->node;
    }
    GPtrArray *found = g_ptr_array_new();
    for (int rank = 0; rank < UNFIT; rank++)
        for (guint i = 0; i < counts[rank] && found->len < RECOMMENDED_SONGS; i++)
            g_ptr_array_add(found, (gpointer)ranks[rank][i]);
    return found;
}

GPtrArray *query_collection(const catalogue *songs, uint32_t collection, query_player player) {
    switch (collection) {
    case BACHI_COLLECTION_FAVOURITES:
        return songs_with_keys(songs, scores_favourites(player.profile));
    case BACHI_COLLECTION_RECENT:
        return songs_with_keys(songs, scores_recents(player.profile));
    case BACHI_COLLECTION_NEW:
        return g_ptr_array_ref(songs->new_songs);
    case BACHI_COLLECTION_RECOMMENDED:
        return recommend(songs, player);
    default:
        return g_ptr_array_new();
    }
}

static void add_to_tally(bachi_star_tally *tally, taiko_crown crown) {
    tally->total++;
    tally->cleared += crown >= TAIKO_CROWN_SILVER;
    tally->full_combo += crown >= TAIKO_CROWN_GOLD;
}

void query_statistics(const catalogue *songs, query_player player, bachi_library_statistics *out) {
    *out = (bachi_library_statistics){0};
    for (guint i = 0; i < songs->songs->len; i++) {
        const catalogue_song *song = song_at(songs, i);
        for (int course = 0; course < BACHI_LIBRARY_COURSES; course++) {
            if (!song->stars[course])
                continue;
            const taiko_crown crown = crown_of(song, course, player);
            add_to_tally(&out->tally[course][0], crown);
            add_to_tally(&out->tally[course][song->stars[course]], crown);
        }
    }
}
