/* Moves a play from phase to phase: playing, paused, counting in, saving and finished. */
#ifndef GAME_FLOW_H
#define GAME_FLOW_H

#include "clock.h"
#include <bachi/plugin.h>

/* On the first frame: starts the song, or catches up with it after a hot reload. */
void flow_begin(game_frame *frame, const bachi_frame *input);

/* Brings the seats up to `game->now`, and ends a play that is over. */
void flow_advance(game_frame *frame);

/* Takes a press that was made at `game->now`. Returns false once the screen is leaving. */
bool flow_press(game_frame *frame, const bachi_event *event);

#endif
