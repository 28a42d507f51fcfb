/* The commands that change time, tempo and how later notes look. */
#include "checker.h"

#include <bachi/taiko/dan.h>
#include <math.h>

enum { LAST_CAPTION = 12 }; /* those of big and long notes follow from the note itself */

static const double most_measure_beats = 1e40;

void body_add_cue(body_reader *reader, taiko_cue_kind kind) {
    taiko_cue *cue = body_push(reader, &reader->cues, sizeof *cue, "commands");
    if (cue)
        *cue = (taiko_cue){body_time_us(reader), reader->path, kind, reader->now.motion.bpm, 0};
}

/* The motion of later marks, for changing. */
static taiko_motion *new_motion(body_reader *reader) {
    reader->now.kept_motion = NULL;
    return &reader->now.motion;
}

static void set_scroll(body_reader *reader, double x, double y) {
    taiko_motion *motion = new_motion(reader);
    motion->scroll_x = x;
    motion->scroll_y = y;
}

/* "2i", "-i" or "i". */
static bool read_imaginary(tja_text text, double *number) {
    double sign = tja_accept(&text, '-') ? -1 : 1;
    double size = 1;
    tja_accept(&text, '+');
    tja_take_number(&text, &size);
    if (!tja_accept(&text, 'i') || tja_accept(&text, 'n')) /* not "inf" */
        return false;
    *number = sign * size;
    return true;
}

static bool read_scroll(body_reader *reader, tja_text argument) {
    tja_text rest = argument;
    double x = 0;
    double y = 0;
    double parts;
    double turn;
    if (read_imaginary(argument, &y)) {
        set_scroll(reader, 0, y);
    } else if (!tja_take_number(&rest, &x)) {
        return false;
    } else if (!tja_accept(&rest, ',')) {
        if (!read_imaginary(rest, &y) && reader->checker && rest.at < rest.end)
            check_lone_number(reader->checker, &reader->checker->body.line);
        set_scroll(reader, x, y);
    } else if (tja_take_number(&rest, &parts) && tja_accept(&rest, ',') &&
               tja_take_number(&rest, &turn) && parts != 0) {
        /* Anticlockwise on the screen, where y grows downwards. */
        double angle = 2 * M_PI * fmod(turn, parts) / parts;
        set_scroll(reader, x * cos(angle), -x * sin(angle));
    } else {
        tja_lone_number(argument, &x);
        set_scroll(reader, x, 0);
    }
    return true;
}

static bool read_tempo(body_reader *reader, tja_text argument) {
    double bpm;
    if (!tja_lone_number(argument, &bpm) || bpm == 0)
        return false;
    new_motion(reader)->bpm = bpm;
    body_retime_slots(reader);
    body_add_cue(reader, TAIKO_CUE_TEMPO);
    body_add_pace(reader);
    return true;
}

static bool read_measure(body_reader *reader, tja_text argument) {
    double upper;
    double lower;
    if (!tja_take_number(&argument, &upper) || !tja_accept(&argument, '/') ||
        !tja_take_number(&argument, &lower) || lower == 0)
        return false;
    reader->now.measure_beats = taiko_bound(4 * upper / lower, most_measure_beats);
    body_retime_slots(reader);
    return true;
}

static bool read_sudden(body_reader *reader, tja_text argument) {
    double appear;
    double move = 0;
    if (!tja_take_number(&argument, &appear))
        return false;
    tja_accept(&argument, ',');
    tja_take_number(&argument, &move);
    taiko_motion *motion = new_motion(reader);
    motion->appear_us = taiko_round_us(appear * 1e6);
    motion->move_us = taiko_round_us(move * 1e6);
    return true;
}

static bool read_choice(tja_text argument, int least, int most, int32_t *choice) {
    double number;
    if (!tja_take_number(&argument, &number) || number < least || number > most)
        return false;
    *choice = (int32_t)number;
    return true;
}

/* False if its value cannot be read. */
static bool apply_command(body_reader *reader, const tja_line *line) {
    double seconds;
    int32_t choice;
    switch (line->kind) {
    case TJA_SCROLL:
        return read_scroll(reader, line->rest);
    case TJA_BPMCHANGE:
        return read_tempo(reader, line->rest);
    case TJA_MEASURE:
        return read_measure(reader, line->rest);
    case TJA_DELAY:
        if (!tja_lone_number(line->rest, &seconds))
            return false;
        body_delay(reader, seconds);
        break;
    case TJA_NEXTSONG:
        reader->now.time_us += TAIKO_DAN_INTERVAL_US;
        body_add_pace(reader);
        break;
    case TJA_GOGOSTART:
    case TJA_GOGOEND:
        reader->now.gogo = line->kind == TJA_GOGOSTART;
        body_add_cue(reader, reader->now.gogo ? TAIKO_CUE_GOGO_START : TAIKO_CUE_GOGO_END);
        break;
    case TJA_SECTION:
        body_add_cue(reader, TAIKO_CUE_SECTION);
        break;
    case TJA_LEVELHOLD:
        body_add_cue(reader, TAIKO_CUE_LEVEL_HOLD);
        break;
    case TJA_BARLINEOFF:
    case TJA_BARLINEON:
        reader->now.bars_hidden = line->kind == TJA_BARLINEOFF;
        break;
    case TJA_BARLINE:
        body_add_bar(reader, false);
        break;
    case TJA_NMSCROLL:
    case TJA_HBSCROLL:
    case TJA_BMSCROLL:
        new_motion(reader)->mode = (taiko_scroll_mode)(line->kind - TJA_NMSCROLL);
        break;
    case TJA_LYRIC:
        body_read_lyric(reader, line->rest);
        break;
    case TJA_JPOSSCROLL:
        return body_read_target_move(reader, line->rest);
    case TJA_SUDDEN:
        return read_sudden(reader, line->rest);
    case TJA_DIRECTION:
        return read_choice(line->rest, 0, 7, &new_motion(reader)->direction);
    case TJA_SENOTECHANGE:
        if (!read_choice(line->rest, TAIKO_SYLLABLE_DON, LAST_CAPTION, &choice))
            return false;
        if (choice <= TAIKO_SYLLABLE_KA)
            reader->now.forced_syllable = (taiko_syllable)choice;
        break;
    default:
        break;
    }
    return true;
}

void body_read_command(body_reader *reader, const tja_line *line) {
    if (!apply_command(reader, line) && reader->checker)
        check_unreadable_command(reader);
}
