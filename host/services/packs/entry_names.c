#include "services/packs/entry_names.h"

#include <stdbool.h>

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
    /* Those of charts, in their order, and then the zip format's own, which any bytes fit. */
    static const char *const encodings[] = {"CP932", "GB18030", "CP437"};
    for (size_t i = 0; i < G_N_ELEMENTS(encodings); i++)
        if (decode_all(names, encodings[i]))
            return;
}
