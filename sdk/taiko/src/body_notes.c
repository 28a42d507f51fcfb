/* Note lines: measures, their slots, and the notes in them. */
#include "checker.h"

enum { DEFAULT_BALLOON_HITS = 5, UNCLOSED_GAP_US = 50000 };

/* Far beyond any time that is kept, yet millions of such steps add up to a finite number. */
static const double longest_step = 1e30;

static bool is_slot(unsigned char c) {
    return tja_is_digit(c) || (c >= 'A' && c <= 'Z');
}

/* The next slot or comma of a note line, or 0 at its end. */
static inline unsigned char take_symbol(tja_text *line) {
    for (;;) {
        unsigned char c = tja_take(line);
        if (is_slot(c) || c == ',')
            return c;
        if (c == 0 || c == '/')
            return 0;
    }
}

/* Takes the plain digits that come next, and returns how many there were. */
static inline uint32_t take_digits(tja_text *line) {
    const char *start = line->at;
    line->at = tja_skip_digits(start);
    return line->at - start;
}

/* Counts on to the end of the measure: a comma, a branch command or the end of the body. */
static uint32_t count_slots_ahead(tja_text line, tja_text later_lines) {
    uint32_t count = 0;
    for (;;) {
        count += take_digits(&line);
        unsigned char symbol = take_symbol(&line);
        if (symbol == ',')
            return count;
        if (symbol) {
            count++;
            continue;
        }
        tja_line next;
        do {
            if (!tja_take_line(&later_lines, &next) || tja_is_branch_command(next.kind))
                return count;
        } while (next.kind != TJA_OTHER);
        line = next.rest;
    }
}

void body_retime_slots(body_reader *reader) {
    if (!reader->slot_count)
        return;
    const body_position *now = &reader->now;
    reader->slot_beats =
        (reader->sheet ? sheet_measure_beats(reader) : now->measure_beats) / reader->slot_count;
    reader->slot_us =
        taiko_bound(6e7 * now->measure_beats / now->motion.bpm / reader->slot_count, longest_step);
}

/* The place `slots` after the present one. */
static inline taiko_mark mark_ahead(body_reader *reader, uint32_t slots) {
    body_position *now = &reader->now;
    if (!now->kept_motion) {
        taiko_motion *kept = body_allocate(reader, 1, sizeof *kept);
        if (kept)
            *kept = now->motion;
        now->kept_motion = kept;
    }
    return (taiko_mark){reader->start_us + taiko_round_us(now->time_us + slots * reader->slot_us),
                        now->beat + slots * reader->slot_beats, now->kept_motion};
}

void body_add_bar(body_reader *reader, bool hidden) {
    taiko_bar *bar = body_push(reader, &reader->bars, sizeof *bar, "measures");
    if (bar)
        *bar = (taiko_bar){mark_ahead(reader, 0), reader->path, hidden, reader->fork.starts_path};
    reader->fork.starts_path = false;
}

void body_end_long_notes(body_reader *reader, uint32_t slot, int64_t early_us) {
    for (taiko_route route = 0; route < TAIKO_ROUTE_COUNT; route++) {
        if (reader->open_long[route] == NO_NOTE || !taiko_path_has(reader->path, route))
            continue;
        const taiko_note *note = (taiko_note *)reader->notes.items + reader->open_long[route];
        taiko_mark end = mark_ahead(reader, slot);
        end.time_us -= early_us;
        end.beat -= (double)early_us * reader->now.motion.bpm / 6e7;
        ((taiko_span *)note->spans)[route].end =
            end.time_us < note->head.time_us ? note->head : end;
        reader->open_long[route] = NO_NOTE;
    }
}

bool body_take_count(tja_text *list, uint32_t *count) {
    while (list->at < list->end && !tja_is_digit(tja_peek(*list)))
        tja_take(list);
    if (list->at == list->end)
        return false;
    for (*count = 0; tja_is_digit(tja_peek(*list));)
        *count = taiko_min(*count * 10 + tja_take(list) - '0', TAIKO_MAX_BALLOON_HITS);
    return true;
}

static uint32_t take_balloon_count(body_reader *reader, taiko_route list) {
    uint32_t count = DEFAULT_BALLOON_HITS;
    const bool is_listed = body_take_count(&reader->balloons[list], &count);
    if (reader->checker)
        check_balloon(reader, list, is_listed);
    return taiko_max(count, 1);
}

static void assign_balloon_counts(body_reader *reader, taiko_span *spans) {
    bool each_its_own = reader->balloons_by_route && !reader->fork.in_path;
    taiko_route shared = reader->balloons_by_route ? reader->fork.label : 0;
    uint32_t count = each_its_own ? 0 : take_balloon_count(reader, shared);
    for (taiko_route route = 0; route < TAIKO_ROUTE_COUNT; route++)
        spans[route].hits_needed = each_its_own ? take_balloon_count(reader, route) : count;
}

static void open_long_note(body_reader *reader, taiko_note *note) {
    taiko_span *spans = body_allocate(reader, TAIKO_ROUTE_COUNT, sizeof *spans);
    if (!spans)
        return;
    note->spans = spans;
    if (reader->checker)
        check_long_note_start(reader);
    for (taiko_route route = 0; route < TAIKO_ROUTE_COUNT; route++) {
        spans[route].end = note->head;
        if (taiko_path_has(reader->path, route))
            reader->open_long[route] = (int32_t)reader->notes.count - 1;
    }
    if (taiko_is_balloon(note->kind))
        assign_balloon_counts(reader, spans);
}

static const struct {
    bool is_note;
    uint8_t kind;
} meanings['Z' + 1] = {
    ['1'] = {true, TAIKO_NOTE_DON},      ['2'] = {true, TAIKO_NOTE_KA},
    ['3'] = {true, TAIKO_NOTE_BIG_DON},  ['4'] = {true, TAIKO_NOTE_BIG_KA},
    ['5'] = {true, TAIKO_NOTE_ROLL},     ['6'] = {true, TAIKO_NOTE_BIG_ROLL},
    ['7'] = {true, TAIKO_NOTE_BALLOON},  ['9'] = {true, TAIKO_NOTE_KUSUDAMA},
    ['A'] = {true, TAIKO_NOTE_BIG_DON},  ['B'] = {true, TAIKO_NOTE_BIG_KA},
    ['C'] = {true, TAIKO_NOTE_BOMB},     ['D'] = {true, TAIKO_NOTE_FUSE},
    ['F'] = {true, TAIKO_NOTE_ADLIB},    ['G'] = {true, TAIKO_NOTE_PURPLE},
    ['H'] = {true, TAIKO_NOTE_BIG_ROLL}, ['I'] = {true, TAIKO_NOTE_ROLL},
};

bool body_is_note(unsigned char symbol) {
    return meanings[symbol].is_note;
}

static inline void add_note(body_reader *reader, unsigned char symbol, uint32_t slot) {
    if (!meanings[symbol].is_note) {
        if (symbol == '8' && reader->checker)
            check_long_note_end(reader);
        if (symbol == '8')
            body_end_long_notes(reader, slot, 0);
        return;
    }
    taiko_note_kind kind = meanings[symbol].kind;
    const int32_t *open = reader->open_long;
    if (open[0] != NO_NOTE || open[1] != NO_NOTE || open[2] != NO_NOTE) {
        if (taiko_is_long_note(kind) && open[reader->lead_route] != NO_NOTE) {
            if (reader->checker)
                check_head_in_long_note(reader, kind, symbol);
            return;
        }
        if (kind != TAIKO_NOTE_BOMB && kind != TAIKO_NOTE_ADLIB) {
            if (reader->checker)
                check_note_in_long_note(reader);
            body_end_long_notes(reader, slot, UNCLOSED_GAP_US);
        }
    }

    taiko_note *note = body_push(reader, &reader->notes, sizeof *note, "notes");
    if (!note)
        return;
    note->head = mark_ahead(reader, slot);
    note->path = reader->path;
    note->kind = kind;
    note->forced_syllable = reader->now.forced_syllable;
    note->symbol = (char)symbol;
    note->gogo = reader->now.gogo;
    reader->now.forced_syllable = TAIKO_SYLLABLE_NONE;
    reader->kind_counts[reader->path.routes][kind]++;
    if (taiko_is_long_note(kind))
        open_long_note(reader, note);
}

/* Reads `count` slots of one byte each, stepping over the rests without looking at them. */
static void read_slots(body_reader *reader, const char *symbols, uint32_t count) {
    for (uint32_t first = 0; first < count && !reader->failed; first += 8) {
        uint64_t notes = tja_bytes_from(tja_word_at(symbols + first), '1');
        if (count - first < 8)
            notes &= (UINT64_C(1) << 8 * (count - first)) - 1;
        for (; notes; notes &= notes - 1) {
            uint32_t slot = first + tja_first_byte(notes);
            add_note(reader, symbols[slot], slot);
        }
    }
    reader->now.time_us += count * reader->slot_us;
    reader->now.beat += count * reader->slot_beats;
}

static void begin_measure(body_reader *reader, uint32_t slot_count) {
    reader->slot_count = slot_count;
    reader->now.measure_start_us = body_time_us(reader);
    body_retime_slots(reader);
    body_add_bar(reader, reader->now.bars_hidden);
}

void body_read_notes(body_reader *reader, tja_text line) {
    while (!reader->failed) {
        const char *symbols = line.at;
        uint32_t count = take_digits(&line);
        char single[8] = {0};
        if (!count) {
            single[0] = (char)take_symbol(&line);
            if (reader->checker && line.at > symbols && *symbols != ',')
                check_symbol(reader, (tja_text){symbols, line.at}, single[0]);
            if (!single[0])
                return;
            symbols = single;
            count = 1;
        }
        if (*symbols != ',') {
            if (!reader->slot_count)
                begin_measure(reader, count + count_slots_ahead(line, reader->unread));
            read_slots(reader, symbols, count);
            continue;
        }
        if (!reader->slot_count) {
            begin_measure(reader, 1);
            read_slots(reader, symbols, 1); /* a lone comma is one rest */
        }
        reader->slot_count = 0;
    }
}
