/* The GLSL programs that draw sprites. Frame thread only. */
#ifndef HOST_SHADER_H
#define HOST_SHADER_H

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

/* Returns 0 on failure. */
uint32_t shader_link(const char *vertex, const char *fragment, GError **error);
/* Shows the texture, times the vertex colour if `tinted`. Returns 0 on failure. */
uint32_t shader_link_plain(bool tinted, GError **error);

/* Replaces `*program`, which may be 0, with a skin's shader; on failure it stays. The error begins
 * with the path and line. */
bool shader_load(const char *path, uint32_t *program, GError **error);
void shader_delete(uint32_t program);

/* Lets the driver free its compiler, some 6 MB in Mesa, until another shader is built. */
void shader_release_compiler(void);

#endif
