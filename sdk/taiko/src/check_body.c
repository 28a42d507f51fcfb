/* What reading a body shows: commands' values, measures, long notes and balloon counts. */
#include "checker.h"

static bool is_first_on_line(const check_body *body, const char **last_line) {
    const bool is_first = *last_line != body->line.start;
    *last_line = body->line.start;
    return is_first;
}

static void check_last_comma(body_reader *reader) {
    if (reader->slot_count)
        check_warn(reader->checker, reader->checker->body.last_notes,
                   "this measure has no closing comma; add one after its last note");
}

void check_body_line(body_reader *reader) {
    check_body *body = &reader->checker->body;
    const tja_line *line = &body->line;
    if (line->kind == TJA_OTHER) {
        if (tja_is_digit(*line->start))
            body->last_notes = line->start;
    } else if (tja_is_branch_command(line->kind)) {
        check_last_comma(reader);
        check_path_end(reader);
    } else if (line->kind == TJA_BPMCHANGE || line->kind == TJA_DELAY) {
        check_lone_number(reader->checker, line);
    }
}

void check_unreadable_command(body_reader *reader) {
    static const char *const wanted[TJA_UNKNOWN_COMMAND] = {
        [TJA_SCROLL] = "a speed, as in #SCROLL 1.5",
        [TJA_BPMCHANGE] = "a tempo other than 0, as in #BPMCHANGE 180",
        [TJA_MEASURE] = "a fraction, as in #MEASURE 3/4",
        [TJA_DELAY] = "seconds, as in #DELAY 0.5",
        [TJA_SUDDEN] = "two times in seconds, as in #SUDDEN 2 1",
        [TJA_DIRECTION] = "a number from 0 to 7",
        [TJA_SENOTECHANGE] = "a number from 1 to 12",
        [TJA_JPOSSCROLL] = "seconds, pixels and 1 or 0, as in #JPOSSCROLL 0.5 100 1",
    };
    const tja_line *line = &reader->checker->body.line;
    check_warn(reader->checker, line->start, "\"%s\" cannot be read, and is skipped; give it %s",
               check_quoted(tja_without_comment((tja_text){line->start, line->rest.end})).text,
               wanted[line->kind]);
}

static const char *command_without_hash(tja_text line) {
    tja_skip_blanks(&line);
    for (tja_line_kind kind = TJA_SCROLL; kind < TJA_UNKNOWN_COMMAND; kind++) {
        const char *name = tja_command_name(kind);
        const size_t size = strlen(name);
        if (size > 1 && strncmp(line.at, name, size) == 0 && line.at[size] < 'A')
            return name;
    }
    return NULL;
}

void check_symbol(body_reader *reader, tja_text passed, unsigned char symbol) {
    check_body *body = &reader->checker->body;
    const char *place = body->line.start;
    if (symbol && symbol != ',')
        body->last_notes = place;
    tja_skip_blanks(&passed);
    tja_text odd = passed;
    const unsigned char first = tja_take(&passed);
    const bool is_expected = first == symbol ? symbol < 'A' || body_is_note(symbol) : first == '/';
    if (!first || is_expected || !is_first_on_line(body, &body->last_odd_text))
        return;
    odd.end = body->line.rest.end;
    const char *command =
        check_is_full(reader->checker, place) ? NULL : command_without_hash(body->line.rest);
    if (command)
        check_warn(reader->checker, place, "this line is read as notes; did you mean \"#%s\"?",
                   command);
    else if (first == '#')
        check_warn(reader->checker, place, "\"%s\" is read as notes; give a command its own line",
                   check_quoted(odd).text);
    else if (first == symbol)
        check_warn(reader->checker, place, "%c is not a note, and counts as a rest; write 0",
                   symbol);
    else
        check_warn(reader->checker, place,
                   "text among the notes, at \"%s\"; remove it, or start a comment with //",
                   check_quoted(odd).text);
}

static bool is_open_here(const body_reader *reader, taiko_route route) {
    return reader->open_long[route] != NO_NOTE && taiko_path_has(reader->path, route);
}

static const taiko_note *open_note(const body_reader *reader, taiko_route route) {
    return (const taiko_note *)reader->notes.items + reader->open_long[route];
}

static const char *name_of(const taiko_note *note) {
    return taiko_is_roll(note->kind) ? "roll" : "balloon";
}

void check_long_note_start(body_reader *reader) {
    check_body *body = &reader->checker->body;
    for (taiko_route route = 0; route < TAIKO_ROUTE_COUNT; route++)
        if (taiko_path_has(reader->path, route))
            body->heads[route] = body->line.start;
}

void check_long_note_end(body_reader *reader) {
    for (taiko_route route = 0; route < TAIKO_ROUTE_COUNT; route++)
        if (is_open_here(reader, route))
            return;
    check_body *body = &reader->checker->body;
    if (is_first_on_line(body, &body->last_stray_end))
        check_warn(
            reader->checker, body->line.start,
            "this 8 ends no roll or balloon; write 0, or add the 5, 6 or 7 that it should end");
}

void check_head_in_long_note(body_reader *reader, taiko_note_kind kind, unsigned char symbol) {
    const taiko_note *open = open_note(reader, reader->lead_route);
    check_body *body = &reader->checker->body;
    if (open->kind != kind && is_first_on_line(body, &body->last_stray_head))
        check_warn(reader->checker, body->line.start,
                   "this %c is skipped, as the %s before it is not closed; end that with an 8",
                   symbol, name_of(open));
}

static void warn_unclosed(body_reader *reader, const char *until) {
    for (taiko_route route = 0; route < TAIKO_ROUTE_COUNT; route++)
        if (is_open_here(reader, route))
            check_warn(reader->checker, reader->checker->body.heads[route],
                       "unclosed %s runs until %s; end it with an 8",
                       name_of(open_note(reader, route)), until);
}

void check_note_in_long_note(body_reader *reader) {
    warn_unclosed(reader, "the next note");
}

void check_balloon(body_reader *reader, taiko_route route, bool is_listed) {
    check_body *body = &reader->checker->body;
    body->balloons[route].wanted++;
    if (!is_listed && !body->balloons[route].missing++)
        body->balloons[route].first_missing = body->line.start;
}

static const char *plural(uint32_t count) {
    return count == 1 ? "" : "s";
}

static void check_balloon_list(body_reader *reader, taiko_route route) {
    static const char *const names[] = {"BALLOONNOR", "BALLOONEXP", "BALLOONMAS", "BALLOON"};
    const check_body *body = &reader->checker->body;
    const check_header header = reader->balloons_by_route ? (check_header)route : CHECK_BALLOON;
    const uint32_t wanted = body->balloons[route].wanted, missing = body->balloons[route].missing;
    if (missing)
        check_warn(reader->checker, body->balloons[route].first_missing,
                   "%s has %u count%s for %u balloon%s, so from here each takes 5 hits; add %u "
                   "more",
                   names[header], wanted - missing, plural(wanted - missing), wanted,
                   plural(wanted), missing);

    /* A list left over from the course before is not this one's fault. */
    uint32_t unused = 0;
    tja_text list = reader->balloons[route];
    for (uint32_t hits; body->places->headers[header] && body_take_count(&list, &hits);)
        unused += hits > 0;
    if (unused)
        check_warn(reader->checker, body->places->headers[header],
                   "%s has %u unused count%s, as the course has %u balloon%s; remove %s, or look "
                   "for a missing 7",
                   names[header], unused, plural(unused), wanted, plural(wanted),
                   unused == 1 ? "it" : "them");
}

static void check_overruled_list(body_reader *reader) {
    const char *const *written = reader->checker->body.places->headers;
    if (reader->balloons_by_route && written[CHECK_BALLOON] && !written[CHECK_BALLOONNOR] &&
        !written[CHECK_BALLOONEXP] && !written[CHECK_BALLOONMAS])
        check_warn(reader->checker, written[CHECK_BALLOON],
                   "an earlier course's BALLOONNOR, BALLOONEXP or BALLOONMAS overrules this list; "
                   "write those again here, with nothing after the colon");
}

void check_body_end(body_reader *reader) {
    check_last_comma(reader);
    check_path_end(reader);
    const taiko_path path = reader->path;
    reader->path.routes = ALL_ROUTES;
    warn_unclosed(reader, "the end of the course");
    reader->path = path;
    check_overruled_list(reader);
    for (int route = 0; route < (reader->balloons_by_route ? TAIKO_ROUTE_COUNT : 1); route++)
        check_balloon_list(reader, route);
}
