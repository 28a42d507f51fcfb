/* Does to the game's window, on the test's own display, what a desktop and a player would. */
#ifndef TESTS_PACE_DESKTOP_H
#define TESTS_PACE_DESKTOP_H

#include <stdbool.h>

/* These wait for the window to appear. Of several, they take the newest. */
void desktop_show_window(bool shown);
/* Wipes the window, and asks for it to be drawn again. */
void desktop_expose_window(void);
/* `name` is X11's, such as "Down". */
void desktop_press_key(const char *name);

#endif
