#include "syntax.h"

#include "support.h"

#include <bachi/taiko/utf8.h>
#include <math.h>
#include <stdlib.h>

static const double largest_number = 1e30;

tja_text tja_text_of(const char *terminated) {
    return (tja_text){terminated, terminated + strlen(terminated)};
}

/* The ASCII character that a code point is typed for, or 0. Blanks that cannot be seen come with
 * pasted text, and a byte order mark with a pasted file. */
static unsigned char ascii_twin(unsigned code) {
    if (code >= 0xFF01 && code <= 0xFF5E)
        return code - 0xFF01 + '!';
    if (code == 0x3000 || code == 0xA0 || code == 0x202F || code == 0xFEFF ||
        (code >= 0x2000 && code <= 0x200B))
        return ' ';
    return code == 0x2212 ? '-' : 0;
}

tja_wide tja_read_wide(const char *at) {
    const unsigned char first = *at++;
    unsigned code = first & (first < 0xE0 ? 0x1F : 0x0F);
    while (taiko_utf8_continues(*at))
        code = code << 6 | (*at++ & 0x3F);
    const unsigned char twin = ascii_twin(code);
    return (tja_wide){at, twin ? twin : first};
}

tja_text tja_trim(tja_text text) {
    tja_skip_blanks(&text);
    tja_text trimmed = {text.at, text.at};
    for (unsigned char c; (c = tja_take(&text));)
        if (!tja_is_blank(c))
            trimmed.end = text.at;
    return trimmed;
}

static uint8_t count_ends_among(const char *at, uint8_t size) {
    uint8_t count = 0;
    for (int i = 0; i < size; i++)
        count += (at[i] == '\n') | ((at[i] == '\r') & (at[i + 1] != '\n'));
    return count;
}

uint32_t tja_count_line_ends(tja_text text) {
    enum { BLOCK = 64 }; /* a loop of a fixed length is one that compilers vectorise */
    uint32_t count = 0;
    for (; text.end - text.at >= BLOCK; text.at += BLOCK)
        count += count_ends_among(text.at, BLOCK);
    return count + count_ends_among(text.at, (uint8_t)(text.end - text.at));
}

tja_text tja_without_comment(tja_text text) {
    const char *comment = memmem(text.at, text.end - text.at, "//", 2);
    return (tja_text){text.at, comment ? comment : text.end};
}

bool tja_take_word(tja_text *text, const char *word) {
    tja_text rest = *text;
    for (; *word; word++)
        if (tja_upper(tja_take(&rest)) != tja_upper(*word))
            return false;
    *text = rest;
    return true;
}

bool tja_is_word(tja_text text, const char *word) {
    return tja_take_word(&text, word) && text.at == text.end;
}

/* A decimal number, as digits × 10 ^ exponent. */
typedef struct decimal {
    uint64_t digits;
    int64_t exponent;
} decimal;

/* Returns how many digits there were. Those beyond a double's precision count as zeroes. */
static inline int take_digits(tja_text *text, decimal *number) {
    int count = 0;
    for (tja_text after = *text;; *text = after, count++) {
        unsigned char c = tja_take(&after);
        if (!tja_is_digit(c))
            return count;
        if (number->digits < UINT64_C(100000000000000000))
            number->digits = number->digits * 10 + (c - '0');
        else
            number->exponent++;
    }
}

static inline int take_sign(tja_text *text) {
    unsigned char c = tja_peek(*text);
    if (c == '-' || c == '+')
        tja_take(text);
    return c == '-' ? -1 : 1;
}

static int64_t take_exponent(tja_text *text) {
    tja_text after = *text;
    decimal size = {0};
    if (tja_upper(tja_take(&after)) != 'E')
        return 0;
    int sign = take_sign(&after);
    if (!take_digits(&after, &size))
        return 0;
    *text = after;
    return sign * (int64_t)size.digits;
}

/* Whether the comma that was just taken is the field's only one. */
static bool no_more_commas(tja_text text) {
    for (unsigned char c; (c = tja_take(&text)) && c != '/';)
        if (c == ',')
            return false;
    return true;
}

/* Not strtod, which follows the locale, reads "inf" and hexadecimal, and knows no full-width digit.
 */
static bool take_number(tja_text *text, bool comma_is_point, double *number) {
    tja_text rest = *text;
    decimal read = {0};
    tja_skip_blanks(&rest);
    int sign = take_sign(&rest);
    int count = take_digits(&rest, &read);
    tja_text fraction = rest;
    unsigned char point = tja_take(&fraction);
    if (point == '.' || (point == ',' && comma_is_point && count && no_more_commas(fraction))) {
        int places = take_digits(&fraction, &read);
        count += places;
        read.exponent -= places;
        rest = fraction;
    }
    if (!count)
        return false;
    read.exponent += take_exponent(&rest);

    double scale = 1;
    for (int64_t left = llabs(read.exponent); left && read.digits && isfinite(scale); left--)
        scale *= 10;
    double value = read.exponent < 0 ? (double)read.digits / scale : (double)read.digits * scale;
    if (!isfinite(value))
        return false;
    *text = rest;
    *number = sign * taiko_bound(value, largest_number);
    return true;
}

bool tja_take_number(tja_text *text, double *number) {
    return take_number(text, false, number);
}

bool tja_take_lone_number(tja_text *text, double *number) {
    return take_number(text, true, number);
}

/* Returns the text after the name. */
static inline tja_text read_name(tja_name name, tja_text text, bool with_digits) {
    memset(name, 0, sizeof(tja_name));
    size_t size = 0;
    for (tja_text after = text;; text = after) {
        unsigned char c = tja_upper(tja_take(&after));
        if (!tja_is_letter(c) && !(with_digits && (tja_is_digit(c) || c == '_')))
            return text;
        if (size < sizeof(tja_name) - 1)
            name[size++] = (char)c;
    }
}

const char *tja_command_name(tja_line_kind kind) {
    static const tja_name names[TJA_UNKNOWN_COMMAND] = {
        [TJA_SCROLL] = "SCROLL",
        [TJA_BPMCHANGE] = "BPMCHANGE",
        [TJA_MEASURE] = "MEASURE",
        [TJA_DELAY] = "DELAY",
        [TJA_GOGOSTART] = "GOGOSTART",
        [TJA_GOGOEND] = "GOGOEND",
        [TJA_BARLINEOFF] = "BARLINEOFF",
        [TJA_BARLINEON] = "BARLINEON",
        [TJA_BARLINE] = "BARLINE",
        [TJA_START] = "START",
        [TJA_END] = "END",
        [TJA_N] = "N",
        [TJA_E] = "E",
        [TJA_M] = "M",
        [TJA_BRANCHSTART] = "BRANCHSTART",
        [TJA_BRANCHEND] = "BRANCHEND",
        [TJA_SECTION] = "SECTION",
        [TJA_LEVELHOLD] = "LEVELHOLD",
        [TJA_NMSCROLL] = "NMSCROLL",
        [TJA_HBSCROLL] = "HBSCROLL",
        [TJA_BMSCROLL] = "BMSCROLL",
        [TJA_JPOSSCROLL] = "JPOSSCROLL",
        [TJA_SUDDEN] = "SUDDEN",
        [TJA_DIRECTION] = "DIRECTION",
        [TJA_SENOTECHANGE] = "SENOTECHANGE",
        [TJA_LYRIC] = "LYRIC",
        [TJA_NEXTSONG] = "NEXTSONG",
    };
    return names[kind];
}

static tja_line_kind command_named(const tja_name name) {
    tja_line_kind kind = TJA_SCROLL;
    while (kind < TJA_UNKNOWN_COMMAND && !tja_same_name(name, tja_command_name(kind)))
        kind++;
    return kind;
}

static void read_command(tja_line *line, tja_text text) {
    line->rest = read_name(line->name, text, false);
    line->kind = command_named(line->name);
    if (line->kind != TJA_UNKNOWN_COMMAND)
        return;
    /* Two commands have an argument that starts with a letter, and may lack the space before it. */
    static const char *const run_together[] = {"BRANCHSTARTP", "BRANCHSTARTR", "BRANCHSTARTS",
                                               "STARTP"};
    for (size_t i = 0; i < COUNT_OF(run_together); i++) {
        if (strcmp(line->name, run_together[i]) != 0)
            continue;
        line->name[strlen(line->name) - 1] = '\0';
        line->kind = command_named(line->name);
        for (const char *letter = line->name; *letter; letter++)
            tja_take(&text);
        line->rest = text;
        return;
    }
}

static void read_header(tja_line *line, tja_text text) {
    text = read_name(line->name, text, true);
    if (tja_accept(&text, ':')) {
        line->kind = TJA_HEADER;
        line->rest = text;
    }
}

void tja_classify_line(tja_line *line) {
    tja_text content = line->rest;
    tja_skip_blanks(&content);
    if (tja_is_letter(tja_peek(content)))
        read_header(line, content);
    else if (tja_take(&content) == '#')
        read_command(line, content);
}
