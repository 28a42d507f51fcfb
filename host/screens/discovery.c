#include "screens/discovery.h"

#include "core/errors.h"
#include "core/paths.h"
#include "faults/note.h"
#include "screens/switches.h"
#include "services/layers.h"

#include <stdlib.h>
#include <string.h>

static GArray *folders;

static void add_folder(const char *path, plugin_origin origin) {
    plugin_folder folder = {g_canonicalize_filename(path, NULL), origin};
    g_array_append_val(folders, folder);
}

static char *user_folder(void) {
    return g_build_filename(paths.data, "plugins", NULL);
}

bool discovery_start(char *const *given, bool built_in_only, GError **error) {
    folders = g_array_new(TRUE, TRUE, sizeof(plugin_folder));
    add_folder(paths.plugins, ORIGIN_BUILT_IN);
    for (; given && *given; given++) {
        if (!g_file_test(*given, G_FILE_TEST_IS_DIR))
            return REFUSE(error, "%s: there is no such plugin folder", *given);
        add_folder(*given, ORIGIN_GIVEN);
    }
    g_autofree char *own = user_folder();
    if (!built_in_only)
        add_folder(own, ORIGIN_USER);
    return true;
}

const plugin_folder *discovery_folders(void) {
    return (const plugin_folder *)folders->data;
}

static void list_files(const char *folder, int depth, GPtrArray *found) {
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (name[0] == '.')
            continue;
        if (g_str_has_suffix(name, ".so"))
            g_ptr_array_add(found, g_steal_pointer(&path));
        else if (depth > 0 && strcmp(name, "skin") != 0)
            list_files(path, depth - 1, found);
    }
}

static gint compare_paths(gconstpointer a, gconstpointer b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

GPtrArray *discovery_files(const plugin_folder *folder) {
    GPtrArray *found = g_ptr_array_new_with_free_func(g_free);
    list_files(folder->path, 1, found);
    g_ptr_array_sort(found, compare_paths);
    return found;
}

char *discovery_name(const char *path) {
    char *name = g_path_get_basename(path);
    if (g_str_has_suffix(name, ".so"))
        name[strlen(name) - strlen(".so")] = '\0';
    return name;
}

GPtrArray *discovery_installed(void) {
    g_autofree char *own = user_folder();
    return discovery_files(&(plugin_folder){own, ORIGIN_USER});
}

char *discovery_find_installed(const char *name) {
    g_autoptr(GPtrArray) files = discovery_installed();
    for (guint i = 0; i < files->len; i++) {
        g_autofree char *stem = discovery_name(files->pdata[i]);
        if (strcmp(stem, name) == 0)
            return g_strdup(files->pdata[i]);
    }
    return NULL;
}

bool discovery_is_built_in(const char *path) {
    return paths_is_within(path, paths.plugins);
}

static char *shunning_line(const char *path) {
    return g_strdup_printf("%jx %s\n", (uintmax_t)file_stamp(path), path);
}

void discovery_shun(const char *path) {
    g_autofree char *line = shunning_line(path);
    if (g_strlcat(note->shunned, line, sizeof note->shunned) >= sizeof note->shunned)
        g_error("too many plugins have crashed");
}

void discovery_pardon(const char *path) {
    g_autofree char *line = shunning_line(path);
    char *found = strstr(note->shunned, line);
    if (found)
        memmove(found, found + strlen(line), strlen(found + strlen(line)) + 1);
}

bool discovery_is_shunned(const char *path) {
    g_autofree char *line = shunning_line(path);
    return strstr(note->shunned, line) != NULL;
}

bool discovery_disable(const char *path) {
    g_autofree char *own = user_folder();
    g_autofree char *name = discovery_name(path);
    return paths_is_within(path, own) && switches_set(name, false);
}
