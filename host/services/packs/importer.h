/* Imports packs one after another while the game runs, and tells the player how each goes. Frame
 * thread only, or while that is not running. */
#ifndef HOST_PACKS_IMPORTER_H
#define HOST_PACKS_IMPORTER_H

/* Returns at once, except in virtual time, where every run must give the same frames. */
void importer_add(const char *path);
/* Gives up what is unfinished, which leaves nothing behind. */
void importer_stop(void);

#endif
