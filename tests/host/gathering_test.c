/* A screen that asks for it keeps only its own skin, packed anew. */
#include "host/stagehand.h"

#define INTO_PLAY "until songs 1\npress confirm\nwait 500\npress confirm\nuntil screen game\n"
#define AT_THE_FIRST_NOTES "wait 2500\nscreenshot %s.png\nstats\n"

static void play_after_the_list_looks_and_costs_the_same_as_play_alone(void **state) {
    (void)state;
    const char *chart = write_chart();
    const run *alone = play(scratch_text(AT_THE_FIRST_NOTES, "alone"), ARGS(chart));
    const run *after =
        play(scratch_text(INTO_PLAY AT_THE_FIRST_NOTES
                          "press back\npress back\n"
                          "until screen song_select\nwait 500\nscreenshot list.png\nstats\nstate\n",
                          "after"),
             ARGS("song"));
    assert_string_equal(text_at(state_at(after, 0), "textures"), "1");
    assert_true(number_at(state_at(after, 0), "pictures") <=
                number_at(state_at(alone, 0), "pictures"));
    for (int x = 20; x < 1280; x += 150) /* the panel, and then the lane's lower strip */
        assert_true(colours_match(pixel_at(scratch_path("alone.png"), x, 356),
                                  pixel_at(scratch_path("after.png"), x, 356)));
    assert_string_equal(text_at(state_at(after, 1), "blank_sprites"), "0");
    assert_string_equal(text_at(state_at(after, 2), "error"), "null");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(play_after_the_list_looks_and_costs_the_same_as_play_alone)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
