/* What the settings screen's tests share. */
#ifndef TESTS_SETTINGS_VISIT_H
#define TESTS_SETTINGS_VISIT_H

#include "song_select/walk.h"

#define ENTER PRESS("confirm")
#define ESCAPE PRESS("back")
#define KEY(name) "key " name "\nwait 100\n"
#define LABEL(text) IS("label", text)
#define VALUE(text) IS("value", text)

/* The arguments that start on a row, and then any others. */
#define AT(section, row, ...)                                                                      \
    ARGS("--screen", "settings", "--arg", scratch_text("section=%s", section), "--arg",            \
         scratch_text("row=%s", row), "--size", "320x180", __VA_ARGS__)

static inline const run *walk_from(const char *section, const char *row, const char *script) {
    return walk_with(script, AT(section, row, NULL));
}

#define assert_saved(line) assert_contains(saved_settings(), "\n" line "\n")

#endif
