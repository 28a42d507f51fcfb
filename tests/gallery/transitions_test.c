/* The sweep between screens, in a skin whose sweeping pictures are plain bars. */
#include "support/run.h"

enum { WIDTH = 320, ROW = 90, FORWARD = 0x00ff00, BACK = 0xff00ff };

#define TO_ENTRY "press confirm\nuntil screen entry\n"
#define TWO_SHOTS "wait 80\nscreenshot early.png\nwait 80\nscreenshot late.png\n"

static void write_bar(const char *name, uint32_t colour) {
    scratch_write(scratch_text("skin/common/%s.svg", name),
                  scratch_text("<svg xmlns='http://www.w3.org/2000/svg' width='100' height='100'>"
                               "<rect width='100' height='100' fill='#%06x'/></svg>",
                               colour));
}

static const run *play_with_bars(const char *script, const char *first, const char *second) {
    write_bar("onward", FORWARD);
    write_bar("homeward", BACK);
    scratch_write("skin/common/layout.lua",
                  "return { transition_forward = { picture = 'onward', step_x = 0 },\n"
                  "         transition_back = { picture = 'homeward', step_x = 0 } }");
    return play(script, ARGS("--skin", scratch_path("skin"), "--size", "320x180", first, second));
}

/* -1 if it is not on show. */
static int bar_in(const char *name, uint32_t colour) {
    for (int x = 0; x < WIDTH; x += 10)
        if (pixel_at(scratch_path(name), x, ROW) == colour)
            return x;
    return -1;
}

static void forward_sweeps_left_and_is_over_in_250_ms(void **unused) {
    (void)unused;
    play_with_bars(TO_ENTRY TWO_SHOTS "wait 90\nscreenshot over.png\n", NULL, NULL);
    assert_in_range(bar_in("early.png", FORWARD), WIDTH / 2, WIDTH);
    assert_in_range(bar_in("late.png", FORWARD), 0, WIDTH / 2);
    assert_int_equal(bar_in("over.png", FORWARD), -1);
}

static void back_sweeps_right_even_with_no_screen_before(void **unused) {
    (void)unused;
    play_with_bars("press back\nuntil screen title\n" TWO_SHOTS, "--screen", "entry");
    assert_in_range(bar_in("early.png", BACK), 0, WIDTH / 2);
    assert_in_range(bar_in("late.png", BACK), WIDTH / 2, WIDTH);
}

static void a_press_acts_during_the_sweep(void **unused) {
    (void)unused;
    const run *result = play_with_bars(TO_ENTRY "press confirm\nstate\n" TWO_SHOTS, NULL, NULL);
    assert_string_equal(text_at(state_at(result, 0), "state"), "SELECT_MODE");
    assert_in_range(bar_in("early.png", FORWARD), 0, WIDTH);
}

static void the_sweep_is_over_long_before_the_earliest_note(void **unused) {
    (void)unused;
    const char *chart = scratch_write("song.tja", "BPM:120\nOFFSET:2\n#START\n1,\n#END\n");
    const run *result = play_with_bars("until screen result\npress restart\nuntil screen game\n"
                                       "wait 250\nstate\nscreenshot over.png\n",
                                       chart, NULL);
    assert_true(number_at(state_at(result, 0), "song_ms") < -2000 - 700);
    assert_int_equal(bar_in("over.png", FORWARD), -1);
}

static void with_reduced_flashes_it_only_fades(void **unused) {
    (void)unused;
    scratch_write("data/settings.ini", "[comfort]\nreduce_flashes = on\n");
    play_with_bars(TO_ENTRY TWO_SHOTS, NULL, NULL);
    /* The comfort filter would dim a bar, so any strong green counts. */
    for (int x = 0; x < WIDTH; x += 10) {
        uint32_t colour = pixel_at(scratch_path("early.png"), x, ROW);
        assert_false((colour >> 8 & 0xff) > 0x80 + MAX(colour >> 16, colour & 0xff));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(forward_sweeps_left_and_is_over_in_250_ms),
        scratch_test(back_sweeps_right_even_with_no_screen_before),
        scratch_test(a_press_acts_during_the_sweep),
        scratch_test(the_sweep_is_over_long_before_the_earliest_note),
        scratch_test(with_reduced_flashes_it_only_fades),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
