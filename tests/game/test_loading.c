/* Charts, courses, audio and arguments that are not what they should be. */
#include "charts.h"

#include <string.h>

/* Returns the message, which must be the only one. */
static const char *refusal(const char *const *args) {
    const run *result = run_bachi(STATE, args);
    assert_int_equal(result->status, 1);
    assert_ptr_equal(strchr(result->err, '\n'), strrchr(result->err, '\n'));
    return result->err;
}

static void a_chart_that_cannot_be_read_is_named_with_the_cause(void **unused) {
    (void)unused;
    static const char binary[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\1\0";
    const struct {
        const char *path, *cause;
    } cases[] = {
        {scratch_path("100%s gone.tja"), "No such file"},
        {scratch_write("nothing.tja", ""), "empty"},
        {scratch_write_bytes("picture.tja", binary, sizeof binary), "binary"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        const char *message = refusal(ARGS(cases[i].path));
        assert_contains(message, scratch_text("%s: ", cases[i].path));
        assert_contains(message, cases[i].cause);
    }
}

static const char *three_courses(void) {
    return scratch_write("three.tja", "BPM:120\nCOURSE:Easy\n#START\n1,\n#END\n"
                                      "COURSE:Hard\n#START\n11,\n#END\n"
                                      "COURSE:Edit\n#START\n111,\n#END\n");
}

static void the_default_course_is_the_hardest_up_to_oni(void **unused) {
    (void)unused;
    assert_text(state_at(play(STATE, ARGS(three_courses())), 0), "notes", "2");
    assert_text(state_at(play(STATE, ARGS(three_courses(), "--course", "ura")), 0), "notes", "3");
}

static void a_missing_course_lists_those_that_exist(void **unused) {
    (void)unused;
    assert_contains(refusal(ARGS(three_courses(), "--course", "oni")), "easy, hard");
}

static void a_wrong_argument_is_named(void **unused) {
    (void)unused;
    const char *const *wrong = ARGS("speed=0", "speed=nan", "speed=2x", "random=35", "seed=abc",
                                    "scoring=best", "hidden=yes");
    for (; *wrong; wrong++) {
        const char *value = strchr(*wrong, '=') + 1;
        assert_contains(refusal(ARGS(chart("1,"), "--arg", *wrong)),
                        scratch_text("%.*s \"%s\"", (int)(value - 1 - *wrong), *wrong, value));
    }
}

static void missing_audio_plays_in_silence_and_says_so(void **unused) {
    (void)unused;
    const run *result = play(TO_FIRST_NOTE DON STATE, ARGS(chart_with("WAVE:gone.ogg", "1,")));
    assert_contains(result->err, "gone.ogg");
    assert_contains(result->err, "silence");
    assert_text(state_at(result, 0), "seats.0.good", "1");
}

/* The mix of the song's first moments, before any note. */
static GBytes *opening_mix(const char *headers) {
    const char *mix = scratch_path("mix.wav");
    const run *result = play("wait 1300\n", ARGS(chart_with(headers, "1,"), "--audio-out", mix));
    assert_string_equal(result->err, "");
    char *bytes = NULL;
    gsize length = 0;
    assert_true(g_file_get_contents(mix, &bytes, &length, NULL));
    /* The samples alone: the header may hold the time of day. */
    enum { TAIL = 48000 };
    assert_true(length > TAIL);
    scratch_keep(bytes, g_free);
    return scratch_keep(g_bytes_new(bytes + length - TAIL, TAIL), (GDestroyNotify)g_bytes_unref);
}

static void audio_is_found_by_the_charts_own_name(void **unused) {
    (void)unused;
    scratch_copy("song.wav", source_path("skins/default/common/drums/taiko/don.wav"));
    GBytes *named = opening_mix("WAVE:song.wav");
    assert_true(g_bytes_equal(named, opening_mix("WAVE:old name.ogg")));
    assert_false(g_bytes_equal(named, opening_mix("")));
    assert_false(g_bytes_equal(named, opening_mix("WAVE:song.wav\nSONGVOL:50")));
}

static void a_course_with_no_notes_ends(void **unused) {
    (void)unused;
    assert_text(state_at(play(TO_THE_END STATE, ARGS(chart("0,"))), 0), "seats.0.crown", "none");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_chart_that_cannot_be_read_is_named_with_the_cause),
        scratch_test(the_default_course_is_the_hardest_up_to_oni),
        scratch_test(a_missing_course_lists_those_that_exist),
        scratch_test(a_wrong_argument_is_named),
        scratch_test(missing_audio_plays_in_silence_and_says_so),
        scratch_test(audio_is_found_by_the_charts_own_name),
        scratch_test(a_course_with_no_notes_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
