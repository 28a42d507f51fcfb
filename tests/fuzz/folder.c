/* box.def, genre.ini and song_list.txt. */
#include "fuzz.h"

#include <bachi/taiko/folder.h>
#include <string.h>

static void check_line(const char *text) {
    fuzz_assert_text(text);
    g_assert_null(strpbrk(text, "\r\n"));
    g_assert_false(g_str_has_prefix(text, " ") || g_str_has_suffix(text, " "));
}

static void check_box(const taiko_box *box) {
    check_line(box->genre);
    for (int language = 0; language < TAIKO_LANGUAGE_COUNT; language++) {
        check_line(box->title[language]);
        for (int line = 0; line < TAIKO_DESCRIPTION_LINES; line++)
            check_line(box->description[line][language]);
    }
    for (int i = 0; i < TAIKO_COLOUR_COUNT; i++)
        g_assert_true(!box->colours[i] || (box->colours[i] & 0xFF) == 0xFF);
    g_assert_cmpuint(box->collection, <, TAIKO_COLLECTION_COUNT);
}

bool fuzz_read(taiko_arena arena, const uint8_t *bytes, size_t size) {
    taiko_error error = {""};
    const taiko_box *box = taiko_box_read(arena, bytes, size, &error);
    const taiko_song_list *list = box ? taiko_song_list_read(arena, bytes, size, &error) : NULL;
    if (!list)
        return fuzz_refused(&error);
    check_box(box);
    for (uint32_t i = 0; i < list->count; i++) {
        check_line(list->songs[i].title);
        check_line(list->songs[i].subtitle);
    }
    return true;
}
