#include "fuzz.h"

#include "services/library/dan_file.h"

#include <bachi/taiko/text.h>

bool fuzz_read(taiko_arena arena, const uint8_t *bytes, size_t size) {
    taiko_error error = {""};
    dan_file file;
    const char *text = taiko_text_decode(arena, bytes, size, &error);
    if (!text || !dan_file_from_json(&file, text, &error))
        return fuzz_refused(&error);
    json_auto_t *outline = json_loads(file.outline, 0, NULL);
    const size_t song_count = json_array_size(json_object_get(outline, "songs"));
    g_assert_true(song_count >= 1 && song_count <= TAIKO_MAX_DAN_SONGS);
    g_assert_cmpuint(json_array_size(json_object_get(outline, "exams")), <=, TAIKO_MAX_EXAMS);
    if (file.title)
        fuzz_assert_text(file.title);
    free(file.outline);
    free(file.title);
    return true;
}
