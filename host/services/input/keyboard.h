/* Turns keys into presses. GLFW's key codes name positions on a US keyboard, so the drum is under
 * the same fingers in every layout. Any thread. */
#ifndef HOST_KEYBOARD_H
#define HOST_KEYBOARD_H

#include <stdbool.h>
#include <stdint.h>

/* What the host's own keys do. Each is called on the thread that got the key. */
typedef struct keyboard_hooks {
    void (*toggle_overlay)(void), (*restart)(void), (*toggle_fullscreen)(void);
    bool (*overlay_is_open)(void); /* while it is, digits are developer keys too */
} keyboard_hooks;

/* Call before the first key, and before other threads start. */
void keyboard_start(keyboard_hooks given);

/* `glfw_action` is GLFW_PRESS, _REPEAT or _RELEASE. */
void keyboard_key(int key, int glfw_action);
void keyboard_character(unsigned code_point);

/* Whether menus or the host need the key, so that no drum may have it. */
bool keyboard_is_reserved(int key);
/* Makes these the zone's only keys. The list ends with KEY_NONE, and is not empty. */
void keyboard_bind(uint32_t drum, uint32_t zone, const int *keys);
/* The label of the zone's first key. Never freed. */
const char *keyboard_zone_name(uint32_t drum, uint32_t zone);

#endif
