/* The costume menu. */
#include "gate.h"

#define TO_COSTUME NEXT_1 NEXT_1 DON_1
#define TO_BUTTONS DON_1 DON_1 DON_1

static void a_drum_alone_dresses_the_mascot_and_the_profile_keeps_it(void **unused) {
    (void)unused;
    const run *result = at_entry(
        DON_1 TO_COSTUME STATE NEXT_1 DON_1 PREVIOUS_1 DON_1 NEXT_1 NEXT_1 DON_1 STATE DON_1 STATE);
    assert_reports(result, 0, "state", "SELECT_COSTUME");
    assert_reports(result, 0, "seats.0.outfit", "Happi coat");
    assert_reports(result, 1, "cursor", "keep");
    assert_reports(result, 2, "state", "SELECT_MODE");
    assert_reports(result, 2, "selection", "Costume");
    assert_reports(result, 2, "error", "null");
    /* The next run, and on the other side. */
    const run *later = at_entry(PRESS("p1.right_don") STATE);
    assert_reports(later, 0, "seats.0.outfit", "Headband");
    assert_reports(later, 0, "seats.0.fur", "Wisteria");
    assert_reports(later, 0, "seats.0.cloth", "Yellow");
}

static void cancel_back_and_the_timer_put_the_old_costume_back(void **unused) {
    (void)unused;
    const run *result = at_entry(DON_1 TO_COSTUME NEXT_1 STATE TO_BUTTONS PREVIOUS_1 DON_1 STATE
                                     DON_1 NEXT_1 ESCAPE STATE DON_1 NEXT_1 "until screen title\n");
    assert_reports(result, 0, "seats.0.outfit", "Headband");
    for (int i = 1; i < 3; i++) {
        assert_reports(result, i, "state", "SELECT_MODE");
        assert_reports(result, i, "seats.0.outfit", "Happi coat");
    }
    assert_reports(at_entry(DON_1 STATE), 0, "seats.0.outfit", "Happi coat");
}

static void the_again_button_and_the_arrows_move_between_costume_rows(void **unused) {
    (void)unused;
    const run *result = at_entry(DON_1 TO_COSTUME NEXT_1 TO_BUTTONS NEXT_1 STATE DON_1 STATE PRESS(
        "down") STATE PRESS("up") PRESS("up") STATE);
    const char *const cursors[] = {"again", "outfit", "fur", "keep"};
    for (int i = 0; i < 4; i++) {
        assert_reports(result, i, "cursor", cursors[i]);
        assert_reports(result, i, "seats.0.outfit", "Headband");
    }
}

static void only_the_player_who_opened_the_costume_menu_works_it(void **unused) {
    (void)unused;
    const run *result =
        at_entry(DON_1 DON_2 NEXT_1 NEXT_1 DON_2 NEXT_1 DON_1 STATE NEXT_2 PRESS("right") STATE);
    assert_reports(result, 0, "cursor", "outfit");
    assert_reports(result, 0, "seats.1.outfit", "Headband");
    assert_reports(result, 1, "seats.0.outfit", "Happi coat");
    assert_reports(result, 1, "seats.1.outfit", "Fox mask");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(a_drum_alone_dresses_the_mascot_and_the_profile_keeps_it),
        scratch_test(cancel_back_and_the_timer_put_the_old_costume_back),
        scratch_test(the_again_button_and_the_arrows_move_between_costume_rows),
        scratch_test(only_the_player_who_opened_the_costume_menu_works_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
