/* Script lines and checks that the entry screen's tests share. */
#ifndef TESTS_ENTRY_GATE_H
#define TESTS_ENTRY_GATE_H

#include "support/run.h"

#define PRESS(action) "press " action "\nwait 50\n"
#define DON_1 PRESS("p1.left_don")
#define DON_2 PRESS("p2.left_don")
#define NEXT_1 PRESS("p1.right_ka")
#define NEXT_2 PRESS("p2.right_ka")
#define PREVIOUS_1 PRESS("p1.left_ka")
#define ENTER PRESS("confirm")
#define ESCAPE PRESS("back")
#define STATE "state\n"
#define SETTLE "wait 600\n"

/* Checks a value of the run's nth state. */
#define assert_seats(result, index, count)                                                         \
    assert_int_equal(json_array_size(json_at(state_at(result, index), "seats")), count)

static inline const run *at_entry(const char *script) {
    return play(script, ARGS("--screen", "entry"));
}

/* With goldfish.c installed as a third party ships it. Its icon is a wide green oblong. */
static inline const run *at_entry_with_plugin(const char *script) {
    scratch_copy("plugin/goldfish.so", build_path("tests/entry/goldfish.so"));
    scratch_write("plugin/skin/goldfish/fish.svg",
                  "<svg xmlns='http://www.w3.org/2000/svg' width='600' height='200'>"
                  "<rect width='600' height='200' fill='#00ff00'/></svg>");
    return play(script, ARGS("--screen", "entry", "--plugins", scratch_path("plugin")));
}

#endif
