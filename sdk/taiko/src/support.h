/* Memory, errors and arithmetic that the whole library shares. */
#ifndef TAIKO_SUPPORT_H
#define TAIKO_SUPPORT_H

#include <bachi/taiko/course.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

enum { ALL_ROUTES = (1 << TAIKO_ROUTE_COUNT) - 1 };

/* Room for `count` items. NULL always means failure, even when `count` is 0. */
void *taiko_allocate(taiko_arena arena, size_t count, size_t item_size);

/* Both return NULL, for the caller to pass on. `error` may be NULL. */
void *taiko_fail(taiko_error *error, const char *format, ...) __attribute__((format(printf, 2, 3)));
void *taiko_fail_memory(taiko_error *error);

/* An array that grows by doubling. Zero is empty. */
typedef struct taiko_list {
    void *items;
    uint32_t count;
    uint32_t capacity;
} taiko_list;

bool taiko_list_grow(taiko_list *list, taiko_arena arena, size_t item_size, uint32_t capacity);

static inline uint32_t taiko_list_next_capacity(const taiko_list *list) {
    return list->capacity ? list->capacity * 2 : 128;
}

/* A new zeroed item, valid until the next push; NULL if the arena runs out. */
static inline void *taiko_list_push(taiko_list *list, taiko_arena arena, size_t item_size) {
    if (list->count == list->capacity &&
        !taiko_list_grow(list, arena, item_size, taiko_list_next_capacity(list)))
        return NULL;
    return (char *)list->items + item_size * list->count++;
}

/* A stable sort of items that begin with their int64_t time. False if the arena runs out. */
bool taiko_list_sort(taiko_list *list, taiko_arena arena, size_t item_size);

/* How many of such items, once sorted, have a time up to and including `time_us`. */
uint32_t taiko_count_until(const void *items, uint32_t count, size_t item_size, int64_t time_us);

static inline int64_t taiko_min(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static inline int64_t taiko_max(int64_t a, int64_t b) {
    return a > b ? a : b;
}

/* Keeps a value within ±limit, and turns NaN into 0. */
static inline double taiko_bound(double value, double limit) {
    if (value >= -limit && value <= limit)
        return value;
    return value > 0 ? limit : value < 0 ? -limit : 0;
}

/* Rounds to half the range of times, so that an offset plus a chart time is still in range.
 * Notes do fall on exact halves; the bias stops rounding noise from deciding those. */
static inline int64_t taiko_round_us(double microseconds) {
    double bounded = taiko_bound(microseconds, (double)TAIKO_MAX_TIME_US / 2);
    return (int64_t)(bounded + (bounded < 0 ? -0.501 : 0.501));
}

/* Scrambles 64 bits (the SplitMix64 step). Stored hashes and seeds depend on it. */
static inline uint64_t taiko_mix(uint64_t bits) {
    bits += UINT64_C(0x9e3779b97f4a7c15);
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    return bits ^ (bits >> 31);
}

#endif
