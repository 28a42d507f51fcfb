#include "services/layers.h"

#include "core/errors.h"
#include "core/messages.h"
#include "core/paths.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* Interned, as a script may outlast its skin's turn. */
static const char *user_root, *default_root;

static bool find_root(const char *folder, const char **root, GError **error) {
    g_autofree char *real = realpath(folder, NULL);
    *root = real && g_file_test(real, G_FILE_TEST_IS_DIR) ? g_intern_string(real) : NULL;
    return *root || REFUSE(error, "%s: there is no such skin folder", folder);
}

bool layers_start(const char *user_skin, GError **error) {
    g_autofree char *default_skin = g_build_filename(paths.share, "skins", "default", NULL);
    return find_root(default_skin, &default_root, error) &&
           (!user_skin || find_root(user_skin, &user_root, error));
}

void layers_change_skin(const char *user_skin) {
    if (user_root && user_root != default_root)
        messages_clear_within(user_root);
    user_root = NULL;
    if (user_skin)
        find_root(user_skin, &user_root, NULL);
}

bool layers_hold(const layer_list *layers, const char *path) {
    bool held = false;
    for (int i = 0; i < layers->count; i++)
        held |= paths_is_within(path, layers->roots[i]);
    return held;
}

layer_list layers_for(const char *plugin_skin) {
    layer_list list = {0};
    if (user_root && strcmp(user_root, default_root) != 0)
        list.roots[list.count++] = user_root;
    if (plugin_skin)
        list.roots[list.count++] = plugin_skin;
    list.roots[list.count++] = default_root;
    return list;
}

static char *confined(const char *root, const char *relative, GFileTest kind) {
    g_autofree char *path = g_build_filename(root, relative, NULL);
    g_autofree char *real = realpath(path, NULL);
    bool inside = real && paths_is_within(real, root);
    return inside && g_file_test(real, kind) ? g_steal_pointer(&path) : NULL;
}

char *layers_file(const char *root, const char *relative) {
    return confined(root, relative, G_FILE_TEST_IS_REGULAR);
}

typedef struct walk {
    const char *root;
    size_t folder_length;
    void (*found)(const char *path, const char *name, void *data);
    void *data;
} walk;

static gint compare_backwards(gconstpointer a, gconstpointer b) {
    return g_ascii_strcasecmp(*(char *const *)b, *(char *const *)a);
}

static void walk_folder(const walk *plan, const char *folder, int depth) {
    g_autofree char *path = confined(plan->root, folder, G_FILE_TEST_IS_DIR);
    g_autoptr(GDir) listing = path ? g_dir_open(path, 0, NULL) : NULL;
    g_autoptr(GPtrArray) entries = g_ptr_array_new_with_free_func(g_free);
    for (const char *entry; listing && (entry = g_dir_read_name(listing));)
        if (entry[0] != '.')
            g_ptr_array_add(entries, g_strdup(entry));
    g_ptr_array_sort(entries, compare_backwards);
    for (guint i = 0; i < entries->len; i++) {
        const char *entry = entries->pdata[i];
        g_autofree char *relative = g_strconcat(folder, "/", entry, NULL);
        g_autofree char *file = layers_file(plan->root, relative);
        g_autofree char *child = g_build_filename(path, entry, NULL);
        if (file)
            plan->found(file, relative + plan->folder_length + 1, plan->data);
        else if (depth > 0 && !g_file_test(child, G_FILE_TEST_IS_SYMLINK))
            walk_folder(plan, relative, depth - 1);
    }
}

void layers_walk(const char *root, const char *folder, int depth,
                 void (*found)(const char *path, const char *name, void *data), void *data) {
    walk_folder(&(walk){root, strlen(folder), found, data}, folder, depth);
}

uint64_t file_stamp(const char *path) {
    struct stat status;
    if (!path || stat(path, &status) != 0)
        return 0;
    uint64_t changed_ns = (uint64_t)status.st_ctim.tv_sec * 1000000000 + status.st_ctim.tv_nsec;
    return (changed_ns * 31 + status.st_ino) * 31 + (uint64_t)status.st_size;
}
