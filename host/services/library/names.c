#include "services/library/names.h"

#include <bachi/taiko/text.h>
#include <string.h>

/* Zero for an accent. The voicing marks of kana are no accents: they make another word. */
static gunichar plain_form(gunichar character) {
    /* What Unicode does not decompose, yet keyboards lack. */
    static const gunichar twins[][2] = {{U'ø', 'o'}, {U'ł', 'l'},  {U'đ', 'd'},
                                        {U'ı', 'i'}, {U'‘', '\''}, {U'’', '\''},
                                        {U'“', '"'}, {U'”', '"'},  {U'〜', '~'}};
    if (character >= 0x300 && character <= 0x36F)
        return 0;
    if ((character >= U'ァ' && character <= U'ヶ') || character == U'ヽ')
        return character - U'ァ' + U'ぁ';
    for (size_t i = 0; i < G_N_ELEMENTS(twins); i++)
        if (character == twins[i][0])
            return twins[i][1];
    return character;
}

void names_fold(GString *out, const char *text) {
    const gssize length = (gssize)strnlen(text, MAX_TEXT_BYTES);
    if (g_str_is_ascii(text)) {
        g_autofree char *lower = g_ascii_strdown(text, length);
        g_string_append(out, lower);
        return;
    }
    g_autofree char *valid = g_utf8_make_valid(text, length);
    g_autofree char *decomposed = g_utf8_normalize(valid, -1, G_NORMALIZE_NFKD);
    g_autofree char *lower = g_utf8_casefold(decomposed, -1);
    g_autoptr(GString) plain = g_string_sized_new(length);
    for (const char *at = lower; *at; at = g_utf8_next_char(at)) {
        gunichar character = plain_form(g_utf8_get_char(at));
        if (character)
            g_string_append_unichar(plain, character);
    }
    g_autofree char *composed = g_utf8_normalize(plain->str, -1, G_NORMALIZE_NFC);
    g_string_append(out, composed);
}

char *names_display(const char *name, size_t length) {
    if (g_utf8_validate_len(name, length, NULL))
        return g_strndup(name, length);
    taiko_heap heap = {0};
    const char *decoded = taiko_text_decode(taiko_heap_arena(&heap), name, length, NULL);
    char *shown = decoded ? g_strdup(decoded) : g_utf8_make_valid(name, (gssize)length);
    taiko_heap_free(&heap);
    return shown;
}

static bool ends_name(char c) {
    return c == '/' || c == '\0';
}

/* Takes a run of digits from each, and compares them as numbers of any length. */
static int compare_numbers(const char **first, const char **second) {
    const char *a = *first + strspn(*first, "0"), *b = *second + strspn(*second, "0");
    size_t a_digits = strspn(a, "0123456789"), b_digits = strspn(b, "0123456789");
    *first = a + a_digits;
    *second = b + b_digits;
    return a_digits != b_digits ? (int)a_digits - (int)b_digits : memcmp(a, b, a_digits);
}

/* A dot comes first, so that "Song.tja" precedes "Song 2.tja". */
static int rank(char c) {
    return ends_name(c) ? 0 : c == '.' ? 1 : 2 + (guchar)g_ascii_tolower(c);
}

int names_compare_paths(const char *first, const char *second) {
    size_t same = 0;
    while (first[same] && first[same] == second[same])
        same++;
    const int exact_order = (guchar)first[same] - (guchar)second[same];
    while (same && g_ascii_isdigit(first[same - 1]))
        same--;
    /* The first name that differs decides, by its exact bytes if it reads the same. */
    const char *a = first + same, *b = second + same;
    int order = 0;
    while (!order && !(ends_name(*a) && ends_name(*b))) {
        if (g_ascii_isdigit(*a) && g_ascii_isdigit(*b))
            order = compare_numbers(&a, &b);
        else
            order = rank(*a++) - rank(*b++);
    }
    return order ? order : exact_order;
}
