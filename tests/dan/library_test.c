/* Dan courses in the library. */
#include "dan/courses.h"
#include "library/rig.h"

static void courses_have_their_own_boxes_and_folders(void **unused) {
    (void)unused;
    write_dan_chart("songs/Dojo/a/first.tja", "初段");
    write_dan_json("songs/Dojo/b/dan.json");
    write_dan_chart("songs/lone.tja", "Lone One");
    write_dan_song("songs/one.tja", SONG_ONE);
    for (int start = 0; start < 2; start++) { /* the second reads the index */
        live *game = browse(ARGS("songs"));
        json_t *top = live_state(game);
        assert_listed(top, "Dojo|Lone One|One|" GENERATED);
        assert_text(top, "songs", "3");
        assert_text(top, "items.0.kind", "6");
        assert_text(top, "items.0.songs", "2");
        assert_text(top, "items.1.kind", "5");
        assert_text(top, "items.1.dan.colour", "102030ff");
        assert_text(top, "items.1.dan.songs", "[\"One 1 3\", \"Two 3 9\"]");
        assert_listed(order(game, "open 0"), "初段|二段");
        assert_listed(order(game, "open 1"), "二段");
        assert_listed(order(game, "search one"), "One|Lone One");
        assert_listed(order(game, "collection 3"), "One");
        assert_int_equal(live_finish(game)->status, 0);
    }
}

static void a_dan_json_follows_the_library(void **unused) {
    (void)unused;
    write_dan_json("songs/a/dan.json");
    write_dan_chart("songs/b.tja", "Twin");
    write_dan_song("songs/one 1.tja", "TITLE:One\nSUBTITLE:Wrong\nCOURSE:Normal\nLEVEL:7");
    write_dan_song("songs/one 2.tja", SONG_ONE);
    write_dan_song("songs/two.tja", "TITLE:Two\nCOURSE:Hard");
    live *game = browse(ARGS("songs", "--realtime"));
    json_t *state = live_await(game, "scanning", "0");
    assert_text(state, "items.0.dan.songs", "[\"One 1 3\", \"Two 3 0 missing\"]");
    assert_text(state, "items.0.dan.hash", "0");
    write_dan_song("songs/two.tja", SONG_TWO);
    state = live_await(game, "items.0.dan.songs.1", "Two 3 9");
    assert_text(state, "items.0.dan.exams", "[\"3 <2/1\", \"7 >2/4\"]");
    assert_text(state, "items.0.dan.exams", text_at(state, "items.1.dan.exams"));
    assert_text(state, "items.0.dan.hash", text_at(state, "items.1.dan.hash"));
}

static void a_malformed_course_is_listed_with_its_reason(void **unused) {
    (void)unused;
#define CHARTS "{\"charts\": [{\"title\": \"x\", \"difficulty\": 3}], \"exams\": ["
    static const char *const cases[][2] = {
        {"{\n\"title\": }", "line 2 is not valid JSON"},
        {"[]", "\"charts\" must be a list"},
        {"{\"charts\": [{\"title\": \"x\", \"difficulty\": 5}], \"exams\": []}", "chart 1 needs"},
        {CHARTS "{\"type\": \"gauge\", \"range\": \"more\", \"value\": [1]}]}", "exam 1 needs"},
        {CHARTS "{\"type\": \"luck\", \"range\": \"more\", \"value\": [1, 2]}]}", "type of exam 1"},
        {CHARTS "{\"type\": \"hit\", \"range\": \"most\", \"value\": [1, 2]}]}", "range of exam 1"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        scratch_write(scratch_text("songs/Dojo/%zu/dan.json", i), cases[i][0]);
    scratch_write("songs/Dojo/z.tja", "COURSE:Dan\nEXAM3:luck\n#START\n1,\n#END\n");
    live *game = browse(ARGS("songs"));
    assert_text(live_state(game), "items.0.kind", "6");
    json_t *state = order(game, "open 0");
    assert_listed(state, "0|1|2|3|4|5|z");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++)
        assert_contains(text_at(state, scratch_text("items.%zu.reason", i)), cases[i][1]);
    assert_contains(text_at(state, "items.6.reason"), "EXAM3");
    assert_text(state_at(run_command("scan", "songs"), 0), "failed", "7");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(courses_have_their_own_boxes_and_folders),
        scratch_test(a_dan_json_follows_the_library),
        scratch_test(a_malformed_course_is_listed_with_its_reason),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
