/* Under --dev: tells screens of saves to the files that they name. Frame thread only. */
#ifndef HOST_FILE_WATCH_H
#define HOST_FILE_WATCH_H

#include <bachi/files.h>

/* Until this is called, nothing is watched. */
void file_watch_allow(void);

/* The `watch` and `was_saved` of bachi_files. */
bachi_watch file_watch_open(bachi_ctx *ctx, const char *path);
bool file_watch_was_saved(bachi_ctx *ctx, bachi_watch handle);

#endif
