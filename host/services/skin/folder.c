#include "services/skin/folder.h"

#include "core/messages.h"
#include "services/layers.h"
#include "services/lua/modules.h"

#include <string.h>

enum { MAX_DEPTH = 4, MAX_FILES = 2000 };

struct skin_folder {
    const char *plugin_skin;
    char *name;
    bool for_script, stale;
    unsigned users;
    GHashTable *assets[ASSET_KINDS]; /* by name */
    layout *elements;
};

static GList *folders;

/* What the layers hold for each kind: from a name to its path. */
typedef struct listing {
    GHashTable *paths[ASSET_KINDS];
} listing;

static void note_file(const char *path, const char *name, void *data) {
    asset_kind kind = asset_kind_of(name);
    if (kind == ASSET_KINDS)
        return;
    GHashTable *paths = ((listing *)data)->paths[kind];
    g_hash_table_insert(paths, g_strndup(name, strrchr(name, '.') - name), g_strdup(path));
}

static listing list_layers(const char *name, const char *const *roots, int count) {
    listing found;
    for (int kind = 0; kind < ASSET_KINDS; kind++)
        found.paths[kind] = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    while (count-- > 0)
        layers_walk(roots[count], name, MAX_DEPTH, note_file, &found);
    return found;
}

static void follow_asset(skin_folder *folder, asset_kind kind, const char *name, const char *path,
                         const char *spare_path) {
    asset *item = g_hash_table_lookup(folder->assets[kind], name);
    if (!item) {
        item = asset_new(kind);
        g_hash_table_insert(folder->assets[kind], g_strdup(name), item);
    }
    asset_follow(item, path, spare_path);
}

static void follow_disk(skin_folder *folder) {
    layer_list layers = layers_for(folder->plugin_skin);
    listing top = list_layers(folder->name, layers.roots, 1);
    listing below = list_layers(folder->name, layers.roots + 1, layers.count - 1);
    for (asset_kind kind = 0; kind < ASSET_KINDS; kind++) {
        if (g_hash_table_size(top.paths[kind]) > MAX_FILES) {
            messages_flash(MESSAGE_ERROR, "%s/%s: a skin folder may hold at most %d %ss",
                           layers.roots[0], folder->name, MAX_FILES, asset_kind_name(kind));
            g_hash_table_remove_all(top.paths[kind]);
        }
        GHashTableIter each;
        gpointer name, path;
        for (g_hash_table_iter_init(&each, top.paths[kind]);
             g_hash_table_iter_next(&each, &name, &path);)
            follow_asset(folder, kind, name, path, g_hash_table_lookup(below.paths[kind], name));
        for (g_hash_table_iter_init(&each, below.paths[kind]);
             g_hash_table_iter_next(&each, &name, &path);)
            if (!g_hash_table_contains(top.paths[kind], name))
                follow_asset(folder, kind, name, path, NULL);
        gpointer item;
        for (g_hash_table_iter_init(&each, folder->assets[kind]);
             g_hash_table_iter_next(&each, &name, &item);) {
            ((asset *)item)->is_retired = !layers_hold(&layers, ((asset *)item)->path);
            if (!g_hash_table_contains(top.paths[kind], name) &&
                !g_hash_table_contains(below.paths[kind], name))
                asset_orphan(item);
        }
        g_hash_table_unref(top.paths[kind]);
        g_hash_table_unref(below.paths[kind]);
    }
    if (!folder->for_script)
        layout_follow(folder->elements, &layers, folder->name);
}

void skin_folders_mark_stale(const char *path) {
    for (GList *link = folders; link; link = link->next) {
        skin_folder *folder = link->data;
        g_autofree char *part = g_strconcat("/", folder->name, "/", NULL);
        folder->stale |= !path || strstr(path, part) || strstr(path, "/" MODULES_FOLDER "/");
    }
}

void skin_folders_follow_disk(void) {
    for (GList *link = folders; link; link = link->next) {
        skin_folder *folder = link->data;
        if (folder->stale)
            follow_disk(folder);
        folder->stale = false;
    }
}

void skin_folders_compile_shaders(void) {
    for (GList *link = folders; link; link = link->next) {
        GHashTableIter each;
        gpointer item;
        for (g_hash_table_iter_init(&each, ((skin_folder *)link->data)->assets[ASSET_SHADER]);
             g_hash_table_iter_next(&each, NULL, &item);)
            asset_load_afresh(item);
    }
}

static void folder_free(skin_folder *folder) {
    folders = g_list_remove(folders, folder);
    for (int kind = 0; kind < ASSET_KINDS; kind++)
        g_hash_table_unref(folder->assets[kind]);
    layout_free(folder->elements);
    g_free(folder->name);
    g_free(folder);
}

static void drop_idle_siblings(const char *name) {
    g_autofree char *parent = g_path_get_dirname(name);
    for (GList *link = folders, *next; link; link = next) {
        next = link->next;
        skin_folder *other = link->data;
        g_autofree char *other_parent = g_path_get_dirname(other->name);
        if (other->for_script && !other->users && strcmp(parent, other_parent) == 0)
            folder_free(other);
    }
}

static gboolean has_handle(gpointer name, gpointer item, gpointer visit_serial) {
    (void)name;
    return ((asset *)item)->handle_visit == *(uint32_t *)visit_serial;
}

bool skin_folders_drop_others(const skin_view *view, uint32_t visit_serial) {
    bool any = false;
    for (GList *link = folders, *next; link; link = next) {
        next = link->next;
        skin_folder *other = link->data;
        if (other->users || other == view->folders[0] || other == view->folders[1] ||
            g_hash_table_find(other->assets[ASSET_PICTURE], has_handle, &visit_serial))
            continue;
        folder_free(other);
        any = true;
    }
    return any;
}

static skin_folder *folder_open(const char *plugin_skin, const char *name, bool for_script) {
    for (GList *link = folders; link; link = link->next) {
        skin_folder *folder = link->data;
        if (folder->plugin_skin == plugin_skin && folder->for_script == for_script &&
            strcmp(folder->name, name) == 0)
            return folder;
    }
    if (for_script)
        drop_idle_siblings(name);
    skin_folder *folder = g_new0(skin_folder, 1);
    folder->plugin_skin = plugin_skin;
    folder->name = g_strdup(name);
    folder->for_script = for_script;
    for (int kind = 0; kind < ASSET_KINDS; kind++)
        folder->assets[kind] =
            g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)asset_free);
    folder->elements = layout_new();
    folders = g_list_prepend(folders, folder);
    follow_disk(folder);
    return folder;
}

skin_view skin_view_for_screen(const char *plugin_skin, const char *name) {
    plugin_skin = g_intern_string(plugin_skin);
    return (skin_view){plugin_skin,
                       2,
                       {folder_open(plugin_skin, name, false), folder_open(NULL, "common", false)}};
}

skin_view skin_view_for_script(const skin_view *screen, const char *script) {
    skin_folder *own = folder_open(screen->plugin_skin, script, true);
    own->users++;
    return (skin_view){screen->plugin_skin, 3, {own, screen->folders[0], screen->folders[1]}};
}

void skin_view_release_script(skin_view *view) {
    view->folders[0]->users--;
    *view = (skin_view){0};
}

asset *skin_view_find(const skin_view *view, asset_kind kind, const char *name) {
    asset *item = NULL;
    for (int i = 0; i < view->count && !item; i++) {
        item = g_hash_table_lookup(view->folders[i]->assets[kind], name);
        item = item && item->is_retired ? NULL : item;
    }
    return item;
}

static void report_missing(const skin_view *view, const char *what, const char *name) {
    messages_flash(MESSAGE_ERROR, "the skin has no %s \"%s\" in %s/ or common/", what, name,
                   view->folders[0]->name);
}

asset *skin_view_asset(const skin_view *view, asset_kind kind, const char *name) {
    asset *item = skin_view_find(view, kind, name);
    if (!item)
        report_missing(view, asset_kind_name(kind), name);
    return item;
}

layout_entry *skin_view_find_element(const skin_view *view, const char *name) {
    layout_entry *entry = NULL;
    for (int i = 0; i < view->count && !entry; i++)
        entry = layout_find(view->folders[i]->elements, name);
    return entry;
}

layout_entry *skin_view_element(const skin_view *view, const char *name) {
    layout_entry *entry = skin_view_find_element(view, name);
    if (!entry)
        report_missing(view, "layout element", name);
    return entry;
}
