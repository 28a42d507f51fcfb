/* The guided first song, and the marks in lyrics that it teaches with. */
#include "song_select/walk.h"

#define TO_THE_LIST                                                                                \
    WAIT(500)                                                                                      \
    DON UNTIL("screen", "entry") WAIT(500) DON WAIT(500) DON UNTIL("screen", "song_select")

static void a_newcomer_who_only_hits_don_gets_the_lesson(void **state G_GNUC_UNUSED) {
    const run *result = play(TO_THE_LIST "until selection Your First Beat\n" DON WAIT(500)
                                 DON UNTIL("screen", "game")
                                     UNTIL("lyric_spoken", "true") "state\nwait 8100\nstate\n",
                             ARGS("--fps", "20"));
    assert_contains(text_at(state_at(result, 0), "lyric"), "I'm Pon");
    assert_contains(text_at(state_at(result, 1), "lyric"), "middle of the drum: F / J");
}

static void a_players_own_songs_come_before_the_lesson(void **state G_GNUC_UNUSED) {
    scratch_write("data/songs/Zither.tja", "TITLE:Zither\n#START\n1,\n#END\n");
    play(TO_THE_LIST UNTIL("selection", "Zither") NEXT UNTIL("selection", "Your First Beat"),
         ARGS("--fps", "20"));
}

static const char *marked_chart(void) {
    return scratch_write("a.tja", "BPM:240\n#START\n#LYRIC {say ka}Rim {ka}{ja}ふち {ka}\n1,\n"
                                  "#LYRIC {don} {la} {say}\n1,\n#LYRIC la{ja}\n1,\n1,\n#END\n");
}

static void marks_translate_and_name_the_players_own_keys(void **state G_GNUC_UNUSED) {
    scratch_write("data/settings.ini", "[game]\nlanguage=ja\n[keys]\np1_left_ka=Q\n");
    walk_with(UNTIL("lyric_spoken", "true") IS("lyric", "ふち Q / K") WAIT(1000)
                  IS("lyric", "F / J {la} {say}") IS("lyric_spoken", "false") WAIT(1000)
                      IS("lyric", "la"),
              ARGS(marked_chart()));
}

static void two_players_are_each_told_their_keys(void **state G_GNUC_UNUSED) {
    walk_with(UNTIL("lyric_spoken", "true") IS("lyric", "Rim D / K  ·  Z / V"),
              ARGS(marked_chart(), "--arg", "seats=2"));
}

static void a_replay_has_no_bubble_under_its_buttons(void **state G_GNUC_UNUSED) {
    walk_with(UNTIL("screen", "result"), ARGS(marked_chart()));
    walk_with(UNTIL("lyric", "Rim D / K") IS("lyric_spoken", "false"),
              ARGS("--screen", "game", "--arg", "mode=replay", "--arg", "play=1"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_newcomer_who_only_hits_don_gets_the_lesson),
        scratch_test(a_players_own_songs_come_before_the_lesson),
        scratch_test(marks_translate_and_name_the_players_own_keys),
        scratch_test(two_players_are_each_told_their_keys),
        scratch_test(a_replay_has_no_bubble_under_its_buttons),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
