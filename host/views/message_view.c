#include "views/message_view.h"

#include "core/clock.h"
#include "core/messages.h"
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

/* One lane lies from 184 to 360, and a second down to 536. A menu has its header above 62 and its
 * footer below 650. */
static const band above_lanes = {62, 184}, below_one_lane = {650, 364}, below_lanes = {716, 540};

typedef struct pile {
    int count;
    struct {
        message_kind kind;
        float progress;
        char text[2048];
    } items[MAX_SHOWN];
} pile;

static void add_to_pile(message_kind kind, const char *text, float progress, void *data) {
    pile *shown = data;
    if (shown->count == MAX_SHOWN)
        return;
    shown->items[shown->count].kind = kind;
    shown->items[shown->count].progress = progress;
    g_strlcpy(shown->items[shown->count++].text, text, sizeof shown->items[0].text);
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
static float draw_message(message_kind kind, const char *text, float progress, band room,
                          bool is_first) {
    bachi_label label = {.flags = BACHI_TEXT_WRAP,
                         .text = text,
                         .anchor = {-1, -1},
                         .text_size = 18,
                         .colour = PALETTE_INK,
                         .width = WIDEST_TEXT};
    const art_piece badge = kind == MESSAGE_ERROR ? ART_ERROR_BADGE : ART_NOTICE_BADGE;
    art_prepare(ART_PLATE);
    art_prepare(badge);
    const bachi_extent extent = labels_measure(&label);
    if (extent.height == 0)
        return 0;
    const bool has_bar = progress > 0;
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
    canvas_push(&(bachi_transform){0});
    canvas_clip(left, top, width, height - margins + 2 * PADDING - GAP);
    labels_draw(&label);
    canvas_unwind(0);
    if (has_bar) {
        draw_bar(label.x, bottom - PADDING - BAR_ROOM + 2, inside, PALETTE_NIGHT);
        draw_bar(label.x, bottom - PADDING - BAR_ROOM + 2, inside * progress, PALETTE_BLUE);
    }
    return height + GAP;
}

/* The pile slides into place whenever it grows. */
static float slide_left(int count) {
    static int count_before;
    static int64_t settles_us;
    if (count > count_before)
        settles_us = clock_now() + SLIDE_US;
    count_before = count;
    const float left = fmaxf((float)(settles_us - clock_now()) / SLIDE_US, 0);
    return roundf(SLIDE * left * left);
}

void message_view_draw(bool whole) {
    if (!canvas_is_seen())
        return;
    pile shown;
    shown.count = 0;
    messages_each(add_to_pile, &shown);
    band room = !whole ? above_lanes : pads_are_drumming() ? below_lanes : below_one_lane;
    const float way = copysignf(1, room.limit - room.start), slide = slide_left(shown.count);
    room = (band){room.start - way * slide, room.limit - way * slide};
    for (int i = 0; i < shown.count && way * (room.limit - room.start) > 0; i++) {
        char *text = shown.items[i].text;
        if (!whole)
            text[strcspn(text, "\n")] = '\0';
        room.start +=
            way * draw_message(shown.items[i].kind, text, shown.items[i].progress, room, i == 0);
    }
}
