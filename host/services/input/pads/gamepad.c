#include "services/input/pads/gamepad.h"

#include <string.h>

enum { NOTHING = 255, FIRST_REPEAT_US = 400000, REPEAT_US = 60000 };
/* A trigger runs from -1 to 1, but may read 0 until it is first moved, so it fires only above 0. */
#define TRIGGER .sign = 1, .fire = 0.05f, .release = -0.2f
#define STICK(direction) .sign = (direction), .fire = 0.6f, .release = 0.4f

static const struct control {
    int index; /* of an axis if there is a sign, or else of a button */
    uint32_t in_play, in_menus;
    float sign, fire, release;
} controls[GAMEPAD_CONTROLS] = {
#define BUTTON(name, play, menus)                                                                  \
    { GLFW_GAMEPAD_BUTTON_##name, play, menus, .sign = 0 }
    BUTTON(A, BACHI_RIGHT_DON, BACHI_RIGHT_DON),
    BUTTON(B, BACHI_RIGHT_DON, BACHI_BACK),
    BUTTON(X, BACHI_RIGHT_DON, BACHI_LEFT_DON),
    BUTTON(Y, BACHI_RIGHT_DON, BACHI_FAVOURITE),
    BUTTON(DPAD_UP, BACHI_LEFT_DON, BACHI_UP),
    BUTTON(DPAD_RIGHT, BACHI_LEFT_DON, BACHI_RIGHT),
    BUTTON(DPAD_DOWN, BACHI_LEFT_DON, BACHI_DOWN),
    BUTTON(DPAD_LEFT, BACHI_LEFT_DON, BACHI_LEFT),
    BUTTON(LEFT_THUMB, BACHI_LEFT_DON, BACHI_LEFT_DON),
    BUTTON(RIGHT_THUMB, BACHI_RIGHT_DON, BACHI_RIGHT_DON),
    BUTTON(LEFT_BUMPER, BACHI_LEFT_KA, BACHI_LEFT_KA),
    BUTTON(RIGHT_BUMPER, BACHI_RIGHT_KA, BACHI_RIGHT_KA),
    BUTTON(START, BACHI_PAUSE, BACHI_PAUSE),
    BUTTON(BACK, BACHI_BACK, BACHI_BACK),
    {GLFW_GAMEPAD_AXIS_LEFT_TRIGGER, BACHI_LEFT_KA, BACHI_LEFT_KA, TRIGGER},
    {GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER, BACHI_RIGHT_KA, BACHI_RIGHT_KA, TRIGGER},
    {GLFW_GAMEPAD_AXIS_LEFT_X, NOTHING, BACHI_LEFT, STICK(-1)},
    {GLFW_GAMEPAD_AXIS_LEFT_X, NOTHING, BACHI_RIGHT, STICK(1)},
    {GLFW_GAMEPAD_AXIS_LEFT_Y, NOTHING, BACHI_UP, STICK(-1)},
    {GLFW_GAMEPAD_AXIS_LEFT_Y, NOTHING, BACHI_DOWN, STICK(1)},
};

static bool is_down(const struct control *control, const GLFWgamepadstate *state, bool was_down) {
    if (control->sign == 0)
        return state->buttons[control->index];
    return state->axes[control->index] * control->sign >
           (was_down ? control->release : control->fire);
}

unsigned gamepad_follow(gamepad *pad, const GLFWgamepadstate *state, bool drumming, int64_t now_us,
                        bachi_event presses[GAMEPAD_CONTROLS]) {
    unsigned count = 0;
    for (unsigned i = 0; i < GAMEPAD_CONTROLS; i++) {
        uint32_t action = drumming ? controls[i].in_play : controls[i].in_menus;
        bool was_down = pad->down[i], is_arrow = action >= BACHI_LEFT && action <= BACHI_DOWN;
        pad->down[i] = is_down(&controls[i], state, was_down);
        if (!pad->down[i] || !is_arrow)
            pad->repeat_us[i] = 0;
        bool repeats = pad->repeat_us[i] && now_us >= pad->repeat_us[i];
        if (action == NOTHING || !pad->down[i] || (was_down && !repeats))
            continue;
        presses[count++] = (bachi_event){.action = action, .repeat = repeats};
        if (is_arrow)
            pad->repeat_us[i] = now_us + (repeats ? REPEAT_US : FIRST_REPEAT_US);
    }
    return count;
}

void gamepad_stop_repeating(gamepad *pad) {
    memset(pad->repeat_us, 0, sizeof pad->repeat_us);
}
