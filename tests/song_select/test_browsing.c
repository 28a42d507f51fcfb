/* Turning the wheel, folders, previews, and what a library may hold. */
#include "walk.h"

#include <unistd.h>

#define LEFT_KA PRESS("p1.left_ka")
#define RIGHT_KA PRESS("p1.right_ka")

static void the_wheel_turns_by_drum_and_by_keys(void **unused) {
    (void)unused;
    write_library();
    // clang-format off
    walk(IN("BROWSING") IS("songs", "6") IS("error", "null") ON("Anthems")
         SEAT("course", "null") SEAT("ready", "false")
         NEXT ON("Ballad") PRESS("p2.right_ka") ON("Chant")
         PRESS("right") ON("Favourites") PRESS("down") ON("Recent") NEXT ON("New")
         NEXT ON("Recommended") NEXT ON("Difficulty sort") NEXT ON("Search")
         NEXT ON("Back") NEXT ON("Anthems")
         PREVIOUS ON("Back") PRESS("left") ON("Search") PRESS("up") ON("Difficulty sort"));
    // clang-format on
}

static void two_quick_ka_or_a_page_key_jump_ten(void **unused) {
    (void)unused;
    for (int i = 1; i <= 40; i++) {
        write_song(scratch_text("%02d", i), "oni 1");
    }
    // clang-format off
    walk(RIGHT_KA RIGHT_KA ON("11") WAIT(500)
         LEFT_KA WAIT(80) LEFT_KA ON("01") WAIT(500)
         RIGHT_KA RIGHT_KA RIGHT_KA ON("12") WAIT(500)
         RIGHT_KA WAIT(81) RIGHT_KA ON("14") WAIT(500)
         RIGHT_KA LEFT_KA RIGHT_KA ON("15") WAIT(500)
         RIGHT_KA PRESS("p2.right_ka") ON("17")
         PRESS("right") PRESS("right") ON("19")
         PRESS("page_down") ON("29") PRESS("page_up") PRESS("page_up") ON("09"));
    // clang-format on
}

static void folders_nest_and_back_goes_one_step_up(void **unused) {
    (void)unused;
    write_library();
    // clang-format off
    walk(DON IS("folder", "Anthems") IS("items", "3") ON("Inner")
         PRESS("confirm") IS("folder", "Inner") ON("Deep One")
         PREVIOUS ON("Back") DON IS("folder", "Anthems") ON("Inner")
         NEXT PRESS("back") IN("BROWSING") IS("folder", "null") ON("Anthems"));
    // clang-format on
}

static void back_from_the_top_leaves_the_screen(void **unused) {
    (void)unused;
    write_library();
    for (const char *const *way = ARGS(PRESS("back"), PREVIOUS DON); *way; way++) {
        walk(scratch_text("%s" WAIT(100) IS("screen", "entry"), *way));
    }
}

static void presses_within_one_frame_all_count(void **unused) {
    (void)unused;
    write_library();
    // clang-format off
    walk(PRESS("p1.left_don") PRESS("p1.right_don") RIGHT_KA PRESS("p1.left_don")
         IN("SONG_SELECTED") ON("Deep Two"));
    // clang-format on
}

static void a_song_is_previewed_once_the_cursor_rests(void **unused) {
    (void)unused;
    write_library();
    // clang-format off
    walk(NEXT IS("preview", "null") WAIT(300) IS("preview", "Ballad")
         DON IS("preview", "Ballad") PRESS("back") IS("preview", "Ballad")
         NEXT IS("preview", "null") WAIT(1000) IS("preview", "null") IS("error", "null")
         PREVIOUS DON IS("preview", "Ballad"));
    // clang-format on
}

static void an_unreadable_chart_shows_why_and_does_not_open(void **unused) {
    (void)unused;
    scratch_write("songs/Broken.tja", "TITLE:Broken\n");
    write_song("Sound", "oni 1");
    // clang-format off
    const run *result = walk(ON("Broken.tja") DON IN("BROWSING") IS("refusal", "unreadable")
                             NEXT DON IN("SONG_SELECTED") ON("Sound"));
    // clang-format on
    assert_true(json_string_length(json_at(state_at(result, 0), "reason")) > 0);
}

static void odd_titles_names_and_links_leave_the_list_working(void **unused) {
    (void)unused;
    const char *title = scratch_text("B%s", (char *)scratch_keep(g_strnfill(999, 'o'), g_free));
    scratch_write("songs/b.tja", scratch_text("TITLE:%s\n#START\n1,\n#END\n", title));
    scratch_write("songs/c\xff\xfe.tja", "TITLE:Crooked\n#START\n1,\n#END\n");
    write_song("A %s%n \"q\" '<b>", "oni 1");
    assert_int_equal(symlink(".", scratch_path("songs/loop")), 0);
    // clang-format off
    walk(scratch_text(IS("songs", "3") ON("A %%s%%n \"q\" '<b>") "screenshot a.png\n"
                      NEXT DON ON("%s") "screenshot b.png\n" PRESS("back")
                      NEXT DON DON QUIT_GAME ON("Crooked") IS("error", "null"), title));
    // clang-format on
}

static void an_empty_library_has_only_generated_folders(void **unused) {
    (void)unused;
    scratch_write("songs/notes.txt", "");
    // clang-format off
    walk(IS("songs", "0") ON("Favourites") "screenshot empty.png\n"
         PRESS("favourite") DON ON("Back") IS("items", "0")
         NEXT PRESS("page_down") ON("Back") DON ON("Favourites") IS("error", "null"));
    // clang-format on
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_wheel_turns_by_drum_and_by_keys),
        scratch_test(two_quick_ka_or_a_page_key_jump_ten),
        scratch_test(folders_nest_and_back_goes_one_step_up),
        scratch_test(back_from_the_top_leaves_the_screen),
        scratch_test(presses_within_one_frame_all_count),
        scratch_test(a_song_is_previewed_once_the_cursor_rests),
        scratch_test(an_unreadable_chart_shows_why_and_does_not_open),
        scratch_test(odd_titles_names_and_links_leave_the_list_working),
        scratch_test(an_empty_library_has_only_generated_folders),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
