#include "services/gfx/packer.h"

#include <glib.h>

/* A page is a list of spans down its height, the shelves, and each shelf in use is a list of spans
 * across its width. */
typedef struct span {
    int start, length;
    bool used;
    struct span *next, *slots;
} span;

struct packer {
    int width;
    span *shelves;
    bool is_sorted;
};

static span *span_new(int start, int length, span *next) {
    return g_memdup2(&(span){.start = start, .length = length, .next = next}, sizeof(span));
}

static void spans_free(span *list) {
    while (list) {
        span *next = list->next;
        spans_free(list->slots);
        g_free(list);
        list = next;
    }
}

static span *spans_take(span *list, int length) {
    while (list && (list->used || list->length < length))
        list = list->next;
    if (!list)
        return NULL;
    if (list->length > length)
        list->next = span_new(list->start + length, list->length - length, list->next);
    list->length = length;
    list->used = true;
    return list;
}

static span *spans_find(span *list, int start) {
    while (list->start != start)
        list = list->next;
    return list;
}

static void spans_give_back(span *list, int start) {
    spans_find(list, start)->used = false;
    while (list->next) {
        span *next = list->next;
        if (list->used || next->used) {
            list = next;
        } else {
            list->length += next->length;
            list->next = next->next;
            g_free(next);
        }
    }
}

packer *packer_new(int width, int height) {
    return g_memdup2(&(packer){.width = width, .shelves = span_new(0, height, NULL)},
                     sizeof(packer));
}

void packer_free(packer *page) {
    spans_free(page->shelves);
    g_free(page);
}

static bool place_on_shelves(packer *page, int width, int height, int tallest, int *x, int *y) {
    for (span *shelf = page->shelves; shelf; shelf = shelf->next) {
        if (!shelf->used || shelf->length < height || shelf->length > tallest)
            continue;
        const span *slot = spans_take(shelf->slots, width);
        if (slot) {
            *x = slot->start;
            *y = shelf->start;
            return true;
        }
    }
    return false;
}

void packer_expect_sorted(packer *page, bool sorted) {
    page->is_sorted = sorted;
}

bool packer_place(packer *page, int width, int height, int *x, int *y) {
    if (width > page->width)
        return false;
    if (place_on_shelves(page, width, height, page->is_sorted ? G_MAXINT : height * 3 / 2 + 8, x,
                         y))
        return true;
    span *shelf = spans_take(page->shelves, (height + 7) / 8 * 8);
    if (shelf)
        shelf->slots = span_new(0, page->width, NULL);
    return place_on_shelves(page, width, height, shelf ? shelf->length : G_MAXINT, x, y);
}

void packer_remove(packer *page, int x, int y) {
    span *shelf = spans_find(page->shelves, y);
    spans_give_back(shelf->slots, x);
    if (!shelf->slots->used && !shelf->slots->next) {
        spans_free(g_steal_pointer(&shelf->slots));
        spans_give_back(page->shelves, y);
    }
}
