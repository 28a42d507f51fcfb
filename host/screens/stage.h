/* Which screen is on, and what shows when a screen has failed. Frame thread only. */
#ifndef HOST_STAGE_H
#define HOST_STAGE_H

#include "screens/registry.h"

#include <jansson.h>

/* STAGE_RETURN replaces the screen, but looks like going back. */
typedef enum stage_move {
    STAGE_STAY,
    STAGE_GO,
    STAGE_REPLACE,
    STAGE_RETURN,
    STAGE_BACK
} stage_move;

/* With `developing`, a failed screen waits for the next build of its plugin. Otherwise a third
 * party's that misuses the SDK is withdrawn, and the built-in screen serves. */
void stage_start(bool developing);
/* These two follow a restart: the first opens the place again if some plugin still serves it, and
 * otherwise both show `cause`. */
void stage_resume(const char *cause);
void stage_resume_failed(const char *cause);
void stage_stop(void);

/* Takes effect after the screen's update. Shares `args` with the caller. */
void stage_ask(stage_move move, const char *id, GHashTable *args);
/* Hands the screen to a plugin's new build, if it concerns the screen. */
void stage_take_build(plugin *owner, const plugin_build *before);
/* Follows the plugins' switches. If the screen's own plugin goes, another serves or it goes back.
 */
void stage_follow_switches(void);
/* Opens the history's present place afresh. If the very first screen cannot start, for want of a
 * chart or the like, the program ends with the message. */
void stage_restart(void);

/* False, with the program's exit status, once there is nowhere left to be. */
bool stage_update(int *exit_status);
void stage_draw(void);

/* Whether there has been anything to show yet. */
bool stage_has_opened(void);
bool stage_is_loading(void);
/* What a script's `state` prints. The caller owns it. */
json_t *stage_report(void);

#endif
