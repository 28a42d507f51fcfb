/* Typing, song folders and profiles. */
#include "visit.h"

#include <string.h>

#define TEXT(text) IS("text", text)
#define ERASE PRESS("erase")
#define SIXTEEN "0123456789abcdef"
/* A drum that is a keyboard. */
#define LEFT_KA KEY("D")
#define RIGHT_KA KEY("K")
#define HIT KEY("F")

// clang-format off
static void a_drum_alone_types_a_new_name(void **unused) {
    (void)unused;
    walk_from("profiles", "new_profile",
              HIT IN("TYPING") IS("by_drum", "true") IS("key", "")
              HIT IS("key", "A") LEFT_KA IS("key", "leave") HIT IS("key", "") TEXT("")
              RIGHT_KA HIT RIGHT_KA RIGHT_KA HIT TEXT("P") IS("key", "")
              LEFT_KA LEFT_KA HIT IS("key", "done") LEFT_KA LEFT_KA HIT TEXT("P ")
              LEFT_KA IS("key", "page") HIT LEFT_KA LEFT_KA HIT
              RIGHT_KA HIT HIT HIT RIGHT_KA HIT TEXT("P あい")
              LEFT_KA HIT LEFT_KA HIT TEXT("P あ") RIGHT_KA HIT
              IN("ROWS") ON("profile") LABEL("P あ"));
    walk_from("profiles", "back", PREVIOUS LABEL("P あ"));
}

static void enter_hands_the_typing_to_the_keyboard_and_a_hit_takes_it_back(void **unused) {
    (void)unused;
    walk_from("profiles", "new_profile",
              DON ENTER IN("TYPING") IS("by_drum", "false") TYPE("dfjké") ERASE TEXT("dfjk")
              PRESS("down") PRESS("left") IS("key", "M") ENTER TEXT("dfjkM")
              NEXT IS("by_drum", "true") TEXT("dfjkM"));
}

static void typing_can_be_cancelled(void **unused) {
    (void)unused;
    walk_from("profiles", "new_profile",
              ENTER TYPE("Kei") ESCAPE IN("ROWS") IS("rows", "6")
              DON TEXT("") DON DON PREVIOUS DON NEXT NEXT IS("key", "cancel") DON
              IN("ROWS") IS("rows", "6"));
}

static void a_refused_name_stays_to_be_mended(void **unused) {
    (void)unused;
    walk_from("profiles", "new_profile",
              ENTER ENTER IN("TYPING") IS("refusal", "A name needs from 1 to 64 characters.")
              TYPE(SIXTEEN SIXTEEN SIXTEEN SIXTEEN "!") IS("refusal", "null") ENTER IN("TYPING")
              ERASE ENTER IN("ROWS") LABEL(SIXTEEN SIXTEEN SIXTEEN SIXTEEN));
}

static void a_profile_gets_a_name_and_a_title(void **unused) {
    (void)unused;
    walk_from("profiles", "profile",
              NEXT DON IN("PROFILE") ON("profile_name") ENTER TEXT("Player 2")
              ERASE TYPE("%s <b>") ENTER IN("PROFILE") VALUE("Player %s <b>")
              NEXT ENTER TYPE("名人") ENTER VALUE("名人")
              NEXT DON IN("ROWS") LABEL("Player %s <b>"));
    walk_from("profiles", "profile", LABEL("Player 1") NEXT DON NEXT VALUE("名人") ESCAPE IN("ROWS"));
}

static void each_drum_is_given_a_profile(void **unused) {
    (void)unused;
    walk_from("profiles", "new_profile",
              ENTER TYPE("Kei") ENTER NEXT NEXT LABEL("Drum 1")
              DON IN("CHOOSING") LABEL("Player 1") NEXT NEXT DON VALUE("Kei")
              NEXT VALUE("Player 2") PRESS("right") VALUE("Kei") PREVIOUS VALUE("Player 2"));
    walk_from("profiles", "drum_profile", VALUE("Player 2") NEXT VALUE("Kei"));
}

static void a_typed_folder_is_added_and_a_missing_one_refused(void **unused) {
    (void)unused;
    write_song("Ballad", "oni 8");
    const char *folder = scratch_path("songs");
    const run *result = walk_from("songs", "add_folder", scratch_text(
        ENTER TYPE("%sx") ENTER IN("TYPING") IS("rows", "3")
        ERASE ENTER IN("ROWS") NEXT NEXT ON("songs.folder") LABEL("%s"), folder, folder));
    assert_contains(text_at(state_at(result, 0), "refusal"), "songsx");
    assert_contains(saved_settings(), scratch_text("\nfolder = %s\n", folder));
    walk_with(PRESS("search") TYPE("ballad") ON("Ballad"), ARGS("--screen", "song_select"));
}

static void a_dropped_folder_is_listed_and_goes_after_a_yes(void **unused) {
    (void)unused;
    const char *chart = write_song("Ballad", "oni 8");
    const char *folder = scratch_path("songs");
    walk_from("songs", "main_folder", scratch_text(
        DON IN("ROWS") IS("refusal", "The main folder cannot be removed.")
        "drop %s\n" WAIT(100) NEXT LABEL("%s") DON IN("CONFIRMING") DON IS("rows", "4")
        DON PREVIOUS DON IN("ROWS") IS("rows", "3") ON("main_folder"), folder, folder));
    assert_null(strstr(saved_settings(), folder));
    assert_true(g_file_test(chart, G_FILE_TEST_EXISTS));
}
// clang-format on

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_drum_alone_types_a_new_name),
        scratch_test(enter_hands_the_typing_to_the_keyboard_and_a_hit_takes_it_back),
        scratch_test(typing_can_be_cancelled),
        scratch_test(a_refused_name_stays_to_be_mended),
        scratch_test(a_profile_gets_a_name_and_a_title),
        scratch_test(each_drum_is_given_a_profile),
        scratch_test(a_typed_folder_is_added_and_a_missing_one_refused),
        scratch_test(a_dropped_folder_is_listed_and_goes_after_a_yes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
