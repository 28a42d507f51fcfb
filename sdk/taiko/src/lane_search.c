/* Finding what is on the lane. A stay includes its item's own time or beat, and items are in time
 * order, so few nodes can match without holding an answer. */
#include "lane_parts.h"

enum {
    NOTE_HEAP_PIXELS = 48,
    BAR_HEAP_PIXELS = 2, /* a line's own width, so that a solid block of them stays solid */
    REMEMBERED_CELLS = 2048,
    WIDEST_CELL = 4096,
};

/* A node, and the items of its tree that it covers. */
typedef struct branch {
    const lane_tree *tree;
    uint32_t node;
    uint32_t first;
    uint32_t width;
} branch;

static branch root_of(const lane_tree *tree) {
    return (branch){tree, 1, 0, tree->leaves * LEAF_ITEMS};
}

static branch half_of(branch whole, uint32_t half) {
    const uint32_t width = whole.width / 2;
    return (branch){whole.tree, 2 * whole.node + half, whole.first + half * width, width};
}

static uint32_t end_of(branch at) {
    return taiko_min(at.first + at.width, at.tree->count);
}

static bool may_show(const lane_moment *now, branch at) {
    if (at.first >= at.tree->count)
        return false;
    const lane_node *node = &at.tree->nodes[at.node];
    return (double)now->time_us >= node->appear_us &&
           (range_has(node->time_stay, (double)now->time_us) ||
            range_has(node->beat_stay, now->beat));
}

static bool item_shows(const lane_moment *now, const lane_tree *tree, int32_t index) {
    const taiko_play *play = now->lane->play;
    if (tree->of_bars) {
        const taiko_bar *bar = &play->course->bars[index];
        return taiko_play_shows(play, bar->path) && lane_shows(now, bar->mark);
    }
    const taiko_note *note = &play->course->notes[index];
    if (play->records[index].state == TAIKO_STATE_HIT || !taiko_play_shows(play, note->path))
        return false;
    if (lane_shows(now, note->head))
        return true;
    if (!note->spans || (double)now->time_us < lane_appear_us(note->head))
        return false;
    const taiko_mark end = rules_span(play, index)->end;
    return lane_shows(now, end) ||
           (now->time_us >= note->head.time_us && now->time_us <= end.time_us);
}

static int32_t last_before(const lane_moment *now, branch at, int32_t limit) {
    const int32_t *items = at.tree->items;
    if (!may_show(now, at) || items[at.first] >= limit)
        return -1;
    if (at.width > LEAF_ITEMS) {
        const int32_t found = last_before(now, half_of(at, 1), limit);
        return found >= 0 ? found : last_before(now, half_of(at, 0), limit);
    }
    for (uint32_t i = end_of(at); i-- > at.first;)
        if (items[i] < limit && item_shows(now, at.tree, items[i]))
            return items[i];
    return -1;
}

static int32_t item_before(lane_moment now, const lane_tree *trees, int count, int32_t limit) {
    int64_t found = -1;
    for (int i = 0; i < count; i++)
        found = taiko_max(found, last_before(&now, root_of(&trees[i]), limit));
    return (int32_t)found;
}

int32_t taiko_lane_note_before(const taiko_lane *lane, int64_t now_us, int32_t index) {
    return item_before(lane_moment_at(lane, now_us), lane->note_trees, NOTE_TREES, index);
}

int32_t taiko_lane_bar_before(const taiko_lane *lane, int64_t now_us, int32_t index) {
    return item_before(lane_moment_at(lane, now_us), lane->bar_trees, BAR_TREES, index);
}

typedef struct gathering {
    lane_moment now;
    int32_t *indices; /* rising, as a tree yields them, so that few have to move */
    uint32_t count;
    uint32_t capacity;
    bool overflowed;
    double cell; /* pixels */
    /* Hashes of the cells that are taken. Forgetting one only lets a covered item through. */
    uint64_t taken[REMEMBERED_CELLS];
} gathering;

static range product(range a, range b) {
    const double corners[] = {a.least * b.least, a.least * b.most, a.most * b.least,
                              a.most * b.most};
    range all = {INFINITY, -INFINITY};
    for (size_t i = 0; i < COUNT_OF(corners); i++) {
        const double corner = taiko_bound(corners[i], INFINITY);
        all = range_join(all, (range){corner, corner});
    }
    return all;
}

/* Holds the places of all the node's marks. */
static lane_box bounds_of(const lane_moment *now, branch at) {
    const lane_node *node = &at.tree->nodes[at.node];
    const double time_us = (double)now->time_us;
    const double reading = at.tree->clock == CLOCK_BEAT ? now->beat : time_us;
    range run = {node->due.least - reading, node->due.most - reading};
    if (time_us < node->set_off_us.most)
        run = time_us < node->set_off_us.least ? node->wait : range_join(run, node->wait);
    return (lane_box){product(run, node->velocity.x), product(run, node->velocity.y)};
}

static bool misses(range places, double target, range reach) {
    return target + places.least > reach.most || target + places.most < reach.least;
}

static uint64_t hash_cell(const gathering *all, uint64_t hash, taiko_mark mark) {
    const taiko_point place = lane_place(&all->now, mark);
    hash = taiko_mix(hash ^ (uint64_t)llround(place.x / all->cell));
    return taiko_mix(hash ^ (uint64_t)llround(place.y / all->cell));
}

static bool claim_cell(gathering *all, const lane_tree *tree, int32_t index) {
    const taiko_play *play = all->now.lane->play;
    const taiko_mark mark =
        tree->of_bars ? play->course->bars[index].mark : play->course->notes[index].head;
    uint64_t hash = hash_cell(all, taiko_mix(tree->items[0]), mark);
    if (tree->of_long_notes)
        hash = hash_cell(all, hash, rules_span(play, index)->end);
    const taiko_point scroll = taiko_motion_scroll(mark.motion);
    if (tree->of_bars && scroll.y != 0) { /* lines that cross do not cover each other */
        const double slope = atan(taiko_bound(scroll.y / scroll.x, INFINITY));
        hash = taiko_mix(hash ^ (uint64_t)llround(64 * slope / all->cell));
    }
    uint64_t *slot = &all->taken[hash % REMEMBERED_CELLS];
    const bool was_free = *slot != hash;
    *slot = hash;
    return was_free;
}

static void keep(gathering *all, int32_t index) {
    all->overflowed = all->count == all->capacity;
    if (all->overflowed)
        return;
    uint32_t place = all->count++;
    for (; place && all->indices[place - 1] > index; place--)
        all->indices[place] = all->indices[place - 1];
    all->indices[place] = index;
}

static bool is_heap(const gathering *all, branch at, lane_box bounds) {
    const double spread = fmax(bounds.x.most - bounds.x.least, bounds.y.most - bounds.y.least);
    const double widest = at.tree->of_bars ? BAR_HEAP_PIXELS : NOTE_HEAP_PIXELS;
    return spread < fmin(all->cell * (end_of(at) - at.first - 1), fmax(all->cell, widest));
}

/* Earliest first, since that is on top. Returns whether anything shows. */
static bool gather(gathering *all, branch at, bool in_heap) {
    const lane_moment *now = &all->now;
    if (all->overflowed || !may_show(now, at))
        return false;
    if (!in_heap) {
        const lane_box bounds = bounds_of(now, at);
        if (!at.tree->of_long_notes && (misses(bounds.x, now->target.x, now->lane->reach.x) ||
                                        misses(bounds.y, now->target.y, now->lane->reach.y)))
            return false;
        in_heap = is_heap(all, at, bounds);
    }
    if (at.width > LEAF_ITEMS) {
        const bool found = gather(all, half_of(at, 0), in_heap);
        return (found && in_heap) || gather(all, half_of(at, 1), in_heap) || found;
    }
    bool found = false;
    for (uint32_t i = at.first; i < end_of(at) && !(found && in_heap); i++) {
        const int32_t index = at.tree->items[i];
        if (!item_shows(now, at.tree, index))
            continue;
        found = true;
        if (claim_cell(all, at.tree, index))
            keep(all, index);
    }
    return found;
}

static void reverse(int32_t *indices, uint32_t count) {
    for (uint32_t i = 0; i < count / 2; i++) {
        const int32_t swapped = indices[i];
        indices[i] = indices[count - 1 - i];
        indices[count - 1 - i] = swapped;
    }
}

static uint32_t gather_all(lane_moment now, const lane_tree *trees, int tree_count,
                           int32_t *indices, uint32_t capacity) {
    gathering all;
    for (int cell = 1;; cell *= 2) {
        all = (gathering){.now = now, .capacity = capacity, .cell = cell};
        all.indices = indices;
        for (int i = 0; i < tree_count; i++)
            gather(&all, root_of(&trees[i]), false);
        if (!all.overflowed || cell == WIDEST_CELL) {
            reverse(indices, all.count);
            return all.count;
        }
    }
}

uint32_t taiko_lane_notes(const taiko_lane *lane, int64_t now_us, int32_t *indices,
                          uint32_t capacity) {
    return gather_all(lane_moment_at(lane, now_us), lane->note_trees, NOTE_TREES, indices,
                      capacity);
}

uint32_t taiko_lane_bars(const taiko_lane *lane, int64_t now_us, int32_t *indices,
                         uint32_t capacity) {
    return gather_all(lane_moment_at(lane, now_us), lane->bar_trees, BAR_TREES, indices, capacity);
}
