/* Reads the arguments of bachi.joint and bachi.solid. Each raises a Lua error for a wrong one. */
#ifndef HOST_SCENES_SOLIDS_H
#define HOST_SCENES_SOLIDS_H

#include <bachi/gfx.h>
#include <lua.h>

bachi_joint solids_read_joint(lua_State *lua);
bachi_solid solids_read_solid(lua_State *lua);

#endif
