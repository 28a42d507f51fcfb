/* What the first pass shows: headers, names, and where bodies start and end. */
#include "checker.h"
#include "headers.h"

static bool is_named(const tja_line *line, const char *name) {
    return strcmp(line->name, name) == 0;
}

static tja_text value_of(const tja_line *line) {
    return tja_trim(tja_without_comment(line->rest));
}

void check_lone_number(tja_checker *checker, const tja_line *line) {
    tja_text rest = line->rest;
    double number;
    if (!tja_take_lone_number(&rest, &number))
        return;
    while (tja_accept(&rest, ','))
        continue;
    tja_skip_blanks(&rest);
    if (rest.at < rest.end && tja_peek(rest) != '/')
        check_warn(checker, line->start,
                   "%s is read as %g, without the \"%s\" after it; write one number", line->name,
                   number, check_quoted(tja_without_comment(rest)).text);
}

static void check_number(tja_checker *checker, const tja_line *line, tja_value_kind kind) {
    const tja_text value = value_of(line);
    double number;
    if (value.at == value.end)
        return;
    if (!tja_lone_number(value, &number))
        check_warn(checker, line->start,
                   "%s \"%s\" is not a number, so the default is used; write a number", line->name,
                   check_quoted(value).text);
    else if (number == 0 && is_named(line, "BPM"))
        check_warn(checker, line->start, "a BPM of 0 is read as 120; write the song's tempo");
    else if (number < 0 && kind == TJA_VALUE_WHOLE)
        check_warn(checker, line->start, "%s is below 0, so the default is used; drop the sign",
                   line->name);
    else if (kind == TJA_VALUE_NUMBER) /* whole numbers have suffixes, as in LEVEL:10+ */
        check_lone_number(checker, line);
}

static void check_course(tja_checker *checker, const tja_line *line) {
    const tja_text value = value_of(line);
    taiko_difficulty difficulty;
    if (value.at < value.end && !tja_read_difficulty(value, &difficulty))
        check_warn(checker, line->start,
                   "unknown course \"%s\" is read as Oni; write Easy, Normal, Hard, Oni, Ura, "
                   "Tower or Dan",
                   check_quoted(value).text);
}

static void remember_place(tja_checker *checker, const tja_line *line) {
    static const struct {
        tja_name name;
        check_header header;
    } waiting[] = {
        {"BALLOON", CHECK_BALLOON},
        {"BALLOONNOR", CHECK_BALLOONNOR},
        {"BALLOONEXP", CHECK_BALLOONEXP},
        {"BALLOONMAS", CHECK_BALLOONMAS},
        {"WAVE", CHECK_WAVE},
        {"PREIMAGE", CHECK_PREIMAGE},
        {"BGIMAGE", CHECK_BGIMAGE},
        {"LYRICS", CHECK_LYRICS},
        {"LYRICFILE", CHECK_LYRICS},
    };
    for (size_t i = 0; i < COUNT_OF(waiting); i++)
        if (tja_same_name(waiting[i].name, line->name))
            checker->next.headers[waiting[i].header] =
                *check_quoted(value_of(line)).text ? line->start : NULL;
}

static void check_header_line(tja_checker *checker, const tja_line *line) {
    if (is_named(line, "COURSE")) {
        check_song_end(checker);
        check_course(checker, line);
        return;
    }
    const tja_value_kind kind = tja_header_value_kind(line->name);
    if (kind == TJA_VALUE_UNKNOWN) {
        if (!is_named(line, "GAME"))
            check_unknown_name(checker, line);
        return;
    }
    if (strncmp(line->name, "EXAM", 4) == 0) {
        const char **bad = &checker->bad_exams[line->name[4] - '1'];
        *bad = *bad || tja_exam_is_readable(value_of(line)) ? *bad : line->start;
        return;
    }
    if (checker->open_start)
        check_warn(checker, line->start, "%s does nothing to the course that it is written in; %s",
                   line->name, is_named(line, "BPM") ? "use #BPMCHANGE" : "move it above #START");
    if (kind == TJA_VALUE_NUMBER || kind == TJA_VALUE_WHOLE)
        check_number(checker, line, kind);
    else if (kind == TJA_VALUE_COLOUR && *check_quoted(value_of(line)).text &&
             !tja_read_colour(value_of(line)))
        check_warn(checker, line->start, "%s is not a colour; write #rrggbb", line->name);
    checker->has_tempo |= is_named(line, "BPM");
    remember_place(checker, line);
}

/* Free text is welcome between bodies, but not a measure or a header that has lost its colon. */
static void check_free_text(tja_checker *checker, const tja_line *line) {
    tja_text text = value_of(line);
    if (text.at == text.end)
        return;
    if (*text.at >= 'A' && *text.at <= 'Z') { /* so the line has a name */
        const size_t size = strlen(line->name);
        if (strncmp(text.at, line->name, size) == 0 && text.at + size < text.end &&
            (is_named(line, "COURSE") || tja_header_value_kind(line->name) != TJA_VALUE_UNKNOWN))
            check_warn(checker, line->start, "this line is skipped; did you mean \"%s:\"?",
                       line->name);
    }
    const bool is_measure =
        tja_is_digit(*text.at) && tja_skip_digits(text.at) == text.end - 1 && text.end[-1] == ',';
    if (is_measure && !checker->in_stray_notes)
        check_warn(checker, line->start,
                   "notes outside a course are not played; put them between #START and #END");
    checker->in_stray_notes |= is_measure;
}

void check_song_line(tja_checker *checker, const tja_line *line) {
    switch (line->kind) {
    case TJA_OTHER:
        if (!checker->open_start)
            check_free_text(checker, line);
        break;
    case TJA_HEADER:
        check_header_line(checker, line);
        break;
    case TJA_UNKNOWN_COMMAND:
        if (*line->name || checker->open_start) /* a row of # is a ruler */
            check_unknown_name(checker, line);
        break;
    case TJA_START:
        check_song_end(checker);
        checker->open_start = line->start;
        checker->in_stray_notes = false;
        break;
    case TJA_END:
        if (!checker->open_start)
            check_warn(checker, line->start, "#END has no #START; remove it, or add the #START");
        checker->open_start = NULL;
        break;
    case TJA_NMSCROLL:
    case TJA_HBSCROLL:
    case TJA_BMSCROLL:
        break;
    default:
        if (!checker->open_start && !checker->in_stray_notes)
            check_warn(checker, line->start,
                       "#%s does nothing outside a course; move it between #START and #END",
                       line->name);
    }
}

void check_song_end(tja_checker *checker) {
    if (checker->open_start)
        check_warn(checker, checker->open_start,
                   "this #START has no #END; add one after the course's last measure");
    checker->open_start = NULL;
}

void check_body_start(tja_checker *checker, const taiko_body *body, uint32_t index) {
    static const char *const sides[TAIKO_SIDE_COUNT] = {"", " for P1", " for P2"};
    checker->next.start = checker->open_start;
    if (checker->places[index].start)
        check_warn(checker, checker->open_start,
                   "duplicate %s course%s is never played; give it a COURSE line of its own, or "
                   "remove it",
                   taiko_difficulty_name(body->difficulty).text, sides[body->side]);
    else
        checker->places[index] = checker->next;
    checker->next = (check_places){0};
}
