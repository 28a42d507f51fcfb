/* Branch sections: which routes play can reach, and whether their paths fit together. */
#include "checker.h"
#include "route_walk.h"

#include <math.h>

enum { SAME_LENGTH_US = 5000 }; /* tempos written to a few decimals differ by less */

static const char *const route_names[] = {"Normal", "Expert", "Master"};
static const char labels[] = "NEM";

static check_section *section_at(const tja_checker *checker, uint32_t index) {
    return (check_section *)checker->body.sections.items + index;
}

void check_path_end(body_reader *reader) {
    const tja_checker *checker = reader->checker;
    if (!reader->fork.in_path || checker->out_of_memory)
        return;
    check_path *path = &section_at(checker, reader->sections.count - 1)->paths[reader->fork.label];
    path->length_us = reader->now.time_us - reader->fork.start.time_us;
    path->has_notes |= reader->notes.count > checker->body.notes_before_path;
}

void check_branch_command(body_reader *reader, const tja_line *line) {
    tja_checker *checker = reader->checker;
    check_body *body = &checker->body;
    if (body->sections.count < reader->sections.count) {
        check_section *added = taiko_list_push(&body->sections, checker->arena, sizeof *added);
        if (added)
            added->start = line->start;
        checker->out_of_memory |= !added;
    }
    if (reader->failed || checker->out_of_memory)
        return;
    const taiko_section *sections = reader->sections.items;
    const uint32_t last = reader->sections.count - 1;
    if (line->kind == TJA_BRANCHSTART && sections[last].kind == TAIKO_BRANCH_KEEP)
        check_warn(checker, line->start,
                   "the condition \"%s\" cannot be read, so the route stays; write p, r or s and "
                   "two numbers, as in #BRANCHSTART p,70,90",
                   check_quoted(tja_without_comment(line->rest)).text);
    if (!tja_is_label(line->kind))
        return;
    if (!reader->fork.in_path) {
        check_warn(checker, line->start,
                   "#%s is outside a branch, so every route plays its notes; add a #BRANCHSTART "
                   "above it",
                   line->name);
        return;
    }
    check_section *section = section_at(checker, last);
    check_path *path = &section->paths[reader->fork.label];
    if (path->label)
        check_warn(checker, line->start,
                   "this branch already has a #%s path, and the two overlap; correct the label, or "
                   "add a #BRANCHSTART",
                   line->name);
    path->label = line->start;
    section->last_label = reader->fork.label;
    body->notes_before_path = reader->notes.count;
}

static const char *why_unreachable(const taiko_section *section, route_choice choice,
                                   taiko_route route) {
    if (choice.earnable >> route & 1)
        return "a #LEVELHOLD keeps play on another route; remove that, or this path";
    if (route == TAIKO_ROUTE_NORMAL)
        return "a threshold of 0 or less is always met; raise it, or remove the path";
    if (route == TAIKO_ROUTE_EXPERT && section->master_from <= choice.most &&
        fmax(section->expert_from, 0) >= section->master_from)
        return "whoever meets its threshold meets Master's too; make the first number the lower";
    if (choice.most > 0)
        return "accuracy cannot pass 100; lower its threshold, or remove the path";
    return section->kind == TAIKO_BRANCH_ROLLS
               ? "no roll is counted before the choice, a measure early; add one, or move #SECTION"
               : "no note is counted before the choice, a measure early; add some, or move "
                 "#SECTION";
}

/* Authors force a route for one stretch, or rule Normal out, and fill in every path regardless. */
static unsigned shut_on_purpose(route_choice choice) {
    const bool is_forced = __builtin_popcount(choice.earnable) == 1 && choice.most > 0;
    return ~choice.earnable & (is_forced ? ALL_ROUTES : 1 << TAIKO_ROUTE_NORMAL);
}

static void check_lengths(tja_checker *checker, const check_section *section, unsigned reachable) {
    const taiko_route lead =
        section->paths[TAIKO_ROUTE_MASTER].label ? TAIKO_ROUTE_MASTER : section->last_label;
    for (taiko_route route = 0; route < TAIKO_ROUTE_COUNT; route++) {
        const check_path *path = &section->paths[route];
        const double excess_us = path->length_us - section->paths[lead].length_us;
        if (path->label && (reachable >> route & 1) && fabs(excess_us) > SAME_LENGTH_US)
            check_warn(checker, path->label,
                       "routes of unequal length: #%c lasts %.6g s and #%c %.6g s; give them the "
                       "same measures, tempos and delays",
                       labels[route], path->length_us / 1e6, labels[lead],
                       section->paths[lead].length_us / 1e6);
    }
}

void check_routes(tja_checker *checker, const taiko_course *course) {
    if (checker->out_of_memory || checker->body.sections.count != course->section_count)
        return;
    unsigned ever_reachable = 0;
    for (route_walk walk = route_walk_begin(course); walk.section < course->section_count;)
        ever_reachable |= route_walk_next(&walk).reachable;

    unsigned reported = 0;
    route_walk walk = route_walk_begin(course);
    for (uint32_t i = 0; i < course->section_count; i++) {
        const route_choice choice = route_walk_next(&walk);
        const check_section *section = section_at(checker, i);
        if (!section->paths[section->last_label].label)
            continue; /* a section with no paths only changes the route */
        check_lengths(checker, section, choice.reachable);
        const unsigned excused = reported | (shut_on_purpose(choice) & ever_reachable);
        for (taiko_route route = 0; route < TAIKO_ROUTE_COUNT; route++) {
            const check_path *path = &section->paths[route];
            const bool is_reachable = choice.reachable >> route & 1;
            if (is_reachable && !path->label) {
                check_warn(checker, section->start,
                           "this branch has no #%c path, so %s plays another route's; add one",
                           labels[route], route_names[route]);
            } else if (!is_reachable && path->has_notes && !(excused >> route & 1)) {
                check_warn(checker, section->start, "the %s route is unreachable here, as %s",
                           route_names[route],
                           why_unreachable(&course->sections[i], choice, route));
                reported |= 1 << route;
            }
        }
    }
}
