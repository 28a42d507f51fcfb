#include "support.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void *taiko_allocate(taiko_arena arena, size_t count, size_t item_size) {
    return arena.allocate(arena.owner, (count ? count : 1) * item_size);
}

void *taiko_fail(taiko_error *error, const char *format, ...) {
    if (error) {
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(error->text, sizeof error->text, format, arguments);
        va_end(arguments);
    }
    return NULL;
}

void *taiko_fail_memory(taiko_error *error) {
    return taiko_fail(error, "there is not enough memory to read it");
}

bool taiko_list_grow(taiko_list *list, taiko_arena arena, size_t item_size, uint32_t capacity) {
    void *items = taiko_allocate(arena, capacity, item_size);
    if (!items)
        return false;
    if (list->count)
        memcpy(items, list->items, list->count * item_size);
    list->items = items;
    list->capacity = capacity;
    return true;
}

static int64_t time_of(const char *item) {
    int64_t time_us;
    memcpy(&time_us, item, sizeof time_us);
    return time_us;
}

static const char *end_of_run(const char *item, const char *end, size_t size) {
    if (item == end)
        return end;
    do
        item += size;
    while (item < end && time_of(item - size) <= time_of(item));
    return item;
}

static void merge(char *out, const char *left, const char *middle, const char *end, size_t size) {
    for (const char *right = middle; left < middle || right < end; out += size) {
        bool from_left = right == end || (left < middle && time_of(left) <= time_of(right));
        const char **next = from_left ? &left : &right;
        memcpy(out, *next, size);
        *next += size;
    }
}

/* Merges the runs that are already in order: most charts are one run, and need no second array. */
bool taiko_list_sort(taiko_list *list, taiko_arena arena, size_t item_size) {
    char *spare = NULL;
    while (list->count > 1) {
        char *items = list->items;
        const char *end = items + list->count * item_size;
        if (end_of_run(items, end, item_size) == end)
            break;
        spare = spare ? spare : taiko_allocate(arena, list->count, item_size);
        if (!spare)
            return false;
        for (const char *left = items; left < end;) {
            const char *middle = end_of_run(left, end, item_size);
            const char *stop = end_of_run(middle, end, item_size);
            merge(spare + (left - items), left, middle, stop, item_size);
            left = stop;
        }
        list->items = spare;
        list->capacity = list->count;
        spare = items;
    }
    return true;
}

uint32_t taiko_count_until(const void *items, uint32_t count, size_t item_size, int64_t time_us) {
    uint32_t low = 0;
    while (low < count) {
        const uint32_t middle = low + (count - low) / 2;
        if (*(const int64_t *)((const char *)items + middle * item_size) <= time_us)
            low = middle + 1;
        else
            count = middle;
    }
    return low;
}
