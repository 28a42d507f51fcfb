/* The first, cheap pass over a TJA chart: its headers and a list of its bodies.
 * <bachi/taiko/course.h> turns one body into notes. */
#ifndef BACHI_TAIKO_CHART_H
#define BACHI_TAIKO_CHART_H

#include <bachi/taiko/arena.h>
#include <stdbool.h>
#include <stdint.h>

enum {
    TAIKO_MAX_CHART_BYTES = 16 << 20,
    TAIKO_MAX_EXAMS = 7,
};

typedef enum taiko_difficulty {
    TAIKO_EASY,
    TAIKO_NORMAL,
    TAIKO_HARD,
    TAIKO_ONI,
    TAIKO_URA,
    TAIKO_TOWER,
    TAIKO_DAN,
    TAIKO_DIFFICULTY_COUNT
} taiko_difficulty;

/* Who a body is written for: #START, #START P1 or #START P2. */
typedef enum taiko_side { TAIKO_SOLO, TAIKO_P1, TAIKO_P2, TAIKO_SIDE_COUNT } taiko_side;

typedef enum taiko_route {
    TAIKO_ROUTE_NORMAL,
    TAIKO_ROUTE_EXPERT,
    TAIKO_ROUTE_MASTER,
    TAIKO_ROUTE_COUNT
} taiko_route;

typedef enum taiko_scroll_mode {
    TAIKO_SCROLL_NORMAL,
    TAIKO_SCROLL_HB,
    TAIKO_SCROLL_BM
} taiko_scroll_mode;

typedef enum taiko_language {
    TAIKO_LANGUAGE_PLAIN, /* TITLE and SUBTITLE with no suffix */
    TAIKO_LANGUAGE_JA,
    TAIKO_LANGUAGE_EN,
    TAIKO_LANGUAGE_ZH,
    TAIKO_LANGUAGE_TW,
    TAIKO_LANGUAGE_KO,
    TAIKO_LANGUAGE_ES,
    TAIKO_LANGUAGE_FR,
    TAIKO_LANGUAGE_RU,
    TAIKO_LANGUAGE_NL,
    TAIKO_LANGUAGE_COUNT
} taiko_language;

/* Header values, with their defaults filled in. Text is UTF-8, never NULL, and "" when absent.
 * Paths are relative to the chart's folder, use '/', and are not checked. */
typedef struct taiko_headers {
    const char *title[TAIKO_LANGUAGE_COUNT];
    const char *subtitle[TAIKO_LANGUAGE_COUNT]; /* without its "--" or "++" */
    bool subtitle_list_only;                    /* the plain one began with "--" */
    const char *genre;
    const char *maker;
    const char *notes_designer[TAIKO_URA + 1];
    const char *scene_preset;

    const char *wave;
    const char *jacket;
    const char *background_image;
    const char *background_movie;
    const char *lyrics;

    double bpm;
    double head_scroll;
    int64_t offset_us; /* beat zero is at audio time -offset_us */
    int64_t demo_start_us;
    int64_t background_image_us;
    int64_t background_movie_us;
    double song_gain; /* 1 is as recorded */
    double drum_gain;

    int32_t level;
    int32_t life; /* Tower only; 0 when absent */
    int32_t score_mode;
    int32_t score_init; /* 0 when absent */
    int32_t score_diff;
    bool score_diff_by_mode_0; /* SCOREDIFF ended in 'd' */
    bool hidden_branch;
    const char *balloon; /* the lists as written */
    const char *route_balloon[TAIKO_ROUTE_COUNT];
    const char *exam[TAIKO_MAX_EXAMS];
    uint32_t dan_colour; /* 0xRRGGBBAA; 0 when absent */
} taiko_headers;

/* One #START..#END. */
typedef struct taiko_body {
    taiko_difficulty difficulty;
    taiko_side side;
    bool branched;
    taiko_headers headers;         /* as they stood at #START */
    taiko_scroll_mode scroll_mode; /* likewise */
    const char *text;              /* the lines after #START; not terminated */
    size_t text_size;
    const struct taiko_osu *osu; /* NULL unless it is an .osu file; `text_size` is then 0 */
} taiko_body;

typedef struct taiko_song {
    taiko_headers headers;    /* the first body's, plus titles that are written later */
    const taiko_body *bodies; /* in file order; the first of each difficulty and side */
    uint32_t body_count;      /* at least 1 */
} taiko_song;

/* Reads TJA, or <bachi/taiko/osu.h> if the first line says so.
 * Keeps no pointer to `bytes`. Returns NULL with `error` set if the file is empty, too large, not
 * text or without a drum body, or if the arena runs out. */
const taiko_song *taiko_song_read(taiko_arena arena, const void *bytes, size_t size,
                                  taiko_error *error);

/* The body for that side, or NULL. TAIKO_SOLO falls back on P1, and P1 and P2 on TAIKO_SOLO. */
const taiko_body *taiko_song_body(const taiko_song *song, taiko_difficulty difficulty,
                                  taiko_side side);

/* The one-player body of the hardest course up to Oni, or else the first body. Of an osu! set,
 * always the first, which is the file that was opened. Never NULL. */
const taiko_body *taiko_song_default_body(const taiko_song *song);

/* The one-player body of the course that a user named, as in "oni". Returns NULL with `error` set,
 * listing the courses that the song has. */
const taiko_body *taiko_song_named_body(const taiko_song *song, const char *name,
                                        taiko_error *error);

/* A short lower-case word, returned by value so that it outlives a plugin reload. */
typedef struct taiko_word {
    char text[12];
} taiko_word;

/* "easy", "normal", "hard", "oni", "ura", "tower" or "dan". */
taiko_word taiko_difficulty_name(taiko_difficulty difficulty);

/* Takes those words in any case, "edit", and the numbers 0 to 6. */
bool taiko_difficulty_parse(const char *name, taiko_difficulty *difficulty);

#endif
