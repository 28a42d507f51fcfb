#include "views/message_view.h"

#include "core/messages.h"
#include "services/gfx/canvas.h"
#include "services/text/labels.h"
#include "views/palette.h"

#include <math.h>
#include <string.h>

enum { MAX_SHOWN = 3, MARGIN = 12, PADDING = 10, STRIPE = 6 };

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

void message_view_draw(bool whole) {
    if (!canvas_is_seen())
        return;
    pile shown;
    shown.count = 0;
    messages_each(add_to_pile, &shown);
    float bottom = BACHI_HEIGHT - MARGIN;
    for (int i = 0; i < shown.count; i++) {
        char *text = shown.items[i].text;
        if (!whole)
            text[strcspn(text, "\n")] = '\0';
        bachi_label label = {.flags = BACHI_TEXT_WRAP,
                             .text = text,
                             .x = MARGIN + STRIPE + PADDING,
                             .y = bottom - PADDING,
                             .anchor = {-1, 1},
                             .text_size = 16,
                             .colour = PALETTE_PAPER,
                             .width = BACHI_WIDTH - 2 * (MARGIN + PADDING) - STRIPE};
        bachi_extent extent = labels_measure(&label);
        if (extent.height == 0)
            continue;
        float height = ceilf(extent.height) + 2 * PADDING, top = bottom - height;
        canvas_rect(MARGIN, top, STRIPE, height,
                    shown.items[i].kind == MESSAGE_ERROR ? PALETTE_RED : PALETTE_BLUE);
        canvas_rect(MARGIN + STRIPE, top, extent.width + 2 * PADDING, height, PALETTE_VEIL);
        if (shown.items[i].progress > 0)
            canvas_rect(MARGIN + STRIPE, bottom - STRIPE,
                        (extent.width + 2 * PADDING) * shown.items[i].progress, STRIPE,
                        PALETTE_BLUE);
        labels_draw(&label);
        bottom = top - MARGIN / 2.0F;
    }
}
