/* The sections of an .osu file, into headers, timing points and objects. */
#include "headers.h"
#include "osu.h"

#include <bachi/taiko/text.h>
#include <math.h>

enum { MODE_TAIKO = 1, MOST_BEATS_IN_A_BAR = 1000000 };
enum { TYPE_CIRCLE = 1, TYPE_SLIDER = 2, TYPE_SPINNER = 8 };
enum { SOUND_WHISTLE = 2, SOUND_FINISH = 4, SOUND_CLAP = 8 };
enum { EFFECT_KIAI = 1, EFFECT_OMIT_BAR = 8 };

typedef enum osu_key {
    KEY_TITLE, /* these four identify a set */
    KEY_ARTIST,
    KEY_CREATOR,
    KEY_AUDIO,
    KEY_TITLE_UNICODE,
    KEY_ARTIST_UNICODE,
    KEY_VERSION,
    KEY_SET_ID,
    KEY_MODE,
    KEY_PREVIEW,
    KEY_SLIDER_MULTIPLIER,
    KEY_OVERALL_DIFFICULTY,
    KEY_COUNT
} osu_key;

static const char key_names[KEY_COUNT][20] = {
    "Title",   "Artist",       "Creator", "AudioFilename", "TitleUnicode",     "ArtistUnicode",
    "Version", "BeatmapSetID", "Mode",    "PreviewTime",   "SliderMultiplier", "OverallDifficulty"};

typedef enum osu_section {
    SECTION_KEYS,
    SECTION_EVENTS,
    SECTION_POINTS,
    SECTION_OBJECTS
} osu_section;

/* The lines of a file, each with its section. */
typedef struct osu_lines {
    tja_text unread;
    osu_section section;
    tja_text line;
} osu_lines;

typedef struct osu_reader {
    taiko_arena arena;
    taiko_error *error;
    const char *text;
    tja_text values[KEY_COUNT];
    tja_text background;
    osu_map *map;
} osu_reader;

bool osu_is_chart(const char *text) {
    static const char signature[] = "osu file format v";
    return strncmp(text + strspn(text, " \t\r\n"), signature, sizeof signature - 1) == 0;
}

static osu_section section_named(tja_text name) {
    return tja_is_word(name, "[HitObjects]")     ? SECTION_OBJECTS
           : tja_is_word(name, "[TimingPoints]") ? SECTION_POINTS
           : tja_is_word(name, "[Events]")       ? SECTION_EVENTS
                                                 : SECTION_KEYS;
}

static bool next_line(osu_lines *lines) {
    for (tja_line taken; tja_take_line(&lines->unread, &taken);) {
        lines->line = (tja_text){taken.start, lines->unread.at};
        tja_skip_blanks(&lines->line);
        const unsigned char first = tja_peek(lines->line);
        if (first == '[')
            lines->section = section_named(tja_trim(tja_without_comment(lines->line)));
        else if (first && first != '/')
            return true;
    }
    return false;
}

/* Takes the text up to the separator, and the separator. */
static tja_text take_field(tja_text *line, char separator) {
    const char *found = memchr(line->at, separator, line->end - line->at);
    const tja_text field = {line->at, found ? found : line->end};
    line->at = found ? found + 1 : line->end;
    return field;
}

static double number_or(tja_text text, double fallback) {
    tja_take_number(&text, &fallback);
    return fallback;
}

static double take_number_or(tja_text *line, double fallback) {
    return number_or(take_field(line, ','), fallback);
}

static double within(double value, double least, double most) {
    return fmin(fmax(value, least), most);
}

static uint32_t take_flags(tja_text *line) {
    return (uint32_t)within(take_number_or(line, 0), 0, UINT32_MAX);
}

static void read_key(osu_reader *reader, tja_text line) {
    const tja_text name = tja_trim(take_field(&line, ':'));
    for (osu_key key = 0; key < KEY_COUNT; key++)
        if (tja_is_word(name, key_names[key]))
            reader->values[key] = tja_trim(line);
}

static void read_event(osu_reader *reader, tja_text line) {
    const tja_text type = take_field(&line, ',');
    if (!tja_is_word(type, "0") && !tja_is_word(type, "Background"))
        return;
    take_field(&line, ',');
    const bool is_quoted = tja_accept(&line, '"');
    reader->background = tja_trim(take_field(&line, is_quoted ? '"' : ','));
}

static osu_reader read_keys(taiko_arena arena, const char *text, taiko_error *error) {
    osu_reader reader = {.arena = arena, .error = error, .text = text, .background = {text, text}};
    for (osu_key key = 0; key < KEY_COUNT; key++)
        reader.values[key] = (tja_text){text, text};
    for (osu_lines lines = {.unread = tja_text_of(text)}; next_line(&lines);) {
        if (lines.section == SECTION_KEYS)
            read_key(&reader, lines.line);
        else if (lines.section == SECTION_EVENTS)
            read_event(&reader, lines.line);
    }
    return reader;
}

static uint64_t set_key_of(const osu_reader *reader) {
    uint64_t hash = 0;
    for (osu_key key = KEY_TITLE; key <= KEY_AUDIO; key++) {
        for (const char *at = reader->values[key].at; at < reader->values[key].end; at++)
            hash = taiko_mix(hash ^ tja_upper(*at));
        hash = taiko_mix(hash);
    }
    return hash | 1;
}

static double mode_of(const osu_reader *reader) {
    return number_or(reader->values[KEY_MODE], 0);
}

uint64_t taiko_osu_peek(taiko_arena arena, const void *bytes, size_t size, bool *is_taiko) {
    const char *text =
        size <= TAIKO_MAX_CHART_BYTES ? taiko_text_decode(arena, bytes, size, NULL) : NULL;
    *is_taiko = false;
    if (!text || !osu_is_chart(text))
        return 0;
    const osu_reader reader = read_keys(arena, text, NULL);
    *is_taiko = mode_of(&reader) == MODE_TAIKO;
    return set_key_of(&reader);
}

/* osu! too plays on without a line that it cannot read. */
static bool lose_line(osu_reader *reader, const char *place) {
    taiko_osu *summary = &reader->map->summary;
    if (!summary->lost_count++)
        summary->first_lost = place;
    return true;
}

static bool append(osu_reader *reader, taiko_list *list, const void *item, size_t item_size,
                   const char *what) {
    if (list->count == TAIKO_MAX_NOTES)
        return taiko_fail(reader->error, "the chart has more than the limit of %d %s",
                          TAIKO_MAX_NOTES, what);
    void *place = taiko_list_push(list, reader->arena, item_size);
    return place ? memcpy(place, item, item_size) : taiko_fail_memory(reader->error);
}

/* Old versions of the format stop after the second field. */
static bool read_point(osu_reader *reader, tja_text line) {
    const char *start = line.at;
    const double time_ms = take_number_or(&line, NAN);
    const double beat_ms = take_number_or(&line, NAN);
    const double metre = take_number_or(&line, 0);
    for (int sample_field = 0; sample_field < 3; sample_field++)
        take_field(&line, ',');
    const bool is_red = take_number_or(&line, 1) != 0;
    const uint32_t effects = take_flags(&line);
    if (isnan(time_ms) || (is_red && (isnan(beat_ms) || beat_ms == 0)))
        return lose_line(reader, start);
    const osu_point point = {.time_us = taiko_round_us(time_ms * 1000),
                             .beat_us =
                                 is_red && beat_ms > 0 ? within(beat_ms * 1000, 1e-3, 1e15) : 0,
                             .speed = beat_ms < 0 ? within(-100 / beat_ms, 0.01, 10) : 1,
                             .metre = metre >= 1 ? (uint32_t)fmin(metre, MOST_BEATS_IN_A_BAR) : 4,
                             .kiai = effects & EFFECT_KIAI,
                             .omits_bar = effects & EFFECT_OMIT_BAR};
    return append(reader, &reader->map->points, &point, sizeof point, "timing points");
}

static bool read_object(osu_reader *reader, tja_text line) {
    const char *start = line.at;
    take_field(&line, ',');
    take_field(&line, ',');
    const double time_ms = take_number_or(&line, NAN);
    const uint32_t type = take_flags(&line);
    const uint32_t sound = take_flags(&line);
    if (isnan(time_ms) || !(type & (TYPE_CIRCLE | TYPE_SLIDER | TYPE_SPINNER)))
        return lose_line(reader, start);
    if (fabs(time_ms) > TAIKO_OSU_MAX_HOURS * 3.6e6)
        return taiko_fail(reader->error, "the note on line %u lies beyond the limit of %d hours",
                          1 + tja_count_line_ends((tja_text){reader->text, start}),
                          TAIKO_OSU_MAX_HOURS);
    osu_object object = {.time_us = taiko_round_us(time_ms * 1000)};
    const bool is_big = sound & SOUND_FINISH;
    if (type & TYPE_CIRCLE) {
        object.kind = sound & (SOUND_WHISTLE | SOUND_CLAP)
                          ? (is_big ? TAIKO_NOTE_BIG_KA : TAIKO_NOTE_KA)
                          : (is_big ? TAIKO_NOTE_BIG_DON : TAIKO_NOTE_DON);
    } else if (type & TYPE_SLIDER) {
        object.kind = is_big ? TAIKO_NOTE_BIG_ROLL : TAIKO_NOTE_ROLL;
        take_field(&line, ',');
        const double slides = fmax(take_number_or(&line, 1), 1);
        object.length = slides * fmax(take_number_or(&line, 0), 0);
    } else {
        object.kind = TAIKO_NOTE_BALLOON;
        object.length = fmax(take_number_or(&line, time_ms) - time_ms, 0) * 1000;
    }
    return append(reader, &reader->map->objects, &object, sizeof object, "notes");
}

static osu_point find_opening(const taiko_list *list) {
    const osu_point *points = list->items;
    for (uint32_t i = 0; i < list->count; i++)
        if (points[i].beat_us)
            return points[i];
    return (osu_point){.beat_us = 500000, .speed = 1, .metre = 4};
}

static bool read_map(osu_reader *reader) {
    osu_map *map = reader->map;
    for (osu_lines lines = {.unread = tja_text_of(reader->text)}; next_line(&lines);)
        if ((lines.section == SECTION_POINTS && !read_point(reader, lines.line)) ||
            (lines.section == SECTION_OBJECTS && !read_object(reader, lines.line)))
            return false;
    if (!map->objects.count)
        return taiko_fail(reader->error, "the chart has no notes under [HitObjects]");
    if (!taiko_list_sort(&map->points, reader->arena, sizeof(osu_point)) ||
        !taiko_list_sort(&map->objects, reader->arena, sizeof(osu_object)))
        return taiko_fail_memory(reader->error);
    const tja_text *values = reader->values;
    map->opening = find_opening(&map->points);
    map->slider_multiplier = within(number_or(values[KEY_SLIDER_MULTIPLIER], 1.4), 0.1, 10);
    map->overall_difficulty = within(number_or(values[KEY_OVERALL_DIFFICULTY], 5), 0, 10);
    map->summary.set_key = set_key_of(reader);
    map->summary.set_id = (uint32_t)within(number_or(values[KEY_SET_ID], 0), 0, UINT32_MAX);
    return true;
}

static tja_text either(tja_text first, tja_text second) {
    return first.at < first.end ? first : second;
}

static bool fill_headers(const osu_reader *reader, taiko_headers *headers) {
    const tja_text *values = reader->values;
    const struct {
        const char **place;
        tja_text text;
        bool is_path;
    } texts[] = {
        {&headers->title[TAIKO_LANGUAGE_PLAIN],
         either(values[KEY_TITLE], values[KEY_TITLE_UNICODE]), false},
        {&headers->title[TAIKO_LANGUAGE_JA], values[KEY_TITLE_UNICODE], false},
        {&headers->subtitle[TAIKO_LANGUAGE_PLAIN],
         either(values[KEY_ARTIST], values[KEY_ARTIST_UNICODE]), false},
        {&headers->subtitle[TAIKO_LANGUAGE_JA], values[KEY_ARTIST_UNICODE], false},
        {&headers->maker, values[KEY_CREATOR], false},
        {&headers->wave, values[KEY_AUDIO], true},
        {&headers->background_image, reader->background, true},
    };
    tja_headers_init(headers, reader->text + strlen(reader->text));
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        const size_t size = texts[i].text.end - texts[i].text.at;
        char *copy = taiko_allocate(reader->arena, size + 1, 1);
        if (!copy)
            return false;
        *texts[i].place = memcpy(copy, texts[i].text.at, size);
        while (texts[i].is_path && (copy = strchr(copy, '\\')))
            *copy = '/';
    }
    headers->jacket = headers->background_image;
    headers->bpm = 6e7 / reader->map->opening.beat_us;
    headers->offset_us = -reader->map->opening.time_us;
    headers->demo_start_us = taiko_round_us(fmax(number_or(values[KEY_PREVIEW], 0), 0) * 1000);
    return true;
}

const taiko_song *osu_read_song(taiko_arena arena, const char *text, taiko_error *error) {
    osu_reader reader = read_keys(arena, text, error);
    const double mode = mode_of(&reader);
    if (mode != MODE_TAIKO)
        return taiko_fail(error,
                          "the chart is for %s; only osu!taiko charts (Mode: 1) can be played",
                          mode == 0   ? "osu!standard"
                          : mode == 2 ? "osu!catch"
                          : mode == 3 ? "osu!mania"
                                      : "an unknown mode of osu!");
    taiko_song *song = taiko_allocate(arena, 1, sizeof *song);
    taiko_body *body = taiko_allocate(arena, 1, sizeof *body);
    reader.map = taiko_allocate(arena, 1, sizeof *reader.map);
    if (!song || !body || !reader.map)
        return taiko_fail_memory(error);
    if (!read_map(&reader))
        return NULL;
    if (!fill_headers(&reader, &body->headers))
        return taiko_fail_memory(error);
    body->text = text;
    body->osu = &reader.map->summary;
    osu_rate(reader.map, reader.values[KEY_VERSION], body);
    *song = (taiko_song){.headers = body->headers, .bodies = body, .body_count = 1};
    return song;
}
