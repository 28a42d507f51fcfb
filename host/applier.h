/* Hands the settings to the parts of the host that do not ask for them: keys, sound, skin, plugins,
 * window and frame limit. The command line's options come first. */
#ifndef HOST_APPLIER_H
#define HOST_APPLIER_H

#include "commands/options.h"

/* Main thread: call after layers_start(), and before the sound starts. */
void applier_start(const options *chosen);
/* Main thread: as window_plan(). */
void applier_plan_window(void);

/* Frame thread: call between frames. */
void applier_poll(void);
/* Frame thread: frames a second. 0, never given in virtual time, follows the monitor. */
int applier_frame_rate(void);
/* Frame thread: whether a saved setting needs a new process. */
bool applier_needs_restart(void);

#endif
