#include "pace/desktop.h"

#include "support/run.h"

#include <X11/Xlib.h>
#include <X11/extensions/XTest.h>

static Display *display(void) {
    static Display *opened;
    if (!opened)
        opened = XOpenDisplay(private_display());
    assert_non_null(opened);
    return opened;
}

/* GLFW's other window takes only input. */
static Window find_window(int map_state) {
    for (int tries = 0; tries < 6000; tries++, g_usleep(10000)) {
        Window root, parent, *children, found = None;
        unsigned count;
        XQueryTree(display(), DefaultRootWindow(display()), &root, &parent, &children, &count);
        for (unsigned i = 0; i < count; i++) {
            XWindowAttributes window;
            XGetWindowAttributes(display(), children[i], &window);
            if (window.class == InputOutput && window.map_state == map_state)
                found = children[i];
        }
        XFree(children);
        if (found)
            return found;
    }
    fail_msg("the game has no such window");
    return None;
}

void desktop_show_window(bool shown) {
    (shown ? XMapWindow : XUnmapWindow)(display(), find_window(shown ? IsUnmapped : IsViewable));
    XSync(display(), False);
}

void desktop_expose_window(void) {
    XClearArea(display(), find_window(IsViewable), 0, 0, 0, 0, True);
    XSync(display(), False);
}

void desktop_press_key(const char *name) {
    XSetInputFocus(display(), find_window(IsViewable), RevertToParent, CurrentTime);
    KeyCode key = XKeysymToKeycode(display(), XStringToKeysym(name));
    XTestFakeKeyEvent(display(), key, True, CurrentTime);
    XTestFakeKeyEvent(display(), key, False, CurrentTime);
    XSync(display(), False);
}
