/* What the host keeps for one visit to a screen, and what services use to book things to it.
 * Frame thread only. */
#ifndef HOST_CONTEXT_H
#define HOST_CONTEXT_H

#include <bachi/base.h>
#include <glib.h>

typedef enum handle_kind {
    HANDLE_PICTURE,
    HANDLE_SOUND,
    HANDLE_SHADER,
    HANDLE_SCENE,
    HANDLE_LIST,
    HANDLE_STATISTICS,
    HANDLE_WATCH
} handle_kind;

struct bachi_ctx {
    uint32_t serial; /* differs from visit to visit */
    char *plugin_id;
    GHashTable *args;
    GPtrArray *blocks;   /* of GBytes: all that `alloc` has given out */
    GArray *block_marks; /* of uint64_t: the value of `memory_mark` as each block was added */
    uint64_t memory_mark;
    size_t allocated;
    GArray *handles;
    char *failure; /* the first reason given to end the visit */
    bool blamed;   /* it was a misuse of the SDK, and not the screen's own word */
    uint32_t continuity;
    bool wants_only_own; /* see bachi_visit.keep_only_own */
    bool drawing;        /* inside the draw callback */
    struct skin_view *skin;
};

/* An empty table of strings, for arguments. */
GHashTable *context_args_new(void);

/* Shares `args` with the caller. */
bachi_ctx *context_new(const char *plugin_id, GHashTable *args);
/* Releases all that was booked. */
void context_free(bachi_ctx *ctx);

void *context_alloc(bachi_ctx *ctx, size_t bytes);
/* Makes a g_malloc'ed block last until the visit ends, and returns it. NULL passes through. */
void *context_adopt(bachi_ctx *ctx, void *block, size_t bytes);
/* The `memory_mark` and `free_between` of bachi_visit. */
uint64_t context_memory_mark(bachi_ctx *ctx);
void context_free_between(bachi_ctx *ctx, uint64_t from_mark, uint64_t to_mark);

/* Fails the visit for a misuse of the SDK, in a message that names the plugin. */
void context_blame(bachi_ctx *ctx, const char *format, ...) G_GNUC_PRINTF(2, 3);
/* Whether `pointer` is set; if it is not, blames the plugin for passing NULL as `what`. */
bool context_requires(bachi_ctx *ctx, const void *pointer, const char *what);
/* Copies a struct that begins with its size, zero-extending a shorter one. */
void copy_sized(void *out, size_t out_size, const void *in);
/* The same for a plugin's argument, which may be NULL or lack its size. */
bool context_read_sized(bachi_ctx *ctx, void *out, size_t out_size, const void *in);

/* Returns a handle for `object`. `release`, if not NULL, gets it when the handle or visit ends. */
uint32_t context_book(bachi_ctx *ctx, handle_kind kind, void *object, GDestroyNotify release);
/* NULL for a zero handle, and for a stale one, which also fails the visit. */
void *context_resolve(bachi_ctx *ctx, handle_kind kind, uint32_t id);
void context_release(bachi_ctx *ctx, handle_kind kind, uint32_t id);

#endif
