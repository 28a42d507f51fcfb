/* Works with the SDK as a plugin's author does. For tests listed with scratch_test(). */
#ifndef TESTS_SDK_PROJECT_H
#define TESTS_SDK_PROJECT_H

#include "support/run.h"

/* Installs Bachi, moves the tree to a path with spaces and Japanese, and returns that path. */
const char *install_and_move(void);

/* Runs shell commands in the scratch folder, which is also their home, with the programs of
 * `prefix` on the PATH and the project's own compiler in CC. They stop at the first that fails. */
const run *try_shell(const char *prefix, const char *commands);
/* The same, and fails the test unless they succeed. */
const run *shell(const char *prefix, const char *commands);
/* `command` starts a bachi with --script -. */
live *live_shell(const char *prefix, const char *command);

/* Replaces text that a scratch file must hold exactly once. */
void edit(const char *name, const char *before, const char *after);

#endif
