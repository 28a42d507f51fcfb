#include "services/chart_files/listing.h"

#include "services/chart_files/mangling.h"

#include <dirent.h>
#include <string.h>

typedef struct entry {
    char *folded;
    bool is_link;
    char name[];
} entry;

static void entry_free(gpointer self) {
    g_free(((entry *)self)->folded);
    g_free(self);
}

static char *fold(const char *name) {
    g_autofree char *plain = mangling_unescape(name);
    if (g_str_is_ascii(plain) || !g_utf8_validate(plain, -1, NULL))
        return g_ascii_strdown(plain, -1);
    g_autofree char *composed = g_utf8_normalize(plain, -1, G_NORMALIZE_NFC);
    return g_utf8_casefold(composed, -1);
}

GPtrArray *listing_new(void) {
    return g_ptr_array_new_with_free_func(entry_free);
}

void listing_add(GPtrArray *listing, const char *name, bool is_link) {
    entry *added = g_malloc(sizeof *added + strlen(name) + 1);
    added->folded = fold(name);
    added->is_link = is_link;
    stpcpy(added->name, name);
    g_ptr_array_add(listing, added);
}

static int compare_entries(const void *first, const void *second) {
    const entry *a = *(entry *const *)first, *b = *(entry *const *)second;
    const int order = strcmp(a->folded, b->folded);
    return order ? order : strcmp(a->name, b->name);
}

void listing_seal(GPtrArray *listing) {
    g_ptr_array_sort(listing, compare_entries);
}

GPtrArray *listing_read(const char *folder) {
    GPtrArray *listing = listing_new();
    DIR *stream = opendir(folder);
    for (const struct dirent *found; stream && (found = readdir(stream));)
        listing_add(listing, found->d_name, found->d_type != DT_REG);
    if (stream)
        closedir(stream);
    listing_seal(listing);
    return listing;
}

static const entry *find_folded(const GPtrArray *listing, const char *name) {
    entry *const *entries = (entry *const *)listing->pdata;
    g_autofree char *folded = fold(name);
    guint first = 0;
    for (guint end = listing->len; first < end;) {
        const guint middle = first + (end - first) / 2;
        if (strcmp(entries[middle]->folded, folded) < 0)
            first = middle + 1;
        else
            end = middle;
    }
    const entry *best = NULL;
    for (guint i = first; i < listing->len && g_str_equal(entries[i]->folded, folded); i++)
        if (!best || g_str_equal(entries[i]->name, name))
            best = entries[i];
    return best;
}

static const entry *find_mangled(const GPtrArray *listing, const char *name) {
    if (!listing->len || g_str_is_ascii(name))
        return NULL;
    g_auto(GStrv) spellings = mangling_spellings(name);
    for (guint i = 0; i < listing->len; i++)
        if (mangling_matches(spellings, ((const entry *)listing->pdata[i])->name))
            return listing->pdata[i];
    return NULL;
}

listed_name listing_find(const GPtrArray *listing, const char *name) {
    const entry *found = find_folded(listing, name);
    found = found ? found : find_mangled(listing, name);
    return found ? (listed_name){found->name, found->is_link} : (listed_name){0};
}
