#include "table.h"

/* The reason for refusing a body of `count` pieces, or "". */
static taiko_error refusal_of(const char *piece, size_t count) {
    g_autoptr(GString) chart = g_string_new("#START\n");
    while (count--)
        g_string_append(chart, piece);
    taiko_error error = {""};
    const taiko_song *song = taiko_song_read(rig_arena(), chart->str, chart->len, &error);
    const bool built = song && taiko_course_build(rig_arena(), song->bodies, &error);
    assert_int_equal(built, !*error.text);
    rig_tear_down(NULL);
    return error;
}

void a_chart_past_a_limit_is_refused_by_its_name(G_GNUC_UNUSED void **state) {
    static const struct {
        const char *piece;
        size_t count;
        const char *reason;
    } rows[] = {
        {"1", TAIKO_MAX_NOTES, ""},
        {"1", TAIKO_MAX_NOTES + 1, "a course has more than the limit of 1000000 notes"},
        {",", TAIKO_MAX_NOTES + 1, "a course has more than the limit of 1000000 measures"},
        {"#N\n", TAIKO_MAX_NOTES + 1, "a course has more than the limit of 1000000 commands"},
        {"0000000000000000", TAIKO_MAX_CHART_BYTES / 16,
         "the file is larger than the limit of 16 MiB for a chart"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++) {
        const taiko_error error = refusal_of(rows[i].piece, rows[i].count);
        assert_string_equal(error.text, rows[i].reason);
    }
}
