/* Getting about the settings, and the drums' keys. */
#include "visit.h"

#include <string.h>

static void every_section_opens_and_closes_from_a_drum(void **unused) {
    (void)unused;
    const char *script = IN("SECTIONS");
    const char *const *name =
        ARGS("keys", "timing", "sound", "display", "songs", "plugins", "profiles", "game");
    for (; *name; name++) {
        /* With no plugins, Back is that section's only row. */
        script =
            scratch_text("%s" ON("%s") DON IN("ROWS") PREVIOUS ON("back") DON IN("SECTIONS") NEXT,
                         script, *name);
    }
    const run *result = walk_with(
        scratch_text("%s" ON("back") NEXT ON("keys") PREVIOUS DON IS("screen", "entry"), script),
        ARGS("--screen", "settings", "--size", "320x180"));
    assert_string_equal(result->err, "");
    assert_string_equal(saved_settings(), "");
}

// clang-format off
static void the_keyboard_moves_and_escape_goes_up_a_step(void **unused) {
    (void)unused;
    walk_from("game", "game.language",
              IN("ROWS") ON("game.language") PRESS("down") ON("game.scoring")
              PRESS("page_down") ON("game.songs_per_credit") PRESS("down") ON("back")
              PRESS("up") PRESS("page_up") ON("back") PRESS("down")
              ENTER IN("CHOOSING") ESCAPE IN("ROWS") ON("game.language")
              ESCAPE IN("SECTIONS") ON("game") PRESS("up") ON("profiles")
              ENTER IN("ROWS") ESCAPE ESCAPE IS("screen", "entry"));
}

static void a_don_with_both_sticks_chooses_once(void **unused) {
    (void)unused;
    walk_from("game", "game.arcade",
              PRESS("p1.left_don") WAIT(10) PRESS("p1.right_don") VALUE("On"));
}

static void a_captured_key_strikes_its_zone_at_once(void **unused) {
    (void)unused;
    walk_from("keys", "keys.p1_right_ka",
              VALUE("K") DON IN("CAPTURING") KEY("L") IN("ROWS") VALUE("L")
              KEY("K") ON("keys.p1_right_ka") KEY("L") ON("keys.p2_left_ka")
              PRESS("left") ON("keys.p1_right_ka"));
    assert_saved("p1_right_ka = L");
}

static void a_key_in_use_is_refused_with_the_reason(void **unused) {
    (void)unused;
    const run *result = walk_from("keys", "keys.p2_left_ka",
                                  DON KEY("F") IN("ROWS") VALUE("Z") NEXT IS("refusal", "null"));
    assert_contains(text_at(state_at(result, 0), "refusal"), "drum 1's left don");
    assert_string_equal(saved_settings(), "");
}

static void capture_ends_on_escape_or_after_five_seconds(void **unused) {
    (void)unused;
    walk_from("keys", "keys.p1_left_ka",
              DON KEY("Escape") IN("ROWS") VALUE("D")
              DON WAIT(4700) IN("CAPTURING") WAIT(300) IN("ROWS") VALUE("D")
              KEY("K") ON("keys.p1_left_don"));
    assert_string_equal(saved_settings(), "");
}

static void the_keys_are_reset_only_after_a_yes(void **unused) {
    (void)unused;
    scratch_write("data/settings.ini", "[keys]\np2_right_ka = B\n");
    walk_from("keys", "reset_keys",
              DON IN("CONFIRMING") IS("agreed", "false") DON IN("ROWS")
              DON NEXT IS("agreed", "true") ESCAPE IN("ROWS") PREVIOUS VALUE("B")
              NEXT DON IS("agreed", "false") NEXT DON IN("ROWS") PREVIOUS VALUE("V"));
    assert_null(strstr(saved_settings(), "p2_right_ka = B"));
}

static void a_long_list_scrolls_with_the_highlight(void **unused) {
    (void)unused;
    for (int i = 0; i < 19; i++) {
        scratch_write(scratch_text("data/skins/skin%02d/settings/layout.lua", i), "return {}");
    }
    walk_from("display", "skin.name",
              DON IS("rows", "22") IS("top", "0") PRESS("page_down") LABEL("skin09") IS("top", "6")
              PRESS("page_down") LABEL("moonlight") IS("top", "15") NEXT ON("back") IS("top", "0"));
}
// clang-format on

/* A row with no wording would bring a message from the skin. */
static void every_row_has_its_help_in_japanese(void **unused) {
    (void)unused;
    scratch_write("data/settings.ini", "[game]\nlanguage = ja\n");
    const char *script = "";
    for (int section = 0; section < 8; section++) {
        script = scratch_text("%s" WAIT(20) ENTER, script);
        for (int row = 0; row < 10; row++) {
            script = scratch_text("%sstate\n" PRESS("down"), script);
        }
        script = scratch_text("%s" ESCAPE PRESS("down"), script);
    }
    const run *result = play(script, ARGS("--screen", "settings", "--size", "320x180"));
    for (int i = 0; i < 80; i++) {
        assert_true(g_str_has_suffix(text_at(state_at(result, i), "help"), "。"));
    }
    assert_string_equal(result->err, "");
}

static void a_screen_loads_ahead_while_its_row_is_highlighted(void **unused) {
    (void)unused;
    scratch_copy("skin/calibration/extra.svg", source_path("skins/default/common/coin.svg"));
    const char *script = "press down\npress confirm\nuntil selection calibration\nstats";
    const run *plain = play(script, ARGS("--screen", "settings", "--size", "320x180"));
    const run *more =
        play(script, ARGS("--screen", "settings", "--size", "320x180", "--skin", "skin"));
    assert_int_equal(number_at(state_at(more, 0), "pictures"),
                     number_at(state_at(plain, 0), "pictures") + 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(every_section_opens_and_closes_from_a_drum),
        scratch_test(the_keyboard_moves_and_escape_goes_up_a_step),
        scratch_test(a_don_with_both_sticks_chooses_once),
        scratch_test(a_captured_key_strikes_its_zone_at_once),
        scratch_test(a_key_in_use_is_refused_with_the_reason),
        scratch_test(capture_ends_on_escape_or_after_five_seconds),
        scratch_test(the_keys_are_reset_only_after_a_yes),
        scratch_test(a_long_list_scrolls_with_the_highlight),
        scratch_test(a_screen_loads_ahead_while_its_row_is_highlighted),
        scratch_test(every_row_has_its_help_in_japanese),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
