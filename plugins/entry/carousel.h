/* The ring of boxes that both players share: the game's own modes, other plugins', and Back. */
#ifndef ENTRY_CAROUSEL_H
#define ENTRY_CAROUSEL_H

#include "motion.h"
#include <bachi/ui/element.h>

typedef enum box_kind { BOX_SCREEN, BOX_COSTUME, BOX_BACK } box_kind;

typedef struct carousel_box {
    box_kind kind;
    int32_t order;
    ui_name id; /* a screen's, or the word for the box's kind */
    /* The skin's element for it. A plugin's box has a general one, and its own label and icon. */
    ui_name element;
    const char *label; /* NULL where the element has it */
    bachi_picture icon;
} carousel_box;

typedef struct entry_carousel {
    carousel_box *boxes;
    uint32_t capacity, count, chosen;
    motion lag; /* how many boxes the picture is behind the choice */
} entry_carousel;

/* For `enter`. Loads the icons and text of every box. False if out of memory. */
bool carousel_open(bachi_ctx *ctx, entry_carousel *carousel);

/* Lists the boxes that suit so many seats, and highlights the one with that id, or the first. */
void carousel_fill(bachi_ctx *ctx, entry_carousel *carousel, uint32_t seats, const char *id);

/* `step` is -1 or 1. */
void carousel_move(entry_carousel *carousel, int32_t step, int64_t now_us);

static inline const carousel_box *carousel_choice(const entry_carousel *carousel) {
    return &carousel->boxes[carousel->chosen];
}

/* In the player's language. Valid until this callback returns. */
const char *carousel_label(bachi_ctx *ctx, const carousel_box *box);

/* `presence` and `departure`, the fade-out after a choice, each run from 0 to 1. */
void carousel_draw(bachi_ctx *ctx, const entry_carousel *carousel, float presence, float departure,
                   int64_t now_us, int64_t ambient_us);

#endif
