/* The skins that the player can choose: the folders in their own skins folder and in Bachi's. */
#ifndef HOST_SKINS_H
#define HOST_SKINS_H

#include <glib.h>

/* Adds their names: the player's in order, and then Bachi's. */
void skins_list(GStrvBuilder *names);
/* The folder with that name, in any letter case, or NULL. The caller frees it. */
char *skins_find(const char *name);

#endif
