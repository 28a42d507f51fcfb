/* Reduced flashing. It works on the finished picture, so it holds for any skin or plugin. Frame
 * thread only. */
#ifndef HOST_VEIL_H
#define HOST_VEIL_H

#include <cairo.h>
#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

bool veil_start(GError **error);
void veil_switch(bool on);
bool veil_is_on(void);
/* Evens out the flashes in a frame that has just been drawn into the framebuffer. */
void veil_draw(uint32_t framebuffer, cairo_rectangle_int_t area, bool upside_down);

#endif
