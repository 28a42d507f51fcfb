#include "services/lua/sandbox.h"

#include "core/clock.h"
#include "core/errors.h"
#include "faults/guard.h"
#include "services/files.h"
#include "services/lua/library.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_FILE_BYTES = 1 << 20,
    MEMORY_BUDGET = 16 << 20,
    /* Between the two, the script runs on to its next instruction, whose line the error names. */
    MEMORY_CEILING = 3 * MEMORY_BUDGET,
    LARGE_BLOCK = 16 << 10,
    /* Processor time. A script may save up its frames' shares for a costly moment. */
    LOADING_US = 500000,
    FRAME_SHARE_US = 8000,
    MAX_SAVED_US = 100000,
    HOOK_INTERVAL = 256,
    MAX_TRACEBACK = 12,
    /* A step of the collector then marks or sweeps some 1,600 values. */
    STEP_SIZE_LOG2 = 8,
    BYTES_PER_STEP = 4 << 10,
    MAX_STEPS = 64,
};

static const char over_time[] =
    "the script ran past its time budget (100 ms at once, 8 ms a frame)";
static const char over_memory[] = "the script ran past its memory budget (16 MB)";
static const char over_length[] = "the script made a string past the limit (64 KB)";

struct sandbox {
    lua_State *main;
    /* Bodies run here, as a coroutine: after an error its stack is left for the traceback, and its
     * pending __close handlers, which would run with hooks off, never run. */
    lua_State *thread;
    char *path, *name;
    const sandbox_source *source; /* NULL once the file's body has run */
    GHashTable *module_paths;     /* by chunk name */
    void *owner;
    size_t memory;
    size_t memory_after_steps, collect_above; /* the second is 0 while a collection is under way */
    int64_t credit_us, started_cpu_us, check_at_us;
    const char *overrun; /* stays set, so that pcall cannot swallow it */
    lua_Debug overrun_place;
    bool running;
    void (*body)(lua_State *lua, void *data);
    void *data;
};

static sandbox *sandbox_of(lua_State *lua) {
    void *script;
    lua_getallocf(lua, &script);
    return script;
}

/* The wall clock is cheap to read, and says when the processor's is worth reading. */
static void check_time(sandbox *script) {
    int64_t now_us = g_get_monotonic_time();
    if (now_us < script->check_at_us || script->overrun)
        return;
    int64_t left_us = script->credit_us - (clock_thread_us() - script->started_cpu_us);
    script->check_at_us = now_us + left_us;
    if (left_us <= 0)
        script->overrun = over_time;
}

/* The innermost line of Lua that is running, or else line 0 of the script. */
static lua_Debug current_place(lua_State *lua) {
    lua_Debug frame;
    for (int level = 0; lua_getstack(lua, level, &frame); level++)
        if (lua_getinfo(lua, "Sl", &frame) && frame.currentline > 0)
            return frame;
    return (lua_Debug){0};
}

static void on_hook(lua_State *lua, lua_Debug *event);

/* The call hook sees the loops that library functions run in C. */
static void arm_hook(sandbox *script, int interval) {
    lua_sethook(script->thread, on_hook, LUA_MASKCOUNT | LUA_MASKCALL, interval);
}

static void on_hook(lua_State *lua, lua_Debug *event) {
    (void)event;
    sandbox *script = sandbox_of(lua);
    check_time(script);
    if (script->memory > MEMORY_BUDGET && !script->overrun) {
        lua_gc(lua, LUA_GCCOLLECT);
        if (script->memory > MEMORY_BUDGET)
            script->overrun = over_memory;
        arm_hook(script, HOOK_INTERVAL);
    }
    if (script->overrun) {
        if (!script->overrun_place.currentline)
            script->overrun_place = current_place(lua);
        arm_hook(script, 1);
        lua_pushnil(lua);
        lua_error(lua);
    }
}

static void *allocate(void *data, void *block, size_t old_size, size_t new_size) {
    sandbox *script = data;
    size_t held = block ? old_size : 0; /* for a new block, `old_size` is its type */
    if (new_size == 0) {
        script->memory -= held;
        free(block);
        return NULL;
    }
    if (new_size > held && script->running) {
        if (new_size > MEMORY_CEILING || script->memory - held + new_size > MEMORY_CEILING) {
            script->overrun = over_memory;
            return NULL;
        }
        /* A __call that calls itself grows the stack for ever, and never reaches a hook. */
        if (new_size > LARGE_BLOCK) {
            check_time(script);
            if (script->overrun)
                return NULL;
        }
        if (!block && old_size == LUA_TSTRING && new_size > SANDBOX_MAX_STRING + 64)
            script->overrun = over_length;
        if (script->overrun || script->memory - held + new_size > MEMORY_BUDGET)
            arm_hook(script, 1);
    }
    void *moved = realloc(block, new_size);
    if (moved)
        script->memory += new_size - held;
    return moved;
}

static const char *path_of(const sandbox *script, const char *chunk) {
    const char *path = g_hash_table_lookup(script->module_paths, chunk);
    return path ? path : script->path;
}

/* Lua's own position reads "CHUNK:LINE:", and the script's chunk is named "". */
static char *with_place(const sandbox *script, const char *cause) {
    size_t length = strcspn(cause, ":");
    g_autofree char *chunk = g_strndup(cause, length);
    if (cause[length] && g_ascii_isdigit(cause[length + 1]) &&
        (!length || g_hash_table_contains(script->module_paths, chunk)))
        return g_strdup_printf("%s%.1000s", path_of(script, chunk), cause + length);
    lua_Debug place =
        script->overrun_place.currentline ? script->overrun_place : current_place(script->thread);
    const char *path = path_of(script, place.short_src);
    return place.currentline ? g_strdup_printf("%s:%d: %.1000s", path, place.currentline, cause)
                             : g_strdup_printf("%s: %.1000s", path, cause);
}

static char *describe_failure(const sandbox *script) {
    lua_State *lua = script->thread;
    const char *cause = script->overrun                    ? script->overrun
                        : lua_type(lua, -1) == LUA_TSTRING ? lua_tostring(lua, -1)
                                                           : "the error is not a string";
    g_autoptr(GString) traceback = g_string_new(NULL);
    lua_Debug frame;
    for (int level = 0; level < MAX_TRACEBACK && lua_getstack(lua, level, &frame); level++) {
        lua_getinfo(lua, "Sln", &frame);
        if (frame.currentline <= 0)
            continue;
        g_string_append_printf(traceback, "\n  %s:%d: in ",
                               frame.short_src[0] ? frame.short_src : script->name,
                               frame.currentline);
        if (frame.name)
            g_string_append_printf(traceback, "%s", frame.name);
        else if (frame.linedefined > 0)
            g_string_append_printf(traceback, "the function at line %d", frame.linedefined);
        else
            g_string_append(traceback, "the file's body");
    }
    g_autofree char *headline = with_place(script, cause);
    return g_strconcat(headline, traceback->len ? "\nstack traceback:" : "", traceback->str, NULL);
}

static int run_body(lua_State *lua) {
    const sandbox *script = sandbox_of(lua);
    script->body(lua, script->data);
    return 0;
}

bool sandbox_run(sandbox *script, void (*body)(lua_State *lua, void *data), void *data,
                 GError **error) {
    script->body = body;
    script->data = data;
    script->started_cpu_us = clock_thread_us();
    script->check_at_us = g_get_monotonic_time() + script->credit_us;
    script->running = true;
    int results;
    lua_pushcfunction(script->thread, run_body);
    guard_enter_skin(script->path);
    int status = lua_resume(script->thread, NULL, 0, &results);
    guard_leave_skin();
    script->running = false;
    script->credit_us -= clock_thread_us() - script->started_cpu_us;
    if (status == LUA_OK && !script->overrun)
        return true;
    g_autofree char *message = describe_failure(script);
    return REFUSE(error, "%s", message);
}

/* Pushes a function, or else an error. Raises none. */
static bool compile(lua_State *lua, GBytes *file, const char *chunk) {
    size_t size;
    const char *text = g_bytes_get_data(file, &size);
    size_t mark = files_skip_mark(text) - text;
    return luaL_loadbufferx(lua, text + mark, size - mark, chunk, "t") == LUA_OK;
}

enum { MAX_REFUSAL = 256 };

/* Raises no error, which would skip its cleanups: `refusal` says why there is no file. */
static GBytes *read_module(sandbox *script, const char *name, const char *chunk,
                           char refusal[MAX_REFUSAL]) {
    g_autoptr(GError) error = NULL;
    char *path = modules_find(script->source->modules, &script->source->layers, name, &error);
    GBytes *file = path ? files_load(path, MAX_FILE_BYTES, &error) : NULL;
    if (path) {
        g_hash_table_insert(script->module_paths, g_strdup(chunk), path);
        g_prefix_error(&error, "%s: ", chunk);
    }
    if (!file)
        g_strlcpy(refusal, error->message, MAX_REFUSAL);
    return file;
}

/* Its upvalue holds each module's value by name, or false while that one loads. */
static int require_module(lua_State *lua) {
    sandbox *script = sandbox_of(lua);
    const char *name = luaL_checkstring(lua, 1);
    if (lua_getfield(lua, lua_upvalueindex(1), name) != LUA_TNIL) {
        if (!lua_toboolean(lua, -1))
            luaL_error(lua,
                       "\"%s\" has not finished loading; modules cannot require each other "
                       "in a circle",
                       name);
        return 1;
    }
    if (!script->source)
        return luaL_error(lua, "require \"%s\" at the top of the file, not in a callback", name);
    const char *chunk = lua_pushfstring(lua, "=" MODULES_FOLDER "/%s.lua", name);
    char refusal[MAX_REFUSAL];
    GBytes *file = read_module(script, name, chunk + 1, refusal);
    if (!file)
        return luaL_error(lua, "%s", refusal);
    bool compiled = compile(lua, file, chunk);
    g_bytes_unref(file);
    if (!compiled)
        return lua_error(lua);
    lua_pushboolean(lua, false);
    lua_setfield(lua, lua_upvalueindex(1), name);
    lua_call(lua, 0, 1);
    if (!lua_toboolean(lua, -1))
        lua_pushboolean(lua, true);
    lua_pushvalue(lua, -1);
    lua_setfield(lua, lua_upvalueindex(1), name);
    return 1;
}

static int furnish(lua_State *lua) {
    const luaL_Reg *api = lua_touserdata(lua, 1);
    library_open(lua);
    lua_newtable(lua);
    lua_pushcclosure(lua, require_module, 1);
    lua_setglobal(lua, "require");
    if (api) {
        lua_newtable(lua);
        luaL_setfuncs(lua, api, 0);
        lua_setglobal(lua, "bachi");
    }
    sandbox_of(lua)->thread = lua_newthread(lua);
    return 1;
}

static void run_file(lua_State *lua, void *file) {
    if (!compile(lua, file, "="))
        lua_error(lua);
    lua_call(lua, 0, 1);
    if (!lua_istable(lua, -1))
        luaL_error(lua, "the file must return a table");
    sandbox_set_value(lua);
}

sandbox *sandbox_open(const sandbox_source *source, const luaL_Reg *api, void *owner,
                      GError **error) {
    g_autofree char *path = g_build_filename(source->root, source->name, NULL);
    g_autoptr(GBytes) file = files_load(path, MAX_FILE_BYTES, error);
    if (!file) {
        g_prefix_error(error, "%s: ", path);
        return NULL;
    }
    sandbox *script = g_new0(sandbox, 1);
    *script =
        (sandbox){.path = g_steal_pointer(&path),
                  .name = g_strdup(source->name),
                  .source = source,
                  .module_paths = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
                  .owner = owner,
                  .credit_us = LOADING_US};
    script->main = lua_newstate(allocate, script);
    if (!script->main)
        g_error("out of memory");
    lua_pushcfunction(script->main, furnish);
    lua_pushlightuserdata(script->main, (void *)api);
    if (lua_pcall(script->main, 1, 1, 0) != LUA_OK)
        g_error("out of memory");
    arm_hook(script, HOOK_INTERVAL);
    bool fine = sandbox_run(script, run_file, file, error);
    script->source = NULL;
    lua_gc(script->main, LUA_GCINC, 0, 0, STEP_SIZE_LOG2);
    lua_gc(script->main, LUA_GCSTOP);
    if (!fine)
        g_clear_pointer(&script, sandbox_close);
    return script;
}

void sandbox_close(sandbox *script) {
    lua_close(script->main);
    g_free(script->path);
    g_free(script->name);
    g_hash_table_unref(script->module_paths);
    g_free(script);
}

void sandbox_refill(sandbox *script) {
    script->credit_us = MIN(script->credit_us + FRAME_SHARE_US, MAX_SAVED_US);
}

void sandbox_collect(sandbox *script) {
    size_t grown = script->memory - MIN(script->memory, script->memory_after_steps);
    size_t steps = MIN(1 + grown / BYTES_PER_STEP, MAX_STEPS);
    for (; steps > 0 && script->memory > script->collect_above; steps--) {
        bool has_finished = lua_gc(script->main, LUA_GCSTEP, 0);
        size_t room = MEMORY_BUDGET - MIN(script->memory, MEMORY_BUDGET);
        script->collect_above = has_finished ? script->memory + MIN(script->memory, room / 4) : 0;
    }
    script->memory_after_steps = script->memory;
}

size_t sandbox_memory(const sandbox *script) {
    return script->memory;
}

void sandbox_push_value(lua_State *lua) {
    lua_rawgetp(lua, LUA_REGISTRYINDEX, sandbox_of(lua));
}

void sandbox_set_value(lua_State *lua) {
    lua_rawsetp(lua, LUA_REGISTRYINDEX, sandbox_of(lua));
}

void *sandbox_owner(lua_State *lua) {
    return sandbox_of(lua)->owner;
}
