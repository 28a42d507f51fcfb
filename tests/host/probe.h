/* Runs the screen of probe.c. */
#ifndef TESTS_PROBE_H
#define TESTS_PROBE_H

#include "host/stagehand.h"

/* Script lines that have the probe obey a line. */
#define TELL(line) "press search\ntype " line "\npress confirm\n"
#define PROBE(...) ARGS("--plugins", "probe", "--screen", "probe", __VA_ARGS__)

static inline void install_probe(const char *settings) {
    scratch_copy("probe/probe.so", build_path("tests/host/settings_probe.so"));
    scratch_write("probe/skin/probe/layout.lua",
                  "return { square = { text = { en = 'Square', ja = '四角' } } }");
    scratch_write("data/settings.ini", settings);
}

static inline const run *probe_with(const char *settings, const char *script) {
    install_probe(settings);
    return play(script, PROBE(NULL));
}

static inline const char *stored_settings(void) {
    return run_program(ARGS("cat", "data/settings.ini"), NULL)->out;
}

#endif
