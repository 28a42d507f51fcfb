#include "drummer.h"

#include <string.h>

live *drummer_start(const char *screen) {
    return live_start_with_pads(ARGS("--screen", screen, "--size", "320x180"));
}

void drummer_finish(live *game) {
    assert_string_equal(text_at(live_state(game), "error"), "null");
    assert_int_equal(live_finish(game)->status, 0);
}

json_t *drummer_expect(live *game, const char *lines, const char *wanted, const char *file,
                       int line) {
    live_send(game, "%s", g_strdelimit(scratch_keep(g_strdup(lines), g_free), ";", '\n'));
    json_t *state = live_state(game);
    char **pairs = scratch_keep(g_strsplit(wanted, ";", 0), (GDestroyNotify)g_strfreev);
    for (char **path = pairs; *path; path++) {
        char *value = strchr(*path, '=');
        *value++ = '\0';
        const char *found = json_find(state, *path) ? text_at(state, *path) : "missing";
        if (strcmp(found, value) != 0) {
            fail_msg("%s:%d: %s is %s, not %s", file, line, *path, found, value);
        }
    }
    return state;
}
