/* A visit to a screen: its arguments, memory and messages, and the way to the next screen. */
#ifndef BACHI_VISIT_H
#define BACHI_VISIT_H

#include <bachi/base.h>

#define BACHI_VISIT "bachi.visit/1"
#define BACHI_PRINTF(at) __attribute__((format(printf, at, (at) + 1)))

typedef struct bachi_arg {
    const char *key, *value;
} bachi_arg;

/* What hot reload has done to a visit. */
enum {
    BACHI_FRESH,
    BACHI_RELOADED, /* new code has taken over the state */
    /* The state could not be kept, so this visit stands in for one that was under way. Its song,
     * scheduled and bound sounds, log of presses and frame clock all carry on. */
    BACHI_RESTARTED,
};

typedef struct bachi_visit {
    uint64_t size;

    /* The argument's value, or NULL. It lasts until the visit ends or the key is set again. */
    const char *(*arg)(bachi_ctx *ctx, const char *key);
    /* Changes what this screen gets when it is restarted or returned to. NULL removes the key. */
    void (*set_arg)(bachi_ctx *ctx, const char *key, const char *value);

    /* Zeroed memory, aligned for any type, that lasts until the visit ends and through reloads.
     * NULL past 1 GiB a visit. */
    void *(*alloc)(bachi_ctx *ctx, size_t bytes);

    /* Ends the visit after this callback, and shows the message. */
    void (*fail)(bachi_ctx *ctx, const char *format, ...) BACHI_PRINTF(2);
    /* Shows the message for a few seconds and logs it; the screen goes on. */
    void (*warn)(bachi_ctx *ctx, const char *format, ...) BACHI_PRINTF(2);

    /* These three take effect after the frame. `args` ends with a NULL key, or is NULL. An unknown
     * id gives a message, and this screen stays. */
    void (*go)(bachi_ctx *ctx, const char *id, const bachi_arg *args);
    /* Like `go`, but Back from there skips this screen. */
    void (*replace)(bachi_ctx *ctx, const char *id, const bachi_arg *args);
    /* Returns to the screen that came here with `go`. With none, the program ends. */
    void (*back)(bachi_ctx *ctx);
    /* Whether some plugin has this screen. */
    bool (*has_screen)(bachi_ctx *ctx, const char *id);

    uint32_t (*continuity)(bachi_ctx *ctx);
    /* The keys of the arguments, in no order, then NULL. */
    const char *(*arg_key)(bachi_ctx *ctx, uint32_t index);
    /* Starts loading the skin of a screen that is likely to come next, so that it opens at once. */
    void (*expect)(bachi_ctx *ctx, const char *id);
    /* Like `back`, but with nowhere to return to, goes to the screen `parent` if there is one. */
    void (*back_or)(bachi_ctx *ctx, const char *parent);

    /* For a screen that loads something again and again. A mark is a moment in the visit, and never
     * zero. `free_between` ends the life of all the memory that `alloc` and bachi_files gave out
     * between two marks; handles are not affected. With a zero mark it does nothing. */
    uint64_t (*memory_mark)(bachi_ctx *ctx);
    void (*free_between)(bachi_ctx *ctx, uint64_t from_mark, uint64_t to_mark);

    /* Like `expect`, with the pictures of a script that the screen will open, in place of those of
     * its layout's `usual_script`. */
    void (*expect_script)(bachi_ctx *ctx, const char *id, const char *script);

    /* For a screen that runs long and must be smooth. Call it in `enter`: once its text is ready,
     * the host frees the skins of other screens and packs this one's into one texture. */
    void (*keep_only_own)(bachi_ctx *ctx);
    /* Like `expect`, for the screen that Back leads to. Only needed after `keep_only_own`. */
    void (*expect_back)(bachi_ctx *ctx);
} bachi_visit;

#endif
