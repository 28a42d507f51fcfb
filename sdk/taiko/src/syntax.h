/* TJA's lines, names and numbers, over decoded and terminated text. */
#ifndef TAIKO_SYNTAX_H
#define TAIKO_SYNTAX_H

#include <endian.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

/* Scanning eight bytes at a time avoids the mispredicted branches that dominate reading. Decoded
 * text ends in enough zeroes for that. A set of bytes is a word with the top bit of each set. */
#define EACH_BYTE(value) (UINT64_C(0x0101010101010101) * (value))

static inline uint64_t tja_word_at(const char *at) {
    uint64_t word;
    memcpy(&word, at, sizeof word);
    return le64toh(word);
}

/* `least` is from 1 to 128. */
static inline uint64_t tja_bytes_from(uint64_t word, unsigned least) {
    return (((word & EACH_BYTE(0x7F)) + EACH_BYTE(0x80 - least)) | word) & EACH_BYTE(0x80);
}

static inline uint64_t tja_bytes_below(uint64_t word, unsigned limit) {
    return tja_bytes_from(word, limit) ^ EACH_BYTE(0x80);
}

/* The place of the first byte in a set that is not empty. */
static inline unsigned tja_first_byte(uint64_t set) {
    return __builtin_ctzll(set) / 8;
}

/* The first byte from `at` that is not a digit. */
static inline const char *tja_skip_digits(const char *at) {
    for (;; at += 8) {
        uint64_t others = tja_bytes_from(tja_word_at(at) ^ EACH_BYTE('0'), 10);
        if (others)
            return at + tja_first_byte(others);
    }
}

/* Unread text. It starts and ends between characters. */
typedef struct tja_text {
    const char *at;
    const char *end;
} tja_text;

typedef struct tja_wide {
    const char *end;
    unsigned char value;
} tja_wide;

/* Reads the character at `at`, which is not ASCII, for tja_take. */
tja_wide tja_read_wide(const char *at);

/* Takes one character: itself or its twin if that is ASCII, else its first byte. 0 at the end. */
static inline unsigned char tja_take(tja_text *text) {
    if (text->at >= text->end)
        return 0;
    if (!(*text->at & 0x80))
        return *text->at++;
    const tja_wide wide = tja_read_wide(text->at);
    text->at = wide.end;
    return wide.value;
}

static inline unsigned char tja_peek(tja_text text) {
    return tja_take(&text);
}

static inline bool tja_is_digit(unsigned char c) {
    return c >= '0' && c <= '9';
}

static inline unsigned char tja_upper(unsigned char c) {
    return c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c;
}

static inline bool tja_is_letter(unsigned char c) {
    return tja_upper(c) >= 'A' && tja_upper(c) <= 'Z';
}

tja_text tja_text_of(const char *terminated);
tja_text tja_trim(tja_text text);
tja_text tja_without_comment(tja_text text);
uint32_t tja_count_line_ends(tja_text text); /* of any kind */

static inline bool tja_is_blank(unsigned char c) {
    return c == ' ' || c == '\t';
}

static inline void tja_skip_blanks(tja_text *text) {
    while (tja_is_blank(tja_peek(*text)))
        tja_take(text);
}

/* Takes blanks and then `wanted`, in either case, if that is what comes next. */
static inline bool tja_accept(tja_text *text, char wanted) {
    tja_text after = *text;
    tja_skip_blanks(&after);
    if (tja_upper(tja_take(&after)) != tja_upper(wanted))
        return false;
    *text = after;
    return true;
}

/* Takes the word, in any case, if that is what comes next. */
bool tja_take_word(tja_text *text, const char *word);

/* Whether the text is this word and nothing more, in any case. */
bool tja_is_word(tja_text text, const char *word);

/* Takes blanks and the longest number after them. On failure nothing changes. Magnitudes are capped
 * so that products of a few numbers stay finite. */
bool tja_take_number(tja_text *text, double *number);

/* The same for a field that holds one number, where a lone comma can be a decimal point. */
bool tja_take_lone_number(tja_text *text, double *number);

static inline bool tja_lone_number(tja_text text, double *number) {
    return tja_take_lone_number(&text, number);
}

typedef enum tja_line_kind {
    TJA_OTHER, /* notes inside a body, free text outside */
    TJA_HEADER,
    TJA_SCROLL,
    TJA_BPMCHANGE,
    TJA_MEASURE,
    TJA_DELAY,
    TJA_GOGOSTART,
    TJA_GOGOEND,
    TJA_BARLINEOFF,
    TJA_BARLINEON,
    TJA_BARLINE,
    TJA_START,
    TJA_END,
    TJA_N, /* the three labels are in the order of taiko_route */
    TJA_E,
    TJA_M,
    TJA_BRANCHSTART,
    TJA_BRANCHEND,
    TJA_SECTION,
    TJA_LEVELHOLD,
    TJA_NMSCROLL, /* the three modes are in the order of taiko_scroll_mode */
    TJA_HBSCROLL,
    TJA_BMSCROLL,
    TJA_JPOSSCROLL,
    TJA_SUDDEN,
    TJA_DIRECTION,
    TJA_SENOTECHANGE,
    TJA_LYRIC,
    TJA_NEXTSONG,
    TJA_UNKNOWN_COMMAND
} tja_line_kind;

static inline bool tja_is_label(tja_line_kind kind) {
    return kind >= TJA_N && kind <= TJA_M;
}

static inline bool tja_is_branch_command(tja_line_kind kind) {
    return kind >= TJA_N && kind <= TJA_BRANCHEND;
}

/* Upper case and padded with zeroes. One too long to be known is cut short. */
typedef char tja_name[16];

static inline bool tja_same_name(const tja_name a, const tja_name b) {
    return memcmp(a, b, sizeof(tja_name)) == 0;
}

/* The name of a known command, without its #. */
const char *tja_command_name(tja_line_kind kind);

typedef struct tja_line {
    tja_line_kind kind;
    const char *start;
    tja_name name; /* headers and commands only */
    tja_text rest; /* what follows the name, or the whole line; comments are still in it */
} tja_line;

/* Fills in the kind and name of a line that is in `rest`. */
void tja_classify_line(tja_line *line);

/* Takes the next line that is not empty. False at the end. */
static inline bool tja_take_line(tja_text *text, tja_line *line) {
    const char *start = text->at;
    while (start < text->end && (*start == '\n' || *start == '\r'))
        start++;
    if (start >= text->end)
        return false;
    const char *end = start;
    for (;;) {
        uint64_t controls = tja_bytes_below(tja_word_at(end), '\r' + 1);
        end += controls ? tja_first_byte(controls) : 8;
        if (controls && (*end == '\r' || *end == '\n' || *end == '\0'))
            break;
        end += controls != 0;
    }
    text->at = end;
    line->kind = TJA_OTHER;
    line->start = start;
    line->rest = (tja_text){start, end};
    if (!tja_is_digit(*start))
        tja_classify_line(line);
    return true;
}

#endif
