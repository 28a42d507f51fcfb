#include "bench/inputs.h"

#include "bench/measure.h"

#include <unistd.h>

enum { GENRES = 20 };

static char **lines_of(const char *text) {
    g_autofree char *trimmed = g_strchomp(g_strdup(text));
    return scratch_keep(g_strsplit(trimmed, "\n", -1), (GDestroyNotify)g_strfreev);
}

static void write_song(const char *library, int number, const char *chart_path) {
    g_autofree char *bytes = NULL;
    gsize size;
    assert_true(g_file_get_contents(chart_path, &bytes, &size, NULL));
    g_autoptr(GString) text = g_string_new_len(bytes, (gssize)size);
    const char *numbered = scratch_text("TITLE:No.%06d ", number);
    if (!g_string_replace(text, "TITLE:", numbered, 1))
        g_string_append_printf(text, "\n%s\n", numbered);
    const char *folder =
        scratch_path(scratch_text("%s/genre %d/%d", library, number % GENRES, number));
    assert_int_equal(g_mkdir_with_parents(folder, 0700), 0);
    assert_true(g_file_set_contents_full(scratch_text("%s/%d.tja", folder, number), text->str,
                                         (gssize)text->len, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
}

void inputs_write_songs(const char *folder, int from, int to) {
    const char *source = g_getenv("BACHI_CHARTS");
    g_autofree char *whole = g_canonicalize_filename(source ? source : source_path("songs"), NULL);
    char **charts = lines_of(shell("find \"$1\"/ -name '*.tja' | sort", whole));
    const guint count = g_strv_length(charts);
    assert_true(count > 0);
    for (int number = from; number < to && count; number++)
        write_song(folder, number, charts[number % count]);
    sync();
}

const char *inputs_audio(int times) {
    const char *song = source_path("songs/Folk/soran-bushi/soran-bushi.ogg");
    if (times == 1)
        return song;
    shell(scratch_text("for i in $(seq %d); do oggdec -QR -o - \"$1\"; done |"
                       " oggenc -Qr -R 48000 -o long.ogg -",
                       times),
          song);
    return scratch_path("long.ogg");
}

char *const *inputs_backgrounds(void) {
    return lines_of(
        shell("basename -s .lua \"$1\"/*.lua", source_path("skins/default/backgrounds")));
}
