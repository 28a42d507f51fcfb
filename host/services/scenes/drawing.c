#include "services/scenes/drawing.h"

#include "services/gfx/canvas.h"
#include "services/lua/fields.h"
#include "services/lua/sandbox.h"
#include "services/scenes/solids.h"
#include "services/text/labels.h"

#include <string.h>

/* Limits for one script in one frame. */
enum { MAX_DRAWS = 4000, MAX_COVERAGE = 20, MAX_NEW_LABELS = 64, MAX_PUSHES = 32 };

typedef struct draw_options {
    bachi_sprite sprite;
    float text_size, outline;
    bachi_colour outline_colour;
} draw_options;

static void check_budget(lua_State *lua, const script_canvas *canvas) {
#define OVER "the script ran past its drawing budget (%d %s a frame)"
    if (canvas->draws > MAX_DRAWS)
        luaL_error(lua, OVER, MAX_DRAWS, "calls");
    if (canvas->coverage > MAX_COVERAGE)
        luaL_error(lua, OVER, MAX_COVERAGE, "screens' area");
    if (canvas->new_labels > MAX_NEW_LABELS)
        luaL_error(lua, OVER, MAX_NEW_LABELS, "new texts");
}

/* Checking first too means that a script gains nothing by catching the error. */
static script_canvas *begin_draw(lua_State *lua) {
    script_canvas *canvas = sandbox_owner(lua);
    if (!canvas->may_draw)
        luaL_error(lua, "a script can draw only inside its draw callbacks");
    canvas->draws++;
    check_budget(lua, canvas);
    canvas->covered_before = canvas_coverage();
    return canvas;
}

static void end_draw(lua_State *lua, script_canvas *canvas) {
    canvas->coverage += canvas_coverage() - canvas->covered_before;
    check_budget(lua, canvas);
}

static uint32_t blend_flags(lua_State *lua) {
    const char *blend = field_string(lua, -1, "blend");
    if (strcmp(blend, "alpha") != 0 && strcmp(blend, "add") != 0)
        luaL_error(lua, "blend \"%s\" is unknown; use \"alpha\" or \"add\"", blend);
    return strcmp(blend, "add") == 0 ? BACHI_ADDITIVE : 0;
}

/* The option's value is on top of the stack. */
static void read_option(lua_State *lua, const char *name, draw_options *options) {
    bachi_sprite *sprite = &options->sprite;
    bool both = strcmp(name, "scale") == 0;
    if (both || strcmp(name, "scale_x") == 0 || strcmp(name, "scale_y") == 0) {
        float scale = field_number(lua, -1, name);
        if (both || name[strlen("scale_")] == 'x')
            sprite->grow_x = (1 + sprite->grow_x) * scale - 1;
        if (both || name[strlen("scale_")] == 'y')
            sprite->grow_y = (1 + sprite->grow_y) * scale - 1;
    } else if (strcmp(name, "alpha") == 0) {
        sprite->fade = 1 - field_number(lua, -1, name);
    } else if (strcmp(name, "rotation") == 0) {
        sprite->rotation = field_number(lua, -1, name);
    } else if (strcmp(name, "anchor") == 0) {
        sprite->anchor = field_anchor(lua, -1, name);
    } else if (strcmp(name, "colour") == 0) {
        sprite->tint = field_colour(lua, -1, name);
    } else if (strcmp(name, "blend") == 0) {
        sprite->flags = blend_flags(lua);
    } else if (strcmp(name, "width") == 0) {
        sprite->width = field_number(lua, -1, name);
    } else if (strcmp(name, "height") == 0) {
        sprite->height = field_number(lua, -1, name);
    } else if (strcmp(name, "border") == 0) {
        sprite->border = field_number(lua, -1, name);
    } else if (strcmp(name, "text_size") == 0) {
        options->text_size = field_number(lua, -1, name);
    } else if (strcmp(name, "outline") == 0) {
        options->outline = field_number(lua, -1, name);
    } else if (strcmp(name, "outline_colour") == 0) {
        options->outline_colour = field_colour(lua, -1, name);
    } else {
        luaL_error(lua,
                   "option \"%s\" is unknown; use anchor, width, height, border, scale, scale_x, "
                   "scale_y, rotation, alpha, colour, blend, text_size, outline or outline_colour",
                   name);
    }
}

/* Reads the arguments x, y [, options], which start at `at`. */
static draw_options read_placement(lua_State *lua, int at) {
    draw_options options = {
        .sprite = {.x = field_number(lua, at, "x"), .y = field_number(lua, at + 1, "y")}};
    if (lua_isnoneornil(lua, at + 2))
        return options;
    luaL_checktype(lua, at + 2, LUA_TTABLE);
    for (lua_pushnil(lua); lua_next(lua, at + 2); lua_pop(lua, 1))
        read_option(lua, field_string(lua, -2, "an option's name"), &options);
    return options;
}

static bachi_transform transform_of(const bachi_sprite *sprite) {
    return (bachi_transform){
        0, sprite->x, sprite->y, sprite->grow_x, sprite->grow_y, sprite->rotation, sprite->fade};
}

static int draw_sprite(lua_State *lua) {
    const char *name = field_string(lua, 1, "the picture's name");
    draw_options options = read_placement(lua, 2);
    script_canvas *canvas = begin_draw(lua);
    const asset *item = skin_view_find(&canvas->view, ASSET_PICTURE, name);
    if (!item)
        return luaL_error(lua, "there is no picture \"%s\" in the script's folder or in common/",
                          name);
    canvas_image(&item->picture, &options.sprite);
    end_draw(lua, canvas);
    return 0;
}

static int draw_rect(lua_State *lua) {
    float x = field_number(lua, 1, "x"), y = field_number(lua, 2, "y");
    float width = field_number(lua, 3, "width"), height = field_number(lua, 4, "height");
    bachi_colour colour = field_colour(lua, 5, "the fifth argument");
    float alpha = lua_isnoneornil(lua, 6) ? 1 : field_number(lua, 6, "alpha");
    script_canvas *canvas = begin_draw(lua);
    int depth = canvas_depth();
    canvas_push(&(bachi_transform){.fade = 1 - alpha});
    canvas_rect(x, y, width, height, colour);
    canvas_unwind(depth);
    end_draw(lua, canvas);
    return 0;
}

static int draw_text(lua_State *lua) {
    const char *text = luaL_checkstring(lua, 1);
    draw_options options = read_placement(lua, 2);
    script_canvas *canvas = begin_draw(lua);
    int depth = canvas_depth();
    bachi_transform place = transform_of(&options.sprite);
    canvas_push(&place);
    unsigned made = labels_made();
    bool is_number = strspn(text, "0123456789") == strlen(text) && strlen(text) < 32;
    labels_draw(&(bachi_label){.flags = is_number ? BACHI_TEXT_COUNTER : 0,
                               .text = text,
                               .anchor = options.sprite.anchor,
                               .text_size = options.text_size,
                               .outline = options.outline,
                               .colour = options.sprite.tint,
                               .outline_colour = options.outline_colour,
                               .width = options.sprite.width});
    canvas_unwind(depth);
    canvas->new_labels += labels_made() != made;
    end_draw(lua, canvas);
    return 0;
}

static int push(lua_State *lua) {
    draw_options options = read_placement(lua, 1);
    bachi_transform place = transform_of(&options.sprite);
    script_canvas *canvas = begin_draw(lua);
    if (canvas_depth() - canvas->base_depth >= MAX_PUSHES || !canvas_push(&place))
        return luaL_error(lua, "more than %d pushes without a pop", MAX_PUSHES);
    end_draw(lua, canvas);
    return 0;
}

static int joint(lua_State *lua) {
    bachi_joint turn = solids_read_joint(lua);
    script_canvas *canvas = begin_draw(lua);
    if (canvas_depth() - canvas->base_depth >= MAX_PUSHES || !canvas_joint(&turn))
        return luaL_error(lua, "more than %d pushes without a pop", MAX_PUSHES);
    end_draw(lua, canvas);
    return 0;
}

static int draw_solid(lua_State *lua) {
    bachi_solid solid = solids_read_solid(lua);
    script_canvas *canvas = begin_draw(lua);
    if (!canvas_solid(&solid))
        return luaL_error(lua, "a solid must be inside a joint");
    end_draw(lua, canvas);
    return 0;
}

static int pop(lua_State *lua) {
    script_canvas *canvas = begin_draw(lua);
    if (canvas_depth() == canvas->base_depth)
        return luaL_error(lua, "a pop without a push");
    canvas_unwind(canvas_depth() - 1);
    end_draw(lua, canvas);
    return 0;
}

static int clip(lua_State *lua) {
    float x = field_number(lua, 1, "x"), y = field_number(lua, 2, "y");
    float width = field_number(lua, 3, "width"), height = field_number(lua, 4, "height");
    script_canvas *canvas = begin_draw(lua);
    canvas_clip(x, y, width, height);
    end_draw(lua, canvas);
    return 0;
}

static int shade(lua_State *lua) {
    const char *name = field_string(lua, 1, "the shader's name");
    float params[BACHI_SHADER_PARAMS];
    int count = lua_gettop(lua) - 1;
    if (count > BACHI_SHADER_PARAMS)
        return luaL_error(lua, "a shader takes at most %d numbers", BACHI_SHADER_PARAMS);
    for (int i = 0; i < count; i++)
        params[i] = field_number(lua, i + 2, "a shader's parameter");
    script_canvas *canvas = begin_draw(lua);
    const asset *item = skin_view_find(&canvas->view, ASSET_SHADER, name);
    if (!item)
        return luaL_error(lua, "there is no shader \"%s\" in the script's folder or in common/",
                          name);
    canvas_shade(item->program, params, count);
    end_draw(lua, canvas);
    return 0;
}

const luaL_Reg drawing_api[] = {{"sprite", draw_sprite},
                                {"rect", draw_rect},
                                {"text", draw_text},
                                {"push", push},
                                {"pop", pop},
                                {"clip", clip},
                                {"shader", shade},
                                {"joint", joint},
                                {"solid", draw_solid},
                                {0}};
