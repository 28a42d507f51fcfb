/* What the view keeps between frames. */
#ifndef SELECT_VIEW_STATE_H
#define SELECT_VIEW_STATE_H

#include <bachi/players.h>
#include <bachi/scene.h>
#include <bachi/ui/mascot.h>

typedef struct select_view {
    bachi_scene scene, doors;
    ui_mascot mascots[BACHI_SEATS];
    int64_t ambient_us;
    double beat;
    /* The background fades from one colour to the next. */
    bachi_colour sky_from, sky_to;
    int64_t sky_at;
} select_view;

#endif
