#include "wheel.h"

#include <bachi/ui/ease.h>
#include <bachi/ui/services.h>

enum { SLIDE_MS = 130, SWAY_MS = 240, LONGEST_SLIDE = 4 /* boxes */ };

static const char *const label_elements[] = {
    [BACHI_COLLECTION_FAVOURITES] = "label_favourites",
    [BACHI_COLLECTION_RECENT] = "label_recent",
    [BACHI_COLLECTION_NEW] = "label_new",
    [BACHI_COLLECTION_RECOMMENDED] = "label_recommended",
    [BACHI_COLLECTION_DIFFICULTY] = "label_difficulty",
    [BACHI_COLLECTION_SEARCH] = "label_search",
};

static uint32_t index_after(const select_wheel *wheel, int32_t offset) {
    const int64_t count = wheel->box_count;
    return (uint32_t)((((int64_t)wheel->cursor + offset) % count + count) % count);
}

static const bachi_item *box_at(bachi_ctx *ctx, const select_wheel *wheel, uint32_t index) {
    return index ? bachi.library->at(ctx, wheel->list, index - 1) : NULL;
}

const bachi_item *wheel_box(bachi_ctx *ctx, const select_wheel *wheel, int32_t offset) {
    if (offset == 0 && wheel->highlighted) {
        return bachi.library->item(ctx, wheel->highlighted);
    }
    return box_at(ctx, wheel, index_after(wheel, offset));
}

const char *wheel_label(bachi_ctx *ctx, const bachi_item *box) {
    if (!box) {
        return ui_words(ctx, "label_back");
    }
    const bool worded = box->collection && box->collection <= BACHI_COLLECTION_SEARCH;
    return *box->title || !worded ? box->title : ui_words(ctx, label_elements[box->collection]);
}

float wheel_slide(const select_wheel *wheel, int64_t now_at) {
    return wheel->slide_from * (1 - ui_ease_out(ui_progress(now_at - wheel->moved_at, SLIDE_MS)));
}

float wheel_sway(const select_wheel *wheel, float distance, int64_t now_at) {
    const float t =
        ui_part(ui_progress(now_at - wheel->moved_at, SWAY_MS), 0.2F + 0.05F * distance, 1);
    return -ui_clamp(wheel->slide_from, -1.5F, 1.5F) * ui_arch(t) * (1 - t) * 1.7F;
}

bool wheel_is_at_top(const select_wheel *wheel) {
    return wheel->place.kind == BACHI_LIST_FOLDER && !wheel->place.folder;
}

select_place wheel_place_in(const bachi_item *folder) {
    if (!folder) {
        return (select_place){.kind = BACHI_LIST_FOLDER};
    }
    return (select_place){.kind = BACHI_LIST_FOLDER,
                          .folder = folder->id,
                          .outer = folder->parent,
                          .outer_box = folder->id};
}

static void highlight(bachi_ctx *ctx, select_wheel *wheel, uint32_t index, int64_t at) {
    const bachi_item *box = box_at(ctx, wheel, index);
    const bachi_item_id id = box ? box->id : 0;
    wheel->cursor = index;
    if (id != wheel->highlighted) {
        wheel->previous = wheel->highlighted;
        wheel->highlighted = id;
        wheel->moved_at = at;
        wheel->slide_from = 0;
    }
}

/* Where the item is in the ring, or else the box nearest to `fallback`. */
static uint32_t locate(bachi_ctx *ctx, select_wheel *wheel, bachi_item_id id, uint32_t fallback) {
    const uint32_t last = bachi.library->count(ctx, wheel->list);
    wheel->box_count = last + 1;
    const bachi_item *current = box_at(ctx, wheel, wheel->cursor);
    if (current && current->id == id) {
        return wheel->cursor;
    }
    const int32_t found = id ? bachi.library->index_of(ctx, wheel->list, id) : -1;
    if (found >= 0) {
        return (uint32_t)found + 1;
    }
    return fallback < last ? fallback : last;
}

/* A song pack may put generated folders ahead of its songs. */
static uint32_t first_own_box(bachi_ctx *ctx, const select_wheel *wheel) {
    const bachi_item *box = NULL;
    for (uint32_t index = 1; (box = box_at(ctx, wheel, index)); index++) {
        if (box->kind != BACHI_ITEM_GENERATED) {
            return index;
        }
    }
    return 1;
}

static void settle(bachi_ctx *ctx, select_wheel *wheel, int64_t at) {
    highlight(ctx, wheel, locate(ctx, wheel, wheel->awaited, first_own_box(ctx, wheel)), at);
    const bachi_item *box = wheel_box(ctx, wheel, 0);
    /* An empty library's first song takes the cursor, however late it comes. */
    const bool may_change =
        bachi.library->status(ctx)->scanning || !box || box->kind == BACHI_ITEM_GENERATED;
    wheel->settling = may_change && !(box && box->id == wheel->awaited);
}

void wheel_show(bachi_ctx *ctx, select_wheel *wheel, const select_place *place, bachi_item_id box,
                int64_t at) {
    wheel->place = *place;
    bachi.library->close(ctx, wheel->list);
    wheel->list = bachi.library->open(
        ctx, &(bachi_list_query){BACHI_SIZED(bachi_list_query), .kind = place->kind,
                                 .folder = place->folder, .text = place->text,
                                 .course = place->course, .stars = place->stars});
    wheel->awaited = box;
    wheel->slide_from = 0;
    settle(ctx, wheel, at);
}

void wheel_enter(bachi_ctx *ctx, select_wheel *wheel, const select_place *place, int64_t at) {
    wheel_show(ctx, wheel, place, 0, at);
    wheel->entered_at = at;
    wheel->went_inwards = true;
}

void wheel_leave(bachi_ctx *ctx, select_wheel *wheel, int64_t at) {
    const select_place outer = wheel_place_in(bachi.library->item(ctx, wheel->place.outer));
    wheel_show(ctx, wheel, &outer, wheel->place.outer_box, at);
    wheel->entered_at = at;
    wheel->went_inwards = false;
}

void wheel_turn(bachi_ctx *ctx, select_wheel *wheel, int32_t by, int64_t at) {
    const float slide = wheel_slide(wheel, at) + (float)by;
    highlight(ctx, wheel, index_after(wheel, by), at);
    wheel->settling = false;
    wheel->moved_at = at;
    wheel->slide_from = ui_clamp(slide, -LONGEST_SLIDE, LONGEST_SLIDE);
}

void wheel_follow(bachi_ctx *ctx, select_wheel *wheel, int64_t at) {
    const select_place *place = &wheel->place;
    if (place->kind == BACHI_LIST_FOLDER && place->folder &&
        !bachi.library->item(ctx, place->folder) && !bachi.library->status(ctx)->scanning) {
        wheel_leave(ctx, wheel, at);
    } else if (wheel->settling) {
        settle(ctx, wheel, at);
    } else {
        highlight(ctx, wheel, locate(ctx, wheel, wheel->highlighted, wheel->cursor), at);
    }
}

void wheel_hold(bachi_ctx *ctx, select_wheel *wheel) {
    wheel->cursor = locate(ctx, wheel, wheel->highlighted, wheel->cursor);
}
