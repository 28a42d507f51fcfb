/* NAME:value lines into taiko_headers. */
#ifndef TAIKO_HEADERS_H
#define TAIKO_HEADERS_H

#include "syntax.h"

#include <bachi/taiko/chart.h>

/* The suffixes that mark a translation, as in TITLEJA. */
#define TJA_EACH_TRANSLATION(EACH)                                                                 \
    EACH("JA", TAIKO_LANGUAGE_JA)                                                                  \
    EACH("JP", TAIKO_LANGUAGE_JA)                                                                  \
    EACH("EN", TAIKO_LANGUAGE_EN)                                                                  \
    EACH("ZH", TAIKO_LANGUAGE_ZH)                                                                  \
    EACH("CN", TAIKO_LANGUAGE_ZH)                                                                  \
    EACH("TW", TAIKO_LANGUAGE_TW)                                                                  \
    EACH("KO", TAIKO_LANGUAGE_KO)                                                                  \
    EACH("ES", TAIKO_LANGUAGE_ES)                                                                  \
    EACH("FR", TAIKO_LANGUAGE_FR)                                                                  \
    EACH("RU", TAIKO_LANGUAGE_RU)                                                                  \
    EACH("NL", TAIKO_LANGUAGE_NL)

/* Sets every default. `empty` is an "" that lives in the arena. */
void tja_headers_init(taiko_headers *headers, const char *empty);

/* Applies one line; an unknown name changes nothing. False if the arena runs out. */
bool tja_headers_apply(taiko_headers *headers, taiko_arena arena, const tja_line *line);

typedef enum tja_value_kind {
    TJA_VALUE_UNKNOWN,
    TJA_VALUE_TEXT,
    TJA_VALUE_NUMBER,
    TJA_VALUE_WHOLE,
    TJA_VALUE_COLOUR
} tja_value_kind;

/* What tja_headers_apply expects after a name. */
tja_value_kind tja_header_value_kind(const tja_name name);

/* The names that it knows, and then NULL. */
const char *tja_header_name(size_t index);

/* dan.c: whether taiko_dan_build accepts the value of an EXAM line. */
bool tja_exam_is_readable(tja_text text);

/* chart.c: the value of a COURSE line. */
bool tja_read_difficulty(tja_text text, taiko_difficulty *difficulty);

/* The value of a DANTICKCOLOR line or the like, as 0xRRGGBBAA; 0 if it is not #rrggbb. */
uint32_t tja_read_colour(tja_text text);

#endif
