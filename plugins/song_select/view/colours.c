/* Which colour a box has. */
#include "../dan.h"
#include "parts.h"

#include <ctype.h>
#include <string.h>

enum { GENRES = 10 }; /* the layout's genre_1 and onwards */

static float channel(bachi_colour colour, int index) {
    return (float)(colour >> (24 - 8 * index) & 0xff) / 255;
}

bachi_colour colour_mix(bachi_colour from, bachi_colour to, float t) {
    bachi_colour mixed = 0;
    for (int i = 0; i < 4; i++) {
        mixed = mixed << 8 | (uint8_t)lroundf(255 * ui_mix(channel(from, i), channel(to, i), t));
    }
    return mixed;
}

/* `words` are separated by bars. */
static bool contains_any(const char *text, const char *words) {
    while (*words) {
        const size_t length = strcspn(words, "|");
        if (length > 0 && strstr(text, ui_format("%.*s", (int)length, words).text)) {
            return true;
        }
        words += length + (words[length] == '|');
    }
    return false;
}

static const bachi_element *genre_element(bachi_ctx *ctx, uint32_t index) {
    return view_element(ctx, ui_format("genre_%u", index + 1).text);
}

static bachi_colour genre_colour(bachi_ctx *ctx, const char *genre) {
    ui_name lower = ui_format("%s", genre);
    uint32_t sum = 0;
    for (char *c = lower.text; *c; c++) {
        *c = (uint8_t)*c < 0x80 ? (char)tolower(*c) : *c;
        sum = sum * 31 + (uint8_t)*c;
    }
    for (uint32_t i = 0; i < GENRES; i++) {
        const bachi_element *known = genre_element(ctx, i);
        if (contains_any(lower.text, known->text)) {
            return known->colour;
        }
    }
    return genre_element(ctx, sum % GENRES)->colour;
}

const char *box_word(const bachi_item *box) {
    static const char collections[][12] = {"folder",      "favourites", "recent", "new",
                                           "recommended", "difficulty", "search"};
    if (!box) {
        return "back";
    }
    if (box->kind == BACHI_ITEM_SONG) {
        return NULL;
    }
    if (box_is_dan(box)) {
        return "dan";
    }
    if (box->kind == BACHI_ITEM_FOLDER) {
        return "folder";
    }
    return box->kind == BACHI_ITEM_GENERATED && box->collection <= BACHI_COLLECTION_SEARCH
               ? collections[box->collection]
               : "unreadable";
}

static bachi_colour named_colour(bachi_ctx *ctx, const char *word) {
    return view_element(ctx, ui_format("colour_%s", word).text)->colour;
}

/* With no genre, a folder's title serves for it and for the songs in it. */
static const char *genre_of(bachi_ctx *ctx, const bachi_item *box) {
    if (box->genre[0]) {
        return box->genre;
    }
    const bachi_item *parent =
        box->kind == BACHI_ITEM_SONG && box->parent ? bachi.library->item(ctx, box->parent) : NULL;
    return parent ? parent->title : box->title;
}

bachi_colour box_colour(bachi_ctx *ctx, const bachi_item *box) {
    if (box && box->kind != BACHI_ITEM_UNREADABLE && (box->box_colour || box->back_colour)) {
        return box->box_colour ? box->box_colour : box->back_colour;
    }
    const char *word = box_word(box);
    return word && strcmp(word, "folder") != 0 ? named_colour(ctx, word)
                                               : genre_colour(ctx, genre_of(ctx, box));
}

/* Titles have an ink outline, inside which a dark colour could not be read. */
bachi_colour box_lettering(const bachi_item *box) {
    const bachi_colour wanted = box ? box->fore_colour : 0;
    const float lightness =
        0.3F * channel(wanted, 0) + 0.59F * channel(wanted, 1) + 0.11F * channel(wanted, 2);
    return lightness > 0.6F ? wanted : 0;
}

bachi_colour course_colour(bachi_ctx *ctx, uint32_t course) {
    return named_colour(ctx, taiko_difficulty_name(course).text);
}
