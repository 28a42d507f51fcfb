/* ./run itself, on a tiny project and with stand-ins for the package tools. */
#include "support/run.h"

#include <glib/gstdio.h>
#include <string.h>

#define CHECKOUT "太鼓 の game"

static void write_program(const char *name, const char *body) {
    assert_int_equal(g_chmod(scratch_write(name, scratch_text("#!/bin/sh\n%s\n", body)), 0700), 0);
}

/* No package is installed, and apt-get ends with `apt_status`. */
static void make_checkout(int apt_status) {
    write_program("tools/dpkg-query", "");
    write_program("tools/sudo", "exec \"$@\"");
    write_program("tools/apt-get", scratch_text("exit %d", apt_status));
    assert_int_equal(g_chmod(scratch_copy(CHECKOUT "/run", source_path("run")), 0700), 0);
    scratch_copy(CHECKOUT "/scripts/setup.sh", source_path("scripts/setup.sh"));
    write_program(CHECKOUT "/bachi", "echo first \"$@\"");
    scratch_write(CHECKOUT "/CMakeLists.txt", "cmake_minimum_required(VERSION 3.22)\n"
                                              "project(tiny NONE)\n"
                                              "message(WARNING configuring)\n"
                                              "configure_file(bachi bin/bachi COPYONLY)\n"
                                              "add_custom_target(programs)\n");
}

static const run *start(const char *script) {
    const char *path = scratch_text("PATH=%s:%s", scratch_path("tools"), g_getenv("PATH"));
    return run_program(ARGS("env", path, scratch_path(script), "a song"), NULL);
}

static void only_the_first_run_configures(void **state) {
    (void)state;
    make_checkout(0);
    assert_contains(start(CHECKOUT "/run")->err, "configuring");

    const char *script = scratch_path(CHECKOUT "/run");
    assert_int_equal(run_program(ARGS("ln", "-s", script, "link"), NULL)->status, 0);
    const run *second = start("link");
    assert_string_equal(second->out, "first a song\n");
    assert_null(strstr(second->err, "configuring"));
}

static void a_copied_checkout_builds_its_own_source(void **state) {
    (void)state;
    make_checkout(0);
    assert_int_equal(start(CHECKOUT "/run")->status, 0);
    assert_int_equal(run_program(ARGS("cp", "-a", CHECKOUT, "copy"), NULL)->status, 0);
    write_program("copy/bachi", "echo second");
    assert_string_equal(start("copy/run")->out, "second\n");
}

static void a_failed_installation_says_what_to_ask_of_root(void **state) {
    (void)state;
    make_checkout(100);
    const run *refused = start(CHECKOUT "/run");
    assert_int_equal(refused->status, 1);
    assert_contains(refused->err, "apt-get install --no-install-recommends gcc ");
    assert_false(g_file_test(scratch_path(CHECKOUT "/build"), G_FILE_TEST_EXISTS));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(only_the_first_run_configures),
        scratch_test(a_copied_checkout_builds_its_own_source),
        scratch_test(a_failed_installation_says_what_to_ask_of_root),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
