#include "services/scenes/solids.h"

#include "services/lua/fields.h"

#include <lauxlib.h>
#include <string.h>

bachi_joint solids_read_joint(lua_State *lua) {
    bachi_joint joint = {.x = field_number(lua, 1, "x"),
                         .y = field_number(lua, 2, "y"),
                         .z = field_number(lua, 3, "z")};
    if (lua_isnoneornil(lua, 4))
        return joint;
    float all = 1, across = 1, down = 1, deep = 1;
    const number_field fields[] = {
        {"yaw", &joint.yaw},  {"pitch", &joint.pitch}, {"roll", &joint.roll}, {"scale", &all},
        {"scale_x", &across}, {"scale_y", &down},      {"scale_z", &deep},    {0}};
    luaL_checktype(lua, 4, LUA_TTABLE);
    for (lua_pushnil(lua); lua_next(lua, 4); lua_pop(lua, 1)) {
        const char *name = field_string(lua, -2, "an option's name");
        if (!field_take_number(lua, fields, name, name))
            luaL_error(lua,
                       "option \"%s\" is unknown; use yaw, pitch, roll, scale, scale_x, scale_y or "
                       "scale_z",
                       name);
    }
    joint.grow_x = all * across - 1;
    joint.grow_y = all * down - 1;
    joint.grow_z = all * deep - 1;
    return joint;
}

bachi_solid solids_read_solid(lua_State *lua) {
    bachi_solid solid = {.height = -1, .depth = -1};
    const number_field fields[] = {{"x", &solid.x},
                                   {"y", &solid.y},
                                   {"z", &solid.z},
                                   {"width", &solid.width},
                                   {"height", &solid.height},
                                   {"depth", &solid.depth},
                                   {"outline", &solid.outline},
                                   {"yaw", &solid.yaw},
                                   {"pitch", &solid.pitch},
                                   {"roll", &solid.roll},
                                   {"square_side", &solid.square_side},
                                   {"square_top", &solid.square_top},
                                   {"taper", &solid.taper},
                                   {"hole", &solid.hole},
                                   {"cut_top", &solid.cut_top},
                                   {"cut_bottom", &solid.cut_bottom},
                                   {"gap", &solid.gap},
                                   {0}};
    luaL_checktype(lua, 1, LUA_TTABLE);
    for (lua_pushnil(lua); lua_next(lua, 1); lua_pop(lua, 1)) {
        const char *name = field_string(lua, -2, "a field's name");
        if (strcmp(name, "colour") == 0)
            solid.colour = field_colour(lua, -1, name);
        else if (strcmp(name, "outline_colour") == 0)
            solid.outline_colour = field_colour(lua, -1, name);
        else if (strcmp(name, "unlit") == 0)
            solid.flags = lua_toboolean(lua, -1) ? BACHI_UNLIT : 0;
        else if (!field_take_number(lua, fields, name, name))
            luaL_error(
                lua,
                "field \"%s\" is unknown; use x, y, z, width, height, depth, yaw, pitch, roll, "
                "square_side, square_top, "
                "taper, hole, cut_top, cut_bottom, gap, colour, outline, outline_colour or unlit",
                name);
    }
    solid.height = solid.height < 0 ? solid.width : solid.height;
    solid.depth = solid.depth < 0 ? solid.width : solid.depth;
    return solid;
}
