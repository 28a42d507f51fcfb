/* The difficulty selector and its panels. */
#include "walk.h"

#define LEFT_3 PRESS("left") PRESS("left") PRESS("left")

static void the_row_holds_every_column_and_does_not_wrap(void **unused) {
    (void)unused;
    write_library();
    // clang-format off
    walk(NEXT DON IN("SONG_SELECTED") ON("Ballad") SEAT("course", "easy")
         NEXT SEAT("course", "normal") NEXT SEAT("course", "oni") NEXT SEAT("course", "ura")
         NEXT SEAT("course", "tower") NEXT SEAT("course", "tower")
         PRESS("back") IN("BROWSING") ON("Ballad") DON SEAT("course", "easy")
         PREVIOUS SEAT("column", "drum_sound") SEAT("course", "null")
         PREVIOUS SEAT("column", "modifiers") PREVIOUS SEAT("column", "favourite")
         PREVIOUS PREVIOUS SEAT("column", "back") DON IN("BROWSING") ON("Ballad"));
    // clang-format on
}

static void it_starts_on_the_last_course_or_else_the_easiest(void **unused) {
    (void)unused;
    write_library();
    // clang-format off
    walk(NEXT DON NEXT NEXT DON QUIT_GAME);
    walk(NEXT NEXT DON SEAT("course", "oni") PRESS("back")
         PREVIOUS PREVIOUS DON NEXT DON ON("Ōkami") SEAT("course", "easy"));
    // clang-format on
}

static void a_song_with_only_ura_plays(void **unused) {
    (void)unused;
    write_song("Hidden", "ura 10");
    // clang-format off
    walk(DON SEAT("course", "ura") DON QUIT_GAME IS("error", "null"));
    // clang-format on
}

static void modifiers_are_set_by_drum_and_remembered(void **unused) {
    (void)unused;
    write_library();
    // clang-format off
    walk(NEXT DON PREVIOUS PREVIOUS DON SEAT("row", "auto") NEXT SEAT("auto", "1")
         DON SEAT("row", "speed") SEAT("speed", "1.0") NEXT NEXT SEAT("speed", "1.2")
         DON NEXT SEAT("hidden", "1") DON PREVIOUS SEAT("inverse", "1")
         DON NEXT SEAT("random", "20") NEXT SEAT("random", "50")
         DON SEAT("row", "null") SEAT("column", "modifiers")
         NEXT NEXT DON QUIT_GAME IS("error", "null"));
    walk(SEAT("auto", "1") SEAT("speed", "1.2") SEAT("hidden", "1") SEAT("inverse", "1")
         SEAT("random", "50"));
    // clang-format on
}

static void the_keys_move_between_rows_and_speed_goes_round(void **unused) {
    (void)unused;
    write_library();
    // clang-format off
    walk(NEXT DON PREVIOUS PREVIOUS DON PRESS("up") SEAT("row", "auto") PRESS("down")
         LEFT_3 LEFT_3 LEFT_3 SEAT("speed", "0.1") PRESS("left") SEAT("speed", "4.0")
         PRESS("left") SEAT("speed", "3.0") PRESS("left") SEAT("speed", "2.0")
         PRESS("back") IN("SONG_SELECTED") SEAT("row", "null") SEAT("speed", "2.0"));
    // clang-format on
}

static void the_drum_sound_is_chosen_and_remembered(void **unused) {
    (void)unused;
    write_library();
    // clang-format off
    walk(NEXT DON PREVIOUS DON SEAT("row", "drum_sound") SEAT("drum_sound", "taiko")
         NEXT SEAT("drum_sound", "wood") NEXT SEAT("drum_sound", "bell") NEXT
         DON SEAT("row", "null") NEXT DON QUIT_GAME IS("error", "null"));
    walk(SEAT("drum_sound", "kit"));
    // clang-format on
}

static void back_closes_the_song_even_after_choosing(void **unused) {
    (void)unused;
    write_library();
    // clang-format off
    walk(NEXT DON PREVIOUS PREVIOUS PREVIOUS PREVIOUS DON IN("BROWSING") ON("Ballad")
         DON DON SEAT("confirmed", "true") PRESS("back") WAIT(3000) IN("BROWSING"));
    // clang-format on
}

static double pictures_once_open(const char *background) {
    scratch_write("songs/one.tja",
                  scratch_text("TITLE:One\nSCENEPRESET:%s\n#START\n1,\n#END\n", background));
    return number_at(state_at(play("until songs 1\npress confirm\nwait 100\nstats",
                                   ARGS("songs", "--skin", "skin")),
                              0),
                     "pictures");
}

static void an_open_song_loads_its_own_background_ahead(void **unused) {
    (void)unused;
    scratch_write("skin/backgrounds/bare.lua", "return {}");
    scratch_write("skin/backgrounds/coin.lua", "return {}");
    scratch_copy("skin/backgrounds/coin/coin.svg", source_path("skins/default/common/coin.svg"));
    const double bare = pictures_once_open("bare");
    assert_int_equal(pictures_once_open("coin"), bare + 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_row_holds_every_column_and_does_not_wrap),
        scratch_test(it_starts_on_the_last_course_or_else_the_easiest),
        scratch_test(a_song_with_only_ura_plays),
        scratch_test(modifiers_are_set_by_drum_and_remembered),
        scratch_test(the_keys_move_between_rows_and_speed_goes_round),
        scratch_test(the_drum_sound_is_chosen_and_remembered),
        scratch_test(an_open_song_loads_its_own_background_ahead),
        scratch_test(back_closes_the_song_even_after_choosing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
