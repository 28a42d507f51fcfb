#include <bachi/taiko/folder.h>

#include "headers.h"
#include "support.h"

#include <bachi/taiko/text.h>

/* Ends a piece of the decoded text in place, so nothing may read beyond it on its line again. */
static const char *cut_out(tja_text text) {
    text = tja_trim(text);
    *(char *)text.end = '\0';
    return text.at;
}

/* Takes the text up to the first of `separators`, and that too. False if there is none. */
static bool take_field(tja_text *line, const char *separators, tja_text *field) {
    for (*field = (tja_text){line->at, line->at}; line->at < line->end; field->end = line->at)
        if (strchr(separators, tja_take(line)))
            return true;
    return false;
}

/* The whole of the next line, leaving `text` past its end so that the line can be cut up. */
static bool take_whole_line(tja_text *text, tja_text *whole) {
    tja_line line;
    if (!tja_take_line(text, &line))
        return false;
    *whole = (tja_text){line.start, text->at++};
    return true;
}

static bool take_word(tja_text *text, const char *word) {
    tja_text rest = *text;
    for (; *word; word++)
        if (!tja_accept(&rest, *word))
            return false;
    *text = rest;
    return true;
}

static taiko_collection parse_collection(tja_text text) {
    static const char *const beginnings[TAIKO_COLLECTION_COUNT] = {
        "", "FAVO", "RECENT", "NEW", "RECOMMENDED", "DIFFICULTY", "SEARCH"};
    taiko_collection collection = TAIKO_COLLECTION_COUNT - 1;
    while (!take_word(&text, beginnings[collection]))
        collection--;
    return collection;
}

/* Takes a language's suffix, if one comes next. */
static taiko_language take_language(tja_text *key) {
#define TAKE(suffix, language) take_word(key, suffix) ? (language):
    return TJA_EACH_TRANSLATION(TAKE) TAIKO_LANGUAGE_PLAIN;
#undef TAKE
}

/* Where the text of this key belongs, or NULL. */
static const char **text_place(taiko_box *box, tja_text key) {
    if (tja_is_word(key, "GENRE") || tja_is_word(key, "GenreName"))
        return &box->genre;
    if (tja_is_word(key, "DEFAULTPREIMAGE"))
        return &box->default_jacket;
    if (take_word(&key, "TITLE")) {
        taiko_language language = take_language(&key);
        return key.at == key.end ? &box->title[language] : NULL;
    }
    if (!take_word(&key, "BOXEXPLANATION"))
        return NULL;
    taiko_language language = take_language(&key);
    unsigned line = tja_take(&key) - (unsigned)'1';
    return line < TAIKO_DESCRIPTION_LINES && key.at == key.end ? &box->description[line][language]
                                                               : NULL;
}

static void apply(taiko_box *box, tja_text key, tja_text value) {
    static const struct {
        const char *key;
        taiko_box_colour which;
    } colours[] = {{"FORECOLOR", TAIKO_COLOUR_FORE}, {"FontColor", TAIKO_COLOUR_FORE},
                   {"BOXCOLOR", TAIKO_COLOUR_BOX},   {"GenreColor", TAIKO_COLOUR_BOX},
                   {"BACKCOLOR", TAIKO_COLOUR_BACK}, {"BGCOLOR", TAIKO_COLOUR_BACKGROUND}};
    for (size_t i = 0; i < COUNT_OF(colours); i++)
        if (tja_is_word(key, colours[i].key))
            box->colours[colours[i].which] = tja_read_colour(value);
    if (tja_is_word(key, "COLLECTION"))
        box->collection = parse_collection(value);
    const char **place = text_place(box, key);
    if (place)
        *place = cut_out(value);
    if (tja_is_word(key, "GenreName"))
        box->title[TAIKO_LANGUAGE_PLAIN] = box->genre;
}

const taiko_box *taiko_box_read(taiko_arena arena, const void *bytes, size_t size,
                                taiko_error *error) {
    const char *decoded = taiko_text_decode(arena, bytes, size, error);
    if (!decoded)
        return NULL;
    taiko_box *box = taiko_allocate(arena, 1, sizeof *box);
    if (!box)
        return taiko_fail_memory(error);
    tja_text text = tja_text_of(decoded);
    box->genre = box->default_jacket = text.end;
    for (int language = 0; language < TAIKO_LANGUAGE_COUNT; language++) {
        box->title[language] = text.end;
        for (int line = 0; line < TAIKO_DESCRIPTION_LINES; line++)
            box->description[line][language] = text.end;
    }
    for (tja_text line, key; take_whole_line(&text, &line);) {
        tja_accept(&line, '#');
        if (take_field(&line, ":=", &key))
            apply(box, tja_trim(key), line);
    }
    return box;
}

const taiko_song_list *taiko_song_list_read(taiko_arena arena, const void *bytes, size_t size,
                                            taiko_error *error) {
    const char *decoded = taiko_text_decode(arena, bytes, size, error);
    if (!decoded)
        return NULL;
    taiko_list songs = {0};
    tja_text text = tja_text_of(decoded);
    for (tja_text line; take_whole_line(&text, &line);) {
        /* Only the ASCII bar divides: titles do hold the full-width one. */
        const char *first = memchr(line.at, '|', line.end - line.at);
        const char *second = first ? memchr(first + 1, '|', line.end - first - 1) : NULL;
        if (!second)
            continue;
        taiko_listed_song *song = taiko_list_push(&songs, arena, sizeof *song);
        if (!song)
            return taiko_fail_memory(error);
        tja_text subtitle = {second + 1, line.end};
        if (!take_word(&subtitle, "--"))
            take_word(&subtitle, "++");
        *song = (taiko_listed_song){cut_out((tja_text){first + 1, second}), cut_out(subtitle)};
    }
    taiko_song_list *list = taiko_allocate(arena, 1, sizeof *list);
    if (!list)
        return taiko_fail_memory(error);
    *list = (taiko_song_list){songs.items, songs.count};
    return list;
}
