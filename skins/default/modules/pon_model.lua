-- The solids of Pon, for common/mascot.lua. Each is a table that is made once, and that the drawing may change.

local mix_colours = require("paint").mix_colours
local sin, cos, pi, sqrt, atan, asin = math.sin, math.cos, math.pi, math.sqrt, math.atan, math.asin

local INK, PAPER, GOLD, DON, PINK = 0x1d1420, 0xfff4df, 0xffc61a, 0xf2482b, 0xff9db8
local WHITE, ORANGE = 0xffffff, 0xff8a2b
local LINE, THIN = 2.3, 1.3
-- These stand in for a colour, until `dye` gives the player's own.
local FUR, DARK_FUR, CLOTH, DARK_CLOTH = "fur", "dark_fur", "cloth", "dark_cloth"
local BODY, HEAD = { width = 72, height = 62, depth = 64 }, { width = 72, height = 54, depth = 58 }

-- Ways to make solids ---------------------------------------------------------------------------

local dyed = {} ---@type table<bachi.Solid, string>

---A ball of that size, with an ink outline unless `fields` says otherwise.
---@return bachi.Solid
local function ball(colour, width, height, depth, fields)
    fields.colour, fields.width, fields.height, fields.depth = colour, width, height, depth
    fields.outline, fields.outline_colour = fields.outline or LINE, INK
    dyed[fields] = type(colour) == "string" and colour or nil
    return fields
end

---A ball with no outline or shade, which reads as paint.
local function dab(colour, width, height, depth, fields)
    fields.outline, fields.unlit = 0, true
    return ball(colour, width, height, depth, fields)
end

---A layer round the body or the head, `swell` times its size.
local function shell(form, colour, swell, fields)
    fields.outline = fields.outline or 0
    return ball(colour, form.width * swell, form.height * swell, form.depth * swell, fields)
end

---A strip round the body or the head, edged with ink, between two shares of the way down it.
local function band(form, colour, swell, from, to)
    local ink_from = from == 0 and to < 0.5 and to - 0.03 or from - 0.028 -- A small cap needs only a ring.
    return {
        shell(form, INK, swell, { cut_top = ink_from, cut_bottom = 0.977 - to, outline = LINE, unlit = true }),
        shell(form, colour, swell + 0.02, { cut_top = from, cut_bottom = 1 - to }),
    }
end

---Lays a solid or a joint flat on the front of the body or the head, `lift` above the surface.
local function on(form, x, y, lift, fields)
    local a, b, c = form.width / 2, form.height / 2, form.depth / 2
    local z = c * sqrt(1 - (x / a) ^ 2 - (y / b) ^ 2)
    local out_x, out_y, out_z = x / a ^ 2, y / b ^ 2, z / c ^ 2
    local length = sqrt(out_x ^ 2 + out_y ^ 2 + out_z ^ 2)
    fields.x, fields.y, fields.z = x + lift * out_x / length, y + lift * out_y / length, z + lift * out_z / length
    fields.yaw, fields.pitch = atan(out_x, out_z), asin(out_y / length)
    return fields
end

---A stroke that faces the player: an arch if `bend` is 1, and a smile if it is -1.
local function arc(colour, width, height, hole, bend, fields)
    fields.hole, fields.gap, fields.pitch = hole, 0.5, bend * pi / 2
    return dab(colour, width, 2, height, fields)
end

---A list of solids and of such lists, with a joint of its own.
local function group(place, parts)
    parts.x, parts.y, parts.z = place.x or 0, place.y or 0, place.z or 0
    parts.turn = { yaw = place.yaw, pitch = place.pitch, roll = place.roll, scale = place.scale }
    return parts
end

---What `make` gives for the player's left (-1) and right (1).
local function both(make) return { make(-1), make(1) } end

-- The model -------------------------------------------------------------------------------------

local TRUNK = {
    shell(BODY, FUR, 1, { outline = LINE }),
    group({ pitch = pi / 2 + 0.2 }, band({ width = 72, height = 64, depth = 62 }, PAPER, 1.015, 0, 0.255)),
    group(on(BODY, 0, 12, 1.5, {}),
        both(function(side) return dab(0x8a5340, 7, 1.8, 2, { roll = side * 0.75 }) end)),
}
local FOOT = ball(DARK_FUR, 21, 14, 26, { y = -6, z = 5 })
local TAIL = { ball(FUR, 28, 46, 28, { y = -21, taper = -0.15 }) }
for _, cuts in ipairs({ { 0, 0.73 }, { 0.39, 0.5 }, { 0.61, 0.29 } }) do
    TAIL[#TAIL + 1] = ball(DARK_FUR, 28.8, 46.8, 28.8,
        { y = -21, taper = -0.15, cut_top = cuts[1], cut_bottom = cuts[2], outline = 0 })
end
local ARM, PAW = ball(FUR, 16, 20, 16, { outline = 2 }), ball(DARK_FUR, 15, 15, 15, { outline = 2 })

local SKULL = {
    shell(HEAD, FUR, 1, { outline = LINE }),
    ball(PAPER, 30, 21, 20, { y = 12, z = 20.5, outline = 0, unlit = true }), -- The muzzle and nose
    ball(INK, 8.5, 6, 6, { y = 6.5, z = 30.5, taper = -0.3, outline = 0 }),
    both(function(side) -- A tuft, the eye mask, a blush and a brow
        return { ball(FUR, 22, 20, 14, { x = side * 32, y = 9, z = -3, roll = side * 1.9, taper = 0.7 }),
            ball(DARK_FUR, 28, 21, 11, on(HEAD, side * 17, 2.5, -3, { roll = side * 0.5, outline = 0 })),
            dab(PINK, 9.5, 6, 3, on(HEAD, side * 23, 13, 0.8, {})),
            dab(PAPER, 7, 4.4, 2, on(HEAD, side * 11, -12, 0, { roll = side * 0.2 })) }
    end),
}
local EARS = both(function(side)
    local inside = dab(PAPER, 11, 12, 5, { y = -0.5, z = 4.2, taper = 0.2 })
    return group({ x = side * 24 }, { ball(DARK_FUR, 22, 23, 12, { taper = 0.2 }), inside })
end)

local function eyes(make)
    return both(function(side) return group(on(HEAD, side * 14.5, 0.5, 2.4, {}), make(side)) end)
end
local EYES = {
    open = eyes(function(side)
        return { dab(PAPER, 13, 14.5, 3, {}), dab(INK, 10.8, 12.4, 3, { x = -side * 0.4, z = 0.75 }),
            dab(WHITE, 4.6, 4.6, 2, { x = -1.6, y = -2.4, z = 2 }), dab(WHITE, 2, 2, 2, { x = 2, y = 2.8, z = 1.8 }) }
    end),
    shut = eyes(function() return { arc(PAPER, 13, 8, 0.55, -1, { z = 1 }) } end),
    glad = eyes(function() return { arc(PAPER, 13.5, 15, 0.52, 1, { y = 3.5, z = 1 }) } end),
    tight = eyes(function(side)
        return both(function(lid) return dab(PAPER, 12, 3.2, 2, { y = lid * 2.4, z = 1, roll = side * lid * 0.45 }) end)
    end),
    sad = eyes(function(side)
        local tear = ball(0x8fe3f5, 6, 10, 5, { x = side * 4, y = 9, z = 2, taper = 0.7, outline = 1, unlit = true })
        return { group({ roll = side * 0.35 }, { arc(PAPER, 13, 8, 0.55, -1, { y = -1, z = 1 }) }), tear }
    end),
}
local SMILE = both(function(side) return arc(INK, 8.5, 8, 0.6, -1, { x = side * 3.4, y = 10.5, z = 31 }) end)
local MOUTHS = {
    smile = SMILE,
    open = { SMILE, group({ y = 13.6, z = 29.8, pitch = 0.25 }, {
        dab(INK, 13, 16, 2, { cut_top = 0.5 }), dab(0xff6f7d, 9, 12, 2, { z = 0.6, cut_top = 0.52 }),
    }) },
    frown = { arc(INK, 10, 8, 0.62, 1, { y = 17, z = 30.6 }) },
    puff = both(function(side) return ball(PAPER, 18, 16, 16, { x = side * 10, y = 13, z = 22, outline = THIN }) end),
}
local RUBBER, NECK = ball(ORANGE, 1, 1, 1, { taper = 0.25 }), ball(ORANGE, 7, 9, 7, { y = 2, outline = THIN })
local BALLOON = group({ y = 14, z = 30, pitch = -1.65 }, { NECK, RUBBER })
local SHRED = ball(GOLD, 1, 1, 1, { taper = 1, outline = THIN, unlit = true })
local RIPPLE = dab(DON, 1, 2, 1, { y = 5, pitch = pi / 2 })

-- The outfits, in the order of mascot_outfit_1 and so on in layout.lua ----------------------------

---A coat with a trimmed edge, which is open by `gap` at the front.
local function coat(trim, gap, hem)
    return {
        shell(BODY, INK, 1.055, { gap = gap - 0.016, cut_bottom = hem - 0.02, unlit = true }),
        shell(BODY, trim, 1.07, { gap = gap, cut_bottom = hem }),
        shell(BODY, CLOTH, 1.085, { gap = gap + 0.055, cut_bottom = hem + 0.05, outline = LINE }),
    }
end

local function bow(colour, place)
    return group(place, { ball(colour, 8, 8, 8, { z = 2, outline = 1.7 }), both(function(side)
        return ball(colour, 9, 15, 5, { x = side * 6, y = -6, roll = side * 0.7, taper = -0.4, outline = 1.7 })
    end) })
end

local function headband(colour)
    local knot = bow(colour, { x = 13, y = -19, z = 25, yaw = 0.3, roll = 0.25 })
    return group({ pitch = -0.1 }, { band(HEAD, colour, 1.04, 0.255, 0.335), knot })
end

local SLEEVE = ball(CLOTH, 21, 17, 21, { y = 4, square_side = 0.4, taper = 0.25, outline = 2 })
local SCARF = { ball(CLOTH, 70, 12, 64, { y = -12, z = 3, hole = 0.6, pitch = 0.1 }),
    bow(CLOTH, { y = -7, z = 36, roll = pi, scale = 0.85 }) }
local FLOWER = { ball(GOLD, 6, 6, 5, { z = 3, outline = THIN }) }
for petal = 1, 5 do
    FLOWER[petal + 1] = ball(PAPER, 9, 9, 4, { x = 6 * sin(petal * 1.257), y = 6 * cos(petal * 1.257), outline = THIN })
end

---@type { body?: table, head?: table, sleeve?: bachi.Solid, hides_ears?: boolean }[]
local OUTFITS = {
    { body = coat(0x2b3a7a, 0.235, 0.24), sleeve = SLEEVE, head = headband(PAPER) }, -- Happi coat
    { head = headband(CLOTH), sleeve = ball(CLOTH, 18, 7, 18, { y = 8, square_side = 0.6, outline = THIN }),
        body = { band(BODY, CLOTH, 1.045, 0.69, 0.78), bow(CLOTH, on(BODY, 0, 20, 5, { roll = pi, scale = 0.8 })) } },
    { body = SCARF, head = group({ y = -30, z = 12, pitch = -0.5, roll = 0.45 }, { -- Leaf
        ball(0x7fb547, 24, 34, 6, { y = -7, taper = 0.6 }),
        dab(0x3d7434, 2.4, 36, 3, { y = -1, z = 3 }),
        both(function(side) return dab(0x3d7434, 1.8, 11, 2, { x = side * 3.6, y = -4, z = 3, roll = side * 0.8 }) end),
    }) },
    { body = coat(DARK_CLOTH, 0.235, 0.24), sleeve = SLEEVE, -- Fox mask
        head = group({ x = -20, y = -23, z = 19, yaw = -0.3, pitch = -0.35, roll = -0.45 }, {
            ball(WHITE, 31, 27, 13, { taper = -0.2 }), ball(WHITE, 11, 10, 14, { y = 6, z = 6, outline = 0 }),
            dab(INK, 4.5, 3.5, 3, { y = 6, z = 13 }), dab(DON, 3.5, 8, 3, { y = -7, z = 5.5 }),
            both(function(side)
                return { ball(WHITE, 14, 18, 6, { x = side * 10, y = -14, roll = side * 0.3, taper = 0.85 }),
                    dab(DON, 7, 10, 3, { x = side * 10.3, y = -15, z = 2, roll = side * 0.3, taper = 0.85 }),
                    dab(DON, 9, 3, 3, { x = side * 7, y = -1, z = 5.6, roll = -side * 0.45 }) }
            end),
        }) },
    { body = SCARF, hides_ears = true, head = group({ y = -19, z = -1, pitch = -0.12, roll = 0.1 }, { -- Straw hat
        ball(0xf0cb72, 184, 50, 164, { y = 4.5, taper = 1, cut_bottom = 0.5 }),
        ball(0xe0ae55, 98, 6, 88, { y = 4.5, outline = 1.7 }),
        ball(CLOTH, 186, 51, 166, { y = 4, taper = 1, cut_top = 0.32, cut_bottom = 0.61, outline = 0 }),
    }) },
    { sleeve = ball(CLOTH, 23, 21, 25, { y = 6, square_side = 0.6, taper = 0.3 }), -- Yukata
        body = {
            band(BODY, CLOTH, 1.05, 0, 0.8), band(BODY, GOLD, 1.1, 0.55, 0.68),
            both(function(side)
                return ball(PAPER, 6, 32, 4, on(BODY, side * 8, -6, 3 + side / 2, { roll = side * 0.85, outline = 1 }))
            end),
        },
        head = group(on(HEAD, 19, -17, 4, {}), FLOWER) },
    { body = coat(GOLD, 0.235, 0.27), sleeve = ball(DARK_CLOTH, 24, 14, 24, { y = 2, square_side = 0.7, taper = 0.3 }),
        head = group({ y = -12, pitch = -0.18 }, { -- Helmet
            ball(CLOTH, 68, 46, 60, { cut_bottom = 0.5 }),
            ball(DARK_CLOTH, 76, 6, 68, { y = -1, outline = 1.7 }),
            ball(DARK_CLOTH, 92, 24, 78, { y = 8, z = -2, gap = 0.42, taper = 0.25, square_side = 0.7 }),
            both(function(side)
                return ball(GOLD, 13, 32, 4, { x = side * 11, y = -20, z = 30, roll = side * 0.7, taper = 0.7 })
            end),
            ball(GOLD, 12, 12, 6, { y = -9, z = 32, outline = 1.7 }),
        }) },
}

---Gives every solid the player's colours, which are 0xRRGGBB.
local function dye(fur, cloth)
    local colours = { [FUR] = fur, [DARK_FUR] = mix_colours(fur, 0x38202c, 0.7), [CLOTH] = cloth,
        [DARK_CLOTH] = mix_colours(cloth, 0x241838, 0.5) }
    for solid, name in pairs(dyed) do solid.colour = colours[name] end
end

return {
    TRUNK = TRUNK, FOOT = FOOT, TAIL = TAIL, ARM = ARM, PAW = PAW, SKULL = SKULL, EARS = EARS,
    EYES = EYES, MOUTHS = MOUTHS, RUBBER = RUBBER, BALLOON = BALLOON, SHRED = SHRED, RIPPLE = RIPPLE,
    OUTFITS = OUTFITS, dye = dye,
}
