/* Puts a fault into words. */
#ifndef HOST_ACCOUNT_H
#define HOST_ACCOUNT_H

#include "faults/note.h"

/* Names the plugin, the callback, the cause and the source line; further lines are the callers.
 * The caller frees it. */
char *account_of_fault(const fault *found);

#endif
