/* File names, one a line, as a folder or a zip holds them. */
#include "fuzz.h"

#include "services/chart_files/listing.h"
#include "services/packs/entry_names.h"

bool fuzz_read(taiko_arena arena, const uint8_t *bytes, size_t size) {
    (void)arena;
    g_autofree char *text = g_strndup((const char *)bytes, size);
    g_auto(GStrv) lines = g_strsplit(text ? text : "", "\n", 16);
    g_autoptr(GPtrArray) listing = listing_new(), decoded = g_ptr_array_new_with_free_func(g_free);
    for (char **line = lines; *line; line++) {
        listing_add(listing, *line, false);
        g_ptr_array_add(decoded, g_strdup(*line));
    }
    listing_seal(listing);
    entry_names_decode(decoded);
    for (guint i = 0; i < decoded->len; i++) {
        fuzz_assert_text(decoded->pdata[i]);
        g_assert_cmpstr(listing_find(listing, lines[i]).name, ==, lines[i]);
        const char *found = listing_find(listing, decoded->pdata[i]).name;
        g_assert_true(!found || g_strv_contains((const char **)lines, found));
    }
    return true;
}
