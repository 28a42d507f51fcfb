/* The commands that move the whole lane: delays, the pace of #HBSCROLL, and the target's moves. */
#include "body.h"

enum { LANE_PIXELS = 948 };

/* `from_us` is before the present time only across a delay. */
static void add_pace_from(body_reader *reader, int64_t from_us) {
    const body_position *now = &reader->now;
    const int64_t time_us = body_time_us(reader);
    /* Where time has run backwards, the note written last still has to reach the target. */
    if (reader->notes.count) {
        const taiko_note *last = (const taiko_note *)reader->notes.items + reader->notes.count - 1;
        if (last->path.routes & reader->path.routes)
            from_us = taiko_max(from_us, last->head.time_us);
    }
    taiko_pace *pace = body_push(reader, &reader->paces, sizeof *pace, "commands");
    if (pace)
        *pace = (taiko_pace){from_us, time_us, now->beat - now->motion.rewound_beats,
                             now->motion.bpm, reader->path};
}

void body_add_pace(body_reader *reader) {
    add_pace_from(reader, body_time_us(reader));
}

void body_delay(body_reader *reader, double seconds) {
    body_position *now = &reader->now;
    const int64_t before_us = body_time_us(reader);
    const double beats = seconds * now->motion.bpm / 60;
    now->time_us += seconds * 1e6;
    if (seconds < 0) {
        now->motion.rewound_beats -= beats;
        now->kept_motion = NULL;
    }
    const int64_t from_us = taiko_min(before_us, body_time_us(reader));
    add_pace_from(reader, from_us);
    taiko_cue *cue = body_push(reader, &reader->cues, sizeof *cue, "commands");
    if (cue)
        *cue = (taiko_cue){.time_us = from_us,
                           .path = reader->path,
                           .kind = TAIKO_CUE_DELAY,
                           .bpm = now->motion.bpm,
                           .delay_us = taiko_round_us(seconds * 1e6)};
}

/* Adds "120", "-1/4", "3i", "+9/16i" or "-i" to the move. */
static bool take_distance(tja_text *text, taiko_target_move *move) {
    tja_text rest = *text;
    double size;
    const bool has_number = tja_take_number(&rest, &size);
    if (!has_number) {
        size = tja_accept(&rest, '-') ? -1 : 1;
        tja_accept(&rest, '+');
    }
    tja_text fraction = rest;
    double parts;
    if (has_number && tja_accept(&fraction, '/') && tja_take_number(&fraction, &parts)) {
        if (parts == 0)
            return false;
        size = taiko_bound(size * LANE_PIXELS / parts, 1e30);
        rest = fraction;
    }
    const bool is_upright = tja_accept(&rest, 'i');
    if (!has_number && !is_upright)
        return false;
    *(is_upright ? &move->y : &move->x) += size;
    *text = rest;
    return true;
}

bool body_read_target_move(body_reader *reader, tja_text argument) {
    taiko_target_move move = {.time_us = body_time_us(reader), .path = reader->path};
    double seconds;
    if (!tja_take_number(&argument, &seconds))
        return false;
    tja_accept(&argument, ',');
    if (!take_distance(&argument, &move))
        return false;
    if (tja_peek(argument) == '+' || tja_peek(argument) == '-')
        take_distance(&argument, &move);
    tja_accept(&argument, ',');
    double way;
    if (tja_take_number(&argument, &way) && way == 0) {
        move.x = -move.x;
        move.y = -move.y;
    }
    move.length_us = taiko_max(taiko_round_us(seconds * 1e6), 0);
    taiko_target_move *kept = body_push(reader, &reader->target_moves, sizeof move, "commands");
    if (kept)
        *kept = move;
    return true;
}
