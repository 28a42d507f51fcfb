/* The order of Dan grades, which only their titles tell. Rungs are stored, so they never change. */
#include <bachi/taiko/dan.h>

#include "support.h"
#include "syntax.h"

/* From the bottom: the beginner's grade, 10th to 1st kyu, 1st to 10th dan, and four masters. */
enum { BEGINNER = 1, STEPS = 10, FIRST_KYU = BEGINNER + STEPS, TENTH_DAN = FIRST_KYU + STEPS };

/* Takes blanks and then the word, in either case or width, if that is what comes next. */
static bool take_word(tja_text *text, const char *word) {
    tja_text rest = *text;
    tja_skip_blanks(&rest);
    for (; *word; word++) {
        const bool is_kanji = *word & 0x80; /* of which tja_take gives only the first byte */
        if (is_kanji ? rest.at == rest.end || *rest.at++ != *word
                     : tja_upper(tja_take(&rest)) != tja_upper(*word))
            return false;
    }
    *text = rest;
    return true;
}

/* 1 to STEPS, or 0. */
static uint32_t take_step(tja_text *text) {
    static const char *const spellings[STEPS][4] = {
        {"一", "first", "1st", "1"},   {"二", "second", "2nd", "2"}, {"三", "third", "3rd", "3"},
        {"四", "fourth", "4th", "4"},  {"五", "fifth", "5th", "5"},  {"六", "sixth", "6th", "6"},
        {"七", "seventh", "7th", "7"}, {"八", "eighth", "8th", "8"}, {"九", "ninth", "9th", "9"},
        {"十", "tenth", "10th", "10"}};
    for (uint32_t step = STEPS; step > 0; step--)
        for (size_t i = 0; i < COUNT_OF(*spellings); i++)
            if (take_word(text, spellings[step - 1][i]))
                return step;
    return 0;
}

static uint32_t rung_at(tja_text text) {
    static const struct {
        const char *japanese, *romanised;
        uint32_t rung;
    } named[] = {{"初級", "shokyu", BEGINNER},       {"初段", "shodan", FIRST_KYU + 1},
                 {"玄人", "kuroto", TENTH_DAN + 1},  {"名人", "meijin", TENTH_DAN + 2},
                 {"超人", "chojin", TENTH_DAN + 3},  {"達人", "tatsujin", TENTH_DAN + 4},
                 {"玄人", "kurouto", TENTH_DAN + 1}, {"超人", "choujin", TENTH_DAN + 3}};
    for (size_t i = 0; i < COUNT_OF(named); i++)
        if (take_word(&text, named[i].japanese) || take_word(&text, named[i].romanised))
            return named[i].rung;
    const uint32_t step = take_step(&text);
    if (step && (take_word(&text, "級") || take_word(&text, "kyu")))
        return FIRST_KYU + 1 - step;
    if (!step || !(take_word(&text, "段") || take_word(&text, "dan")))
        return 0;
    return tja_is_letter(tja_peek(text)) ? 0 : FIRST_KYU + step; /* not "First Dance" */
}

uint32_t taiko_dan_rung(const char *title) {
    tja_text text = tja_text_of(title);
    for (unsigned char previous = 0; text.at < text.end; previous = tja_take(&text)) {
        const bool inside_number = tja_is_digit(previous) && tja_is_digit(tja_peek(text));
        const uint32_t rung = inside_number || tja_is_blank(tja_peek(text)) ? 0 : rung_at(text);
        if (rung)
            return rung;
    }
    return 0;
}
