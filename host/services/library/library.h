/* The song library. It starts when a screen first uses it, and works only while one does, so that
 * it never disturbs play. Frame thread only, or while that is not running. */
#ifndef HOST_LIBRARY_H
#define HOST_LIBRARY_H

#include <bachi/library.h>
#include <glib.h>

extern const bachi_library library_service;

/* These folders, ending with NULL, in place of the user's, the configured and the bundled ones. */
void library_use_only(char *const *folders);
/* Adds the user's own folder to those, as a pack is about to arrive there. */
void library_include_own_folder(void);
/* For trying a plugin out: only the bundled songs, and no index. */
void library_rehearse(void);

/* The user's own song folder. Any thread; the caller frees it. */
char *library_own_folder(void);
/* The song folders in use, in order. The caller frees them. */
GStrv library_folders(void);

/* Once a frame, before the screen's update and jobs_collect(). */
void library_poll(void);
/* After the last visit has ended. */
void library_stop(void);

#endif
