/* The files of songs, and a plugin's own saved data. These calls wait for the disk: keep them out
 * of frames that must be smooth. */
#ifndef BACHI_FILES_H
#define BACHI_FILES_H

#include <bachi/base.h>

#define BACHI_FILES "bachi.files/1"

typedef struct bachi_file {
    const char *bytes; /* followed by a NUL; NULL if the file could not be read */
    uint64_t length;
    const char *error; /* the cause, without the path, when `bytes` is NULL */
} bachi_file;

typedef struct bachi_watch {
    uint32_t id;
} bachi_watch;

/* Whatever these return lasts until the visit ends. */
typedef struct bachi_files {
    uint64_t size;
    /* Reads a regular file of at most `limit` bytes whole. */
    bachi_file (*read)(bachi_ctx *ctx, const char *path, uint64_t limit);
    /* The path of the file that `name` means in the chart at `chart_path`, or NULL if there is
     * none. Backslashes, the wrong letter case and what unzipping does to a name are forgiven. A
     * name that leads out of the song folders, or out of the folder of a chart that is in none, is
     * refused, and the host tells the player. */
    const char *(*find_beside)(bachi_ctx *ctx, const char *chart_path, const char *name);

    /* Each plugin has a folder of its own. A name is letters, digits, `_`, `-` and `.`, and does
     * not begin with a dot. With nothing saved yet, both `bytes` and `error` are NULL. */
    bachi_file (*load_saved)(bachi_ctx *ctx, const char *name);
    /* Replaces up to 16 MiB whole or not at all. On failure the host tells the player why. */
    bool (*save)(bachi_ctx *ctx, const char *name, const void *bytes, uint64_t length);

    /* A PNG or JPEG, such as a jacket, scaled to fit the given size. Unlike the rest, this never
     * waits: the picture's extent is zero until a worker has loaded it, and stays so if it cannot.
     * Ask each frame, as only the latest 16 keep their handles. A NULL or empty path gives none. */
    bachi_picture (*picture)(bachi_ctx *ctx, const char *path, float max_width, float max_height);
    /* Like `picture`, but opaque, and cropped about its middle to cover exactly the given size. If
     * it cannot be loaded, the host tells the player why. */
    bachi_picture (*backdrop)(bachi_ctx *ctx, const char *path, float width, float height);

    /* As find_beside(), for a chart's audio: failing the name, an .ogg, .wav or .mp3 that is named
     * as the chart is. If there is none, the host tells the player, unless `name` is empty. */
    const char *(*find_audio)(bachi_ctx *ctx, const char *chart_path, const char *name);

    /* Under --dev, starts to watch a file, which need not exist yet; otherwise gives a zero handle.
     * Call it before reading the file, so that no save is missed. */
    bachi_watch (*watch)(bachi_ctx *ctx, const char *path);
    /* Whether a save has been completed since the last call: in place, by a rename, or at the far
     * end of a symbolic link. Deleting the file is no save. Never waits, so ask each frame. */
    bool (*was_saved)(bachi_ctx *ctx, bachi_watch watch);
} bachi_files;

#endif
