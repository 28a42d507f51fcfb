/* Draws the messages on show clear of the notes and of the hints in a footer. */
#ifndef HOST_MESSAGE_VIEW_H
#define HOST_MESSAGE_VIEW_H

#include <stdbool.h>

/* A player sees each message's first line at the top, and a developer all of it at the bottom.
 * `in_play` keeps the line at the top off the nameplate. */
void message_view_draw(bool whole, bool in_play);

#endif
