/* What happens when nobody hits anything. Each step has a time of its own and they are taken in
 * that order, which is why the frame rate cannot change a result. */
#include "rules.h"

/* In the order in which steps of the same instant are taken. */
typedef enum step {
    STEP_LONG_NOTE, /* first, so that a roll which starts at a decision holds it up */
    STEP_EXPIRY,
    STEP_DECISION,
    STEP_BRANCH,
    STEP_CUE,
    STEP_FINISH,
    STEP_COUNT
} step;

static taiko_event event_now(const taiko_play *play, taiko_event_kind kind, int32_t count) {
    return (taiko_event){.kind = kind, .time_us = play->now.clock_us, .note = -1, .count = count};
}

static int64_t long_note_us(taiko_play *play) {
    if (play->now.status.live_note >= 0)
        return rules_span(play, play->now.status.live_note)->end.time_us;
    uint32_t front = rules_queue_front(play, QUEUE_LONG);
    if (front == play->course->note_count)
        return NEVER;
    const taiko_note *note = &play->course->notes[front];
    return rules_is_undecided(play, note->path) ? NEVER : rules_opening_us(note);
}

static void open_or_end_long_note(taiko_play *play, const taiko_listener *listener) {
    uint32_t index = rules_queue_front(play, QUEUE_LONG);
    note_record *record = &play->records[index];
    if (record->state == TAIKO_STATE_WAITING) {
        record->state = TAIKO_STATE_LIVE;
        play->now.status.live_note = (int32_t)index;
        return;
    }
    record->state = TAIKO_STATE_PASSED;
    play->now.status.live_note = -1;
    taiko_event event = event_now(play, TAIKO_EVENT_LONG_END, (int32_t)record->hits);
    event.note = (int32_t)index;
    rules_report(listener, event);
    if (record->kind == TAIKO_NOTE_FUSE)
        rules_score_bomb(play, event, listener);
}

static int64_t expiry_us(taiko_play *play) {
    uint32_t front = rules_queue_front(play, QUEUE_SHORT);
    if (front == play->course->note_count)
        return NEVER;
    return play->course->notes[front].head.time_us +
           rules_song_us(play, play->window_us[TAIKO_BAD]) + 1;
}

static void expire_note(taiko_play *play, const taiko_listener *listener) {
    uint32_t index = rules_queue_front(play, QUEUE_SHORT);
    const taiko_note *note = &play->course->notes[index];
    if (taiko_is_hit_note(note->kind) && taiko_play_shows(play, note->path))
        rules_miss(play, index, play->now.clock_us, listener);
    else
        play->records[index].state = TAIKO_STATE_PASSED;
}

int64_t rules_decision_us(const taiko_play *play) {
    if (play->now.decided_sections == play->course->section_count)
        return NEVER;
    if (play->now.postponed_us != NEVER)
        return play->now.postponed_us;
    return play->course->sections[play->now.decided_sections].decide_us;
}

static taiko_route earned_route(const play_progress *now, const taiko_section *section) {
    if (now->route_held || section->kind == TAIKO_BRANCH_KEEP)
        return now->chosen_route;
    double value = (double)(now->result.score - now->carried_score);
    if (section->kind == TAIKO_BRANCH_ROLLS)
        value = now->since_section.roll_hits;
    else if (section->kind == TAIKO_BRANCH_ACCURACY)
        value =
            50.0 * now->since_section.half_points / (double)taiko_max(now->since_section.judged, 1);
    return value >= section->master_from   ? TAIKO_ROUTE_MASTER
           : value >= section->expert_from ? TAIKO_ROUTE_EXPERT
                                           : TAIKO_ROUTE_NORMAL;
}

static void change_route(taiko_play *play, taiko_route *route, taiko_route to,
                         taiko_event_kind kind, const taiko_listener *listener) {
    taiko_event event = event_now(play, kind, (int32_t)to);
    event.previous = (int32_t)*route;
    *route = to;
    if (event.count != event.previous)
        rules_report(listener, event);
}

/* A decision comes a measure early, so it looks ahead for a #LEVELHOLD before its branch. */
static void find_hold(taiko_play *play, const taiko_section *section) {
    play_progress *now = &play->now;
    for (; now->hold_cue < play->course->cue_count; now->hold_cue++) {
        const taiko_cue *cue = &play->course->cues[now->hold_cue];
        if (cue->time_us > section->start_us || rules_is_undecided(play, cue->path))
            return;
        const bool is_before = cue->time_us < section->start_us || cue->path.section >= 0;
        if (cue->kind == TAIKO_CUE_LEVEL_HOLD && is_before && taiko_play_shows(play, cue->path))
            now->route_held = true;
    }
}

static void decide_route(taiko_play *play, const taiko_listener *listener) {
    play_progress *now = &play->now;
    const taiko_section *section = &play->course->sections[now->decided_sections];
    int32_t live = now->status.live_note;
    if (section->kind == TAIKO_BRANCH_ROLLS && now->postponed_us == NEVER && live >= 0 &&
        taiko_is_roll(play->records[live].kind)) {
        now->postponed_us = taiko_min(rules_span(play, live)->end.time_us, section->start_us);
        return;
    }
    find_hold(play, section);
    taiko_route route = now->decided_sections < now->settled_sections && !now->route_held
                            ? play->section_routes[now->decided_sections]
                            : earned_route(now, section);
    route = rules_routed(play, route);
    now->postponed_us = NEVER;
    play->section_routes[now->decided_sections++] = route;
    change_route(play, &now->chosen_route, route, TAIKO_EVENT_ROUTE_CHOSEN, listener);
}

static int64_t branch_us(const taiko_play *play) {
    uint32_t next = play->now.entered_sections;
    return next < play->now.decided_sections ? play->course->sections[next].start_us : NEVER;
}

static void enter_branch(taiko_play *play, const taiko_listener *listener) {
    taiko_route route = play->section_routes[play->now.entered_sections++];
    change_route(play, &play->now.status.route, route, TAIKO_EVENT_ROUTE, listener);
}

static int64_t cue_us(const taiko_play *play) {
    uint32_t next = play->now.next_cue;
    return next < play->course->cue_count ? play->course->cues[next].time_us : NEVER;
}

static void set_gogo(taiko_play *play, bool gogo, const taiko_listener *listener) {
    if (play->now.status.gogo == gogo)
        return;
    play->now.status.gogo = gogo;
    rules_report(listener, event_now(play, TAIKO_EVENT_GOGO, gogo));
}

/* Takes all the cues of one instant, so that go-go which ends and starts again does not flicker. */
static void obey_cues(taiko_play *play, const taiko_listener *listener) {
    play_progress *now = &play->now;
    bool gogo = now->status.gogo;
    while (cue_us(play) <= now->clock_us) {
        const taiko_cue *cue = &play->course->cues[now->next_cue++];
        if (!taiko_play_shows(play, cue->path))
            continue;
        if (cue->kind == TAIKO_CUE_GOGO_START || cue->kind == TAIKO_CUE_GOGO_END)
            gogo = cue->kind == TAIKO_CUE_GOGO_START;
        else if (cue->kind == TAIKO_CUE_LEVEL_HOLD)
            now->route_held = true;
        else if (cue->kind == TAIKO_CUE_SECTION)
            now->since_section = (section_counters){0};
    }
    set_gogo(play, gogo, listener);
}

static int64_t finish_us(taiko_play *play) {
    const taiko_course *course = play->course;
    if (rules_queue_front(play, QUEUE_SHORT) < course->note_count ||
        rules_queue_front(play, QUEUE_LONG) < course->note_count)
        return NEVER;
    if (!course->note_count)
        return course->end_us;
    if (play->now.big.owed_points)
        return play->now.big.time_us + rules_song_us(play, SECOND_HAND_US) + 1;
    return play->now.clock_us;
}

void rules_finish(taiko_play *play, const taiko_listener *listener) {
    set_gogo(play, false, listener);
    play->now.status.live_note = -1;
    play->now.status.finished = true;
    rules_report(listener, event_now(play, TAIKO_EVENT_FINISHED, 0));
}

void taiko_play_advance(taiko_play *play, int64_t time_us, const taiko_listener *listener) {
    static void (*const take[STEP_COUNT])(taiko_play *, const taiko_listener *) = {
        open_or_end_long_note, expire_note, decide_route, enter_branch, obey_cues, rules_finish};
    play_progress *now = &play->now;
    time_us = taiko_min(time_us, 2 * TAIKO_MAX_TIME_US);
    while (!now->status.finished) {
        const int64_t due_us[STEP_COUNT] = {long_note_us(play),
                                            expiry_us(play),
                                            rules_decision_us(play),
                                            branch_us(play),
                                            cue_us(play),
                                            taiko_max(finish_us(play), now->earliest_finish_us)};
        step first = 0;
        for (step each = 1; each < STEP_COUNT; each++)
            if (due_us[each] < due_us[first])
                first = each;
        if (due_us[first] > time_us)
            break;
        now->clock_us = taiko_max(now->clock_us, due_us[first]);
        take[first](play, listener);
    }
    now->clock_us = taiko_max(now->clock_us, time_us);
}

void taiko_play_finish(taiko_play *play, const taiko_listener *listener) {
    taiko_play_advance(play, NEVER, listener);
}
