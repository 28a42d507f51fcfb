#include "fuzz.h"

bool fuzz_read(taiko_arena arena, const uint8_t *bytes, size_t size) {
    taiko_error error = {""};
    const taiko_song *song = taiko_song_read(arena, bytes, size, &error);
    if (!song)
        return fuzz_refused(&error);
    fuzz_play_song(arena, song);
    return true;
}
