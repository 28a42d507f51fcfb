#include "core/paths.h"

#include <glib.h>
#include <string.h>

host_paths paths;

bool paths_is_within(const char *path, const char *folder) {
    const size_t length = strlen(folder);
    return strncmp(path, folder, length) == 0 &&
           (length == 1 || path[length] == '/' || !path[length]);
}

void paths_start(const char *data_dir) {
    paths.program = g_file_read_link("/proc/self/exe", NULL);
    if (!paths.program)
        g_error("cannot find the program's own folder: /proc is not mounted");
    paths.plugins = g_canonicalize_filename("../../lib/bachi/plugins", paths.program);
    paths.share = g_canonicalize_filename("../../share/bachi", paths.program);
    if (data_dir) {
        paths.config = paths.data = g_canonicalize_filename(data_dir, NULL);
        paths.cache = g_build_filename(paths.data, "cache", NULL);
    } else {
        paths.config = g_build_filename(g_get_user_config_dir(), "bachi", NULL);
        paths.data = g_build_filename(g_get_user_data_dir(), "bachi", NULL);
        paths.cache = g_build_filename(g_get_user_cache_dir(), "bachi", NULL);
    }
}
