#include "fuzz.h"

#include <bachi/taiko/check.h>
#include <bachi/taiko/osu.h>

bool fuzz_read(taiko_arena arena, const uint8_t *bytes, size_t size) {
    bool is_taiko;
    const uint64_t key = taiko_osu_peek(arena, bytes, size, &is_taiko);
    taiko_error error = {""};
    const taiko_song *song = taiko_song_read(arena, bytes, size, &error);
    if (!song)
        return fuzz_refused(&error);
    const taiko_body *body = song->bodies;
    if (body->osu) {
        g_assert_true(is_taiko && key == body->osu->set_key);
        g_assert_true(body->difficulty <= TAIKO_URA);
        g_assert_true(body->headers.level >= 1 && body->headers.level <= 10);
    }
    fuzz_play_song(arena, song);
    taiko_check(arena, bytes, size, NULL);
    return true;
}
