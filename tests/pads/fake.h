/* Runs bachi-fake-pads: the real program, with GLFW's joysticks replaced by ones that a script
 * works. Link `fake_pads`. Each has 16 buttons, a hat and 6 axes, all numbered from 0 here.
 *
 *   pad SLOT plug KIND [NAME]   KIND is drum or other (two unknown models), hori, or gamepad, whose
 *                               buttons and axes have GLFW's gamepad numbers. NAME takes C escapes.
 *   pad SLOT unplug
 *   pad SLOT down|up|tap INPUT… Buttons by number, and the hat's up, right, down or left. Those on
 *                               one line change in one report. A tap takes no virtual time.
 *   pad SLOT axis NUMBER VALUE  From -1 to 1; 0 unless set. May come before the plug.
 *   pad focus on|off            The window gains or loses the keyboard.
 *   pad figures                 Prints JSON: reads, calls_by_main, sent_us of the last down,
 * now_us.
 *
 * In virtual time the pads are polled around each line of the script, and no frame is run. With
 * --realtime, the main thread polls them as it would real ones. */
#ifndef TESTS_PADS_FAKE_H
#define TESTS_PADS_FAKE_H

#include "support/run.h"

/* These are as play() and live_start(). */
const run *play_with_pads(const char *script, const char *const *args);
live *live_start_with_pads(const char *const *args);

#endif
