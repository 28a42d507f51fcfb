/* .lrc and .vtt files. */
#include "fuzz.h"

#include <bachi/taiko/lyrics.h>
#include <string.h>

bool fuzz_read(taiko_arena arena, const uint8_t *bytes, size_t size) {
    taiko_error error = {""};
    const taiko_lyrics *lyrics = taiko_lyrics_read(arena, bytes, size, &error);
    if (!lyrics)
        return fuzz_refused(&error);
    for (uint32_t i = 0; i < lyrics->count; i++) {
        const taiko_lyric *line = &lyrics->lines[i];
        fuzz_assert_text(line->text);
        g_assert_cmpuint(strlen(line->text), <=, TAIKO_MAX_LYRIC_BYTES);
        g_assert_cmpuint(taiko_lyrics_begun(lyrics, line->time_us - 1), ==, i);
        g_assert_cmpuint(taiko_lyrics_begun(lyrics, line->time_us), ==, i + 1);
    }
    return true;
}
