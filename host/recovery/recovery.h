/* Decides what follows a fault. Each decision takes the culprit out of the way or waits for the
 * player, so a restart can never loop. */
#ifndef HOST_RECOVERY_H
#define HOST_RECOVERY_H

#include <stdbool.h>

/* Call before the skin and the plugins load. Does nothing in a process that follows no fault. */
void recovery_shun_culprit(bool developing);
/* Call after a fault, once they have: opens the history's present place, or says why not. */
void recovery_resume(void);

#endif
