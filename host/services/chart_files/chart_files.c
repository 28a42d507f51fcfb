#include "services/chart_files/chart_files.h"

#include "core/paths.h"
#include "services/chart_files/listing.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

static bool is_within_any(const char *path, const GPtrArray *folders) {
    for (guint i = 0; i < folders->len; i++)
        if (paths_is_within(path, folders->pdata[i]))
            return true;
    return false;
}

static void add_both_paths(GPtrArray *folders, const char *folder) {
    g_ptr_array_add(folders, g_canonicalize_filename(folder, NULL));
    char *real = realpath(folder, NULL);
    if (real)
        g_ptr_array_add(folders, real);
}

/* The folders that a chart in `home` may reach. Those on the way from a song folder down to it
 * count by their real paths too, as they are what the user has linked in. */
static GPtrArray *bounds_of(const char *home, char *const *song_folders) {
    g_autoptr(GPtrArray) roots = g_ptr_array_new_with_free_func(g_free);
    for (; song_folders && *song_folders; song_folders++)
        add_both_paths(roots, *song_folders);
    GPtrArray *bounds = g_ptr_array_new_with_free_func(g_free);
    add_both_paths(bounds, home);
    g_autofree char *above = g_strdup(home);
    for (char *slash; (slash = strrchr(above, '/')) > above;) {
        *slash = '\0';
        if (is_within_any(above, roots))
            add_both_paths(bounds, above);
    }
    if (is_within_any(home, roots))
        g_ptr_array_extend_and_steal(bounds, g_steal_pointer(&roots));
    return bounds;
}

/* Absolute, and through the links that the chart's path goes through. */
static char *home_of(const char *chart) {
    g_autofree char *folder = g_path_get_dirname(chart);
    char *real = strstr(folder, "..") ? realpath(folder, NULL) : NULL;
    return real ? real : g_canonicalize_filename(folder, NULL);
}

/* What is on disk for a path whose names may be misspelt, or NULL. */
static char *respell(const char *path) {
    if (g_file_test(path, G_FILE_TEST_EXISTS))
        return g_strdup(path);
    g_auto(GStrv) parts = g_strsplit(path + 1, "/", -1);
    char *found = g_strdup("/");
    for (char **part = parts; *part && found; part++) {
        g_autofree char *folder = found;
        found = g_build_filename(folder, *part, NULL);
        if (g_file_test(found, G_FILE_TEST_EXISTS))
            continue;
        g_free(found);
        g_autoptr(GPtrArray) listing = listing_read(folder);
        const char *name = listing_find(listing, *part).name;
        found = name ? g_build_filename(folder, name, NULL) : NULL;
    }
    return found;
}

/* `..` undoes the name before it, as it does on Windows. A path that is out of bounds as written is
 * refused unseen, so that a chart cannot learn what exists there. */
static chart_file find_on_disk(const char *home, const GPtrArray *bounds, const char *name) {
    g_autofree char *wanted = g_canonicalize_filename(name, home);
    if (!is_within_any(wanted, bounds))
        return (chart_file){.is_refused = true};
    g_autofree char *path = respell(wanted);
    g_autofree char *real = path ? realpath(path, NULL) : NULL;
    if (real && !is_within_any(real, bounds))
        return (chart_file){.is_refused = true};
    return (chart_file){
        .path = real && g_file_test(real, G_FILE_TEST_IS_REGULAR) ? g_steal_pointer(&path) : NULL};
}

static chart_file find_named(const chart_place *place, const char *name) {
    const bool is_listed = place->listing && !strpbrk(name, "/\\");
    const listed_name listed = is_listed ? listing_find(place->listing, name) : (listed_name){0};
    if (is_listed && !listed.name)
        return (chart_file){0};
    g_autofree char *home = home_of(place->chart);
    if (is_listed && !listed.is_link)
        return (chart_file){.path = g_build_filename(home, listed.name, NULL)};
    g_autoptr(GPtrArray) bounds = bounds_of(home, place->song_folders);
    g_autofree char *slashed = g_strdelimit(g_strdup(name), "\\", '/');
    const chart_file found = find_on_disk(home, bounds, slashed);
    if (found.path || *slashed != '/')
        return found;
    /* Other players join the name to the chart's folder, so that a slash before it does no harm. */
    const chart_file joined = find_on_disk(home, bounds, slashed + strspn(slashed, "/"));
    return joined.path ? joined : found;
}

chart_file chart_files_find(const chart_place *place, const char *name, chart_file_kind kind) {
    static const char *const extensions[] = {".ogg", ".wav", ".mp3"};
    if (!*name)
        return (chart_file){0};
    chart_file found =
        strnlen(name, PATH_MAX) < PATH_MAX ? find_named(place, name) : (chart_file){0};
    if (found.path || kind != CHART_FILE_AUDIO)
        return found;
    /* People often rename a chart and its audio together, and leave WAVE as it was. */
    g_autofree char *stem = g_path_get_basename(place->chart);
    char *dot = strrchr(stem, '.');
    if (dot)
        *dot = '\0';
    for (size_t i = 0; !found.path && i < G_N_ELEMENTS(extensions); i++) {
        g_autofree char *namesake = g_strconcat(stem, extensions[i], NULL);
        found.path = find_named(place, namesake).path;
    }
    found.is_namesake = found.path != NULL;
    return found;
}
