#include "headers.h"

#include "support.h"

#include <string.h>

typedef enum field_type {
    TEXT,
    TEXT_WITH_URL,
    SUBTITLE,
    PATH,
    NUMBER,
    TEMPO,
    PERCENT,
    SECONDS,
    WHOLE,
    FLAG,
    COLOUR
} field_type;

typedef struct field {
    tja_name name;
    field_type type;
    size_t offset;
    double fallback;
} field;

#define FIELD(name, type, member, fallback)                                                        \
    { name, type, offsetof(taiko_headers, member), fallback }
#define TITLES(suffix, language)                                                                   \
    FIELD("TITLE" suffix, TEXT, title[language], 0),                                               \
        FIELD("SUBTITLE" suffix, SUBTITLE, subtitle[language], 0),

static const field fields[] = {
    FIELD("LEVEL", WHOLE, level, 0),
    FIELD("BALLOON", TEXT, balloon, 0),
    FIELD("SCOREINIT", WHOLE, score_init, 0),
    FIELD("SCOREDIFF", WHOLE, score_diff, 0),
    FIELD("SCOREMODE", WHOLE, score_mode, 1),
    FIELD("BPM", TEMPO, bpm, 120),
    FIELD("WAVE", PATH, wave, 0),
    FIELD("OFFSET", SECONDS, offset_us, 0),
    FIELD("DEMOSTART", SECONDS, demo_start_us, 0),
    FIELD("SONGVOL", PERCENT, song_gain, 100),
    FIELD("SEVOL", PERCENT, drum_gain, 100),
    TITLES("", TAIKO_LANGUAGE_PLAIN) /* TITLE and SUBTITLE */
    TJA_EACH_TRANSLATION(TITLES)     /* two fields each */
    FIELD("GENRE", TEXT, genre, 0),
    FIELD("MAKER", TEXT_WITH_URL, maker, 0),
    FIELD("NOTESDESIGNER0", TEXT, notes_designer[0], 0),
    FIELD("NOTESDESIGNER1", TEXT, notes_designer[1], 0),
    FIELD("NOTESDESIGNER2", TEXT, notes_designer[2], 0),
    FIELD("NOTESDESIGNER3", TEXT, notes_designer[3], 0),
    FIELD("NOTESDESIGNER4", TEXT, notes_designer[4], 0),
    FIELD("SCENEPRESET", TEXT, scene_preset, 0),
    FIELD("PREIMAGE", PATH, jacket, 0),
    FIELD("BGIMAGE", PATH, background_image, 0),
    FIELD("BGOFFSET", SECONDS, background_image_us, 0),
    FIELD("BGMOVIE", PATH, background_movie, 0),
    FIELD("MOVIEOFFSET", SECONDS, background_movie_us, 0),
    FIELD("LYRICS", PATH, lyrics, 0),
    FIELD("LYRICFILE", PATH, lyrics, 0),
    FIELD("HEADSCROLL", NUMBER, head_scroll, 1),
    FIELD("HIDDENBRANCH", FLAG, hidden_branch, 0),
    FIELD("LIFE", WHOLE, life, 0),
    FIELD("BALLOONNOR", TEXT, route_balloon[TAIKO_ROUTE_NORMAL], 0),
    FIELD("BALLOONEXP", TEXT, route_balloon[TAIKO_ROUTE_EXPERT], 0),
    FIELD("BALLOONMAS", TEXT, route_balloon[TAIKO_ROUTE_MASTER], 0),
    FIELD("DANTICKCOLOR", COLOUR, dan_colour, 0),
    FIELD("EXAM1", TEXT, exam[0], 0),
    FIELD("EXAM2", TEXT, exam[1], 0),
    FIELD("EXAM3", TEXT, exam[2], 0),
    FIELD("EXAM4", TEXT, exam[3], 0),
    FIELD("EXAM5", TEXT, exam[4], 0),
    FIELD("EXAM6", TEXT, exam[5], 0),
    FIELD("EXAM7", TEXT, exam[6], 0),
};

static bool holds_text(const field *which) {
    return which->type <= PATH;
}

static void *place_of(taiko_headers *headers, const field *which) {
    return (char *)headers + which->offset;
}

static void set_number(taiko_headers *headers, const field *which, double number) {
    void *place = place_of(headers, which);
    switch (which->type) {
    case TEMPO:
        *(double *)place = number != 0 ? number : which->fallback;
        break;
    case PERCENT:
        *(double *)place = (number >= 0 ? taiko_bound(number, 1e4) : which->fallback) / 100;
        break;
    case SECONDS:
        *(int64_t *)place = taiko_round_us(number * 1e6);
        break;
    case WHOLE:
        *(int32_t *)place = (int32_t)(number >= 0 ? taiko_bound(number, 1e9) : which->fallback);
        break;
    case COLOUR:
        *(uint32_t *)place = (uint32_t)number;
        break;
    case FLAG:
        *(bool *)place = number != 0;
        break;
    default:
        *(double *)place = number;
    }
}

void tja_headers_init(taiko_headers *headers, const char *empty) {
    *headers = (taiko_headers){0};
    for (const field *each = fields; each < fields + COUNT_OF(fields); each++) {
        if (holds_text(each))
            *(const char **)place_of(headers, each) = empty;
        else
            set_number(headers, each, each->fallback);
    }
}

uint32_t tja_read_colour(tja_text text) {
    static const char digits[] = "0123456789ABCDEF";
    tja_accept(&text, '#');
    tja_skip_blanks(&text);
    uint32_t colour = 0;
    for (int i = 0; i < 6; i++) {
        const char *digit = memchr(digits, tja_upper(tja_take(&text)), sizeof digits - 1);
        if (!digit)
            return 0;
        colour = colour << 4 | (uint32_t)(digit - digits);
    }
    return colour << 8 | 0xFF;
}

static bool starts_with(tja_text text, const char *prefix) {
    return text.end - text.at >= 2 && memcmp(text.at, prefix, 2) == 0;
}

static bool set_text(taiko_headers *headers, taiko_arena arena, const field *which, tja_text text) {
    if (place_of(headers, which) == &headers->subtitle[TAIKO_LANGUAGE_PLAIN])
        headers->subtitle_list_only = starts_with(text, "--");
    if (which->type == SUBTITLE && (starts_with(text, "--") || starts_with(text, "++")))
        text = tja_trim((tja_text){text.at + 2, text.end});

    char *copy = taiko_allocate(arena, text.end - text.at + 1, 1);
    if (!copy)
        return false;
    memcpy(copy, text.at, text.end - text.at);
    if (which->type == PATH)
        for (char *slash = copy; (slash = strchr(slash, '\\'));)
            *slash = '/';
    *(const char **)place_of(headers, which) = copy;
    return true;
}

static const field *field_named(const tja_name name) {
    for (const field *which = fields; which < fields + COUNT_OF(fields); which++)
        if (tja_same_name(which->name, name))
            return which;
    return NULL;
}

const char *tja_header_name(size_t index) {
    return index < COUNT_OF(fields) ? fields[index].name : NULL;
}

tja_value_kind tja_header_value_kind(const tja_name name) {
    const field *which = field_named(name);
    return !which                  ? TJA_VALUE_UNKNOWN
           : holds_text(which)     ? TJA_VALUE_TEXT
           : which->type == WHOLE  ? TJA_VALUE_WHOLE
           : which->type == COLOUR ? TJA_VALUE_COLOUR
                                   : TJA_VALUE_NUMBER;
}

bool tja_headers_apply(taiko_headers *headers, taiko_arena arena, const tja_line *line) {
    const field *which = field_named(line->name);
    if (!which)
        return true;

    tja_text value =
        tja_trim(which->type == TEXT_WITH_URL ? line->rest : tja_without_comment(line->rest));
    if (holds_text(which))
        return set_text(headers, arena, which, value);

    double number = which->fallback;
    if (which->type == COLOUR)
        number = tja_read_colour(value);
    else
        tja_lone_number(value, &number);
    set_number(headers, which, number);
    if (place_of(headers, which) == &headers->score_diff)
        headers->score_diff_by_mode_0 = tja_take_number(&value, &number) && tja_accept(&value, 'd');
    return true;
}
