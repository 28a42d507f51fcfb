#include "checker.h"
#include "headers.h"
#include "osu.h"
#include "support.h"

#include <bachi/taiko/text.h>
#include <string.h>

typedef struct song_reader {
    taiko_song song;
    tja_checker *checker;
    taiko_body next;  /* what a #START here would begin with */
    taiko_body *open; /* NULL between bodies, and inside one that is skipped */
    bool inside_body;
    bool other_game;
    bool skipped_other_game;
    taiko_body bodies[TAIKO_DIFFICULTY_COUNT * TAIKO_SIDE_COUNT];
} song_reader;

static const taiko_word difficulty_names[TAIKO_DIFFICULTY_COUNT] = {
    {"easy"}, {"normal"}, {"hard"}, {"oni"}, {"ura"}, {"tower"}, {"dan"}};

taiko_word taiko_difficulty_name(taiko_difficulty difficulty) {
    return difficulty_names[difficulty];
}

bool tja_read_difficulty(tja_text text, taiko_difficulty *difficulty) {
    for (taiko_difficulty each = 0; each < TAIKO_DIFFICULTY_COUNT; each++) {
        const char digit[] = {(char)('0' + each), '\0'};
        if (tja_is_word(text, difficulty_names[each].text) || tja_is_word(text, digit) ||
            (each == TAIKO_URA && tja_is_word(text, "edit"))) {
            *difficulty = each;
            return true;
        }
    }
    return false;
}

bool taiko_difficulty_parse(const char *name, taiko_difficulty *difficulty) {
    /* A name from the command line may not be UTF-8, which the TJA scanner relies on. */
    for (const char *at = name; *at; at++)
        if (*at & 0x80)
            return false;
    return tja_read_difficulty(tja_text_of(name), difficulty);
}

static const taiko_body *exact_body(const taiko_song *song, taiko_difficulty difficulty,
                                    taiko_side side) {
    for (uint32_t i = 0; i < song->body_count; i++)
        if (song->bodies[i].difficulty == difficulty && song->bodies[i].side == side)
            return &song->bodies[i];
    return NULL;
}

const taiko_body *taiko_song_body(const taiko_song *song, taiko_difficulty difficulty,
                                  taiko_side side) {
    const taiko_body *body = exact_body(song, difficulty, side);
    return body ? body : exact_body(song, difficulty, side == TAIKO_SOLO ? TAIKO_P1 : TAIKO_SOLO);
}

const taiko_body *taiko_song_default_body(const taiko_song *song) {
    if (song->bodies->osu)
        return song->bodies;
    for (int difficulty = TAIKO_ONI; difficulty >= TAIKO_EASY; difficulty--) {
        const taiko_body *body = taiko_song_body(song, difficulty, TAIKO_SOLO);
        if (body)
            return body;
    }
    const taiko_body *solo = taiko_song_body(song, song->bodies->difficulty, TAIKO_SOLO);
    return solo ? solo : song->bodies;
}

const taiko_body *taiko_song_named_body(const taiko_song *song, const char *name,
                                        taiko_error *error) {
    taiko_difficulty wanted;
    bool known = taiko_difficulty_parse(name, &wanted);
    const taiko_body *body = known ? taiko_song_body(song, wanted, TAIKO_SOLO) : NULL;
    if (body)
        return body;

    char list[TAIKO_DIFFICULTY_COUNT * sizeof(taiko_word)] = "none for one player";
    char *end = list;
    for (taiko_difficulty each = 0; each < TAIKO_DIFFICULTY_COUNT; each++)
        if (taiko_song_body(song, each, TAIKO_SOLO))
            end = stpcpy(stpcpy(end, end == list ? "" : ", "), difficulty_names[each].text);
    return taiko_fail(error, "the chart has no %s course; it has %s",
                      known ? difficulty_names[wanted].text : "such", list);
}

static void close_body(song_reader *reader, const char *end) {
    if (reader->open)
        reader->open->text_size = end - reader->open->text;
    reader->open = NULL;
    reader->inside_body = false;
}

/* P1, 1P and 1 all mean the same. */
static taiko_side side_named(tja_text argument) {
    tja_accept(&argument, 'P');
    return tja_accept(&argument, '1')   ? TAIKO_P1
           : tja_accept(&argument, '2') ? TAIKO_P2
                                        : TAIKO_SOLO;
}

static void open_body(song_reader *reader, const tja_line *line) {
    reader->inside_body = true;
    reader->next.side = side_named(line->rest);
    reader->next.text = line->rest.end;
    if (reader->other_game) {
        reader->skipped_other_game = true;
    } else if (!exact_body(&reader->song, reader->next.difficulty, reader->next.side)) {
        reader->open = &reader->bodies[reader->song.body_count++];
        *reader->open = reader->next;
    }
    if (reader->checker && !reader->other_game) {
        const taiko_body *first =
            exact_body(&reader->song, reader->next.difficulty, reader->next.side);
        check_body_start(reader->checker, first, first - reader->bodies);
    }
    reader->next.scroll_mode = TAIKO_SCROLL_NORMAL;
}

static bool read_header(song_reader *reader, taiko_arena arena, const tja_line *line) {
    bool is_course = strcmp(line->name, "COURSE") == 0;
    if (!is_course && strcmp(line->name, "GAME") != 0)
        return tja_headers_apply(&reader->next.headers, arena, line);

    tja_text value = tja_trim(tja_without_comment(line->rest));
    if (is_course) {
        close_body(reader, line->start);
        if (!tja_read_difficulty(value, &reader->next.difficulty))
            reader->next.difficulty = TAIKO_ONI;
    } else {
        reader->other_game = tja_is_word(value, "Jube") || tja_is_word(value, "Konga") ||
                             tja_is_word(value, "Bongo");
    }
    return true;
}

static bool read_lines(song_reader *reader, taiko_arena arena, tja_text text) {
    for (tja_line line; tja_take_line(&text, &line);) {
        if (reader->checker)
            check_song_line(reader->checker, &line);
        switch (line.kind) {
        case TJA_HEADER:
            if (!read_header(reader, arena, &line))
                return false;
            break;
        case TJA_START:
        case TJA_END:
            close_body(reader, line.start);
            if (line.kind == TJA_START)
                open_body(reader, &line);
            break;
        case TJA_BRANCHSTART:
            if (reader->open)
                reader->open->branched = true;
            break;
        case TJA_NMSCROLL:
        case TJA_HBSCROLL:
        case TJA_BMSCROLL:
            if (!reader->inside_body)
                reader->next.scroll_mode = (taiko_scroll_mode)(line.kind - TJA_NMSCROLL);
            break;
        default:
            break;
        }
    }
    close_body(reader, text.end);
    if (reader->checker)
        check_song_end(reader->checker);
    return true;
}

static const taiko_song *keep_song(const song_reader *reader, taiko_arena arena,
                                   taiko_error *error) {
    uint32_t count = reader->song.body_count;
    taiko_song *song = taiko_allocate(arena, 1, sizeof *song);
    taiko_body *bodies = taiko_allocate(arena, count, sizeof *bodies);
    if (!song || !bodies)
        return taiko_fail_memory(error);
    memcpy(bodies, reader->bodies, count * sizeof *bodies);
    *song = (taiko_song){.headers = bodies->headers, .bodies = bodies, .body_count = count};
    for (int language = 0; language < TAIKO_LANGUAGE_COUNT; language++)
        if (!*song->headers.title[language])
            song->headers.title[language] = reader->next.headers.title[language];
    return song;
}

const taiko_song *taiko_song_read(taiko_arena arena, const void *bytes, size_t size,
                                  taiko_error *error) {
    return tja_song_read(arena, bytes, size, NULL, error);
}

const taiko_song *tja_song_read(taiko_arena arena, const void *bytes, size_t size,
                                tja_checker *checker, taiko_error *error) {
    if (size > TAIKO_MAX_CHART_BYTES)
        return taiko_fail(error, "the file is larger than the limit of %d MiB for a chart",
                          TAIKO_MAX_CHART_BYTES >> 20);
    const char *decoded = taiko_text_decode(arena, bytes, size, error);
    if (!decoded)
        return NULL;
    if (!decoded[strspn(decoded, " \t\r\n")])
        return taiko_fail(error, "the file is empty");
    if (osu_is_chart(decoded))
        return osu_read_song(arena, decoded, error);

    tja_text text = tja_text_of(decoded);
    song_reader reader = {.checker = checker, .next.difficulty = TAIKO_ONI};
    if (checker)
        checker->text = decoded;
    reader.song.bodies = reader.bodies;
    tja_headers_init(&reader.next.headers, text.end);
    if (!read_lines(&reader, arena, text))
        return taiko_fail_memory(error);
    if (reader.song.body_count)
        return keep_song(&reader, arena, error);
    if (reader.skipped_other_game)
        return taiko_fail(error, "the chart is for another game, as its GAME line says");
    return taiko_fail(error, "the file has no #START line, so it is not a TJA chart");
}
