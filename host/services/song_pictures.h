/* The pictures that come with songs, such as jackets: the latest few, for the present visit.
 * Frame thread only. */
#ifndef HOST_SONG_PICTURES_H
#define HOST_SONG_PICTURES_H

#include <bachi/base.h>

/* As `picture` in <bachi/files.h>. */
bachi_picture song_picture(bachi_ctx *ctx, const char *path, float max_width, float max_height);
bachi_picture song_backdrop(bachi_ctx *ctx, const char *path, float width, float height);

#endif
