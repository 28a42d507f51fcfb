/* Every call of GLFW's joystick functions. Main thread. Nothing here allocates. */
#ifndef HOST_PADS_JOYSTICK_H
#define HOST_PADS_JOYSTICK_H

#include <GLFW/glfw3.h>
#include <bachi/pads.h>

enum { JOYSTICK_AXES = (BACHI_PAD_INPUTS - BACHI_PAD_FIRST_AXIS) / 2 };

typedef struct joystick_reading {
    bool switches[BACHI_PAD_FIRST_AXIS]; /* buttons and hats, by input */
    float axes[JOYSTICK_AXES];
    GLFWgamepadstate gamepad;
} joystick_reading;

/* Whether a device has come to the slot or left it since this was last asked. True at first. */
bool joystick_has_changed(uint32_t slot);
/* Fills in the name, model and counts. False if the slot is empty. */
bool joystick_describe(uint32_t slot, bachi_pad *pad, bool *is_gamepad);
/* False if the device has gone. */
bool joystick_read(uint32_t slot, bool is_gamepad, joystick_reading *reading);

#endif
