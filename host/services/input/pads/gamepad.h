/* The standard layout, for pads that GLFW has a mapping for. */
#ifndef HOST_PADS_GAMEPAD_H
#define HOST_PADS_GAMEPAD_H

#include <GLFW/glfw3.h>
#include <bachi/input.h>

enum { GAMEPAD_CONTROLS = 20 };

typedef struct gamepad {
    bool down[GAMEPAD_CONTROLS];
    int64_t repeat_us[GAMEPAD_CONTROLS]; /* when a held arrow next repeats; 0 if it does not */
} gamepad;

/* Writes the action and `repeat` of each press that `state` makes, and returns how many. */
unsigned gamepad_follow(gamepad *pad, const GLFWgamepadstate *state, bool drumming, int64_t now_us,
                        bachi_event presses[GAMEPAD_CONTROLS]);
/* What is held now gives nothing more until it is pressed again. */
void gamepad_stop_repeating(gamepad *pad);

#endif
