/* The skin reference's example is the bundled skin, and both do what it says. */
#include "skin/studio.h"

#define MOONLIGHT "skins/moonlight"

enum { MOON_X = 640, MOON_Y = 466, UNLIT = 0x222f62, SILVER = 0xdfe6ff, GOLD = 0xffd27a };

static const char *write_song(const char *preset) {
    return scratch_write("song.tja", scratch_text("BPM:120\nSCENEPRESET:%s\nCOURSE:Oni\n#START\n"
                                                  "1111,\n1111,\n#GOGOSTART\n1111,\n#END\n",
                                                  preset));
}

static void wait_for_gogo(live *game) {
    live_send(game, "wait %.0f", 4300 - number_at(live_state(game), "song_ms"));
}

/* Each is a name on a line of its own, and then a block of code. */
static void the_quoted_files_are_the_skins_own(void **state) {
    (void)state;
    const char *manual = read_text(source_path("docs/skins.md"));
    g_auto(GStrv) sections = g_strsplit(manual, "\n## ", 3);
    assert_contains(sections[1], "A worked example");
    g_autoptr(GRegex) files = g_regex_new("\n`([\\w/.]+)`\n\n```\\w+\n([^`]+)```", 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    int count = 0;
    for (g_regex_match(files, sections[1], 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL), count++) {
        g_autofree char *name = g_match_info_fetch(match, 1), *text = g_match_info_fetch(match, 2);
        const char *bundled = read_text(source_path(scratch_text(MOONLIGHT "/%s", name)));
        assert_string_equal(text, bundled);
    }
    assert_int_equal(count, 3);
}

/* An element that the default skin has renamed would be ignored without a word. */
static void the_layout_changes_only_elements_that_exist(void **state) {
    (void)state;
    const char *layout = read_text(source_path(MOONLIGHT "/game/layout.lua"));
    const char *usual = read_text(source_path("skins/default/game/layout.lua"));
    g_autoptr(GRegex) elements = g_regex_new("\n    (?!only_script)\\w+ = ", 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    assert_true(g_regex_match(elements, layout, 0, &match));
    for (; g_match_info_matches(match); g_match_info_next(match, NULL)) {
        g_autofree char *element = g_match_info_fetch(match, 0);
        assert_contains(usual, element);
    }
}

static void the_moon_waxes_and_turns_gold_whatever_the_song_asks_for(void **state) {
    (void)state;
    scratch_write("data/settings.ini", "[skin]\nname = moonlight\n");
    live *game = live_start(ARGS(write_song("matsuri"), "--auto", "--fps", "10"));
    assert_int_equal(shown_at(game, MOON_X + 62, MOON_Y), SILVER);
    assert_int_equal(shown_at(game, MOON_X - 10, MOON_Y), UNLIT);
    wait_for_gogo(game);
    assert_int_equal(shown_at(game, MOON_X - 10, MOON_Y), GOLD);
    assert_no_error(game);
}

/* Skins were made from this example of an earlier release, so its files must not be edited. */
static void the_sun_still_rises_and_reddens(void **state) {
    (void)state;
    live *game = live_start(ARGS(write_song("sunrise"), "--skin", source_path("tests/skin/sunrise"),
                                 "--auto", "--fps", "10"));
    assert_int_equal(shown_at(game, 640, 640), 0xffcc00);
    assert_int_equal(shown_at(game, 640, 500), 0x1b2550);
    wait_for_gogo(game);
    assert_int_equal(shown_at(game, 640, 500), 0xff0000);
    assert_no_error(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_quoted_files_are_the_skins_own),
        scratch_test(the_layout_changes_only_elements_that_exist),
        scratch_test(the_moon_waxes_and_turns_gold_whatever_the_song_asks_for),
        scratch_test(the_sun_still_rises_and_reddens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
