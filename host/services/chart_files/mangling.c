#include "services/chart_files/mangling.h"

#include <string.h>

enum { FIRST_HIGH_BYTE = 0x80, HIGH_BYTES = 0x80, LAST_LATIN_LETTER = 0xFF };

static const char *const code_pages[] = {"ISO-8859-1", "CP437", "CP850", "CP866", "CP1252"};
enum { LATIN_1 = 0, CP850 = 2, CODE_PAGE_COUNT = G_N_ELEMENTS(code_pages) };
static gunichar letters[CODE_PAGE_COUNT][HIGH_BYTES];

/* Opening a converter loads a library, which costs far more than converting a name. */
static const char *const encodings[] = {"CP932", "GBK", "CP437"};
static GIConv encoders[G_N_ELEMENTS(encodings)];
static GMutex encoders_lock;

static gpointer prepare(gpointer unused) {
    for (size_t page = 0; page < CODE_PAGE_COUNT; page++) {
        GIConv decoder = g_iconv_open("UTF-8", code_pages[page]);
        for (unsigned i = 0; i < HIGH_BYTES; i++) {
            const char byte = (char)(FIRST_HIGH_BYTE + i);
            g_autofree char *letter = g_convert_with_iconv(&byte, 1, decoder, NULL, NULL, NULL);
            letters[page][i] = letter ? g_utf8_get_char(letter) : FIRST_HIGH_BYTE + i;
        }
        g_iconv_close(decoder);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(encodings); i++)
        encoders[i] = g_iconv_open(encodings[i], "UTF-8");
    return unused;
}

/* The length of the escape at `at`, or 0. */
static size_t read_escape(const char *at, gunichar *character) {
    const size_t length = at[0] != '#' ? 0 : at[1] == 'U' ? 6 : at[1] == 'L' ? 8 : 0;
    *character = 0;
    for (size_t i = 2; i < length; i++) {
        if (!g_ascii_isxdigit(at[i]))
            return 0;
        *character = *character * 16 + g_ascii_xdigit_value(at[i]);
    }
    return *character >= FIRST_HIGH_BYTE && g_unichar_validate(*character) ? length : 0;
}

char *mangling_unescape(const char *name) {
    if (!strchr(name, '#'))
        return g_strdup(name);
    GString *plain = g_string_new(NULL);
    while (*name) {
        gunichar character;
        const size_t length = read_escape(name, &character);
        if (length)
            g_string_append_unichar(plain, character);
        else
            g_string_append_c(plain, *name);
        name += MAX(length, 1);
    }
    return g_string_free(plain, FALSE);
}

GStrv mangling_spellings(const char *name) {
    static GOnce prepared = G_ONCE_INIT;
    g_once(&prepared, prepare, NULL);
    g_autoptr(GStrvBuilder) spellings = g_strv_builder_new();
    if (!g_utf8_validate(name, -1, NULL))
        return g_strv_builder_end(spellings);
    g_autofree char *composed = g_utf8_normalize(name, -1, G_NORMALIZE_NFC);
    g_autofree char *decomposed = g_utf8_normalize(name, -1, G_NORMALIZE_NFD);
    g_strv_builder_add_many(spellings, composed, decomposed, NULL);
    g_mutex_lock(&encoders_lock);
    for (size_t i = 0; i < G_N_ELEMENTS(encoders); i++) {
        g_autofree char *bytes = g_convert_with_iconv(composed, -1, encoders[i], NULL, NULL, NULL);
        if (bytes)
            g_strv_builder_add(spellings, bytes);
    }
    g_mutex_unlock(&encoders_lock);
    return g_strv_builder_end(spellings);
}

/* The second byte of a character may be a backslash, which some programs replace. */
static bool ascii_matches(guchar byte, gunichar shown) {
    return shown < FIRST_HIGH_BYTE &&
           (g_ascii_tolower((char)byte) == g_ascii_tolower((char)shown) ||
            (byte == '\\' && shown == '_'));
}

static bool shows_as_text(const char *bytes, const gunichar *page, const char *text) {
    for (; *bytes && *text; bytes++, text = g_utf8_next_char(text)) {
        const guchar byte = *bytes;
        const gunichar shown = g_utf8_get_char(text);
        if (byte < FIRST_HIGH_BYTE ? !ascii_matches(byte, shown)
                                   : page[byte - FIRST_HIGH_BYTE] != shown)
            return false;
    }
    return !*bytes && !*text;
}

/* Info-ZIP turns CP850 into bytes of Latin-1, with a look-alike for each letter that that lacks. */
static bool shows_as_bytes(const char *bytes, const gunichar *page, const char *raw) {
    for (; *bytes && *raw; bytes++, raw++) {
        const guchar byte = *bytes, shown = *raw;
        const gunichar letter = byte < FIRST_HIGH_BYTE ? byte : page[byte - FIRST_HIGH_BYTE];
        if (byte < FIRST_HIGH_BYTE ? !ascii_matches(byte, shown)
                                   : letter <= LAST_LATIN_LETTER && letter != shown)
            return false;
    }
    return !*bytes && !*raw;
}

bool mangling_matches(char *const *spellings, const char *on_disk) {
    if (g_str_is_ascii(on_disk))
        return false;
    g_autofree char *text =
        g_utf8_validate(on_disk, -1, NULL) ? g_utf8_normalize(on_disk, -1, G_NORMALIZE_NFC) : NULL;
    /* A name of one East Asian encoding may have been read as another. */
    g_auto(GStrv) own = mangling_spellings(on_disk);
    for (; *spellings; spellings++) {
        if (g_strv_contains((const char **)own, *spellings) ||
            shows_as_bytes(*spellings, letters[LATIN_1], on_disk) ||
            (!text && shows_as_bytes(*spellings, letters[CP850], on_disk)))
            return true;
        for (size_t page = 0; text && page < CODE_PAGE_COUNT; page++)
            if (shows_as_text(*spellings, letters[page], text))
                return true;
    }
    return false;
}
