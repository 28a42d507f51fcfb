#include "views/message_view.h"

#include "core/clock.h"
#include "core/messages.h"
#include "services/gfx/canvas.h"
#include "services/text/labels.h"
#include "views/art.h"
#include "views/palette.h"

#include <math.h>
#include <string.h>

enum {
    MAX_SHOWN = 3,
    CEILING = 62, /* just under a menu's header */
    FLOOR = 650,  /* just above its footer */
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

/* Draws below `edge`, or above it if `upwards`. Returns the room that it took. */
static float draw_message(message_kind kind, const char *text, float progress, float edge,
                          bool upwards) {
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
    const float height = ceilf(extent.height) + 2 * PADDING + (has_bar ? BAR_ROOM : 0);
    const float left = floorf((BACHI_WIDTH - width) / 2);
    const float top = upwards ? edge - height : edge, bottom = top + height;
    art_draw_plate(left, top, width, height);
    art_draw(badge, (bachi_sprite){.x = left + BADGE_ROOM / 2.0F, .y = top + height / 2 - 1});
    label.x = left + BADGE_ROOM;
    label.y = top + PADDING - 2;
    labels_draw(&label);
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
    /* A whole traceback is tall, and from the top would hide the lane. */
    float taken = -slide_left(shown.count);
    for (int i = 0; i < shown.count; i++) {
        char *text = shown.items[i].text;
        if (!whole)
            text[strcspn(text, "\n")] = '\0';
        taken += draw_message(shown.items[i].kind, text, shown.items[i].progress,
                              whole ? FLOOR - taken : CEILING + taken, whole);
    }
}
