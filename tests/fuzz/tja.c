#include "fuzz.h"

#include <bachi/taiko/check.h>

static taiko_file_state find_nothing(void *owner, const char *name, bool is_audio) {
    (void)owner;
    fuzz_assert_text(name);
    return is_audio ? TAIKO_FILE_NAMESAKE : TAIKO_FILE_MISSING;
}

static void check_findings(const taiko_findings *findings) {
    for (uint32_t i = 0; findings && i < findings->count; i++) {
        const taiko_finding *finding = &findings->items[i];
        g_assert_cmpuint(finding->line, >=, i ? finding[-1].line : 1);
        fuzz_assert_text(finding->text);
        for (const char *at = finding->text; *at; at = g_utf8_next_char(at))
            g_assert_false(g_unichar_iscntrl(g_utf8_get_char(at)));
    }
}

bool fuzz_read(taiko_arena arena, const uint8_t *bytes, size_t size) {
    check_findings(taiko_check(arena, bytes, size, &(taiko_file_finder){.find = find_nothing}));
    taiko_error error = {""};
    const taiko_song *song = taiko_song_read(arena, bytes, size, &error);
    if (!song)
        return fuzz_refused(&error);
    fuzz_play_song(arena, song);
    return true;
}
