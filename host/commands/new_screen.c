/* `bachi new-screen`: fills in the SDK's template. It never writes over a file. */
#include "commands/commands.h"

#include "core/errors.h"
#include "core/messages.h"
#include "core/paths.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* Each built-in screen is a plugin of the same name. */
static bool is_built_in(const char *name) {
    g_autofree char *plugin = g_strdup_printf("%s/%s.so", paths.plugins, name);
    return g_file_test(plugin, G_FILE_TEST_EXISTS);
}

/* The name is also that of a CMake target and of a skin folder. */
static bool is_reserved(const char *name) {
    g_autofree char *skin_folder = g_build_filename(paths.share, "skins", "default", name, NULL);
    return g_file_test(skin_folder, G_FILE_TEST_EXISTS) ||
           g_regex_match_simple("^(all|clean|depend|help|(pre)?install|(edit|rebuild)_cache|m|skin|"
                                "bachi_plugins|ALL_BUILD|INSTALL|ZERO_CHECK|CMakeFiles|Makefile)$",
                                name, 0, 0);
}

static bool check_name(const char *name, GError **error) {
    if (!g_regex_match_simple("^[A-Za-z0-9][A-Za-z0-9_-]{0,63}$", name,
                              G_REGEX_DOLLAR_ENDONLY | G_REGEX_RAW, 0))
        return REFUSE(error,
                      "\"%s\" cannot name a screen: use up to 64 ASCII letters, digits, _ and -, "
                      "and begin with a letter or digit",
                      name);
    if (is_built_in(name))
        return REFUSE(error,
                      "\"%s\" is the id of a built-in screen; to stand in for it, choose another "
                      "name and set `replaces`",
                      name);
    return !is_reserved(name) ||
           REFUSE(error, "the name \"%s\" is taken by CMake or the skin; choose another", name);
}

static char *fill_template(const char *file, const char *name, GError **error) {
    g_autofree char *path = g_build_filename(paths.share, "template", file, NULL);
    g_autofree char *bytes = NULL;
    if (!g_file_get_contents(path, &bytes, NULL, error))
        return NULL;
    g_autofree char *prefix = g_canonicalize_filename("../..", paths.program);
    g_autoptr(GString) quoted = g_string_new(prefix);
    g_string_replace(quoted, "\\", "\\\\", 0);
    g_string_replace(quoted, "\"", "\\\"", 0);
    g_string_replace(quoted, "$", "\\$", 0);
    GString *text = g_string_new(bytes);
    g_string_replace(text, "@NAME@", name, 0);
    g_string_replace(text, "@SDK@", quoted->str, 0);
    return g_string_free(text, FALSE);
}

static bool claim_folder(const char *name, GError **error) {
    if (mkdir(name, 0777) == 0)
        return true;
    if (errno != EEXIST)
        return REFUSE(error, "cannot make the folder %s: %s", name, g_strerror(errno));
    g_autoptr(GDir) listing = g_dir_open(name, 0, NULL);
    return (listing && !g_dir_read_name(listing)) ||
           REFUSE(error, "%s exists already, and is not an empty folder", name);
}

static bool make_project(const char *name, GError **error) {
    g_autofree char *lists = fill_template("CMakeLists.txt", name, error);
    g_autofree char *source = lists ? fill_template("screen.c", name, error) : NULL;
    g_autofree char *lists_path = g_strdup_printf("%s/CMakeLists.txt", name);
    g_autofree char *source_path = g_strdup_printf("%s/%s.c", name, name);
    return source && claim_folder(name, error) &&
           g_file_set_contents(lists_path, lists, -1, error) &&
           g_file_set_contents(source_path, source, -1, error);
}

/* How a shell in any folder can start this very program. */
static char *own_command(void) {
    g_autofree char *found = g_find_program_in_path("bachi");
    g_autofree char *real = found ? realpath(found, NULL) : NULL;
    return g_strcmp0(real, paths.program) == 0 ? g_strdup("bachi") : g_shell_quote(paths.program);
}

int command_new_screen(const options *chosen) {
    const char *name = chosen->operands[0];
    g_autoptr(GError) error = NULL;
    if (!check_name(name, &error) || !make_project(name, &error))
        return messages_fail(error);
    g_autofree char *bachi = own_command();
    printf("Made %s/. Build and run it, then edit %s.c while it runs:\n\n"
           "  cd %s\n"
           "  cmake -S . -B build\n"
           "  cmake --build build\n"
           "  %s --dev --plugins build --rebuild build --screen %s\n",
           name, name, name, bachi, name);
    return EXIT_SUCCESS;
}
