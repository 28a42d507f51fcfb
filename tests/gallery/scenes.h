/* Stages the scenes of scenes.txt, which describes its own lines. */
#ifndef TESTS_GALLERY_SCENES_H
#define TESTS_GALLERY_SCENES_H

#include "support/run.h"

typedef struct scene {
    const char *name;
    GPtrArray *steps; /* of text, a command each */
} scene;

typedef struct staging {
    const char *language, *size;
    const char *skin; /* a folder, or NULL */
    int fps;
    /* `kind` is "shot", "still" or "moment". */
    bool (*wants)(const char *kind, const char *name);
    void (*take)(live *game, const char *kind, const char *name);
    /* Called, unless it is NULL, after each run of the program. */
    void (*inspect)(const run *result);
} staging;

/* Runs `test` as a scratch test for each scene that has a wanted picture, with the scene as its
 * state. Returns how many failed. */
int scenes_run(const staging *how, CMUnitTestFunction test);

/* Runs the scene as far as the last picture that is wanted. */
void scene_stage(const scene *which, const staging *how);

#endif
