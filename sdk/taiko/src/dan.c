/* Reads a COURSE:Dan body as songs and exams, and hashes them. */
#include <bachi/taiko/dan.h>

#include "body.h"
#include "headers.h"

static const struct {
    char code[3];
    taiko_word name;
} exam_types[TAIKO_EXAM_TYPE_COUNT] = {
    {"g", {"gauge"}},    {"jp", {"good"}},  {"jg", {"ok"}},     {"jb", {"bad"}},
    {"s", {"score"}},    {"r", {"rolls"}},  {"h", {"hits"}},    {"c", {"combo"}},
    {"a", {"accuracy"}}, {"jm", {"bombs"}}, {"ja", {"adlibs"}},
};

taiko_word taiko_exam_name(taiko_exam_type type) {
    return exam_types[type].name;
}

taiko_word taiko_standing_name(taiko_standing standing) {
    static const taiko_word names[] = {{"open"}, {"failed"}, {"passed"}, {"gold"}};
    return names[standing];
}

typedef struct dan_reader {
    taiko_arena arena;
    taiko_error *error;
    const taiko_body *whole;
    body_carry carry;
    taiko_dan_song songs[TAIKO_MAX_DAN_SONGS];
    uint32_t song_count, note_count;
    tja_text exams[TAIKO_MAX_EXAMS][1 + TAIKO_MAX_DAN_SONGS]; /* the whole course's come first */
} dan_reader;

static tja_text take_field(tja_text *text) {
    tja_text field = {text->at, text->at};
    for (unsigned char c; (c = tja_take(text)) && c != ',';)
        field.end = text->at;
    return tja_trim(field);
}

static bool read_exam(taiko_exam *exam, tja_text text) {
    const tja_text code = take_field(&text);
    tja_text pass = take_field(&text), gold = take_field(&text), range = take_field(&text);
    while (exam->type < TAIKO_EXAM_TYPE_COUNT && !tja_is_word(code, exam_types[exam->type].code))
        exam->type++;
    if (exam->type == TAIKO_EXAM_TYPE_COUNT || !tja_take_number(&pass, &exam->pass))
        return false;
    exam->gold = exam->pass;
    exam->less = tja_accept(&range, 'l');
    return (gold.at == gold.end || tja_take_number(&gold, &exam->gold)) &&
           (exam->less || tja_accept(&range, 'm'));
}

/* Editors write an unused exam with nothing after the colon, or with only its commas. */
static bool is_unused(tja_text exam) {
    while (tja_accept(&exam, ','))
        continue;
    return exam.at == exam.end;
}

bool tja_exam_is_readable(tja_text text) {
    return is_unused(text) || read_exam(&(taiko_exam){0}, text);
}

static bool list_exams(const dan_reader *reader, taiko_dan *dan) {
    taiko_exam *exams = taiko_allocate(
        reader->arena, (size_t)TAIKO_MAX_EXAMS * (1 + reader->song_count), sizeof *exams);
    if (!exams)
        return taiko_fail_memory(reader->error);
    dan->exams = exams;
    for (uint32_t number = 0; number < TAIKO_MAX_EXAMS; number++) {
        for (int32_t song = TAIKO_WHOLE_COURSE; song < (int32_t)reader->song_count; song++) {
            const tja_text text = reader->exams[number][1 + song];
            if (is_unused(text))
                continue;
            exams[dan->exam_count] = (taiko_exam){.song = song, .number = number};
            if (!read_exam(&exams[dan->exam_count++], text))
                return taiko_fail(reader->error,
                                  "an EXAM%u line is not TYPE,PASS,GOLD,RANGE, with a type of g, "
                                  "jp, jg, jb, s, r, h, c, a, jm or ja and a range of m or l",
                                  number + 1);
        }
    }
    return true;
}

/* Takes a field of #NEXTSONG into `*room`, which it moves on. Only an ASCII comma ends one, since
 * titles hold the others. */
static tja_text take_song_field(tja_text *text, char **room) {
    const char *start = *room;
    for (; text->at < text->end && *text->at != ','; text->at++) {
        text->at += text->at[0] == '\\' && text->at[1] == ',';
        *(*room)++ = *text->at;
    }
    text->at += text->at < text->end;
    return tja_trim((tja_text){start, *room});
}

/* Gives the song the headers that its #NEXTSONG line stands for. False if the arena runs out. */
static bool announce(dan_reader *reader, taiko_body *body, bool *title_hidden, tja_text text) {
    static const tja_name names[] = {"TITLE",     "SUBTITLE",  "GENRE", "WAVE",
                                     "SCOREINIT", "SCOREDIFF", "LEVEL"};
    text = tja_without_comment(text);
    char *room = taiko_allocate(reader->arena, text.end - text.at + 2 * sizeof(uint64_t), 1);
    if (!room)
        return false;
    taiko_headers *headers = &body->headers;
    const char *empty = room + (text.end - text.at);
    for (taiko_language language = 0; language < TAIKO_LANGUAGE_COUNT; language++)
        headers->title[language] = headers->subtitle[language] = empty;
    headers->wave = headers->genre = empty;
    headers->offset_us = 0;
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        tja_line line = {.rest = take_song_field(&text, &room)};
        memcpy(line.name, names[i], sizeof line.name);
        if (line.rest.at < line.rest.end && !tja_headers_apply(headers, reader->arena, &line))
            return false;
    }
    taiko_difficulty difficulty;
    if (tja_read_difficulty(take_field(&text), &difficulty) && difficulty <= TAIKO_URA)
        body->difficulty = difficulty;
    const tja_text hide = take_field(&text);
    *title_hidden = tja_is_word(hide, "true") || tja_is_word(hide, "1");
    return true;
}

/* A Dan's LYRICS is a list, with an entry for each song. False if the arena runs out. */
static bool choose_lyrics(const dan_reader *reader, taiko_headers *headers) {
    const char *entry = headers->lyrics;
    for (uint32_t song = 0; song < reader->song_count; song++) {
        entry += strcspn(entry, ",");
        entry += *entry == ',';
    }
    const tja_line line = {.name = "LYRICS", .rest = {entry, entry + strcspn(entry, ",")}};
    return tja_headers_apply(headers, reader->arena, &line);
}

/* `heading` is the rest of the song's #NEXTSONG line, and NULL for what comes before the first. */
static bool add_song(dan_reader *reader, const tja_text *heading, tja_text lines, bool is_last) {
    taiko_body *body = taiko_allocate(reader->arena, 1, sizeof *body);
    if (!body)
        return taiko_fail_memory(reader->error);
    *body = *reader->whole;
    body->difficulty = TAIKO_ONI;
    body->text = lines.at;
    body->text_size = lines.end - lines.at;
    if (!choose_lyrics(reader, &body->headers))
        return taiko_fail_memory(reader->error);
    taiko_dan_song song = {0};
    if (heading) {
        body->headers.bpm = reader->carry.position.motion.bpm;
        if (!announce(reader, body, &song.title_hidden, *heading))
            return taiko_fail_memory(reader->error);
    }
    song.course = body_build(reader->arena, body, &reader->carry, reader->error);
    if (!song.course)
        return false;
    body->branched = song.course->section_count > 0;
    reader->note_count += song.course->note_count;
    if (reader->note_count > TAIKO_MAX_NOTES)
        return taiko_fail(reader->error, "a course has more than the limit of %d notes",
                          TAIKO_MAX_NOTES);
    if (heading || song.course->note_count || is_last)
        reader->songs[reader->song_count++] = song;
    return true;
}

static void note_exam(dan_reader *reader, const tja_line *line, int32_t song) {
    const unsigned number = (unsigned)(line->name[4] - '1');
    if (strncmp(line->name, "EXAM", 4) == 0 && number < TAIKO_MAX_EXAMS && !line->name[5])
        reader->exams[number][1 + song] = tja_trim(tja_without_comment(line->rest));
}

static bool read_songs(dan_reader *reader) {
    tja_text unread = {reader->whole->text, reader->whole->text + reader->whole->text_size};
    tja_text heading;
    const tja_text *announced = NULL;
    const char *start = unread.at;
    for (tja_line line; tja_take_line(&unread, &line);) {
        if (line.kind == TJA_HEADER)
            note_exam(reader, &line, announced ? (int32_t)reader->song_count : TAIKO_WHOLE_COURSE);
        if (line.kind != TJA_NEXTSONG)
            continue;
        if (!add_song(reader, announced, (tja_text){start, line.start}, false))
            return false;
        if (reader->song_count == TAIKO_MAX_DAN_SONGS)
            return taiko_fail(reader->error, "a Dan course has more than the limit of %d songs",
                              TAIKO_MAX_DAN_SONGS);
        heading = line.rest;
        announced = &heading;
        start = line.rest.end;
    }
    return add_song(reader, announced, (tja_text){start, unread.end}, true);
}

const taiko_dan *taiko_dan_build(taiko_arena arena, const taiko_body *body, taiko_error *error) {
    dan_reader reader = {.arena = arena, .error = error, .whole = body};
    for (uint32_t number = 0; number < TAIKO_MAX_EXAMS; number++)
        reader.exams[number][0] = tja_text_of(body->headers.exam[number]);
    if (!read_songs(&reader))
        return NULL;
    taiko_dan *dan = taiko_allocate(arena, 1, sizeof *dan);
    taiko_dan_song *songs = taiko_allocate(arena, reader.song_count, sizeof *songs);
    if (!dan || !songs)
        return taiko_fail_memory(error);
    dan->songs = memcpy(songs, reader.songs, reader.song_count * sizeof *songs);
    dan->song_count = reader.song_count;
    for (taiko_language language = 0; language < TAIKO_LANGUAGE_COUNT; language++)
        dan->rung = taiko_max(dan->rung, taiko_dan_rung(body->headers.title[language]));
    return list_exams(&reader, dan) ? dan : NULL;
}

uint64_t taiko_dan_hash_exams(const taiko_exam *exams, uint32_t count) {
    uint64_t hash = 0;
    for (const taiko_exam *exam = exams; exam < exams + count; exam++) {
        const int64_t parts[] = {exam->type, exam->less, exam->song,
                                 taiko_round_us(exam->pass * 1000),
                                 taiko_round_us(exam->gold * 1000)};
        for (size_t i = 0; i < COUNT_OF(parts); i++)
            hash = taiko_mix(hash ^ (uint64_t)parts[i]);
    }
    return hash;
}

uint64_t taiko_dan_hash_song(uint64_t hash, uint64_t course_hash, taiko_difficulty difficulty) {
    return taiko_mix(taiko_mix(hash ^ course_hash) ^ difficulty);
}

uint64_t taiko_dan_hash(const taiko_dan *dan) {
    uint64_t hash = taiko_dan_hash_exams(dan->exams, dan->exam_count);
    for (uint32_t i = 0; i < dan->song_count; i++) {
        const taiko_course *course = dan->songs[i].course;
        hash = taiko_dan_hash_song(hash, taiko_course_hash(course), course->body->difficulty);
    }
    return hash;
}
