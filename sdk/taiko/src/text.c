#include <bachi/taiko/text.h>

#include "support.h"

#include <iconv.h>
#include <string.h>

/* In order of precedence. A file that starts with a mark can be in no other encoding. */
static const struct encoding {
    const char *mark;
    const char *name;
    bool keeps_ascii;
} encodings[] = {
    {"\xEF\xBB\xBF", "UTF-8", true},
    {"\xFF\xFE", "UTF-16LE", false},
    {"\xFE\xFF", "UTF-16BE", false},
    {"", "UTF-8", true},
    {"", "CP932", true},
    {"", "GB18030", true},
};

enum {
    CTRL_Z = 0x1A,
    MOST_BYTES_OUT_PER_BYTE_IN = 3,
    END_PADDING = 16 /* the terminator, and room to scan a word at a time */
};

static const char *skip_ascii(const char *at, const char *end) {
    for (uint64_t word; end - at >= 8; at += 8) {
        memcpy(&word, at, 8);
        if (word & UINT64_C(0x8080808080808080))
            break;
    }
    while (at < end && !(*at & 0x80))
        at++;
    return at;
}

/* Charts are nearly all ASCII and iconv is the slowest step, so it is given only what lies between
 * a byte above 127 and the end of its line. No trail byte in these encodings is a control code. */
static const char *end_of_piece(const char *at, const char *end) {
    while (at < end && (unsigned char)*at >= ' ')
        at++;
    return at;
}

static size_t room_needed(const struct encoding *encoding, const char *at, const char *end) {
    size_t size = end - at;
    if (!encoding->keeps_ascii)
        return size * MOST_BYTES_OUT_PER_BYTE_IN;
    while ((at = skip_ascii(at, end)) < end) {
        const char *stop = end_of_piece(at, end);
        size += (stop - at) * (MOST_BYTES_OUT_PER_BYTE_IN - 1);
        at = stop;
    }
    return size;
}

/* glibc lets code points above U+10FFFF through, and Shift JIS can look like them. */
static bool is_unicode(const char *at, const char *end) {
    for (; at < end; at++)
        if ((unsigned char)*at >= 0xF4 && ((unsigned char)*at > 0xF4 || (at[1] & 0x30)))
            return false;
    return true;
}

/* Returns the end of the output, or NULL if the input is not in this encoding. */
static char *convert(const struct encoding *encoding, const char *at, const char *end, char *out) {
    iconv_t converter = iconv_open("UTF-8", encoding->name);
    if (converter == (iconv_t)-1)
        return NULL;
    while (out && at < end) {
        const char *stop = end;
        if (encoding->keeps_ascii) {
            const char *piece = skip_ascii(at, end);
            out = mempcpy(out, at, piece - at);
            at = piece;
            stop = end_of_piece(piece, end);
        }
        size_t left = stop - at;
        size_t room = left * MOST_BYTES_OUT_PER_BYTE_IN;
        const char *converted = out;
        if (iconv(converter, (char **)&at, &left, &out, &room) == (size_t)-1 ||
            !is_unicode(converted, out))
            out = NULL;
    }
    iconv_close(converter);
    return out;
}

/* An interrupted copy leaves zeroes at the very end, and `copy` on Windows a Ctrl-Z. Other zeroes
 * mean binary data. */
static char *terminate(char *text, char *end, taiko_error *error) {
    for (*end = '\0'; end > text && (end[-1] == '\0' || end[-1] == CTRL_Z);)
        *--end = '\0';
    if (text + strlen(text) < end)
        return taiko_fail(error, "the file is binary data, or UTF-16 with no byte order mark");
    return text;
}

char *taiko_text_decode(taiko_arena arena, const void *bytes, size_t size, taiko_error *error) {
    const char *start = size ? bytes : "";
    const char *end = start + size;
    char *text = NULL;
    for (const struct encoding *each = encodings; each < encodings + COUNT_OF(encodings); each++) {
        size_t mark_size = strlen(each->mark);
        if (size < mark_size || memcmp(start, each->mark, mark_size) != 0)
            continue;
        text = text ? text : taiko_allocate(arena, room_needed(each, start, end) + END_PADDING, 1);
        if (!text)
            return taiko_fail_memory(error);
        char *text_end = convert(each, start + mark_size, end, text);
        if (text_end)
            return terminate(text, text_end, error);
        if (mark_size)
            return taiko_fail(error, "the file is marked as %s but is not; save it again as UTF-8",
                              each->name);
    }
    return taiko_fail(error,
                      "the file is binary data, or text in none of UTF-8, Shift JIS and GBK");
}
