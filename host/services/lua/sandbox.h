/* A Lua state for one untrusted file, with no way to files, processes or native code, and with
 * budgets of time and memory. Frame thread only. */
#ifndef HOST_SANDBOX_H
#define HOST_SANDBOX_H

#include "services/lua/modules.h"

#include <glib.h>
#include <lauxlib.h>
#include <stdbool.h>

/* Bounds the work that one instruction can do. */
enum { SANDBOX_MAX_STRING = 64 << 10 };

typedef struct sandbox sandbox;

typedef struct sandbox_source {
    const char *root, *name; /* a layer, and the file's path within it */
    layer_list layers;       /* where `require` looks */
    module_list *modules;    /* gains what the file requires, even if it then fails */
} sandbox_source;

/* Runs a file, which must return a table. Only meanwhile can `require` read others. `api`, if not
 * NULL, becomes the global `bachi`. An error's message begins with the path and line of the file or
 * module at fault, and its further lines are a traceback. */
sandbox *sandbox_open(const sandbox_source *source, const luaL_Reg *api, void *owner,
                      GError **error);
void sandbox_close(sandbox *script);

/* Runs `body`, which may raise Lua errors. After a failure, only sandbox_close() is left. */
bool sandbox_run(sandbox *script, void (*body)(lua_State *lua, void *data), void *data,
                 GError **error);
/* Grants one frame's share of time. */
void sandbox_refill(sandbox *script);
/* Once the file has loaded, garbage is collected only here: call it once a frame. It does a bounded
 * amount of work, by how much the script has allocated. Only a script that outruns that and reaches
 * its memory budget is stopped for a whole collection. */
void sandbox_collect(sandbox *script);
size_t sandbox_memory(const sandbox *script);

/* For bodies and API functions. The value is at first the table that the file returned. */
void sandbox_push_value(lua_State *lua);
void sandbox_set_value(lua_State *lua);
void *sandbox_owner(lua_State *lua);

#endif
