/* Saves the pictures of scenes.txt for scripts/contact-sheet, and lists them in a file "names". */
#include "performer.h"
#include "scenes.h"

#include <stdio.h>
#include <stdlib.h>

static const char *folder, *pattern;
static int strip_frames;
static double strip_step_ms;
static FILE *names;

static bool wants(const char *kind, const char *name) {
    if (strip_frames > 0)
        return g_str_equal(name, pattern);
    return !g_str_equal(kind, "moment") && g_regex_match_simple(pattern, name, 0, 0);
}

static void save(live *game, const char *name) {
    live_send(game, "screenshot %s/%s.png", folder, name);
    live_state(game);
    fprintf(names, "%s\n", name);
}

static void take(live *game, const char *kind, const char *name) {
    (void)kind;
    if (strip_frames == 0)
        save(game, name);
    for (int frame = 0; frame < strip_frames; frame++) {
        save(game, scratch_text("%s+%04.0fms", name, frame * strip_step_ms));
        performers_pass(game, strip_step_ms);
    }
}

static staging how = {.fps = 60, .wants = wants, .take = take};

static void shoot(void **state) {
    scene_stage(*state, &how);
}

int main(int argc, char **argv) {
    if (argc != 8) {
        fputs("Usage: gallery-shoot FOLDER LANGUAGE SIZE SKIN PATTERN FRAMES STEP_MS\n", stderr);
        return 2;
    }
    folder = argv[1];
    how.language = argv[2];
    how.size = argv[3];
    how.skin = *argv[4] ? argv[4] : NULL;
    pattern = argv[5];
    strip_frames = (int)strtol(argv[6], NULL, 10);
    strip_step_ms = g_ascii_strtod(argv[7], NULL);
    g_autofree char *path = g_build_filename(folder, "names", NULL);
    names = fopen(path, "we");
    if (!names) {
        perror(path);
        return 1;
    }
    int failures = scenes_run(&how, shoot);
    return fclose(names) != 0 || failures > 0;
}
