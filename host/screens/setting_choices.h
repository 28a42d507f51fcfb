/* The values that a screen offers for a setting, and their labels. Frame thread only. */
#ifndef HOST_SETTINGS_CHOICES_H
#define HOST_SETTINGS_CHOICES_H

#include "services/settings/schema.h"

/* These include `in_force`; a setting that is no switch or choice has none. The caller frees them.
 */
char **choices_of(const setting *entry, const char *in_force);
/* Valid UTF-8 in the player's language. The caller frees it. */
char *choices_label(const setting *entry, const char *value);

#endif
