#include "views/message_view.h"

#include "core/clock.h"
#include "core/messages.h"
#include "core/rest.h"
#include "services/gfx/canvas.h"
#include "services/input/pads/pads.h"
#include "services/text/labels.h"
#include "views/art.h"
#include "views/palette.h"

#include <math.h>
#include <string.h>

enum {
    MAX_SHOWN = 3,
    GAP = 4,
    SLIDE = 16,
    SLIDE_US = 180000,
    PADDING = 8,
    BADGE_ROOM = 48,
    END_ROOM = 20,
    BAR_ROOM = 16,
    BAR_HEIGHT = 10,
    WIDEST_TEXT = 1160,
    SHORTEST_BAR = 480, /* so that the plate keeps still as its figures change */
};

/* Where the pile may lie. It grows from `start`, and what would pass `limit` is left out. */
typedef struct band {
    float start, limit;
} band;

/* One lane lies from 184 to 360, and a second down to 536, with a nameplate from 62. A menu has its
 * header above 62 and its footer below 650. */
static const band above_nameplate = {10, 184}, below_header = {62, 184},
                  below_one_lane = {650, 364}, below_lanes = {716, 540};

typedef struct toast {
    message_kind kind;
    float progress;
    bool is_leaving;
    char text[2048];
} toast;

typedef struct pile {
    int count;
    toast items[MAX_SHOWN];
} pile;

/* The messages as they are drawn, which those that have ended take a moment to leave. */
static pile drawn;
static int64_t settles_us, has_left_us;

static void add_to_pile(message_kind kind, const char *text, float progress, void *data) {
    pile *shown = data;
    if (shown->count == MAX_SHOWN)
        return;
    toast *item = &shown->items[shown->count++];
    *item = (toast){.kind = kind, .progress = progress};
    g_strlcpy(item->text, text, sizeof item->text);
}

static void draw_bar(float x, float y, float width, bachi_colour colour) {
    art_draw(ART_BAR, (bachi_sprite){.x = x,
                                     .y = y,
                                     .anchor = {-1, -1},
                                     .width = fmaxf(width, BAR_HEIGHT),
                                     .height = BAR_HEIGHT,
                                     .border = BAR_HEIGHT / 2.0F,
                                     .tint = colour});
}

/* Returns the height that it takes, or would if it fitted. Only the first is ever cut short. */
static float draw_message(const toast *item, band room, bool is_first) {
    bachi_label label = {.flags = BACHI_TEXT_WRAP,
                         .text = item->text,
                         .anchor = {-1, -1},
                         .text_size = 18,
                         .colour = PALETTE_INK,
                         .width = WIDEST_TEXT};
    const art_piece badge = item->kind == MESSAGE_ERROR ? ART_ERROR_BADGE : ART_NOTICE_BADGE;
    art_prepare(ART_PLATE);
    art_prepare(badge);
    const bachi_extent extent = labels_measure(&label);
    if (extent.height == 0)
        return 0;
    const bool has_bar = item->progress > 0;
    const float inside = fmaxf(ceilf(extent.width), has_bar ? SHORTEST_BAR : 0);
    const float width = BADGE_ROOM + inside + END_ROOM;
    const float margins = 2 * PADDING + (has_bar ? BAR_ROOM : 0);
    const float wanted = ceilf(extent.height) + margins;
    const float height = fminf(wanted, fabsf(room.limit - room.start));
    if (height < wanted && !is_first)
        return wanted + GAP;
    const float left = floorf((BACHI_WIDTH - width) / 2);
    const float top = room.limit < room.start ? room.start - height : room.start,
                bottom = top + height;
    art_draw_plate(left, top, width, height);
    art_draw(badge, (bachi_sprite){.x = left + BADGE_ROOM / 2.0F, .y = top + height / 2 - 1});
    label.x = left + BADGE_ROOM;
    label.y = top + PADDING - 2;
    const int depth = canvas_depth();
    canvas_push(&(bachi_transform){0});
    canvas_clip(left, top, width, height - margins + 2 * PADDING - GAP);
    labels_draw(&label);
    canvas_unwind(depth);
    if (has_bar) {
        draw_bar(label.x, bottom - PADDING - BAR_ROOM + 2, inside, PALETTE_NIGHT);
        draw_bar(label.x, bottom - PADDING - BAR_ROOM + 2, inside * item->progress, PALETTE_BLUE);
    }
    return height + GAP;
}

static bool holds(const pile *shown, const char *text) {
    for (int i = 0; i < shown->count; i++)
        if (g_str_equal(shown->items[i].text, text))
            return true;
    return false;
}

/* The pile slides into place whenever it grows. When it shrinks, it waits for the leavers. */
static void follow_messages(void) {
    static int count_before;
    pile live;
    live.count = 0;
    messages_each(add_to_pile, &live);
    if (live.count > count_before) {
        settles_us = clock_now() + SLIDE_US;
        has_left_us = 0;
    } else if (live.count < count_before) {
        has_left_us = clock_now() + SLIDE_US;
        for (int i = 0; i < drawn.count; i++)
            drawn.items[i].is_leaving = !holds(&live, drawn.items[i].text);
        rest_disturb(); /* this frame looks like the last, but the next will not */
    }
    count_before = live.count;
    if (clock_now() >= has_left_us) {
        drawn.count = live.count;
        memcpy(drawn.items, live.items, (size_t)live.count * sizeof(toast));
    }
}

/* From 1 to 0 over a slide that ends then. */
static float share_until(int64_t end_us) {
    return fmaxf((float)(end_us - clock_now()) / SLIDE_US, 0);
}

static band room_for(bool whole, bool in_play) {
    if (whole)
        return pads_are_drumming() ? below_lanes : below_one_lane;
    return in_play ? above_nameplate : below_header;
}

void message_view_draw(bool whole, bool in_play) {
    follow_messages();
    if (!canvas_is_seen() || drawn.count == 0)
        return;
    band room = room_for(whole, in_play);
    const float way = copysignf(1, room.limit - room.start);
    const float slide = roundf(SLIDE * powf(share_until(settles_us), 2));
    room = (band){room.start - way * slide, room.limit - way * slide};
    for (int i = 0; i < drawn.count && way * (room.limit - room.start) > 0; i++) {
        toast item = drawn.items[i];
        if (!whole)
            item.text[strcspn(item.text, "\n")] = '\0';
        const float gone = item.is_leaving ? powf(1 - share_until(has_left_us), 2) : 0;
        canvas_push(&(bachi_transform){.y = -way * roundf(SLIDE * gone), .fade = gone});
        room.start += way * roundf(draw_message(&item, room, i == 0) * (1 - gone));
        canvas_unwind(0);
    }
}
