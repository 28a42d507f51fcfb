#include "project.h"

#include <stdio.h>

static const char *const *shell_command(const char *prefix, const char *commands) {
    g_autofree char *cmake_folder = g_path_get_dirname(CMAKE_PROGRAM);
    const char *const *words = ARGS(
        "env", "-u", "XDG_DATA_HOME", "-u", "XDG_CONFIG_HOME", "-u", "XDG_CACHE_HOME", "-u",
        "DESTDIR", scratch_text("HOME=%s", scratch_path("")), scratch_text("CC=%s", C_COMPILER),
        scratch_text("PATH=%s/bin:%s:%s", prefix, cmake_folder, g_getenv("PATH")), "sh", "-ec",
        commands);
    return scratch_keep(g_strdupv((char **)words), (GDestroyNotify)g_strfreev);
}

const run *try_shell(const char *prefix, const char *commands) {
    return run_program(shell_command(prefix, commands), NULL);
}

const run *shell(const char *prefix, const char *commands) {
    const run *result = try_shell(prefix, commands);
    if (result->status != 0) {
        fprintf(stderr, "%s\n%s%s", commands, result->out, result->err);
        fail_msg("the commands exited with %d", result->status);
    }
    return result;
}

live *live_shell(const char *prefix, const char *command) {
    return live_start_program(shell_command(prefix, scratch_text("exec %s", command)));
}

const char *install_and_move(void) {
    /* Naming the component leaves alone the manifest of the developer's own installation. */
    g_autofree char *build = g_shell_quote(build_path(""));
    shell(build_path(""), scratch_text("cmake --install %s --component Unspecified --prefix first\n"
                                       "mv first '太鼓 の, tree'",
                                       build));
    return scratch_path("太鼓 の, tree");
}

void edit(const char *name, const char *before, const char *after) {
    g_autoptr(GString) text = g_string_new(read_text(scratch_path(name)));
    if (g_string_replace(text, before, after, 0) != 1)
        fail_msg("%s does not hold this exactly once:\n%s", name, before);
    scratch_write(name, text->str);
}
