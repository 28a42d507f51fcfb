/* The window. The main thread does nothing but wait for its events, so that a press is stamped the
 * moment that it arrives; the frame thread owns its OpenGL context. */
#ifndef HOST_WINDOW_H
#define HOST_WINDOW_H

#include <glib.h>
#include <stdbool.h>

/* These four are for the main thread. */
/* Says how the window is to open, and sets window_size(). After a restart it opens as it was. */
void window_plan(int width, int height, bool fullscreen);
/* The window stays hidden until window_show(). */
bool window_open(GError **error);
/* Returns once the player closes the window, or window_stop_events() is called. */
void window_run_events(void);
void window_close(void);

/* These are for the frame thread. */
bool window_start_drawing(GError **error);
void window_stop_drawing(void);
/* With `in_step`, waits for the monitor. */
void window_swap(bool in_step);
void window_show(void);
/* While no frames are being swapped, the main thread may wait for longer. */
void window_set_resting(bool resting);
void window_stop_events(void);

/* These are for any thread. */
/* These two take effect soon. In full screen, the size is the one to come back to. */
void window_set_fullscreen(bool on);
void window_resize(int width, int height);
/* As last asked for. */
bool window_is_fullscreen(void);
/* Whether some monitor has room for that size. */
bool window_fits(int width, int height);
/* In pixels, and never zero. */
void window_size(int *width, int *height);
/* Minimised or unmapped. Becoming so sends a BACHI_FOCUS_LOST. */
bool window_is_hidden(void);
/* Of the fastest monitor. */
int window_refresh_rate(void);

#endif
