#include "pads/fake.h"

static const char *const *command(const char *const *args) {
    const char **words = (const char **)bachi_command(args);
    g_free((char *)words[0]);
    words[0] = g_strdup(build_path("bin/bachi-fake-pads"));
    return words;
}

const run *play_with_pads(const char *script, const char *const *args) {
    const run *result = run_program(command(args), script);
    if (result->status != 0)
        fail_msg("bachi-fake-pads exited with %d:\n%.800s", result->status, result->err);
    return result;
}

live *live_start_with_pads(const char *const *args) {
    return live_start_program(command(args));
}
