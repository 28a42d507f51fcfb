#include "services/skin/service.h"

#include "core/context.h"
#include "core/jobs.h"
#include "services/gfx/renderer.h"
#include "services/gfx/shader.h"
#include "services/skin/folder.h"
#include "services/text/labels.h"

#include <malloc.h>
#include <string.h>

void skin_begin_visit(bachi_ctx *ctx, const char *plugin_skin, const char *folder) {
    skin_view view = skin_view_for_screen(plugin_skin, folder);
    ctx->skin = context_adopt(ctx, g_memdup2(&view, sizeof view), sizeof view);
}

void skin_load_ahead(const char *plugin_skin, const char *folder, const char *script) {
    skin_view screen = skin_view_for_screen(plugin_skin, folder);
    const layout_entry *named = skin_view_find_element(&screen, "only_script");
    if (!named && !(script && *script))
        named = skin_view_find_element(&screen, "usual_script");
    script = named ? named->element.text : script;
    if (script && *script) {
        skin_view own = skin_view_for_script(&screen, script);
        skin_view_release_script(&own);
    }
}

/* Painting leaves much freed memory in the workers' heaps. */
static void trim_heaps(void *unused) {
    (void)unused;
    malloc_trim(0);
}

void skin_keep_only(const bachi_ctx *ctx) {
    if (skin_folders_drop_others(ctx->skin, ctx->serial) || atlas_page_count() > 1) {
        labels_drop_old();
        images_gather();
        renderer_release_memory();
    }
    shader_release_compiler();
    jobs_submit(JOB_PROMPT, trim_heaps, g_free, NULL);
}

bool skin_visit_uses(const bachi_ctx *ctx, const char *plugin_skin) {
    return g_strcmp0(ctx->skin->plugin_skin, plugin_skin) == 0;
}

static uint32_t handle_of(bachi_ctx *ctx, asset *item) {
    if (!item)
        return 0;
    if (item->handle_visit != ctx->serial) {
        item->handle_visit = ctx->serial;
        item->handle =
            item->kind == ASSET_PICTURE  ? context_book(ctx, HANDLE_PICTURE, &item->picture, NULL)
            : item->kind == ASSET_SHADER ? context_book(ctx, HANDLE_SHADER, &item->program, NULL)
                                         : context_book(ctx, HANDLE_SOUND, item, NULL);
    }
    return item->handle;
}

static uint32_t look_up(bachi_ctx *ctx, asset_kind kind, const char *name) {
    return context_requires(ctx, name, "a name in the skin")
               ? handle_of(ctx, skin_view_asset(ctx->skin, kind, name))
               : 0;
}

static bachi_picture picture(bachi_ctx *ctx, const char *name) {
    return (bachi_picture){look_up(ctx, ASSET_PICTURE, name)};
}

bachi_picture skin_borrow_picture(bachi_ctx *ctx, const char *plugin_skin, const char *folder,
                                  const char *name) {
    skin_view view = skin_view_for_screen(plugin_skin, folder);
    return (bachi_picture){handle_of(ctx, skin_view_asset(&view, ASSET_PICTURE, name))};
}

static bachi_sound sound(bachi_ctx *ctx, const char *name) {
    return (bachi_sound){look_up(ctx, ASSET_SOUND, name)};
}

static bachi_shader shader(bachi_ctx *ctx, const char *name) {
    return (bachi_shader){look_up(ctx, ASSET_SHADER, name)};
}

audio_sound *skin_resolve_sound(bachi_ctx *ctx, bachi_sound handle) {
    const asset *item = context_resolve(ctx, HANDLE_SOUND, handle.id);
    return item ? item->sound : NULL;
}

static const bachi_element *element(bachi_ctx *ctx, const char *name) {
    static const bachi_element nothing = {.text = ""};
    layout_entry *entry = context_requires(ctx, name, "an element's name")
                              ? skin_view_element(ctx->skin, name)
                              : NULL;
    if (!entry)
        return &nothing;
    entry->element.picture =
        entry->picture_name
            ? picture(ctx, entry->picture_name)
            : (bachi_picture){handle_of(ctx, skin_view_find(ctx->skin, ASSET_PICTURE, name))};
    return &entry->element;
}

static void note_script(const char *path, const char *name, void *stems) {
    (void)path;
    if (!g_str_has_suffix(name, ".lua"))
        return;
    g_autofree char *stem = g_strndup(name, strlen(name) - strlen(".lua"));
    g_tree_insert(stems, (gpointer)g_intern_string(stem), NULL);
}

static const char *script_name(bachi_ctx *ctx, const char *folder, uint32_t index) {
    if (!context_requires(ctx, folder, "a folder in the skin"))
        return NULL;
    g_autoptr(GTree) stems = g_tree_new((GCompareFunc)strcmp);
    layer_list layers = layers_for(ctx->skin->plugin_skin);
    for (int i = 0; i < layers.count; i++)
        layers_walk(layers.roots[i], folder, 0, note_script, stems);
    GTreeNode *node = g_tree_node_first(stems);
    for (; node && index > 0; index--)
        node = g_tree_node_next(node);
    return node ? g_tree_node_key(node) : NULL;
}

static bool has_element(bachi_ctx *ctx, const char *name) {
    return context_requires(ctx, name, "an element's name") &&
           skin_view_find_element(ctx->skin, name);
}

const bachi_skin skin_service = {sizeof(bachi_skin), picture, sound,      element,
                                 script_name,        shader,  has_element};
