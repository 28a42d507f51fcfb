/* The folders that make up the skin: the user's skin over a plugin's own files over the default
 * skin. No file is reached outside its layer, through a link or otherwise. Frame thread only. */
#ifndef HOST_LAYERS_H
#define HOST_LAYERS_H

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

enum { MAX_LAYERS = 3 };

/* Real paths, topmost first; the last is the default skin. */
typedef struct layer_list {
    int count;
    const char *roots[MAX_LAYERS];
} layer_list;

/* `user_skin` may be NULL. */
bool layers_start(const char *user_skin, GError **error);
/* With NULL, or a folder that has gone, the default skin is left alone. Reloads nothing. */
void layers_change_skin(const char *user_skin);
/* `plugin_skin` is a real path, or NULL. */
layer_list layers_for(const char *plugin_skin);
/* Whether a path from one of the functions below lies in these layers. */
bool layers_hold(const layer_list *layers, const char *path);

/* The path of a regular file inside `root`, or NULL. */
char *layers_file(const char *root, const char *relative);
/* Calls `found` for the files in a folder of `root`, and in its subfolders to `depth`. `name` is
 * the path from the folder. They come from Z to A, so a caller that keeps the last of a name has
 * lane.png, not lane.svg, on any file system. */
void layers_walk(const char *root, const char *folder, int depth,
                 void (*found)(const char *path, const char *name, void *data), void *data);

/* Changes whenever the file is saved or replaced. */
uint64_t file_stamp(const char *path);

#endif
