#include "core/context.h"

#include <string.h>

enum { SLOT_BITS = 14, MAX_SLOTS = 1 << SLOT_BITS, MAX_VISIT_BYTES = 1 << 30 };

/* An id is the slot's index under a stamp that changes with every booking. */
typedef struct handle {
    uint32_t id;
    handle_kind kind;
    void *object;
    GDestroyNotify release;
} handle;

static void clear_handle(gpointer data) {
    handle *slot = data;
    if (slot->release)
        slot->release(slot->object);
    *slot = (handle){0};
}

GHashTable *context_args_new(void) {
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
}

bachi_ctx *context_new(const char *plugin_id, GHashTable *args) {
    static uint32_t visits;
    bachi_ctx *ctx = g_new0(bachi_ctx, 1);
    ctx->serial = ++visits;
    ctx->plugin_id = g_strdup(plugin_id);
    ctx->args = g_hash_table_ref(args);
    ctx->blocks = g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
    ctx->block_marks = g_array_new(FALSE, FALSE, sizeof(uint64_t));
    ctx->handles = g_array_sized_new(FALSE, TRUE, sizeof(handle), 1024);
    g_array_set_clear_func(ctx->handles, clear_handle);
    return ctx;
}

void context_free(bachi_ctx *ctx) {
    g_array_unref(ctx->handles);
    g_ptr_array_unref(ctx->blocks);
    g_array_unref(ctx->block_marks);
    g_hash_table_unref(ctx->args);
    g_free(ctx->plugin_id);
    g_free(ctx->failure);
    g_free(ctx);
}

void *context_adopt(bachi_ctx *ctx, void *block, size_t bytes) {
    if (block) {
        g_ptr_array_add(ctx->blocks, g_bytes_new_take(block, bytes));
        g_array_append_val(ctx->block_marks, ctx->memory_mark);
        ctx->allocated += bytes;
    }
    return block;
}

void *context_alloc(bachi_ctx *ctx, size_t bytes) {
    if (bytes > MAX_VISIT_BYTES || ctx->allocated + bytes > MAX_VISIT_BYTES)
        return NULL;
    return context_adopt(ctx, g_try_malloc0(MAX(bytes, 1)), bytes);
}

uint64_t context_memory_mark(bachi_ctx *ctx) {
    return ++ctx->memory_mark;
}

static guint blocks_before(const bachi_ctx *ctx, uint64_t mark) {
    guint count = ctx->block_marks->len;
    while (count > 0 && g_array_index(ctx->block_marks, uint64_t, count - 1) >= mark)
        count--;
    return count;
}

void context_free_between(bachi_ctx *ctx, uint64_t from_mark, uint64_t to_mark) {
    if (from_mark == 0 || from_mark >= to_mark)
        return;
    const guint first = blocks_before(ctx, from_mark), end = blocks_before(ctx, to_mark);
    for (guint i = first; i < end; i++)
        ctx->allocated -= g_bytes_get_size(ctx->blocks->pdata[i]);
    g_ptr_array_remove_range(ctx->blocks, first, end - first);
    g_array_remove_range(ctx->block_marks, first, end - first);
}

void context_blame(bachi_ctx *ctx, const char *format, ...) {
    if (ctx->failure)
        return;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *cause = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    ctx->blamed = true;
    ctx->failure = g_strdup_printf("plugin \"%s\" %s", ctx->plugin_id, cause);
}

bool context_requires(bachi_ctx *ctx, const void *pointer, const char *what) {
    if (!pointer)
        context_blame(ctx, "passed NULL as %s", what);
    return pointer != NULL;
}

void copy_sized(void *out, size_t out_size, const void *in) {
    memset(out, 0, out_size);
    memcpy(out, in, MIN(out_size, *(const uint32_t *)in));
}

bool context_read_sized(bachi_ctx *ctx, void *out, size_t out_size, const void *in) {
    if (!in || *(const uint32_t *)in == 0) {
        context_blame(ctx, "passed a struct with no size; begin it with BACHI_SIZED(type)");
        return false;
    }
    copy_sized(out, out_size, in);
    return true;
}

uint32_t context_book(bachi_ctx *ctx, handle_kind kind, void *object, GDestroyNotify release) {
    static uint32_t stamp;
    handle booked = {0, kind, object, release};
    uint32_t index = 0;
    while (index < ctx->handles->len && g_array_index(ctx->handles, handle, index).id)
        index++;
    if (index == MAX_SLOTS) {
        context_blame(ctx, "holds more than %d handles", MAX_SLOTS);
        clear_handle(&booked);
        return 0;
    }
    if (index == ctx->handles->len)
        g_array_set_size(ctx->handles, index + 1);
    stamp = stamp % (UINT32_MAX >> SLOT_BITS) + 1;
    booked.id = stamp << SLOT_BITS | index;
    g_array_index(ctx->handles, handle, index) = booked;
    return booked.id;
}

static handle *find_handle(bachi_ctx *ctx, handle_kind kind, uint32_t id) {
    static const char *const kind_names[] = {"picture", "sound",      "shader", "scene",
                                             "list",    "statistics", "watch"};
    if (!id)
        return NULL;
    uint32_t index = id % MAX_SLOTS;
    handle *slot = index < ctx->handles->len ? &g_array_index(ctx->handles, handle, index) : NULL;
    if (slot && slot->id == id && slot->kind == kind)
        return slot;
    context_blame(ctx,
                  "used a stale %s handle; a handle lasts for one visit, or until it is closed",
                  kind_names[kind]);
    return NULL;
}

void *context_resolve(bachi_ctx *ctx, handle_kind kind, uint32_t id) {
    handle *slot = find_handle(ctx, kind, id);
    return slot ? slot->object : NULL;
}

void context_release(bachi_ctx *ctx, handle_kind kind, uint32_t id) {
    handle *slot = find_handle(ctx, kind, id);
    if (slot)
        clear_handle(slot);
}
