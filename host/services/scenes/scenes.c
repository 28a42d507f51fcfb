#include "services/scenes/scenes.h"

#include "core/context.h"
#include "core/errors.h"
#include "core/messages.h"
#include "services/gfx/canvas.h"
#include "services/lua/sandbox.h"
#include "services/scenes/drawing.h"

#include <math.h>
#include <string.h>

typedef struct scene_call {
    const char *method;
    uint32_t slot;
    bachi_value args[BACHI_MAX_VALUES + 1]; /* it owns their texts */
    /* A short text is here instead, so that telling it during play allocates nothing. */
    bool is_word[BACHI_MAX_VALUES];
    char words[BACHI_MAX_VALUES][16];
} scene_call;

/* One running copy of one file. */
typedef struct instance {
    script_canvas canvas;
    sandbox *lua;
    char *stem;
    bool is_fallback;
} instance;

typedef struct scene {
    const skin_view *screen;
    char *script, *fallback;
    char *message_key;
    scene_call start;
    GArray *told;         /* of scene_call */
    uint64_t stamp;       /* of the script's file when it was last tried */
    module_list *modules; /* of the file that was last tried */
    bool failed; /* any change to the skin may mend it, such as a missing picture's arrival */
    instance *running;
    instance *previous; /* what ran before the latest reload, or NULL */
} scene;

static GList *scenes;

/* It has copies of its strings, so it outlives the plugin build that made it. */
static scene_call keep_call(const char *method, uint32_t slot, const bachi_value *args) {
    scene_call kept = {.method = g_intern_string(method), .slot = slot};
    for (int i = 0; args && i < BACHI_MAX_VALUES && args[i].type != BACHI_VALUE_END; i++) {
        kept.args[i] = args[i];
        const char *text = args[i].type == BACHI_VALUE_TEXT ? args[i].text : NULL;
        bool fits = text && g_strlcpy(kept.words[i], text, sizeof *kept.words) < sizeof *kept.words;
        kept.args[i].text = fits ? NULL : g_strdup(text);
        kept.is_word[i] = fits;
    }
    return kept;
}

/* For a passing copy of a kept call, as this points it at its own words. */
static bachi_value *args_of(scene_call *copy) {
    for (int i = 0; i < BACHI_MAX_VALUES; i++)
        if (copy->is_word[i])
            copy->args[i].text = copy->words[i];
    return copy->args;
}

static void forget_call(gpointer kept) {
    for (int i = 0; i < BACHI_MAX_VALUES; i++)
        g_free((char *)((scene_call *)kept)->args[i].text);
}

static int push_values(lua_State *lua, const bachi_value *args) {
    int count = 0;
    for (; args && count < BACHI_MAX_VALUES && args[count].type != BACHI_VALUE_END; count++) {
        double number = args[count].number;
        if (args[count].type == BACHI_VALUE_TEXT)
            lua_pushstring(lua, args[count].text);
        else if (args[count].type == BACHI_VALUE_BOOLEAN)
            lua_pushboolean(lua, number != 0);
        else if (number == floor(number) && fabs(number) < 1e15)
            lua_pushinteger(lua, (lua_Integer)number);
        else
            lua_pushnumber(lua, number);
    }
    return count;
}

typedef struct invocation {
    const char *method;
    const bachi_value *args;
} invocation;

static void call_method(lua_State *lua, void *data) {
    const invocation *call = data;
    sandbox_push_value(lua);
    int type = lua_getfield(lua, -1, call->method);
    if (type == LUA_TNIL)
        return;
    if (type != LUA_TFUNCTION)
        luaL_error(lua, "%s must be a function, not a %s", call->method, lua_typename(lua, type));
    lua_insert(lua, -2);
    lua_call(lua, 1 + push_values(lua, call->args), 0);
}

/* Whether the function on top of the stack was declared with a colon. */
static bool takes_self(lua_State *lua) {
    return g_strcmp0(lua_getlocal(lua, NULL, 1), "self") == 0;
}

static void call_new(lua_State *lua, void *args) {
    sandbox_push_value(lua);
    if (lua_getfield(lua, 1, "new") == LUA_TNIL)
        return;
    bool method = takes_self(lua);
    if (method)
        lua_pushvalue(lua, 1);
    lua_call(lua, method + push_values(lua, args), 1);
    if (!lua_istable(lua, -1))
        luaL_error(lua, "new must return a table");
    sandbox_set_value(lua);
}

static bool invoke(instance *copy, const char *method, const bachi_value *args, bool may_draw,
                   GError **error) {
    int depth = canvas_depth();
    canvas_push(&(bachi_transform){0});
    copy->canvas.may_draw = may_draw;
    copy->canvas.base_depth = canvas_depth();
    bool fine = sandbox_run(copy->lua, call_method, &(invocation){method, args}, error);
    canvas_unwind(depth);
    return fine;
}

static void instance_free(instance *copy) {
    g_clear_pointer(&copy->lua, sandbox_close);
    skin_view_release_script(&copy->canvas.view);
    g_free(copy->stem);
    g_free(copy);
}

/* The topmost layer that holds the file, or NULL. A fallback comes from the default skin. */
static const char *root_of(const scene *slot, const char *file, bool fallback) {
    layer_list layers = layers_for(slot->screen->plugin_skin);
    for (int i = fallback ? layers.count - 1 : 0; i < layers.count; i++) {
        g_autofree char *path = layers_file(layers.roots[i], file);
        if (path)
            return layers.roots[i];
    }
    return NULL;
}

static uint64_t stamp_of(const scene *slot) {
    g_autofree char *file = g_strconcat(slot->script, ".lua", NULL);
    const char *root = root_of(slot, file, false);
    g_autofree char *path = root ? g_build_filename(root, file, NULL) : NULL;
    return file_stamp(path);
}

static bool repeat_news(const scene *slot, instance *copy, GError **error) {
    for (guint i = 0; i < slot->told->len; i++) {
        scene_call call = g_array_index(slot->told, scene_call, i);
        if (!invoke(copy, call.method, args_of(&call), false, error))
            return false;
    }
    return true;
}

static instance *instance_new(const scene *slot, bool fallback, GError **error) {
    const char *script = fallback ? slot->fallback : slot->script;
    g_autofree char *file = g_strconcat(script, ".lua", NULL);
    const char *root = root_of(slot, file, fallback);
    if (!root) {
        (void)REFUSE(error, "the skin has no script %s", file);
        return NULL;
    }
    instance *copy = g_new0(instance, 1);
    copy->canvas.view = skin_view_for_script(slot->screen, script);
    copy->stem = g_path_get_basename(script);
    modules_forget(slot->modules);
    /* A fallback must not depend on the module that may have broken the script. */
    layer_list layers = fallback ? (layer_list){1, {root}} : layers_for(slot->screen->plugin_skin);
    copy->lua = sandbox_open(&(sandbox_source){root, file, layers, slot->modules}, drawing_api,
                             &copy->canvas, error);
    copy->is_fallback = fallback;
    scene_call start = slot->start;
    if (!copy->lua || !sandbox_run(copy->lua, call_new, args_of(&start), error) ||
        !repeat_news(slot, copy, error))
        g_clear_pointer(&copy, instance_free);
    return copy;
}

static void report_failure(scene *slot, const GError *cause) {
    slot->failed = true;
    messages_hold(slot->message_key, "%s", cause->message);
}

/* The message stays that of the script's own file, whatever then befalls the fallback. */
static void fall_back(scene *slot, const GError *cause) {
    bool was_fallback = slot->running && slot->running->is_fallback;
    g_clear_pointer(&slot->running, instance_free);
    if (was_fallback)
        return;
    report_failure(slot, cause);
    slot->running = g_steal_pointer(&slot->previous);
    if (slot->running && !repeat_news(slot, slot->running, NULL))
        g_clear_pointer(&slot->running, instance_free);
    if (!slot->running && slot->fallback)
        slot->running = instance_new(slot, true, NULL);
}

static void load_script(scene *slot) {
    slot->stamp = stamp_of(slot);
    g_autoptr(GError) error = NULL;
    instance *fresh = instance_new(slot, false, &error);
    if (fresh) {
        g_clear_pointer(&slot->previous, instance_free);
        slot->previous = slot->running;
        slot->running = fresh;
        slot->failed = false;
        messages_clear(slot->message_key);
    } else if (slot->running) {
        report_failure(slot, error);
    } else {
        fall_back(slot, error);
    }
}

void scenes_follow_disk(void) {
    for (GList *link = scenes; link; link = link->next) {
        scene *slot = link->data;
        /* Some editors move the old file away before they write the new one. */
        uint64_t stamp = stamp_of(slot);
        layer_list layers = layers_for(slot->screen->plugin_skin);
        if (stamp &&
            (stamp != slot->stamp || slot->failed || modules_changed(slot->modules, &layers)))
            load_script(slot);
    }
}

size_t scenes_memory(void) {
    size_t bytes = 0;
    for (GList *link = scenes; link; link = link->next) {
        const scene *slot = link->data;
        bytes += slot->running ? sandbox_memory(slot->running->lua) : 0;
    }
    return bytes;
}

static void scene_free(gpointer data) {
    scene *slot = data;
    scenes = g_list_remove(scenes, slot);
    messages_clear(slot->message_key);
    g_clear_pointer(&slot->running, instance_free);
    g_clear_pointer(&slot->previous, instance_free);
    forget_call(&slot->start);
    g_array_unref(slot->told);
    modules_free(slot->modules);
    g_free(slot->script);
    g_free(slot->fallback);
    g_free(slot->message_key);
    g_free(slot);
}

static bachi_scene open_scene(bachi_ctx *ctx, const char *script, const char *fallback,
                              const bachi_value *args) {
    if (!context_requires(ctx, script, "a script's name"))
        return (bachi_scene){0};
    scene *slot = g_new0(scene, 1);
    slot->screen = ctx->skin;
    slot->script = g_strdup(script);
    slot->fallback = g_strdup(fallback);
    slot->message_key = g_strdup_printf("scene %p", (void *)slot);
    slot->start = keep_call("new", 0, args);
    slot->told = g_array_sized_new(FALSE, TRUE, sizeof(scene_call), 16);
    g_array_set_clear_func(slot->told, forget_call);
    slot->modules = modules_new();
    scenes = g_list_prepend(scenes, slot);
    load_script(slot);
    return (bachi_scene){context_book(ctx, HANDLE_SCENE, slot, scene_free)};
}

static void close_scene(bachi_ctx *ctx, bachi_scene handle) {
    context_release(ctx, HANDLE_SCENE, handle.id);
}

static scene *callee(bachi_ctx *ctx, bachi_scene handle, const char *method) {
    return context_requires(ctx, method, "a method's name")
               ? context_resolve(ctx, HANDLE_SCENE, handle.id)
               : NULL;
}

static void call_scene(bachi_ctx *ctx, bachi_scene handle, const char *method,
                       const bachi_value *args) {
    scene *slot = callee(ctx, handle, method);
    /* Whatever takes over gets the call too, so that no frame is left blank. */
    while (slot && slot->running) {
        g_autoptr(GError) error = NULL;
        if (invoke(slot->running, method, args, ctx->drawing, &error))
            return;
        fall_back(slot, error);
    }
}

static void tell_scene(bachi_ctx *ctx, bachi_scene handle, const char *method, uint32_t news_slot,
                       const bachi_value *args) {
    scene *slot = callee(ctx, handle, method);
    if (!slot)
        return;
    scene_call news = keep_call(method, news_slot, args);
    guint i = 0;
    while (i < slot->told->len && (g_array_index(slot->told, scene_call, i).method != news.method ||
                                   g_array_index(slot->told, scene_call, i).slot != news.slot))
        i++;
    g_array_set_size(slot->told, MAX(slot->told->len, i + 1));
    forget_call(&g_array_index(slot->told, scene_call, i));
    g_array_index(slot->told, scene_call, i) = news;
    call_scene(ctx, handle, method, args);
}

static const char *scene_name(bachi_ctx *ctx, bachi_scene handle) {
    const scene *slot = context_resolve(ctx, HANDLE_SCENE, handle.id);
    return slot && slot->running ? g_intern_string(slot->running->stem) : NULL;
}

void scenes_begin_frame(void) {
    for (GList *link = scenes; link; link = link->next) {
        instance *copy = ((scene *)link->data)->running;
        if (copy) {
            sandbox_refill(copy->lua);
            sandbox_collect(copy->lua);
            copy->canvas = (script_canvas){.view = copy->canvas.view};
        }
    }
}

const bachi_scenes scenes_service = {sizeof(bachi_scenes), open_scene, close_scene,
                                     call_scene,           tell_scene, scene_name};
