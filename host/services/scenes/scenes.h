/* The scripts that screens have open. Frame thread only. */
#ifndef HOST_SCENES_H
#define HOST_SCENES_H

#include <bachi/scene.h>

extern const bachi_scenes scenes_service;

/* Renews each script's budgets, and collects some of its garbage. */
void scenes_begin_frame(void);

/* Swaps in each script that has changed, with its modules, or had failed, if its new version
 * starts. Should that one fail later, the version before it comes back. Call between frames. */
void scenes_follow_disk(void);
size_t scenes_memory(void);

#endif
