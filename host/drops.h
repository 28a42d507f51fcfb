/* Files and folders dropped on the window. A folder joins the song folders for good, a pack is
 * imported, and a chart is played. */
#ifndef HOST_DROPS_H
#define HOST_DROPS_H

/* Call between frames. */
void drops_poll(void);

#endif
