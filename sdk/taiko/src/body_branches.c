/* Branch sections: each path is read from the same position, and its notes carry its routes. */
#include "body.h"

static taiko_route route_of(tja_line_kind label) {
    return (taiko_route)(label - TJA_N);
}

static void read_condition(taiko_section *section, tja_text argument) {
    taiko_branch_kind kind = tja_accept(&argument, 'p')   ? TAIKO_BRANCH_ACCURACY
                             : tja_accept(&argument, 'r') ? TAIKO_BRANCH_ROLLS
                             : tja_accept(&argument, 's') ? TAIKO_BRANCH_SCORE
                                                          : TAIKO_BRANCH_KEEP;
    double limits[2];
    for (int i = 0; i < 2; i++) {
        tja_accept(&argument, ',');
        if (!tja_take_number(&argument, &limits[i]))
            return;
    }
    section->kind = kind;
    section->expert_from = limits[0];
    section->master_from = limits[1];
}

static void open_section(body_reader *reader, tja_text condition) {
    taiko_section *section = body_push(reader, &reader->sections, sizeof *section, "commands");
    if (!section)
        return;
    read_condition(section, condition);
    section->start_us = body_time_us(reader);
    section->decide_us = taiko_min(reader->now.measure_start_us, section->start_us);
    if (reader->sections.count > 1) { /* time can run backwards, but sections keep their order */
        section->start_us = taiko_max(section->start_us, section[-1].start_us);
        section->decide_us = taiko_max(section->decide_us, section[-1].decide_us);
    }
    reader->fork = (body_fork){.open = true};
}

void body_close_section(body_reader *reader) {
    body_fork *fork = &reader->fork;
    reader->path = (taiko_path){.section = -1, .routes = ALL_ROUTES};
    if (fork->in_path) {
        if (fork->master_read) {
            reader->now = fork->label == TAIKO_ROUTE_MASTER ? reader->now : fork->master_end;
            reader->lead_route = TAIKO_ROUTE_MASTER;
        }
        body_add_pace(reader);
        /* The other paths may have left go-go as they liked. */
        body_add_cue(reader, reader->now.gogo ? TAIKO_CUE_GOGO_START : TAIKO_CUE_GOGO_END);
    }
    *fork = (body_fork){0};
}

/* Looks ahead for the section's labels. A route with no path borrows the next lower, else any. */
static void share_out_paths(body_reader *reader, taiko_route first_label) {
    bool written[TAIKO_ROUTE_COUNT] = {false};
    written[first_label] = true;
    tja_text ahead = reader->unread;
    for (tja_line line; tja_take_line(&ahead, &line);) {
        if (tja_is_label(line.kind))
            written[route_of(line.kind)] = true;
        else if (tja_is_branch_command(line.kind))
            break;
    }
    taiko_route lender = TAIKO_ROUTE_NORMAL;
    while (!written[lender])
        lender++;
    for (taiko_route route = 0; route < TAIKO_ROUTE_COUNT; route++) {
        lender = written[route] ? route : lender;
        reader->fork.routes_of[lender] |= 1 << route;
    }
}

static void begin_path(body_reader *reader, taiko_route label) {
    body_fork *fork = &reader->fork;
    if (!fork->in_path) {
        fork->start = reader->now;
        share_out_paths(reader, label);
    } else if (fork->label == TAIKO_ROUTE_MASTER) {
        fork->master_end = reader->now;
    }
    fork->in_path = fork->starts_path = true;
    fork->master_read |= label == TAIKO_ROUTE_MASTER;
    fork->label = reader->lead_route = label;
    reader->now = fork->start;
    reader->path = (taiko_path){(int32_t)reader->sections.count - 1, fork->routes_of[label]};
}

void body_read_branch_command(body_reader *reader, const tja_line *line) {
    reader->slot_count = 0;
    if (!tja_is_label(line->kind)) {
        body_close_section(reader);
        if (line->kind == TJA_BRANCHSTART)
            open_section(reader, line->rest);
        return;
    }
    /* More paths after a #BRANCHEND carry on along the same route. */
    if (!reader->fork.open && reader->sections.count)
        open_section(reader, tja_text_of(""));
    if (reader->fork.open)
        begin_path(reader, route_of(line->kind));
}
