/* Each mark has its own speed, so no window of time finds what is on the lane. Instead each has a
 * stay, from entering to leaving, and trees over the stays skip whole stretches of the chart. */
#include "lane_parts.h"

#define NOWHERE                                                                                    \
    { INFINITY, -INFINITY }

enum { NO_TREE = -1 };

static const lane_node no_items = {NOWHERE, NOWHERE, INFINITY, NOWHERE, {NOWHERE, NOWHERE},
                                   NOWHERE, NOWHERE};

static range only(double value) {
    return (range){value, value};
}

static lane_node join(lane_node a, lane_node b) {
    return (lane_node){
        range_join(a.time_stay, b.time_stay),
        range_join(a.beat_stay, b.beat_stay),
        fmin(a.appear_us, b.appear_us),
        range_join(a.due, b.due),
        {range_join(a.velocity.x, b.velocity.x), range_join(a.velocity.y, b.velocity.y)},
        range_join(a.set_off_us, b.set_off_us),
        range_join(a.wait, b.wait),
    };
}

/* What a clock has still to run while a mark is within reach on one axis. */
static range run_within(range reach, double velocity) {
    if (velocity == 0)
        return (range){-INFINITY, INFINITY};
    return range_join(only(reach.least / velocity), only(reach.most / velocity));
}

static range wait_of(const taiko_lane *lane, lane_travel travel, double set_off_us) {
    if (travel.clock != CLOCK_BEAT)
        return only(travel.due - set_off_us);
    range wait = NOWHERE;
    for (taiko_route route = 0; route < TAIKO_ROUTE_COUNT; route++)
        wait = range_join(wait, only(travel.due - lane_beat_on(lane, route, (int64_t)set_off_us)));
    return wait;
}

lane_node lane_node_of_mark(const taiko_lane *lane, taiko_mark mark, lane_box reach) {
    const lane_travel travel = lane_travel_of(lane, mark);
    const range x = run_within(reach.x, travel.velocity.x);
    const range y = run_within(reach.y, travel.velocity.y);
    const range run = {fmax(x.least, y.least), fmin(x.most, y.most)};
    const range stay = {travel.due - run.most, travel.due - run.least};
    const double set_off_us = lane_set_off_us(mark);

    lane_node node = no_items;
    node.appear_us = lane_appear_us(mark);
    node.due = only(travel.due);
    node.velocity = (lane_box){only(travel.velocity.x), only(travel.velocity.y)};
    node.set_off_us = only(set_off_us);
    if (travel.clock == CLOCK_STILL)
        node.time_stay = (range){-INFINITY, travel.due + STILL_MARK_LINGERS_US};
    else if (travel.clock == CLOCK_BEAT)
        node.beat_stay = stay;
    else
        node.time_stay = stay;
    if (isfinite(set_off_us)) {
        node.wait = wait_of(lane, travel, set_off_us);
        if (node.wait.least <= run.most && node.wait.most >= run.least)
            node.time_stay = range_join(node.time_stay, (range){-INFINITY, set_off_us});
    }
    if (travel.clock != CLOCK_BEAT)
        node.time_stay.least = fmax(node.time_stay.least, node.appear_us);
    return node;
}

static lane_node node_of_note(const taiko_lane *lane, const taiko_note *note, lane_box reach) {
    lane_node node = lane_node_of_mark(lane, note->head, reach);
    for (taiko_route route = 0; note->spans && route < TAIKO_ROUTE_COUNT; route++) {
        const taiko_mark end = note->spans[route].end;
        node = join(node, lane_node_of_mark(lane, end, reach));
        node.time_stay =
            range_join(node.time_stay, (range){(double)note->head.time_us, (double)end.time_us});
        /* Ends on two clocks have no common bounds, and so are never taken for a heap. */
        if (lane_travel_of(lane, end).clock != lane_travel_of(lane, note->head).clock)
            node.due = node.wait = (range){-INFINITY, INFINITY};
    }
    return node;
}

/* One of these hides another that lies under it. */
static taiko_note_kind outline_of(taiko_note_kind kind) {
    if (taiko_is_big_note(kind))
        return TAIKO_NOTE_BIG_DON;
    return kind == TAIKO_NOTE_KA ? TAIKO_NOTE_DON : kind;
}

static int tree_number(const taiko_lane *lane, bool of_bars, uint32_t index) {
    const taiko_course *course = lane->play->course;
    if (!of_bars) {
        const taiko_note *note = &course->notes[index];
        return (int)(outline_of(note->kind) * CLOCK_COUNT + lane_travel_of(lane, note->head).clock);
    }
    const taiko_bar *bar = &course->bars[index];
    if (bar->hidden)
        return NO_TREE;
    return (int)(bar->starts_branch * CLOCK_COUNT + lane_travel_of(lane, bar->mark).clock);
}

static bool make_room(lane_tree *tree, taiko_arena arena) {
    for (tree->leaves = 1; tree->leaves * LEAF_ITEMS < tree->count;)
        tree->leaves *= 2;
    tree->items = taiko_allocate(arena, tree->count, sizeof *tree->items);
    tree->nodes = taiko_allocate(arena, 2 * tree->leaves, sizeof *tree->nodes);
    tree->count = 0;
    return tree->items && tree->nodes;
}

static void grow(const taiko_lane *lane, lane_tree *tree) {
    const taiko_course *course = lane->play->course;
    /* Wherever the target is, and with a pixel to spare for rounding. */
    const lane_box room = lane->target_room;
    const lane_box reach = {
        {lane->reach.x.least - room.x.most - 1, lane->reach.x.most - room.x.least + 1},
        {lane->reach.y.least - room.y.most - 1, lane->reach.y.most - room.y.least + 1}};
    lane_node *leaves = tree->nodes + tree->leaves;
    for (uint32_t i = 0; i < tree->leaves; i++)
        leaves[i] = no_items;
    for (uint32_t i = 0; i < tree->count; i++) {
        const int32_t item = tree->items[i];
        leaves[i / LEAF_ITEMS] =
            join(leaves[i / LEAF_ITEMS],
                 tree->of_bars ? lane_node_of_mark(lane, course->bars[item].mark, reach)
                               : node_of_note(lane, &course->notes[item], reach));
    }
    for (size_t node = tree->leaves - 1; node > 0; node--)
        tree->nodes[node] = join(tree->nodes[2 * node], tree->nodes[2 * node + 1]);
}

static bool plant(taiko_lane *lane, taiko_arena arena, bool of_bars) {
    const taiko_course *course = lane->play->course;
    lane_tree *trees = of_bars ? lane->bar_trees : lane->note_trees;
    const int tree_count = of_bars ? BAR_TREES : NOTE_TREES;
    const uint32_t item_count = of_bars ? course->bar_count : course->note_count;
    for (uint32_t i = 0; i < item_count; i++) {
        const int number = tree_number(lane, of_bars, i);
        if (number != NO_TREE)
            trees[number].count++;
    }
    for (int number = 0; number < tree_count; number++) {
        lane_tree *tree = &trees[number];
        tree->clock = number % CLOCK_COUNT;
        tree->of_bars = of_bars;
        tree->of_long_notes = !of_bars && taiko_is_long_note(number / CLOCK_COUNT);
        if (tree->count && !make_room(tree, arena))
            return false;
    }
    for (uint32_t i = 0; i < item_count; i++) {
        const int number = tree_number(lane, of_bars, i);
        if (number != NO_TREE)
            trees[number].items[trees[number].count++] = (int32_t)i;
    }
    for (int number = 0; number < tree_count; number++)
        if (trees[number].count)
            grow(lane, &trees[number]);
    return true;
}

bool lane_plant_trees(taiko_lane *lane, taiko_arena arena) {
    return plant(lane, arena, false) && plant(lane, arena, true);
}
