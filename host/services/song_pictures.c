#include "services/song_pictures.h"

#include "core/clock.h"
#include "core/context.h"
#include "core/jobs.h"
#include "core/messages.h"
#include "services/skin/picture_file.h"

#include <string.h>

enum { KEPT = 16 };

typedef struct slot {
    image picture; /* first, as a picture's handle resolves to it */
    char *path;
    bachi_extent room;
    bool is_backdrop;
    uint32_t handle;
    uint64_t turn;
} slot;

static slot slots[KEPT];

static void empty_slot(gpointer data) {
    slot *old = data;
    image_clear(&old->picture);
    g_free(old->path);
    *old = (slot){0};
}

/* A player who scrolls past a broken jacket needs no message, but a limit is always named. */
static void on_painted(void *owner, const GError *error) {
    const slot *painted = owner;
    if (error && (painted->is_backdrop || strstr(error->message, "the limit")))
        messages_flash(MESSAGE_ERROR, "%s: %s", painted->path, error->message);
    else if (error)
        messages_log("%s: %s", painted->path, error->message);
}

static bachi_picture find(bachi_ctx *ctx, const char *path, bachi_extent size, bool is_backdrop) {
    static uint64_t turns;
    if (!path || !*path)
        return (bachi_picture){0};
    bachi_extent room = {CLAMP(size.width, 1, BACHI_WIDTH), CLAMP(size.height, 1, BACHI_HEIGHT)};
    slot *chosen = slots;
    for (slot *each = slots; each < slots + KEPT; each++) {
        if (g_strcmp0(each->path, path) == 0 && each->room.width == room.width &&
            each->room.height == room.height && each->is_backdrop == is_backdrop) {
            each->turn = ++turns;
            return (bachi_picture){each->handle};
        }
        chosen = each->turn < chosen->turn ? each : chosen;
    }
    context_release(ctx, HANDLE_PICTURE, chosen->handle);
    *chosen = (slot){.picture = {.on_painted = on_painted, .owner = chosen},
                     .path = g_strdup(path),
                     .room = room,
                     .is_backdrop = is_backdrop,
                     .turn = ++turns};
    image_paint(&chosen->picture,
                is_backdrop ? picture_file_paint_covering : picture_file_paint_fitted,
                picture_file_fitted_recipe(path, room));
    chosen->handle = context_book(ctx, HANDLE_PICTURE, chosen, empty_slot);
    if (clock_is_virtual())
        jobs_collect();
    return (bachi_picture){chosen->handle};
}

bachi_picture song_picture(bachi_ctx *ctx, const char *path, float max_width, float max_height) {
    return find(ctx, path, (bachi_extent){max_width, max_height}, false);
}

bachi_picture song_backdrop(bachi_ctx *ctx, const char *path, float width, float height) {
    return find(ctx, path, (bachi_extent){width, height}, true);
}
