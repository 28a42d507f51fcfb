/* The lane's geometry: the beat that scrolls it, the target's moves, and the place of a mark. */
#include "lane_parts.h"

enum { LONGEST_LEAD_IN_US = 10000000 };

static const double furthest_place = 1e9;

/* The last that has begun, or NULL, of items in time order that begin with their time. */
static const void *latest(const void *items, uint32_t count, size_t item_size, int64_t time_us) {
    const uint32_t begun = taiko_count_until(items, count, item_size, time_us);
    return begun ? (const char *)items + (begun - 1) * item_size : NULL;
}

static taiko_route route_at(const taiko_lane *lane, int64_t time_us) {
    const taiko_course *course = lane->play->course;
    if (!course->section_count)
        return TAIKO_ROUTE_NORMAL;
    const uint32_t begun = taiko_count_until(&course->sections->start_us, course->section_count,
                                             sizeof *course->sections, time_us);
    return taiko_play_shown_route(lane->play,
                                  (taiko_path){.section = (int32_t)taiko_max(begun, 1) - 1});
}

double lane_beat_on(const taiko_lane *lane, taiko_route route, int64_t time_us) {
    const taiko_course *course = lane->play->course;
    const taiko_list *paces = &lane->paces[route];
    const taiko_pace *pace = latest(paces->items, paces->count, sizeof *pace, time_us);
    if (!pace)
        return ((double)time_us - (double)course->start_us) * course->body->headers.bpm / 6e7;
    return pace->beat + fmax((double)time_us - (double)pace->time_us, 0) * pace->bpm / 6e7;
}

static taiko_point slid_to(const lane_slide *slide, int64_t time_us) {
    if (!slide)
        return (taiko_point){0};
    const taiko_target_move *move = slide->move;
    const double gone_us = (double)time_us - (double)slide->time_us;
    const double share = gone_us < (double)move->length_us ? gone_us / (double)move->length_us : 1;
    return (taiko_point){slide->from.x + share * move->x, slide->from.y + share * move->y};
}

static taiko_point bounded(taiko_point point, double limit) {
    return (taiko_point){taiko_bound(point.x, limit), taiko_bound(point.y, limit)};
}

lane_moment lane_moment_at(const taiko_lane *lane, int64_t time_us) {
    const taiko_route route = route_at(lane, time_us);
    const taiko_list *slides = &lane->slides[route];
    const lane_slide *slide = latest(slides->items, slides->count, sizeof *slide, time_us);
    return (lane_moment){lane, time_us, lane_beat_on(lane, route, time_us),
                         bounded(slid_to(slide, time_us), TAIKO_MAX_TARGET_SHIFT)};
}

taiko_point taiko_motion_scroll(const taiko_motion *motion) {
    static const taiko_point ways[] = {{1, 0}, {0, -1}, {0, 1},   {1, -1},
                                       {1, 1}, {-1, 0}, {-1, -1}, {-1, 1}};
    const taiko_point way = ways[motion->direction];
    if (motion->mode == TAIKO_SCROLL_BM)
        return way;
    return (taiko_point){motion->scroll_x * way.x - motion->scroll_y * way.y,
                         motion->scroll_x * way.y + motion->scroll_y * way.x};
}

lane_travel lane_travel_of(const taiko_lane *lane, taiko_mark mark) {
    const taiko_motion *motion = mark.motion;
    const taiko_point scroll = taiko_motion_scroll(motion);
    const bool by_beat = motion->mode != TAIKO_SCROLL_NORMAL;
    const double scale =
        TAIKO_PIXELS_PER_BEAT * lane->play->options.speed * (by_beat ? 1 : motion->bpm / 6e7);
    const taiko_point velocity = {scroll.x * scale, scroll.y * scale};
    if (velocity.x == 0 && velocity.y == 0)
        return (lane_travel){CLOCK_STILL, (double)mark.time_us, velocity};
    return by_beat ? (lane_travel){CLOCK_BEAT, mark.beat - motion->rewound_beats, velocity}
                   : (lane_travel){CLOCK_TIME, (double)mark.time_us, velocity};
}

static taiko_point place_of(const lane_moment *now, taiko_mark mark, lane_travel travel) {
    const double set_off_us = lane_set_off_us(mark);
    const double time_us = set_off_us > (double)now->time_us ? set_off_us : (double)now->time_us;
    double reading = time_us;
    if (travel.clock == CLOCK_BEAT)
        reading = time_us > (double)now->time_us ? lane_moment_at(now->lane, (int64_t)time_us).beat
                                                 : now->beat;
    const double to_run = travel.due - reading;
    const taiko_point place = {travel.velocity.x * to_run, travel.velocity.y * to_run};
    if (fabs(place.x) <= furthest_place && fabs(place.y) <= furthest_place)
        return place;
    /* Both axes shrink alike, so that a roll keeps its direction. */
    const double excess = fmax(fmax(fabs(place.x), fabs(place.y)) / furthest_place, 1);
    return bounded((taiko_point){place.x / excess, place.y / excess}, furthest_place);
}

taiko_point lane_place(const lane_moment *now, taiko_mark mark) {
    return place_of(now, mark, lane_travel_of(now->lane, mark));
}

bool lane_shows(const lane_moment *now, taiko_mark mark) {
    const lane_travel travel = lane_travel_of(now->lane, mark);
    if ((double)now->time_us < lane_appear_us(mark) ||
        (travel.clock == CLOCK_STILL && now->time_us > mark.time_us + STILL_MARK_LINGERS_US))
        return false;
    const taiko_point place = place_of(now, mark, travel);
    return range_has(now->lane->reach.x, now->target.x + place.x) &&
           range_has(now->lane->reach.y, now->target.y + place.y);
}

/* A pace overrules those written before it that would begin no sooner. */
static bool list_paces(taiko_list *list, taiko_arena arena, const taiko_course *course,
                       taiko_route route) {
    taiko_pace *paces = list->items = taiko_allocate(arena, course->pace_count, sizeof *paces);
    for (uint32_t i = 0; paces && i < course->pace_count; i++) {
        const taiko_pace *pace = &course->paces[i];
        if (!taiko_path_has(pace->path, route))
            continue;
        while (list->count && paces[list->count - 1].from_us >= pace->from_us)
            list->count--;
        paces[list->count++] = *pace;
    }
    return paces != NULL;
}

static bool list_slides(taiko_lane *lane, taiko_arena arena, taiko_route route) {
    const taiko_course *course = lane->play->course;
    taiko_list *list = &lane->slides[route];
    lane_slide *slides = list->items =
        taiko_allocate(arena, course->target_move_count, sizeof *slides);
    for (uint32_t i = 0; slides && i < course->target_move_count; i++) {
        const taiko_target_move *move = &course->target_moves[i];
        if (!taiko_path_has(move->path, route))
            continue;
        lane_slide *slide = &slides[list->count++];
        *slide = (lane_slide){move->time_us, move,
                              slid_to(slide > slides ? slide - 1 : NULL, move->time_us)};
        const taiko_point end = bounded(slid_to(slide, INT64_MAX), TAIKO_MAX_TARGET_SHIFT);
        lane->target_room.x = range_join(lane->target_room.x, (range){end.x, end.x});
        lane->target_room.y = range_join(lane->target_room.y, (range){end.y, end.y});
    }
    return slides != NULL;
}

static int64_t start_for(const taiko_lane *lane, taiko_mark first) {
    const taiko_course *course = lane->play->course;
    const lane_node node = lane_node_of_mark(lane, first, lane->reach);
    double enter_us = node.time_stay.least;
    if (lane_travel_of(lane, first).clock == CLOCK_BEAT) {
        /* Until beat zero, the lane runs at the header's tempo. */
        const double bpm = course->body->headers.bpm;
        const double beat = bpm > 0 ? node.beat_stay.least : node.beat_stay.most;
        enter_us = fmin(enter_us, (double)course->start_us + fmin(6e7 * beat / bpm, 0));
    }
    const double earliest_us = fmax(node.appear_us, (double)(first.time_us - LONGEST_LEAD_IN_US));
    return llround(fmin(fmax(enter_us, earliest_us), 0));
}

const taiko_lane *taiko_lane_create(taiko_arena arena, const taiko_play *play, double left,
                                    double right) {
    taiko_lane *lane = taiko_allocate(arena, 1, sizeof *lane);
    if (!lane)
        return NULL;
    lane->play = play;
    lane->reach = (lane_box){{left, right}, {-TAIKO_LANE_REACH_Y, TAIKO_LANE_REACH_Y}};
    for (taiko_route route = 0; route < TAIKO_ROUTE_COUNT; route++)
        if (!list_paces(&lane->paces[route], arena, play->course, route) ||
            !list_slides(lane, arena, route))
            return NULL;
    if (play->course->note_count)
        lane->start_us = start_for(lane, play->course->notes->head);
    return lane_plant_trees(lane, arena) ? lane : NULL;
}

taiko_point taiko_lane_target(const taiko_lane *lane, int64_t now_us) {
    return lane_moment_at(lane, now_us).target;
}

taiko_point taiko_lane_place(const taiko_lane *lane, taiko_mark mark, int64_t now_us) {
    const lane_moment now = lane_moment_at(lane, now_us);
    return lane_place(&now, mark);
}

taiko_point taiko_lane_note_place(const taiko_lane *lane, uint32_t index, int64_t now_us) {
    const taiko_note *note = &lane->play->course->notes[index];
    if (!taiko_is_balloon(note->kind) || now_us < note->head.time_us)
        return taiko_lane_place(lane, note->head, now_us);
    const taiko_mark end = rules_span(lane->play, index)->end;
    return now_us < end.time_us ? (taiko_point){0} : taiko_lane_place(lane, end, now_us);
}

double taiko_lane_offset(const taiko_lane *lane, taiko_mark mark, int64_t now_us) {
    return taiko_lane_place(lane, mark, now_us).x;
}

double taiko_lane_note_offset(const taiko_lane *lane, uint32_t index, int64_t now_us) {
    return taiko_lane_note_place(lane, index, now_us).x;
}

bool taiko_lane_shows(const taiko_lane *lane, taiko_mark mark, int64_t now_us) {
    const lane_moment now = lane_moment_at(lane, now_us);
    return lane_shows(&now, mark);
}

int64_t taiko_lane_start_us(const taiko_lane *lane) {
    return lane->start_us;
}
