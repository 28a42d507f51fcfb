/* The change between screens: the old one's last frame stays up while the next loads, and then the
 * skin's picture sweeps it away, or it fades. Presses reach the new screen all the while. Frame
 * thread only. */
#ifndef HOST_CURTAIN_H
#define HOST_CURTAIN_H

#include "screens/visit.h"

/* Draws the visit once more, and keeps the picture. */
void curtain_close(visit *leaving, bool goes_back);
/* Call before the old screen's skin is freed. A sweep goes on with the new screen's picture. */
void curtain_let_go_of_skin(const visit *arrived);
void curtain_draw(bool still_loading);

#endif
