#include "services/packs/entry_names.h"

#include <stdbool.h>

/* Most bytes are valid in both encodings, but in the wrong one they make characters that are seldom
 * used. These weigh such characters by their rarity. */
static size_t rare_in_shift_jis(const guchar *at) {
    size_t rare = 0;
    for (; *at; at++) {
        const bool is_narrow_kana = *at >= 0xA1 && *at <= 0xDF;
        const bool is_mark_or_small_vowel = is_narrow_kana && *at <= 0xAB;
        rare += is_narrow_kana && !is_mark_or_small_vowel ? 1 : *at >= 0x99 ? 2 : 0;
        at += *at >= 0x81 && !is_narrow_kana && at[1];
    }
    return rare;
}

static size_t rare_in_gbk(const guchar *at) {
    size_t rare = 0;
    for (; *at; at++) {
        if (*at < 0x81 || !at[1])
            continue;
        rare += at[0] < 0xA1 || at[1] < 0xA1 ? 4 : at[0] >= 0xD8 ? 1 : 0;
        at++;
    }
    return rare;
}

/* Changes nothing unless every name is valid in the encoding. */
static bool decode_all(GPtrArray *names, const char *encoding) {
    g_autoptr(GPtrArray) decoded = g_ptr_array_new_with_free_func(g_free);
    GIConv decoder = g_iconv_open("UTF-8", encoding);
    for (guint i = 0; i == decoded->len && i < names->len; i++) {
        const char *name = names->pdata[i];
        char *text = g_utf8_validate(name, -1, NULL)
                         ? g_strdup(name)
                         : g_convert_with_iconv(name, -1, decoder, NULL, NULL, NULL);
        if (text)
            g_ptr_array_add(decoded, text);
    }
    g_iconv_close(decoder);
    if (decoded->len < names->len)
        return false;
    for (guint i = 0; i < names->len; i++) {
        g_free(names->pdata[i]);
        names->pdata[i] = g_steal_pointer(&decoded->pdata[i]);
    }
    return true;
}

void entry_names_decode(GPtrArray *names) {
    size_t against_shift_jis = 0, against_gbk = 0;
    for (guint i = 0; i < names->len; i++) {
        if (g_utf8_validate(names->pdata[i], -1, NULL))
            continue;
        against_shift_jis += rare_in_shift_jis(names->pdata[i]);
        against_gbk += rare_in_gbk(names->pdata[i]);
    }
    const bool is_gbk = against_gbk < against_shift_jis;
    if (!decode_all(names, is_gbk ? "GBK" : "CP932") &&
        !decode_all(names, is_gbk ? "CP932" : "GBK"))
        decode_all(names, "CP437");
}
