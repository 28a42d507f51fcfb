/* Linked with the real host to make bachi-fake-pads; fake.h lists its script lines. It stands in
 * for GLFW's joystick functions, and behaves as those of GLFW 3.3 do on Linux. */
#include "core/clock.h"
#include "core/errors.h"
#include "script/reader.h"
#include "services/input/pads/pads.h"

#include <GLFW/glfw3.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BUTTONS = 16, HATS = 1, AXES = 6, HAT_SIDES = 4 };

typedef struct inputs {
    unsigned char buttons[BUTTONS + HAT_SIDES * HATS];
    float axes[AXES];
} inputs;

static struct joystick {
    char name[256], guid[33];
    bool is_gamepad, is_dead;
    inputs sent;  /* what the device has said, which only a call of GLFW brings into `seen` */
    inputs *seen; /* NULL in an empty slot */
} joysticks[GLFW_JOYSTICK_LAST + 1];

static GRecMutex lock;
#define HOLD_LOCK G_GNUC_UNUSED g_autoptr(GRecMutexLocker) held = g_rec_mutex_locker_new(&lock)
static GLFWjoystickfun on_joystick;
static GLFWwindowfocusfun on_focus;
static GLFWwindow *window;
static uint32_t news; /* a bit for each slot whose callback is due */
static long reads, calls_by_main;
static int64_t sent_us;
static GThread *script_thread;

/* What GLFW does first in each call: drains the events, or finds that the device has gone. */
static struct joystick *drain(int id) {
    HOLD_LOCK;
    struct joystick *self = &joysticks[id];
    calls_by_main += g_thread_self() != script_thread;
    if (self->seen && self->is_dead) {
        g_clear_pointer(&self->seen, g_free);
        if (on_joystick)
            on_joystick(id, GLFW_DISCONNECTED);
    }
    if (self->seen)
        *self->seen = self->sent;
    return self->seen ? self : NULL;
}

GLFWjoystickfun glfwSetJoystickCallback(GLFWjoystickfun callback) {
    HOLD_LOCK;
    GLFWjoystickfun old = on_joystick;
    on_joystick = callback;
    return old;
}

const char *glfwGetJoystickName(int jid) {
    return drain(jid) ? joysticks[jid].name : NULL;
}

const char *glfwGetJoystickGUID(int jid) {
    return drain(jid) ? joysticks[jid].guid : NULL;
}

int glfwJoystickIsGamepad(int jid) {
    return drain(jid) && joysticks[jid].is_gamepad;
}

const unsigned char *glfwGetJoystickHats(int jid, int *count) {
    static const unsigned char centred[HATS];
    *count = drain(jid) ? HATS : 0;
    return *count ? centred : NULL;
}

const unsigned char *glfwGetJoystickButtons(int jid, int *count) {
    HOLD_LOCK;
    reads++;
    *count = drain(jid) ? BUTTONS + HAT_SIDES * HATS : 0;
    return *count ? joysticks[jid].seen->buttons : NULL;
}

const float *glfwGetJoystickAxes(int jid, int *count) {
    *count = drain(jid) ? AXES : 0;
    return *count ? joysticks[jid].seen->axes : NULL;
}

/* The mapping keeps GLFW's own numbers for buttons and axes, and takes the D-pad from the hat. */
int glfwGetGamepadState(int jid, GLFWgamepadstate *state) {
    *state = (GLFWgamepadstate){0};
    if (!glfwJoystickIsGamepad(jid))
        return GLFW_FALSE;
    const inputs *seen = joysticks[jid].seen;
    memcpy(state->buttons, seen->buttons, GLFW_GAMEPAD_BUTTON_DPAD_UP);
    memcpy(state->buttons + GLFW_GAMEPAD_BUTTON_DPAD_UP, seen->buttons + BUTTONS, HAT_SIDES);
    memcpy(state->axes, seen->axes, sizeof state->axes);
    return GLFW_TRUE;
}

static void tell_news(void) {
    HOLD_LOCK;
    for (int id = 0; id <= GLFW_JOYSTICK_LAST; id++)
        if (news >> id & 1 && on_joystick)
            on_joystick(id, GLFW_CONNECTED);
    news = 0;
}

static void poll_if_virtual(void) {
    if (clock_is_virtual()) {
        tell_news();
        pads_poll();
    }
}

static bool plug(int id, const char *text) {
    static const struct {
        const char *kind, *guid, *name;
    } kinds[] = {{"drum", "03000000412300003680000001010000", "Home-made drum"},
                 {"other", "03000000c01600008204000011010000", "Other drum"},
                 {"hori", "030000000d0f0000f000000011010000", "HORI CO.,LTD. Taiko Controller"},
                 {"gamepad", "030000005e0400008e02000014010000", "Gamepad"}};
    struct joystick *self = &joysticks[id];
    for (size_t i = 0; i < G_N_ELEMENTS(kinds) && !self->seen; i++) {
        if (!g_str_has_prefix(text, kinds[i].kind))
            continue;
        const char *name = text + strlen(kinds[i].kind);
        g_autofree char *bytes = g_strcompress(*name ? name + 1 : kinds[i].name);
        g_strlcpy(self->name, bytes, sizeof self->name);
        g_strlcpy(self->guid, kinds[i].guid, sizeof self->guid);
        self->is_gamepad = strcmp(kinds[i].kind, "gamepad") == 0;
        self->is_dead = false;
        self->seen = g_new0(inputs, 1);
        news |= 1U << id;
        return true;
    }
    return false;
}

static unsigned char *find_switch(inputs *state, const char *name) {
    static const char *const sides[HAT_SIDES] = {"up", "right", "down", "left"};
    for (int side = 0; side < HAT_SIDES; side++)
        if (strcmp(name, sides[side]) == 0)
            return &state->buttons[BUTTONS + side];
    guint64 number;
    bool is_button = g_ascii_string_to_unsigned(name, 10, 0, BUTTONS - 1, &number, NULL);
    return is_button ? &state->buttons[number] : NULL;
}

static bool set_switches(inputs *state, const char *names, bool down) {
    g_auto(GStrv) words = g_strsplit(names, " ", -1);
    for (char **word = words; *word; word++) {
        unsigned char *found = find_switch(state, *word);
        if (!found)
            return false;
        *found = down;
    }
    sent_us = down ? clock_now() : sent_us;
    return *words != NULL;
}

static bool change(int id, const char *verb, const char *rest) {
    HOLD_LOCK;
    struct joystick *self = &joysticks[id];
    if (strcmp(verb, "plug") == 0)
        return plug(id, rest);
    if (strcmp(verb, "unplug") == 0) {
        self->is_dead = true;
        self->sent = (inputs){0};
        return self->seen != NULL;
    }
    if (strcmp(verb, "axis") == 0) {
        char *value;
        unsigned long axis = strtoul(rest, &value, 10);
        if (axis < AXES)
            self->sent.axes[axis] = (float)g_ascii_strtod(value, NULL);
        return axis < AXES;
    }
    bool down = strcmp(verb, "down") == 0;
    return (down || strcmp(verb, "up") == 0) && set_switches(&self->sent, rest, down);
}

/* In real time, long enough for the main thread to see the change, however busy the machine is. */
static void let_it_be_seen(void) {
    poll_if_virtual();
    poll_if_virtual();
    for (long first = -1; !clock_is_virtual(); g_usleep(200)) {
        HOLD_LOCK;
        first = first < 0 ? calls_by_main : first;
        bool is_any = false;
        for (int id = 0; id <= GLFW_JOYSTICK_LAST; id++)
            is_any |= joysticks[id].seen != NULL;
        if (!is_any || calls_by_main - first > 3 * (GLFW_JOYSTICK_LAST + 1))
            break;
    }
}

static bool obey(const char *line) {
    g_auto(GStrv) words = g_strsplit(line, " ", 3);
    if (g_strcmp0(words[0], "focus") == 0 && words[1]) {
        on_focus(window, strcmp(words[1], "on") == 0);
        return true;
    }
    if (g_strcmp0(words[0], "figures") == 0) {
        HOLD_LOCK;
        printf("{\"reads\": %ld, \"calls_by_main\": %ld, \"sent_us\": %" G_GINT64_FORMAT
               ", \"now_us\": %" G_GINT64_FORMAT "}\n",
               reads, calls_by_main, sent_us, clock_now());
        return fflush(stdout) == 0;
    }
    guint64 id;
    if (!words[0] || !words[1] ||
        !g_ascii_string_to_unsigned(words[0], 10, 0, GLFW_JOYSTICK_LAST, &id, NULL))
        return false;
    const char *rest = words[2] ? words[2] : "";
    bool is_tap = strcmp(words[1], "tap") == 0;
    poll_if_virtual();
    bool done = change((int)id, is_tap ? "down" : words[1], rest);
    let_it_be_seen();
    if (is_tap && change((int)id, "up", rest))
        let_it_be_seen();
    return done;
}

/* The linker's --wrap gives these their names. */
// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
char *__real_script_reader_line(GError **error);
char *__wrap_script_reader_line(GError **error);
void __real_glfwWaitEventsTimeout(double timeout);
void __wrap_glfwWaitEventsTimeout(double timeout);
GLFWwindowfocusfun __wrap_glfwSetWindowFocusCallback(GLFWwindow *target,
                                                     GLFWwindowfocusfun callback);

char *__wrap_script_reader_line(GError **error) {
    g_rec_mutex_lock(&lock);
    script_thread = g_thread_self();
    g_rec_mutex_unlock(&lock);
    for (;;) {
        poll_if_virtual();
        char *line = __real_script_reader_line(error);
        if (!line || !g_str_has_prefix(line, "pad "))
            return line;
        g_autofree char *own = g_strchomp(line);
        if (!obey(own + strlen("pad ")) && !REFUSE(error, "the fake cannot \"%s\"", own))
            return NULL;
        script_reader_finish_line();
    }
}

void __wrap_glfwWaitEventsTimeout(double timeout) {
    __real_glfwWaitEventsTimeout(timeout);
    if (!clock_is_virtual())
        tell_news();
}

/* Only a script moves the focus, so that windows which share a display leave each other be. */
GLFWwindowfocusfun __wrap_glfwSetWindowFocusCallback(GLFWwindow *target,
                                                     GLFWwindowfocusfun callback) {
    window = target;
    on_focus = callback;
    return NULL;
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
