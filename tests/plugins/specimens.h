/* Puts the test plugins where a game will find them. */
#ifndef TESTS_SPECIMENS_H
#define TESTS_SPECIMENS_H

#include "host/stagehand.h"

static inline const char *specimen_path(const char *variant) {
    return build_path(scratch_text("tests/plugins/specimen_%s.so", variant));
}

/* For --plugins given. */
static inline const char *give_specimen(const char *variant) {
    return scratch_copy("given/specimen.so", specimen_path(variant));
}

/* Into the user's plugin folder, as NAME/NAME.so. */
static inline const char *install_specimen(const char *name, const char *variant) {
    return scratch_copy(scratch_text("data/plugins/%s/%s.so", name, name), specimen_path(variant));
}

#define GIVEN_SPECIMEN "--plugins", "given", "--screen", "specimen"

/* A tree of its own for bachi, whose built-in plugins a test may then replace. */
static inline const char *copy_installation(void) {
    assert_int_equal(run_program(ARGS("mkdir", "-p", "tree/bin", "tree/lib/bachi"), NULL)->status,
                     0);
    assert_int_equal(run_program(ARGS("cp", build_path("bin/bachi"), "tree/bin"), NULL)->status, 0);
    assert_int_equal(
        run_program(ARGS("cp", "-r", build_path("lib/bachi/plugins"), "tree/lib/bachi"), NULL)
            ->status,
        0);
    assert_int_equal(run_program(ARGS("ln", "-s", build_path("share"), "tree/share"), NULL)->status,
                     0);
    return scratch_path("tree/bin/bachi");
}

/* Runs such a copy, less the plugin that plays songs, on the folder "songs". */
static inline live *start_without_game(void) {
    const char *program = copy_installation();
    assert_int_equal(remove(scratch_path("tree/lib/bachi/plugins/game.so")), 0);
    return live_start_program(
        ARGS(program, "--data-dir", scratch_path("data"), "--script", "-", "songs"));
}

#endif
