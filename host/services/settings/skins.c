#include "services/settings/skins.h"

#include "core/paths.h"

#include <string.h>

static GList *list_folders(const char *parent) {
    g_autofree char *folder = g_build_filename(parent, "skins", NULL);
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    GList *found = NULL;
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        /* Bachi's "sources" holds what the default skin is made from. */
        bool is_hidden = name[0] == '.' || (parent == paths.share && strcmp(name, "sources") == 0);
        if (!is_hidden && g_file_test(path, G_FILE_TEST_IS_DIR))
            found = g_list_prepend(found, g_steal_pointer(&path));
    }
    return g_list_sort(found, (GCompareFunc)strcmp);
}

static GList *list_all(void) {
    return g_list_concat(list_folders(paths.data), list_folders(paths.share));
}

static const char *name_of(const GList *link) {
    return strrchr(link->data, '/') + 1;
}

void skins_list(GStrvBuilder *names) {
    GList *all = list_all();
    for (const GList *link = all; link; link = link->next)
        g_strv_builder_add(names, name_of(link));
    g_list_free_full(all, g_free);
}

char *skins_find(const char *name) {
    GList *all = list_all();
    const GList *best = NULL;
    for (const GList *link = all; link && !(best && strcmp(name_of(best), name) == 0);
         link = link->next)
        if (g_ascii_strcasecmp(name_of(link), name) == 0)
            best = link;
    char *folder = best ? g_strdup(best->data) : NULL;
    g_list_free_full(all, g_free);
    return folder;
}
