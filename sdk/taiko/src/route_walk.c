#include "route_walk.h"

#include "support.h"

#include <math.h>

enum { JUDGE_MARGIN_US = 200000 }; /* a note is judged within this of its time */

route_walk route_walk_begin(const taiko_course *course) {
    const int64_t never_us = -4 * TAIKO_MAX_TIME_US;
    return (route_walk){.course = course,
                        .reset_us = never_us / 2,
                        .last_hit_us = never_us,
                        .last_roll_end_us = never_us,
                        .free = 1 << TAIKO_ROUTE_NORMAL};
}

static void pass_cues(route_walk *walk, int64_t until_us) {
    const taiko_course *course = walk->course;
    for (; walk->cue < course->cue_count && course->cues[walk->cue].time_us < until_us;
         walk->cue++) {
        const taiko_cue *cue = &course->cues[walk->cue];
        if (cue->kind == TAIKO_CUE_SECTION && cue->path.routes == ALL_ROUTES)
            walk->reset_us = cue->time_us;
        if (cue->kind != TAIKO_CUE_LEVEL_HOLD)
            continue;
        /* In a path's last measure, the next route has been chosen already. */
        const bool is_late = cue->path.section >= 0 && cue->path.section + 1 < (int)walk->section;
        walk->held |= is_late ? ALL_ROUTES : walk->free & cue->path.routes;
        walk->free &= is_late ? ALL_ROUTES : ~cue->path.routes;
    }
}

static void pass_notes(route_walk *walk, int64_t until_us) {
    const taiko_course *course = walk->course;
    for (; walk->note < course->note_count && course->notes[walk->note].head.time_us < until_us;
         walk->note++) {
        const taiko_note *note = &course->notes[walk->note];
        if (taiko_is_hit_note(note->kind))
            walk->last_hit_us = note->head.time_us;
        for (int route = 0; taiko_is_roll(note->kind) && route < TAIKO_ROUTE_COUNT; route++)
            walk->last_roll_end_us =
                taiko_max(walk->last_roll_end_us, note->spans[route].end.time_us);
    }
}

static double highest_value(const route_walk *walk, taiko_branch_kind kind) {
    if (kind == TAIKO_BRANCH_ACCURACY)
        return walk->last_hit_us + JUDGE_MARGIN_US >= walk->reset_us ? 100 : 0;
    if (kind == TAIKO_BRANCH_ROLLS)
        return walk->last_roll_end_us >= walk->reset_us ? INFINITY : 0;
    return walk->note ? INFINITY : 0;
}

route_choice route_walk_next(route_walk *walk) {
    const taiko_section *section = &walk->course->sections[walk->section];
    pass_cues(walk, section->decide_us);
    pass_notes(walk, section->decide_us + JUDGE_MARGIN_US);
    walk->section++;
    route_choice choice = {.most = highest_value(walk, section->kind), .earnable = ALL_ROUTES};
    if (section->kind != TAIKO_BRANCH_KEEP) {
        const double expert = section->expert_from, master = section->master_from;
        choice.earnable = (expert > 0 && master > 0) << TAIKO_ROUTE_NORMAL |
                          (fmax(expert, 0) < master && expert <= choice.most)
                              << TAIKO_ROUTE_EXPERT |
                          (master <= choice.most) << TAIKO_ROUTE_MASTER;
        walk->free = walk->free ? choice.earnable : 0;
    }
    choice.reachable = walk->free | walk->held;
    return choice;
}
