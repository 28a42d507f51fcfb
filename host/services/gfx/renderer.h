/* Hands a recorded frame to OpenGL. No GL work happens while a frame is recorded, so the driver's
 * time is never charged to a plugin or script. Frame thread only. */
#ifndef HOST_RENDERER_H
#define HOST_RENDERER_H

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

/* Needs a current OpenGL 3.3 context, whose functions `load` finds. */
bool renderer_start(void (*(*load)(const char *name))(void), GError **error);

/* Returns the pixels per layout unit for a window of this size. */
float renderer_resize(int width, int height);
/* Forgets what has been recorded. */
void renderer_clear(void);

/* Draws the recorded frame into the window's back buffer. */
void renderer_present(void);
/* Draws it off screen and saves it as a PNG. */
bool renderer_save(const char *path, GError **error);
/* Draws it into a texture, top row first, which lasts until the next call of either. */
uint32_t renderer_keep_frame(void);
void renderer_drop_kept_frame(void);
/* Call when textures have been freed, so that the driver gives their memory back too. */
void renderer_release_memory(void);
unsigned renderer_draw_calls(void);

#endif
