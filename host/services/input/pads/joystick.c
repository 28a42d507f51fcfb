#include "services/input/pads/joystick.h"

#include <glib.h>
#include <string.h>

_Static_assert(BACHI_PAD_SLOTS == GLFW_JOYSTICK_LAST + 1, "GLFW has more joysticks");
enum { HAT_SIDES = 4, MAX_HATS = (BACHI_PAD_FIRST_AXIS - BACHI_PAD_FIRST_HAT) / HAT_SIDES };

static bool is_known[BACHI_PAD_SLOTS];
static int hat_counts[BACHI_PAD_SLOTS];

/* GLFW also calls this from within a read, on finding that the device has gone. */
static void on_joystick(int slot, int event) {
    (void)event;
    is_known[slot] = false;
}

bool joystick_has_changed(uint32_t slot) {
    if (is_known[slot])
        return false;
    glfwSetJoystickCallback(on_joystick);
    is_known[slot] = true;
    return true;
}

/* A name is whatever bytes the firmware holds. */
static void copy_name(char *out, size_t size, const char *name) {
    g_strlcpy(out, name, size);
    for (const char *bad; !g_utf8_validate(out, -1, &bad);)
        out[bad - out] = '?';
    for (char *at = out; *at; at++)
        if (g_ascii_iscntrl(*at))
            *at = ' ';
    g_strstrip(out);
}

bool joystick_describe(uint32_t slot, bachi_pad *pad, bool *is_gamepad) {
    int id = (int)slot, buttons, axes;
    const char *name = glfwGetJoystickName(id);
    if (!name)
        return false;
    copy_name(pad->name, sizeof pad->name, name);
    glfwGetJoystickHats(id, &hat_counts[slot]);
    glfwGetJoystickButtons(id, &buttons);
    glfwGetJoystickAxes(id, &axes);
    *is_gamepad = glfwJoystickIsGamepad(id);
    const char *model = glfwGetJoystickGUID(id);
    if (!model)
        return false;
    g_strlcpy(pad->model, model, sizeof pad->model);
    pad->buttons = MIN(buttons - HAT_SIDES * hat_counts[slot], BACHI_PAD_FIRST_HAT);
    pad->hats = MIN(hat_counts[slot], MAX_HATS);
    pad->axes = MIN(axes, JOYSTICK_AXES);
    return true;
}

/* Each call drains the device's events and may free the last call's array, so each is copied before
 * the next. The gamepad goes first, so that it is never ahead of the raw inputs that override it.
 */
bool joystick_read(uint32_t slot, bool is_gamepad, joystick_reading *reading) {
    int id = (int)slot, count;
    *reading = (joystick_reading){0};
    if (is_gamepad && !glfwGetGamepadState(id, &reading->gamepad))
        return false;
    const unsigned char *buttons = glfwGetJoystickButtons(id, &count);
    if (!buttons)
        return false;
    /* GLFW puts each hat's four sides after the buttons. */
    int first_side = count - HAT_SIDES * hat_counts[slot];
    for (int i = 0; i < MIN(first_side, BACHI_PAD_FIRST_HAT); i++)
        reading->switches[i] = buttons[i];
    for (int i = 0; i < HAT_SIDES * MIN(hat_counts[slot], MAX_HATS); i++)
        reading->switches[BACHI_PAD_FIRST_HAT + i] = buttons[first_side + i];
    const float *axes = glfwGetJoystickAxes(id, &count);
    if (axes)
        memcpy(reading->axes, axes, sizeof *axes * MIN(count, JOYSTICK_AXES));
    return is_known[slot];
}
