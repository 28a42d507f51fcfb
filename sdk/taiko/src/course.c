/* Runs the body reader, then sorts and sums what it found. */
#include "checker.h"
#include "osu.h"

#include <math.h>

/* Gimmick tempos reach 1e14, which would cost the pulse all its precision. */
static const double fastest_pulse_bpm = 1e5;

static bool checked(body_reader *reader, bool has_memory) {
    if (!has_memory) {
        reader->failed = true;
        taiko_fail_memory(reader->error);
    }
    return has_memory;
}

static void refuse_more(body_reader *reader, const char *what) {
    reader->failed = true;
    taiko_fail(reader->error, "a course has more than the limit of %d %s", TAIKO_MAX_NOTES, what);
}

void *body_allocate(body_reader *reader, size_t count, size_t item_size) {
    void *memory = taiko_allocate(reader->arena, count, item_size);
    checked(reader, memory != NULL);
    return memory;
}

bool body_make_room(body_reader *reader, taiko_list *list, size_t item_size, const char *what) {
    if (list->count == TAIKO_MAX_NOTES)
        refuse_more(reader, what);
    uint32_t capacity = taiko_min(taiko_list_next_capacity(list), TAIKO_MAX_NOTES);
    return !reader->failed &&
           checked(reader, taiko_list_grow(list, reader->arena, item_size, capacity));
}

static void begin(body_reader *reader, const taiko_body *body) {
    const taiko_headers *headers = &body->headers;
    reader->unread = (tja_text){body->text, body->text + body->text_size};
    reader->start_us = -headers->offset_us;
    reader->now = (body_position){
        .measure_beats = 4,
        .measure_start_us = -TAIKO_MAX_TIME_US,
        .motion = {.bpm = headers->bpm,
                   .scroll_x = headers->head_scroll,
                   .mode = body->scroll_mode},
    };
    reader->path = (taiko_path){.section = -1, .routes = ALL_ROUTES};
    /* Most bodies have a note to every four bytes or fewer, so this list seldom has to move. */
    uint32_t likely_notes = taiko_min((int64_t)body->text_size / 4, 1024);
    checked(reader,
            taiko_list_grow(&reader->notes, reader->arena, sizeof(taiko_note), likely_notes));
    for (taiko_route route = 0; route < TAIKO_ROUTE_COUNT; route++) {
        const char *own = headers->route_balloon[route];
        reader->balloons[route] = tja_text_of(*own ? own : headers->balloon);
        reader->balloons_by_route |= *own != '\0';
        reader->open_long[route] = NO_NOTE;
    }
}

/* Time starts again, with the next song's audio. */
static void carry_on(body_reader *reader, const body_carry *carry) {
    const body_position *before = &carry->position;
    reader->now.measure_beats = before->measure_beats;
    reader->now.motion = before->motion;
    reader->now.motion.rewound_beats = 0;
    body_add_pace(reader);
    reader->now.bars_hidden = before->bars_hidden;
    reader->now.gogo = before->gogo;
    if (before->gogo)
        body_add_cue(reader, TAIKO_CUE_GOGO_START);
    memcpy(reader->balloons, carry->balloons, sizeof reader->balloons);
}

static void read_lines(body_reader *reader) {
    tja_line own;
    tja_line *line = reader->checker ? &reader->checker->body.line : &own;
    while (!reader->failed && tja_take_line(&reader->unread, line)) {
        if (reader->checker)
            check_body_line(reader);
        if (line->kind == TJA_OTHER)
            body_read_notes(reader, line->rest);
        else if (++reader->command_count > TAIKO_MAX_NOTES)
            refuse_more(reader, "commands");
        else if (tja_is_branch_command(line->kind))
            body_read_branch_command(reader, line);
        else
            body_read_command(reader, line);
        if (reader->sheet)
            sheet_watch_line(reader, line);
        if (reader->checker && tja_is_branch_command(line->kind))
            check_branch_command(reader, line);
    }
    if (!reader->failed) {
        if (reader->checker)
            check_body_end(reader);
        body_close_section(reader);
        body_end_long_notes(reader, 0, 0);
    }
}

static taiko_route_totals count_totals(const body_reader *reader, taiko_route route) {
    taiko_route_totals totals = {0};
    for (taiko_path path = {0}; path.routes <= ALL_ROUTES; path.routes++) {
        if (!taiko_path_has(path, route))
            continue;
        for (taiko_note_kind kind = 0; kind < TAIKO_NOTE_KIND_COUNT; kind++) {
            uint32_t count = reader->kind_counts[path.routes][kind];
            totals.hit_notes += taiko_is_hit_note(kind) ? count : 0;
            totals.rolls += taiko_is_roll(kind) ? count : 0;
            totals.balloons += taiko_is_balloon(kind) ? count : 0;
        }
    }
    return totals;
}

static double pulse_bpm(double bpm) {
    return fabs(taiko_bound(bpm, fastest_pulse_bpm));
}

static double beats_into(const taiko_tempo *tempo, int64_t time_us) {
    return ((double)time_us - (double)tempo->time_us) * tempo->bpm / 6e7;
}

static double slip_by(const taiko_tempo *tempo, int64_t time_us) {
    return tempo->slip * fmin(fmax(beats_into(tempo, time_us), 0), 1);
}

static double beat_at(const taiko_tempo *tempo, int64_t time_us) {
    return tempo->beat + beats_into(tempo, time_us) + slip_by(tempo, time_us);
}

static bool list_tempos(taiko_course *course, taiko_arena arena) {
    taiko_tempo *tempos = taiko_allocate(arena, course->cue_count + 1, sizeof *tempos);
    if (!tempos)
        return false;
    taiko_tempo *last = tempos;
    *last = (taiko_tempo){course->start_us, pulse_bpm(course->body->headers.bpm), 0, 0};
    for (uint32_t i = 0; i < course->cue_count; i++) {
        const taiko_cue *cue = &course->cues[i];
        if ((cue->kind != TAIKO_CUE_TEMPO && cue->kind != TAIKO_CUE_DELAY) ||
            !taiko_path_has(cue->path, TAIKO_ROUTE_MASTER))
            continue;
        if (cue->time_us > last->time_us) {
            last[1] = (taiko_tempo){cue->time_us, last->bpm, beat_at(last, cue->time_us),
                                    last->slip - slip_by(last, cue->time_us)};
            last++;
        }
        if (cue->kind == TAIKO_CUE_TEMPO)
            last->bpm = pulse_bpm(cue->bpm);
        else
            last->slip =
                remainder(last->slip - (double)cue->delay_us * pulse_bpm(cue->bpm) / 6e7, 1);
    }
    course->tempos = tempos;
    course->tempo_count = last - tempos + 1;
    return true;
}

static const taiko_course *build(taiko_arena arena, const taiko_body *body, body_carry *carry,
                                 tja_checker *checker, taiko_error *error) {
    body_reader reader = {
        .checker = checker, .sheet = carry->sheet, .arena = arena, .error = error};
    begin(&reader, body);
    if (carry->is_set)
        carry_on(&reader, carry);
    if (body->osu)
        osu_read_body(&reader, body->osu);
    else
        read_lines(&reader);
    if (reader.failed)
        return NULL;
    *carry = (body_carry){.is_set = true, .position = reader.now};
    memcpy(carry->balloons, reader.balloons, sizeof carry->balloons);

    taiko_course *course = taiko_allocate(arena, 1, sizeof *course);
    if (!course || !taiko_list_sort(&reader.notes, arena, sizeof(taiko_note)) ||
        !taiko_list_sort(&reader.lyrics, arena, sizeof(taiko_lyric)) ||
        !taiko_list_sort(&reader.target_moves, arena, sizeof(taiko_target_move)) ||
        !taiko_list_sort(&reader.bars, arena, sizeof(taiko_bar)) ||
        !taiko_list_sort(&reader.cues, arena, sizeof(taiko_cue)))
        return taiko_fail_memory(error);
    *course = (taiko_course){
        .body = body,
        .notes = reader.notes.items,
        .note_count = reader.notes.count,
        .bars = reader.bars.items,
        .bar_count = reader.bars.count,
        .cues = reader.cues.items,
        .cue_count = reader.cues.count,
        .sections = reader.sections.items,
        .section_count = reader.sections.count,
        .lyrics = {reader.lyrics.items, reader.lyrics.count},
        .paces = reader.paces.items,
        .pace_count = reader.paces.count,
        .target_moves = reader.target_moves.items,
        .target_move_count = reader.target_moves.count,
        .start_us = reader.start_us,
        .end_us = body_time_us(&reader),
    };
    for (taiko_route route = 0; route < TAIKO_ROUTE_COUNT; route++)
        course->totals[route] = count_totals(&reader, route);
    return list_tempos(course, arena) ? course : taiko_fail_memory(error);
}

const taiko_course *body_build(taiko_arena arena, const taiko_body *body, body_carry *carry,
                               taiko_error *error) {
    return build(arena, body, carry, NULL, error);
}

const taiko_course *tja_course_build(taiko_arena arena, const taiko_body *body,
                                     tja_checker *checker, taiko_error *error) {
    return build(arena, body, &(body_carry){0}, checker, error);
}

const taiko_course *taiko_course_build(taiko_arena arena, const taiko_body *body,
                                       taiko_error *error) {
    return tja_course_build(arena, body, NULL, error);
}

taiko_pulse taiko_course_pulse(const taiko_course *course, int64_t time_us) {
    /* The first also holds before its time. */
    const taiko_tempo *tempo =
        course->tempos +
        taiko_count_until(course->tempos + 1, course->tempo_count - 1, sizeof *tempo, time_us);
    double beat = beat_at(tempo, time_us);
    double phase = beat - floor(beat); /* rounds up to 1 for a beat just below zero */
    return (taiko_pulse){.bpm = tempo->bpm, .beat = beat, .phase = phase < 1 ? phase : 0};
}
