/* A folder of the skin, merged across its layers and loaded whole. Folders are cached, so that
 * changing screen loads nothing twice. Frame thread only. */
#ifndef HOST_FOLDER_H
#define HOST_FOLDER_H

#include "services/skin/asset.h"
#include "services/skin/layout.h"

typedef struct skin_folder skin_folder;

/* Where a screen or a script looks for things, nearest first. */
typedef struct skin_view {
    const char *plugin_skin; /* interned; NULL for a plugin with no files of its own */
    int count;
    skin_folder *folders[3];
} skin_view;

/* The folder `name`, then `common`. These stay cached until they are dropped. */
skin_view skin_view_for_screen(const char *plugin_skin, const char *name);
/* The folder named after a script, then all that its screen sees. Of the folders that no script
 * uses any more, only the latest from each parent folder stays cached. */
skin_view skin_view_for_script(const skin_view *screen, const char *script);
void skin_view_release_script(skin_view *view);

/* Frees the folders that neither this view, a script nor a handle of this visit uses. Returns
 * whether there were any. */
bool skin_folders_drop_others(const skin_view *view, uint32_t visit_serial);

/* These give a message, and NULL, for a name that the skin lacks. */
asset *skin_view_asset(const skin_view *view, asset_kind kind, const char *name);
layout_entry *skin_view_element(const skin_view *view, const char *name);
/* These are silent. */
layout_entry *skin_view_find_element(const skin_view *view, const char *name);
asset *skin_view_find(const skin_view *view, asset_kind kind, const char *name);

/* Marks the folders that may hold a changed file, or all for NULL. */
void skin_folders_mark_stale(const char *path);
/* Loads what has changed in the marked folders. Call between frames. */
void skin_folders_follow_disk(void);
/* Call once OpenGL has started, for the folders that were opened before. */
void skin_folders_compile_shaders(void);

#endif
