#include "library/rig.h"

const char *write_chart(const char *name, const char *headers) {
    static int written;
    return scratch_write(
        name, scratch_text("%s\nBPM:%d\n#START\n1212,\n#END\n", headers, 100 + written++));
}

static const char *const *joined(const char *const *first, const char *const *second) {
    g_autoptr(GStrvBuilder) words = g_strv_builder_new();
    g_strv_builder_addv(words, (const char **)first);
    if (second)
        g_strv_builder_addv(words, (const char **)second);
    return scratch_keep(g_strv_builder_end(words), (GDestroyNotify)g_strfreev);
}

live *browse(const char *const *args) {
    return live_start(
        joined(ARGS("--plugins", build_path("tests/library"), "--screen", "browser"), args));
}

json_t *order(live *game, const char *words) {
    live_send(game, "type %s\npress confirm\nwait 50", words);
    return live_state(game);
}

const char *titles_of(json_t *items) {
    GString *titles = g_string_new(NULL);
    for (size_t i = 0; i < json_array_size(items); i++) {
        json_t *item = json_array_get(items, i);
        const char *title = text_at(item, "title");
        g_string_append_printf(titles, "%s%s", i ? "|" : "",
                               *title ? title : scratch_text("#%s", text_at(item, "collection")));
    }
    return scratch_keep(g_string_free(titles, FALSE), g_free);
}
