#include "core/typed.h"

#include <glib.h>
#include <string.h>

char *typed_bare(const char *typed) {
    g_autofree char *valid = g_utf8_make_valid(typed, -1);
    char *bare = g_utf8_normalize(valid, -1, G_NORMALIZE_NFKC);
    bare[strcspn(bare, ";#")] = '\0';
    return g_strstrip(bare);
}
