#include "services/lua/modules.h"

#include "core/errors.h"

#include <string.h>

/* Lua cuts a longer name short in its messages. */
enum { MAX_NAME = 40, MAX_MODULES = 100 };

struct module_list {
    int count;
    struct {
        char name[MAX_NAME + 1];
        uint64_t stamp;
    } items[MAX_MODULES];
};

module_list *modules_new(void) {
    return g_new0(module_list, 1);
}

void modules_free(module_list *asked) {
    g_free(asked);
}

void modules_forget(module_list *asked) {
    asked->count = 0;
}

static char *topmost(const layer_list *layers, const char *name) {
    g_autofree char *relative = g_strconcat(MODULES_FOLDER "/", name, ".lua", NULL);
    char *path = NULL;
    for (int i = 0; i < layers->count && !path; i++)
        path = layers_file(layers->roots[i], relative);
    return path;
}

static bool note_name(module_list *asked, const char *name, const char *path, GError **error) {
    for (int i = 0; i < asked->count; i++)
        if (strcmp(asked->items[i].name, name) == 0)
            return true;
    if (asked->count == MAX_MODULES)
        return REFUSE(error, "a file may require at most %d modules", MAX_MODULES);
    g_strlcpy(asked->items[asked->count].name, name, MAX_NAME + 1);
    asked->items[asked->count++].stamp = file_stamp(path);
    return true;
}

char *modules_find(module_list *asked, const layer_list *layers, const char *name, GError **error) {
    size_t length = strspn(name, G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "_-");
    if (length == 0 || length > MAX_NAME || name[length]) {
        (void)REFUSE(error,
                     "require takes a name of up to %d letters, digits, _ and -, with no folder or "
                     "extension: \"mood\" is " MODULES_FOLDER "/mood.lua",
                     MAX_NAME);
        return NULL;
    }
    g_autofree char *path = topmost(layers, name);
    if (!note_name(asked, name, path, error))
        return NULL;
    if (!path)
        (void)REFUSE(error, "the skin has no " MODULES_FOLDER "/%s.lua", name);
    return g_steal_pointer(&path);
}

bool modules_changed(const module_list *asked, const layer_list *layers) {
    for (int i = 0; i < asked->count; i++) {
        g_autofree char *path = topmost(layers, asked->items[i].name);
        if (path && file_stamp(path) != asked->items[i].stamp)
            return true;
    }
    return false;
}
