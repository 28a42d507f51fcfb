#ifndef HOST_SKIN_SERVICE_H
#define HOST_SKIN_SERVICE_H

#include "services/audio/audio.h"

#include <bachi/skin.h>

extern const bachi_skin skin_service;

/* Starts loading a screen's folder. `plugin_skin` holds the plugin's own files, or is NULL. */
void skin_begin_visit(bachi_ctx *ctx, const char *plugin_skin, const char *folder);
/* The same with no visit. The pictures of one script load too: the one that the folder's element
 * `only_script` names, or else `script` unless it is NULL or empty, or else `usual_script`'s. */
void skin_load_ahead(const char *plugin_skin, const char *folder, const char *script);
/* Frees other screens' pictures and sounds, and packs the rest. Call before a frame is recorded. */
void skin_keep_only(const bachi_ctx *ctx);
bool skin_visit_uses(const bachi_ctx *ctx, const char *plugin_skin);
/* A picture from another screen's folder, which starts loading. */
bachi_picture skin_borrow_picture(bachi_ctx *ctx, const char *plugin_skin, const char *folder,
                                  const char *name);
/* NULL for a zero or stale handle, and for a sound that could not be read. */
audio_sound *skin_resolve_sound(bachi_ctx *ctx, bachi_sound handle);

#endif
