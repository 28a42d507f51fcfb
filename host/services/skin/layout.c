#include "services/skin/layout.h"

#include "core/messages.h"
#include "services/lua/fields.h"
#include "services/lua/sandbox.h"
#include "services/settings/settings.h"

#include <lauxlib.h>
#include <string.h>

typedef struct contents {
    GHashTable *entries; /* by name */
    GStringChunk *strings;
} contents;

struct layout {
    contents now;
    uint64_t stamp;  /* of the files */
    uint64_t origin; /* of the language and the layers */
    module_list *modules;
};

static void contents_clear(contents *old) {
    g_clear_pointer(&old->entries, g_hash_table_unref);
    g_clear_pointer(&old->strings, g_string_chunk_free);
}

layout *layout_new(void) {
    layout *table = g_new0(layout, 1);
    table->modules = modules_new();
    return table;
}

void layout_free(layout *table) {
    contents_clear(&table->now);
    modules_free(table->modules);
    g_free(table);
}

layout_entry *layout_find(const layout *table, const char *name) {
    return table->now.entries ? g_hash_table_lookup(table->now.entries, name) : NULL;
}

static const char *keep_string(lua_State *lua, contents *into, const char *what) {
    return g_string_chunk_insert_const(into->strings, field_string(lua, -1, what));
}

static const char *keep_wording(lua_State *lua, contents *into, const char *what) {
    if (lua_istable(lua, -1)) {
        int wordings = lua_gettop(lua);
        const char *language = settings_get("game.language");
        if (lua_getfield(lua, wordings, language) == LUA_TNIL)
            language = "en";
        what = lua_pushfstring(lua, "%s.%s", what, language);
        lua_getfield(lua, wordings, language);
    }
    return keep_string(lua, into, what);
}

/* The field's value is on top of the stack. */
static void read_field(lua_State *lua, contents *into, layout_entry *entry, const char *field,
                       const char *what) {
    bachi_element *element = &entry->element;
    const number_field numbers[] = {{"x", &element->x},
                                    {"y", &element->y},
                                    {"width", &element->width},
                                    {"height", &element->height},
                                    {"step_x", &element->step_x},
                                    {"step_y", &element->step_y},
                                    {"border", &element->border},
                                    {"text_size", &element->text_size},
                                    {"outline", &element->outline},
                                    {0}};
    if (field_take_number(lua, numbers, field, what))
        return;
    if (strcmp(field, "anchor") == 0)
        element->anchor = field_anchor(lua, -1, what);
    else if (strcmp(field, "colour") == 0)
        element->colour = field_colour(lua, -1, what);
    else if (strcmp(field, "outline_colour") == 0)
        element->outline_colour = field_colour(lua, -1, what);
    else if (strcmp(field, "picture") == 0)
        entry->picture_name = keep_string(lua, into, what);
    else if (strcmp(field, "text") == 0)
        element->text = keep_wording(lua, into, what);
    else
        luaL_error(lua,
                   "%s is unknown; use x, y, width, height, anchor, step_x, step_y, border, "
                   "picture, text, text_size, outline, colour or outline_colour",
                   what);
}

static void read_element(lua_State *lua, contents *into, const char *name) {
    if (!lua_istable(lua, -1))
        luaL_error(lua, "%s must be a table, not a %s", name, luaL_typename(lua, -1));
    layout_entry *entry = g_hash_table_lookup(into->entries, name);
    if (!entry) {
        entry = g_new0(layout_entry, 1);
        entry->element.text = "";
        g_hash_table_insert(into->entries, g_string_chunk_insert(into->strings, name), entry);
    }
    int table = lua_gettop(lua);
    for (lua_pushnil(lua); lua_next(lua, table); lua_settop(lua, table + 1)) {
        const char *field = field_string(lua, -2, "a field's name");
        const char *what = lua_pushfstring(lua, "%s.%s", name, field);
        lua_insert(lua, -2);
        read_field(lua, into, entry, field, what);
    }
}

static void read_elements(lua_State *lua, void *into) {
    sandbox_push_value(lua);
    int table = lua_gettop(lua);
    for (lua_pushnil(lua); lua_next(lua, table); lua_settop(lua, table + 1))
        read_element(lua, into, field_string(lua, -2, "an element's name"));
}

static void read_file(contents *into, const sandbox_source *source, GError **error) {
    sandbox *script = sandbox_open(source, NULL, NULL, error);
    if (script) {
        sandbox_run(script, read_elements, into, error);
        sandbox_close(script);
    }
}

static bool read_layer(contents *into, sandbox_source source) {
    g_autofree char *key = g_build_filename(source.root, source.name, NULL);
    g_autofree char *path = layers_file(source.root, source.name);
    g_autoptr(GError) error = NULL;
    if (path)
        read_file(into, &source, &error);
    /* A broken module in a layer above must not take this one's elements with it. */
    if (error && source.root != source.layers.roots[0]) {
        source.layers = (layer_list){1, {source.root}};
        read_file(into, &source, NULL);
    }
    if (error)
        messages_hold(key, "%s", error->message);
    else
        messages_clear(key);
    return !error;
}

void layout_follow(layout *table, const layer_list *layers, const char *folder) {
    g_autofree char *relative = g_build_filename(folder, "layout.lua", NULL);
    uint64_t stamp = 0, origin = g_str_hash(settings_get("game.language"));
    for (int i = 0; i < layers->count; i++) {
        g_autofree char *path = layers_file(layers->roots[i], relative);
        stamp = stamp * 31 + file_stamp(path);
        origin = origin * 31 + g_str_hash(layers->roots[i]);
    }
    bool same_origin = origin == table->origin;
    if (same_origin && stamp == table->stamp && !modules_changed(table->modules, layers))
        return;
    table->stamp = stamp;
    table->origin = origin;
    modules_forget(table->modules);

    contents fresh = {g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free),
                      g_string_chunk_new(1024)};
    bool whole = true;
    for (int i = layers->count - 1; i >= 0; i--)
        whole &= read_layer(&fresh,
                            (sandbox_source){layers->roots[i], relative, *layers, table->modules});
    if (whole || !same_origin) {
        contents_clear(&table->now);
        table->now = fresh;
    } else {
        contents_clear(&fresh);
    }
}
