/* The `bachi` table that a skin's scripts draw with; sdk/lua/bachi.lua describes it. */
#ifndef HOST_SCENES_DRAWING_H
#define HOST_SCENES_DRAWING_H

#include "services/skin/folder.h"

#include <lauxlib.h>

/* The sandbox's owner must be one of these. */
typedef struct script_canvas {
    skin_view view;
    bool may_draw;
    int base_depth;       /* of the canvas when the call began */
    float covered_before; /* the canvas's coverage when the latest drawing began */
    /* Spent in this frame. */
    int draws, new_labels;
    float coverage;
} script_canvas;

extern const luaL_Reg drawing_api[];

#endif
