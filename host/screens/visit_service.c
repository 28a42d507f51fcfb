#include "screens/visit_service.h"

#include "core/context.h"
#include "core/messages.h"
#include "screens/history.h"
#include "screens/stage.h"
#include "services/skin/service.h"

static const char *arg(bachi_ctx *ctx, const char *key) {
    return context_requires(ctx, key, "an argument's key") ? g_hash_table_lookup(ctx->args, key)
                                                           : NULL;
}

static void put_arg(GHashTable *args, const char *key, const char *value) {
    if (value)
        g_hash_table_insert(args, g_strdup(key), g_strdup(value));
    else
        g_hash_table_remove(args, key);
}

static void set_arg(bachi_ctx *ctx, const char *key, const char *value) {
    if (context_requires(ctx, key, "an argument's key"))
        put_arg(ctx->args, key, value);
    history_save();
}

static void fail(bachi_ctx *ctx, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (context_requires(ctx, format, "a message") && !ctx->failure)
        ctx->failure = g_strdup_vprintf(format, arguments);
    va_end(arguments);
}

static void warn(bachi_ctx *ctx, const char *format, ...) {
    if (!context_requires(ctx, format, "a message"))
        return;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    messages_flash(MESSAGE_ERROR, "%s", text);
}

static bool has_screen(bachi_ctx *ctx, const char *id) {
    plugin *owner;
    return context_requires(ctx, id, "a screen's id") && registry_find(id, &owner);
}

static void ask_for(bachi_ctx *ctx, stage_move move, const char *id, const bachi_arg *list) {
    if (!has_screen(ctx, id)) {
        if (id)
            messages_flash(MESSAGE_ERROR,
                           "plugin \"%s\" asked for the screen \"%s\", which no plugin has",
                           ctx->plugin_id, id);
        return;
    }
    g_autoptr(GHashTable) args = context_args_new();
    for (; list && list->key; list++)
        put_arg(args, list->key, list->value);
    stage_ask(move, id, args);
}

static void go(bachi_ctx *ctx, const char *id, const bachi_arg *args) {
    ask_for(ctx, STAGE_GO, id, args);
}

static void replace(bachi_ctx *ctx, const char *id, const bachi_arg *args) {
    ask_for(ctx, STAGE_REPLACE, id, args);
}

static void back(bachi_ctx *ctx) {
    (void)ctx;
    stage_ask(STAGE_BACK, NULL, NULL);
}

static uint32_t continuity(bachi_ctx *ctx) {
    return ctx->continuity;
}

static const char *arg_key(bachi_ctx *ctx, uint32_t index) {
    guint count;
    g_autofree gpointer *keys = g_hash_table_get_keys_as_array(ctx->args, &count);
    return index < count ? keys[index] : NULL;
}

static void expect_script(bachi_ctx *ctx, const char *id, const char *script) {
    plugin *owner;
    const bachi_screen *screen =
        context_requires(ctx, id, "a screen's id") ? registry_find(id, &owner) : NULL;
    if (screen)
        skin_load_ahead(owner->skin, screen->assets, script);
}

static void expect(bachi_ctx *ctx, const char *id) {
    expect_script(ctx, id, NULL);
}

static void keep_only_own(bachi_ctx *ctx) {
    ctx->wants_only_own = true;
}

static void expect_back(bachi_ctx *ctx) {
    if (history_previous())
        expect(ctx, history_previous()->id);
}

static void back_or(bachi_ctx *ctx, const char *parent) {
    if (history_length() == 1 && has_screen(ctx, parent))
        ask_for(ctx, STAGE_RETURN, parent, NULL);
    else
        back(ctx);
}

const bachi_visit visit_service = {sizeof(bachi_visit),
                                   arg,
                                   set_arg,
                                   context_alloc,
                                   fail,
                                   warn,
                                   go,
                                   replace,
                                   back,
                                   has_screen,
                                   continuity,
                                   arg_key,
                                   expect,
                                   back_or,
                                   context_memory_mark,
                                   context_free_between,
                                   expect_script,
                                   keep_only_own,
                                   expect_back};
