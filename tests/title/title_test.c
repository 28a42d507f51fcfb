/* The title screen: the way in, the way out and the demo. */
#include "song_select/walk.h"

#define IDLE "wait 20100\n"
#define NEXT_DEMO IDLE "state\npress p1.left_don\nwait 100\n"

static const char *const *title_args(void) {
    static const char *const args[] = {"--screen", "title", "songs", NULL};
    scratch_write("songs/notes.txt", ""); /* so that the folder exists */
    return args;
}

static const run *on_title(const char *script) {
    return walk_with(script, title_args());
}

/* Its first course has that many notes and each later one a note more, which tells them apart. */
static void write_audible_song(const char *name, int notes, const char *const *courses) {
    const char *chart = scratch_text("TITLE:%s\nBPM:120\nWAVE:%s.wav\n", name, name);
    for (; *courses; courses++) {
        chart = scratch_text("%sCOURSE:%s\n#START\n%.*s,\n#END\n", chart, *courses, notes++,
                             "111111111");
    }
    scratch_write(scratch_text("songs/%s/%s.tja", name, name), chart);
    scratch_copy(scratch_text("songs/%s/%s.wav", name, name),
                 source_path("skins/default/common/drums/bell/don.wav"));
}

static void the_program_opens_on_the_title(void **unused) {
    (void)unused;
    walk_with("? screen title\n? state WAITING\n? error null\n", ARGS("--safe"));
}

static void a_don_or_enter_leads_to_entry_and_back_returns(void **unused) {
    (void)unused;
    on_title("press p1.left_don\n? screen entry\npress back\nuntil screen title\n"
             "press p2.right_don\n? screen entry\npress back\nuntil screen title\n"
             "press confirm\n? screen entry\n");
}

static void a_ka_asks_with_stay_chosen_and_a_don_stays(void **unused) {
    (void)unused;
    on_title("press p2.right_ka\n? state ASKING_TO_QUIT\n? choice stay\n"
             "wait 100\npress p2.left_don\n? screen title\n? state WAITING\n? error null\n");
}

static void back_asks_with_quit_chosen_and_back_stays(void **unused) {
    (void)unused;
    on_title("press back\n? state ASKING_TO_QUIT\n? choice quit\npress back\n? state WAITING\n");
}

static void ka_and_arrows_move_the_choice_without_wrapping(void **unused) {
    (void)unused;
    on_title("press p1.left_ka\npress p1.left_ka\n? choice stay\n"
             "wait 100\npress p1.right_ka\n? choice quit\npress right\n? choice quit\n"
             "press left\n? choice stay\n");
}

static void a_hit_with_both_sticks_counts_once(void **unused) {
    (void)unused;
    on_title("press p1.left_ka\nwait 10\npress p1.right_ka\nwait 100\n? choice stay\n"
             "press p1.left_don\nwait 10\npress p1.right_don\nwait 100\n? state WAITING\n");
}

static void choosing_quit_ends_the_program(void **unused) {
    (void)unused;
    const char *const ways[] = {
        "press p1.left_ka\nwait 100\npress p1.right_ka\nwait 100\nstate\npress p1.left_don\n",
        "press back\nstate\npress confirm\n",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(ways); i++) {
        const run *result = play(scratch_text("%swait 100\nstate\n", ways[i]), title_args());
        assert_int_equal(json_array_size(result->states), 1);
    }
}

static void an_unanswered_question_closes(void **unused) {
    (void)unused;
    write_audible_song("Ballad", 4, ARGS("oni"));
    on_title("press back\nwait 19900\n? state ASKING_TO_QUIT\nwait 200\n? state WAITING\n");
}

static void idleness_starts_a_demo_that_comes_back(void **unused) {
    (void)unused;
    write_audible_song("Ballad", 1, ARGS("easy", "hard", "ura"));
    on_title("wait 19900\n? screen title\nwait 200\n? screen game\n? notes 2\n"
             "wait 3000\n? seats.0.good 2\n? error null\nuntil screen title\n? state WAITING\n");
}

static void a_press_puts_the_demo_off(void **unused) {
    (void)unused;
    write_audible_song("Ballad", 4, ARGS("oni"));
    on_title("wait 15000\npress coin\nwait 19900\n? screen title\nwait 200\n? screen game\n");
}

static void demos_take_each_song_in_a_fixed_order(void **unused) {
    (void)unused;
    write_audible_song("A", 1, ARGS("easy", "normal", "oni"));
    write_audible_song("B", 4, ARGS("oni"));
    write_audible_song("C", 5, ARGS("easy"));
    const run *result = play(NEXT_DEMO NEXT_DEMO NEXT_DEMO NEXT_DEMO, title_args());
    const char *note_counts = "";
    for (int i = 0; i < 4; i++) {
        note_counts = scratch_text("%s%s", note_counts, text_at(state_at(result, i), "notes"));
    }
    assert_string_equal(note_counts, "5345");
}

static void with_no_playable_song_there_is_no_demo(void **unused) {
    (void)unused;
    on_title(IDLE "? screen title\n? error null\n");
    write_song("Silent", "oni 5");
    write_audible_song("Climb", 4, ARGS("tower"));
    scratch_write("songs/Broken.tja", "TITLE:Broken\n");
    on_title(IDLE "? screen title\n? error null\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_program_opens_on_the_title),
        scratch_test(a_don_or_enter_leads_to_entry_and_back_returns),
        scratch_test(a_ka_asks_with_stay_chosen_and_a_don_stays),
        scratch_test(back_asks_with_quit_chosen_and_back_stays),
        scratch_test(ka_and_arrows_move_the_choice_without_wrapping),
        scratch_test(a_hit_with_both_sticks_counts_once),
        scratch_test(choosing_quit_ends_the_program),
        scratch_test(an_unanswered_question_closes),
        scratch_test(idleness_starts_a_demo_that_comes_back),
        scratch_test(a_press_puts_the_demo_off),
        scratch_test(demos_take_each_song_in_a_fixed_order),
        scratch_test(with_no_playable_song_there_is_no_demo),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
