#include "views/failure_view.h"

#include "core/language.h"
#include "services/gfx/canvas.h"
#include "services/text/labels.h"
#include "views/art.h"
#include "views/palette.h"

enum {
    LEFT = 410,
    WIDTH = 830,
    MIDDLE_Y = 336,
    TALLEST = 330,
    PADDING = 24,
    BADGE_ROOM = 64,
    FOOTER_Y = 692
};

/* Returns the height of its plate, which fits the message. */
static float draw_reason(const char *message) {
    bachi_label label = {.flags = BACHI_TEXT_WRAP,
                         .text = message,
                         .x = LEFT + BADGE_ROOM,
                         .anchor = {-1, -1},
                         .text_size = 20,
                         .colour = PALETTE_INK,
                         .width = WIDTH - BADGE_ROOM - PADDING};
    const float half = fminf(ceilf(labels_measure(&label).height / 2) + PADDING, TALLEST / 2.0F);
    const float top = MIDDLE_Y - half;
    label.y = top + PADDING - 2;
    art_draw_plate(LEFT, top, WIDTH, 2 * half);
    art_draw(ART_ERROR_BADGE, (bachi_sprite){.x = LEFT + BADGE_ROOM / 2.0F + 2, .y = label.y + 15});
    canvas_push(&(bachi_transform){0});
    canvas_clip(LEFT, top, WIDTH, 2 * half - PADDING / 2.0F);
    labels_draw(&label);
    canvas_unwind(0);
    return 2 * half;
}

static void draw_line(const char *text, float x, float y, float size, bachi_colour colour) {
    labels_draw(&(bachi_label){.text = text,
                               .x = x,
                               .y = y,
                               .text_size = size,
                               .colour = colour,
                               .outline = size / 7,
                               .outline_colour = PALETTE_INK,
                               .width = WIDTH});
}

void failure_view_draw(const char *message, bool can_go_back, bool developing) {
    const float middle = LEFT + WIDTH / 2.0F;
    if (!art_draw(ART_NIGHT, (bachi_sprite){.anchor = {-1, -1}}))
        canvas_rect(0, 0, BACHI_WIDTH, BACHI_HEIGHT, PALETTE_NIGHT);
    art_draw(ART_BROKEN_DRUM, (bachi_sprite){.x = 200, .y = 584, .anchor = {0, 1}});
    const float half = draw_reason(message) / 2;
    draw_line(worded("This screen had to stop", "この画面は続けられません"), middle,
              MIDDLE_Y - half - 50, 46, PALETTE_LANTERN);
    if (developing)
        draw_line(worded("It starts again with the next build of its plugin.",
                         "プラグインをビルドし直すと再開します。"),
                  middle, MIDDLE_Y + half + 26, 24, PALETTE_PAPER);
    draw_line(can_go_back ? worded("Don or Esc: go back      F1: try again",
                                   "ドン・Esc: もどる      F1: もう一度")
                          : worded("Don or Esc: quit      F1: try again",
                                   "ドン・Esc: 終了      F1: もう一度"),
              BACHI_WIDTH / 2.0F, FOOTER_Y, 22, PALETTE_PAPER);
}
