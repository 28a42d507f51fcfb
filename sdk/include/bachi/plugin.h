/* What a plugin exports: one constant, `bachi_plugin`, that lists its screens.
 *
 * A plugin is only code. So that a new build can take over between two frames, it keeps all that
 * changes in its state block or in memory from `alloc`, stores no pointer to its own functions or
 * constants there, and starts no thread. */
#ifndef BACHI_PLUGIN_H
#define BACHI_PLUGIN_H

#include <bachi/input.h>

#define BACHI_ABI_MAJOR 1
#define BACHI_EXPORT __attribute__((visibility("default")))

typedef struct bachi_host {
    uint32_t size, abi_major;
    /* The table named `name`, or NULL if the host has none of at least `size` bytes. A table only
     * ever grows at its end, and stays valid for the life of the process. */
    const void *(*service)(const char *name, size_t size);
} bachi_host;

typedef struct bachi_frame {
    uint32_t size;
    uint32_t event_count;
    int64_t time_us;  /* since this visit's first frame */
    int64_t delta_us; /* since the previous frame */
    int64_t song_us;  /* the song clock; no later frame brings a press from before it */
    /* Every press since the previous frame, oldest first. Read with bachi_frame_event(). */
    const void *events;
    uint64_t event_stride;
    /* Add it to a song time to place what moves with the music. Never judge with it. */
    int64_t visual_offset_us;
    /* A clock for a menu's scenery. It runs with `time_us`, but slows to a halt when nothing has
     * been pressed for a while, and a picture that has stopped costs next to nothing. */
    int64_t ambient_us;
} bachi_frame;

static inline const bachi_event *bachi_frame_event(const bachi_frame *frame, uint32_t index) {
    return (const bachi_event *)((const char *)frame->events + index * frame->event_stride);
}

/* A box in the entry screen's carousel, which leads to the screen that declares it. */
typedef struct bachi_menu_item {
    uint32_t size;
    int32_t order;                 /* lower comes first */
    const char *label;             /* shown as it is */
    const char *icon;              /* a picture in the screen's assets, or NULL */
    uint32_t min_seats, max_seats; /* how many players it takes; 0 is no bound */
} bachi_menu_item;

typedef struct bachi_screen {
    uint32_t size;
    uint32_t state_size; /* bytes of zeroed state that the host provides for each visit */
    /* A reload keeps the state unless one of the plugin's types has changed shape, which the host
     * reads from its debug information. Change this when only a field's meaning has. */
    uint64_t state_version;
    const char *id;
    const char *assets;               /* the skin folder to load; NULL means the id */
    const char *replaces;             /* the id of a built-in screen to stand in for, or NULL */
    const bachi_menu_item *menu_item; /* or NULL */

    /* Starts a visit. The first update follows once all that was asked for here has loaded. To
     * refuse, say why with `fail` and return false. Optional. */
    bool (*enter)(bachi_ctx *ctx, void *state);
    void (*update)(bachi_ctx *ctx, void *state, const bachi_frame *frame);
    void (*draw)(bachi_ctx *ctx, const void *state);
    /* Describes the state through bachi_report, for scripts and the overlay. Optional. */
    void (*report)(bachi_ctx *ctx, const void *state);
    /* Optional, and never needed to free anything. */
    void (*leave)(bachi_ctx *ctx, void *state);
} bachi_screen;

typedef struct bachi_plugin_desc {
    uint32_t size, abi_major;
    const char *id, *version;
    /* Called once for each loaded build: fetch service tables and do nothing else. */
    bool (*bind)(const bachi_host *host);
    const bachi_screen *const *screens; /* ends with NULL */
} bachi_plugin_desc;

BACHI_EXPORT extern const bachi_plugin_desc bachi_plugin;

#endif
