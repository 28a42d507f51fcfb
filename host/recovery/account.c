#include "recovery/account.h"

#include "screens/binary.h"

#include <signal.h>
#include <string.h>

static const char *what_happened(int cause) {
    switch (cause) {
    case FAULT_HANG:
        return "hung";
    case FAULT_EXIT:
        return "called exit";
    case SIGSEGV:
    case SIGBUS:
        return "crashed (a bad memory access or a stack overflow)";
    case SIGABRT:
        return "crashed (aborted, as after a double free or a failed assert)";
    case SIGFPE:
        return "crashed (a division by zero)";
    default:
        return "crashed (an illegal instruction or a trap)";
    }
}

static void add_source_lines(GString *text, const fault *found) {
    g_autoptr(binary) file = binary_open(found->site.loaded_path, NULL);
    g_autofree char *previous = NULL;
    for (int i = 0; file && i < found->frame_count; i++) {
        g_autofree char *line = binary_source_line(file, found->frames[i]);
        if (!line || g_strcmp0(line, previous) == 0)
            continue;
        g_string_append_printf(text, previous ? "\n  called from %s" : " at %s", line);
        g_free(previous);
        previous = g_steal_pointer(&line);
    }
    if (!previous && found->frame_count)
        g_string_append_printf(text, " at offset 0x%jx; build it with -g to see the line",
                               (uintmax_t)found->frames[0]);
}

char *account_of_fault(const fault *found) {
    const fault_site *site = &found->site;
    if (site->skin_file[0])
        return g_strdup_printf("%s: the skin's code %s", site->skin_file,
                               what_happened(found->cause));
    g_autofree char *name = g_path_get_basename(site->plugin_path);
    GString *text = g_string_new(NULL);
    g_string_printf(text, "plugin %s %s", name, what_happened(found->cause));
    if (site->screen[0])
        g_string_append_printf(text, " in %s of the screen \"%s\"", site->callback, site->screen);
    else
        g_string_append_printf(text, " in %s while loading", site->callback);
    add_source_lines(text, found);
    return g_string_free(text, FALSE);
}
