#include "window.h"

#include "core/clock.h"
#include "core/errors.h"
#include "core/rest.h"
#include "faults/note.h"
#include "services/gfx/renderer.h"
#include "services/input/dropped.h"
#include "services/input/key_names.h"
#include "services/input/keyboard.h"
#include "services/input/pads/pads.h"
#include "services/input/presses.h"
#include "services/settings/values.h"

#include <GLFW/glfw3.h>
#include <stdatomic.h>
#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#endif

/* On X11, a plain wait misses wake-ups while another thread swaps buffers. Nor do pads wake it. */
#define EVENT_WAIT_SECONDS 0.0005
/* A hit waits for the next poll, and a busy machine stretches every wait. */
#define DRUM_WAIT_SECONDS 0.00025
/* While nothing is swapped, a key wakes the wait by itself, and only a pad needs polling. */
#define RESTING_WAIT_SECONDS 0.1
#define RESTING_PAD_WAIT_SECONDS 0.001
enum { MAPPING_CHECK_US = 100000 };

static GLFWwindow *window;
static struct { int x, y, width, height; } windowed;
/* Each holds a width over a height. The second is zero once it has been seen to. */
static _Atomic uint64_t pixel_size, wanted_size;
static atomic_bool show_wanted, stop_wanted, fullscreen_wanted, is_hidden, is_resting;
static bool is_minimised, is_unmapped, has_focus, was_exposed;
static int refresh_rate = 60, widest, tallest;

static uint64_t pack_size(int width, int height) {
    return (uint64_t)width << 32 | (uint32_t)height;
}

static void unpack_size(uint64_t size, int *width, int *height) {
    *width = (int)(size >> 32);
    *height = (int)(uint32_t)size;
}

static void on_resize(GLFWwindow *resized, int width, int height) {
    (void)resized;
    if (width > 0 && height > 0)
        pixel_size = pack_size(width, height);
    rest_disturb();
    if (!glfwGetWindowMonitor(window))
        glfwGetWindowSize(window, &note->window_width, &note->window_height);
}

static GLFWmonitor *monitor_at(int x, int y) {
    int count;
    GLFWmonitor **monitors = glfwGetMonitors(&count);
    for (int i = 0; i < count; i++) {
        int left, top;
        glfwGetMonitorPos(monitors[i], &left, &top);
        const GLFWvidmode *mode = glfwGetVideoMode(monitors[i]);
        if (mode && x >= left && x < left + mode->width && y >= top && y < top + mode->height)
            return monitors[i];
    }
    return glfwGetPrimaryMonitor();
}

static void toggle_fullscreen(void) {
    if (glfwGetWindowMonitor(window)) {
        glfwSetWindowMonitor(window, NULL, windowed.x, windowed.y, windowed.width, windowed.height,
                             0);
        glfwSetInputMode(window, GLFW_CURSOR, GLFW_CURSOR_NORMAL);
        return;
    }
    glfwGetWindowPos(window, &windowed.x, &windowed.y);
    glfwGetWindowSize(window, &windowed.width, &windowed.height);
    GLFWmonitor *monitor =
        monitor_at(windowed.x + windowed.width / 2, windowed.y + windowed.height / 2);
    const GLFWvidmode *mode = monitor ? glfwGetVideoMode(monitor) : NULL;
    if (mode) {
        glfwSetWindowMonitor(window, monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
        glfwSetInputMode(window, GLFW_CURSOR, GLFW_CURSOR_HIDDEN);
    } else {
        fullscreen_wanted = false;
    }
}

static void on_key(GLFWwindow *target, int key, int scancode, int action, int modifiers) {
    (void)target, (void)scancode, (void)modifiers;
    keyboard_key(key, action);
    rest_disturb();
}

static void on_character(GLFWwindow *target, unsigned code_point) {
    (void)target;
    keyboard_character(code_point);
}

static void on_focus(GLFWwindow *target, int focused) {
    /* X11 also says that focus is lost as it arrives. */
    bool is_lost = !focused && !glfwGetWindowAttrib(target, GLFW_FOCUSED);
    has_focus = !is_lost;
    pads_set_focus(has_focus);
    if (focused)
        key_read_layout();
    if (is_lost)
        presses_add((bachi_event){.action = BACHI_FOCUS_LOST});
}

static void on_drop(GLFWwindow *target, int count, const char **dropped) {
    (void)target;
    for (int i = 0; i < count; i++)
        dropped_add(dropped[i]);
}

static void on_minimise(GLFWwindow *target, int minimised) {
    (void)target;
    is_minimised = minimised;
}

static void on_expose(GLFWwindow *target) {
    (void)target;
    was_exposed = true;
    is_unmapped = false;
    rest_disturb();
}

/* GLFW has no callback for unmapping, as when the desktop changes. Asking waits for the X server,
 * which would hold up a press; but a window that has the keyboard is mapped. */
static void follow_visibility(void) {
    static int64_t checked_us;
    int64_t now_us = g_get_monotonic_time();
    if (has_focus) {
        is_unmapped = false;
    } else if (was_exposed && now_us - checked_us >= MAPPING_CHECK_US) {
        checked_us = now_us;
        is_unmapped = !glfwGetWindowAttrib(window, GLFW_VISIBLE);
    }
    if (is_hidden == (is_minimised || is_unmapped))
        return;
    is_hidden = is_minimised || is_unmapped;
    if (is_hidden)
        presses_add((bachi_event){.action = BACHI_FOCUS_LOST});
    rest_disturb();
}

static const char *glfw_error(void) {
    const char *description = NULL;
    glfwGetError(&description);
    return description ? description : "no reason given";
}

static void measure_monitors(void) {
    int count;
    GLFWmonitor **monitors = glfwGetMonitors(&count);
    for (int i = 0; i < count; i++) {
        const GLFWvidmode *mode = glfwGetVideoMode(monitors[i]);
        refresh_rate = MAX(refresh_rate, mode ? mode->refreshRate : 0);
        widest = MAX(widest, mode ? mode->width : 0);
        tallest = MAX(tallest, mode ? mode->height : 0);
    }
}

void window_plan(int width, int height, bool fullscreen) {
    if (note->window_width > 0 && note->window_height > 0) {
        width = note->window_width;
        height = note->window_height;
        fullscreen = note->fullscreen;
    }
    pixel_size = pack_size(width, height);
    window_set_fullscreen(fullscreen);
}

bool window_open(GError **error) {
    int width, height;
    window_size(&width, &height);
    if (!glfwInit())
        return REFUSE(error, "there is no display to open a window on (%s)", glfw_error());
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE);
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "bachi");
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "bachi");
    window = glfwCreateWindow(width, height, "Bachi", NULL, NULL);
    if (!window)
        return REFUSE(error,
                      "Bachi needs OpenGL 3.3, and this display's driver does not offer it (%s)",
                      glfw_error());
    glfwSetWindowSizeLimits(window, WINDOW_MIN_WIDTH, WINDOW_MIN_HEIGHT, GLFW_DONT_CARE,
                            GLFW_DONT_CARE);
    glfwSetFramebufferSizeCallback(window, on_resize);
    glfwSetKeyCallback(window, on_key);
    glfwSetDropCallback(window, on_drop);
    glfwSetCharCallback(window, on_character);
    glfwSetWindowFocusCallback(window, on_focus);
    glfwSetWindowIconifyCallback(window, on_minimise);
    glfwSetWindowRefreshCallback(window, on_expose);
    glfwGetFramebufferSize(window, &width, &height);
    on_resize(window, width, height);
    measure_monitors();
    key_read_layout();
    return true;
}

static void grant_wishes(void) {
    uint64_t size = atomic_exchange(&wanted_size, 0);
    bool is_fullscreen = glfwGetWindowMonitor(window) != NULL;
    if (size) {
        unpack_size(size, &windowed.width, &windowed.height);
        note->window_width = windowed.width;
        note->window_height = windowed.height;
    }
    if (size && !is_fullscreen)
        glfwSetWindowSize(window, windowed.width, windowed.height);
    if (fullscreen_wanted != is_fullscreen)
        toggle_fullscreen();
}

static double wait_seconds(bool shown, bool has_drum) {
    if (!shown || is_hidden)
        return RESTING_WAIT_SECONDS;
    if (is_resting)
        return pads_are_connected() ? RESTING_PAD_WAIT_SECONDS : RESTING_WAIT_SECONDS;
    return has_drum ? DRUM_WAIT_SECONDS : EVENT_WAIT_SECONDS;
}

void window_run_events(void) {
    bool shown = false, has_drum = false;
    while (!stop_wanted && !glfwWindowShouldClose(window)) {
        if (show_wanted && !shown) {
            shown = true;
            glfwShowWindow(window);
        }
        if (shown)
            grant_wishes();
        glfwWaitEventsTimeout(wait_seconds(shown, has_drum));
        follow_visibility();
        has_drum = !clock_is_virtual() && pads_poll();
    }
}

void window_close(void) {
#ifdef __SANITIZE_ADDRESS__
    /* Once the driver is unloaded, all that it kept would look like a leak. */
    __lsan_do_leak_check();
#endif
    glfwTerminate();
}

bool window_start_drawing(GError **error) {
    glfwMakeContextCurrent(window);
    return renderer_start(glfwGetProcAddress, error);
}

void window_stop_drawing(void) {
    glfwMakeContextCurrent(NULL);
}

void window_swap(bool in_step) {
    static int interval = -1;
    if (interval != in_step)
        glfwSwapInterval(interval = in_step);
    glfwSwapBuffers(window);
}

void window_show(void) {
    if (!atomic_exchange(&show_wanted, true))
        glfwPostEmptyEvent();
}

void window_set_resting(bool resting) {
    if (atomic_exchange(&is_resting, resting) && !resting)
        glfwPostEmptyEvent();
}

void window_stop_events(void) {
    stop_wanted = true;
    glfwPostEmptyEvent();
}

void window_set_fullscreen(bool on) {
    fullscreen_wanted = note->fullscreen = on;
}

void window_resize(int width, int height) {
    wanted_size = pack_size(width, height);
}

bool window_is_fullscreen(void) {
    return fullscreen_wanted;
}

bool window_fits(int width, int height) {
    return width <= widest && height <= tallest;
}

void window_size(int *width, int *height) {
    unpack_size(pixel_size, width, height);
}

bool window_is_hidden(void) {
    return is_hidden;
}

int window_refresh_rate(void) {
    return refresh_rate;
}
