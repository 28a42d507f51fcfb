/* Watches the body reader line by line, and writes down what each line changed. */
#include "body.h"

#include <bachi/taiko/sheet.h>
#include <math.h>

enum { LONGEST_MEASURE_BEATS = 64, SHORTENED_MEASURE_BEATS = 16 };

static const double no_length = 1e-3; /* beats */

struct sheet_writer {
    taiko_list signs;
    body_position before; /* the line being watched */
    double opening_bpm;
    double start, end;
    int64_t audio_start_us; /* each song of a Dan course has audio of its own */
    uint32_t bars_seen;
    uint32_t sections_seen;
    bool out_of_memory;
};

double sheet_measure_beats(const body_reader *reader) {
    double beats = fabs(reader->now.measure_beats);
    if (beats <= LONGEST_MEASURE_BEATS)
        return beats;
    /* Gimmicks raise the tempo and the measure together, so go by how long it lasts. */
    return fmin(beats * fabs(reader->sheet->opening_bpm / reader->now.motion.bpm),
                SHORTENED_MEASURE_BEATS);
}

static void add_sign(sheet_writer *writer, taiko_arena arena, taiko_sign sign) {
    taiko_sign *room = taiko_list_push(&writer->signs, arena, sizeof *room);
    if (room)
        *room = sign;
    else
        writer->out_of_memory = true;
}

static void add_common_sign(sheet_writer *writer, taiko_arena arena, taiko_sign_kind kind,
                            double place, double value) {
    add_sign(writer, arena,
             (taiko_sign){.place = place, .value = value, .path = {-1, ALL_ROUTES}, .kind = kind});
}

static double lower_of(tja_text metre) {
    double number = 4;
    tja_take_number(&metre, &number);
    tja_accept(&metre, '/');
    tja_take_number(&metre, &number);
    return number;
}

/* Fills in the sign's kind and values. False if the line changed nothing that has a sign. */
static bool describe(const tja_line *line, const body_position *before, const body_position *now,
                     taiko_sign *sign) {
    switch (line->kind) {
    case TJA_NEXTSONG:
        sign->kind = TAIKO_SIGN_SONG;
        return true;
    case TJA_BPMCHANGE:
        sign->kind = TAIKO_SIGN_TEMPO;
        sign->value = now->motion.bpm;
        return sign->value != before->motion.bpm;
    case TJA_MEASURE:
        sign->kind = TAIKO_SIGN_METRE;
        sign->value = now->measure_beats;
        sign->lower = lower_of(line->rest);
        return sign->value != before->measure_beats;
    case TJA_SCROLL:
        sign->kind = TAIKO_SIGN_SCROLL;
        sign->value = now->motion.scroll_x;
        sign->value_y = now->motion.scroll_y;
        return sign->value != before->motion.scroll_x || sign->value_y != before->motion.scroll_y;
    case TJA_DELAY:
        sign->kind = TAIKO_SIGN_DELAY;
        sign->value = (now->time_us - before->time_us) / 1e6;
        return sign->value != 0;
    default:
        /* The paths of a section may have left go-go as they liked. */
        sign->kind = TAIKO_SIGN_GOGO;
        sign->value = now->gogo;
        return now->gogo != before->gogo || tja_is_branch_command(line->kind);
    }
}

void sheet_watch_line(body_reader *reader, const tja_line *line) {
    sheet_writer *writer = reader->sheet;
    writer->end = fmax(writer->end, reader->now.beat);
    if (tja_is_branch_command(line->kind) && !tja_is_label(line->kind))
        reader->now.beat = writer->end;

    if (line->kind == TJA_NEXTSONG) { /* nothing stays open from one song to the next */
        body_close_section(reader);
        body_end_long_notes(reader, 0, 0);
        reader->slot_count = 0;
        reader->now.beat = writer->end;
        writer->audio_start_us = body_time_us(reader);
    }

    const taiko_bar *bars = reader->bars.items;
    for (; writer->bars_seen < reader->bars.count; writer->bars_seen++) {
        const taiko_bar *bar = &bars[writer->bars_seen];
        if (line->kind != TJA_BARLINE)
            add_sign(
                writer, reader->arena,
                (taiko_sign){.place = bar->mark.beat,
                             .value = (double)(bar->mark.time_us - writer->audio_start_us) / 1e6,
                             .hidden = bar->hidden,
                             .path = bar->path,
                             .kind = TAIKO_SIGN_BAR});
    }
    taiko_sign sign = {.place = reader->now.beat, .path = reader->path};
    if (describe(line, &writer->before, &reader->now, &sign))
        add_sign(writer, reader->arena, sign);
    /* In a measure of no length, only delays keep the notes apart. */
    if (sign.kind == TAIKO_SIGN_DELAY && sign.value > 0 &&
        sheet_measure_beats(reader) < no_length) {
        reader->now.beat +=
            fmin(sign.value * fabs(reader->now.motion.bpm) / 60, SHORTENED_MEASURE_BEATS);
        writer->end = fmax(writer->end, reader->now.beat);
    }
    if (writer->sections_seen < reader->sections.count)
        add_common_sign(writer, reader->arena, TAIKO_SIGN_BRANCH, sign.place,
                        writer->sections_seen++);
    writer->before = reader->now;
}

static void sign_motion(sheet_writer *writer, taiko_arena arena, double place,
                        taiko_motion motion) {
    if (motion.bpm != writer->before.motion.bpm)
        add_common_sign(writer, arena, TAIKO_SIGN_TEMPO, place, motion.bpm);
    if (motion.scroll_x != writer->before.motion.scroll_x)
        add_common_sign(writer, arena, TAIKO_SIGN_SCROLL, place, motion.scroll_x);
    writer->before.motion = motion;
}

/* An .osu has no lines to watch, but its time only runs forwards, so its marks tell all. */
static void sign_marks(sheet_writer *writer, taiko_arena arena, const taiko_course *course) {
    for (uint32_t bar = 0, note = 0, cue = 0;
         bar < course->bar_count || note < course->note_count;) {
        const bool is_bar = note == course->note_count ||
                            (bar < course->bar_count &&
                             course->bars[bar].mark.time_us <= course->notes[note].head.time_us);
        const taiko_mark mark = is_bar ? course->bars[bar++].mark : course->notes[note++].head;
        const taiko_span *span = is_bar ? NULL : course->notes[note - 1].spans;
        writer->start = bar + note == 1 ? mark.beat : writer->start;
        writer->end = fmax(writer->end, span ? span->end.beat : mark.beat);
        if (is_bar)
            add_common_sign(writer, arena, TAIKO_SIGN_BAR, mark.beat, (double)mark.time_us / 1e6);
        sign_motion(writer, arena, mark.beat, *mark.motion);
        for (; cue < course->cue_count && course->cues[cue].time_us <= mark.time_us; cue++) {
            const taiko_cue *passed = &course->cues[cue];
            const double beats = (double)(mark.time_us - passed->time_us) * passed->bpm / 6e7;
            if (passed->kind == TAIKO_CUE_GOGO_START || passed->kind == TAIKO_CUE_GOGO_END)
                add_common_sign(writer, arena, TAIKO_SIGN_GOGO, mark.beat - beats,
                                passed->kind == TAIKO_CUE_GOGO_START);
        }
    }
}

const taiko_sheet *taiko_sheet_build(taiko_arena arena, const taiko_body *body,
                                     taiko_error *error) {
    const taiko_motion opening = {.bpm = body->headers.bpm, .scroll_x = body->headers.head_scroll};
    sheet_writer writer = {.before = {.measure_beats = 4, .motion.scroll_x = 1},
                           .opening_bpm = opening.bpm};
    if (!body->osu)
        sign_motion(&writer, arena, 0, opening);
    const taiko_course *course = body_build(arena, body, &(body_carry){.sheet = &writer}, error);
    if (!course)
        return NULL;
    if (body->osu)
        sign_marks(&writer, arena, course);
    taiko_sheet *sheet = taiko_allocate(arena, 1, sizeof *sheet);
    if (!sheet || writer.out_of_memory)
        return taiko_fail_memory(error);
    *sheet =
        (taiko_sheet){course, writer.signs.items, writer.signs.count, writer.start, writer.end};
    return sheet;
}
