/* Single characters of UTF-8 text. */
#ifndef BACHI_TAIKO_UTF8_H
#define BACHI_TAIKO_UTF8_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct taiko_character {
    char text[5]; /* terminated */
} taiko_character;

/* Zero, a surrogate or a number past Unicode's last gives U+FFFD. */
static inline taiko_character taiko_utf8_encode(uint64_t code) {
    static const unsigned char leads[] = {0, 0xC0, 0xE0, 0xF0};
    if (!code || code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF))
        code = 0xFFFD;
    const int trail = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    taiko_character character = {{(char)(leads[trail] | code >> 6 * trail)}};
    for (int i = 1; i <= trail; i++)
        character.text[i] = (char)(0x80 | (code >> 6 * (trail - i) & 0x3F));
    return character;
}

static inline bool taiko_utf8_continues(char byte) {
    return ((unsigned char)byte & 0xC0) == 0x80;
}

/* Where the character that holds `text[at]` begins: the place to cut it to at most `at` bytes. */
static inline size_t taiko_utf8_start(const char *text, size_t at) {
    while (at > 0 && taiko_utf8_continues(text[at]))
        at--;
    return at;
}

#endif
