-- A river festival under the full moon, and the logo. All motion follows from the beat.
-- Only small things are turned, as turned pictures are slow in software OpenGL.

local scenery = require("menu_scenery")
local sin, cos, floor, pi = math.sin, math.cos, math.floor, math.pi

local LOGO_X, FOOTER_TOP = 846, 664
local TOP_LEFT, TOP = { anchor = "top_left" }, { anchor = "top" }

---x, y, scale and colour. One bursts on each second beat.
local SHELLS = {
    { 1150, 150, 1.05, 0xff9db8 }, { 560, 150, 0.8, 0x6fdcf0 }, { 1226, 300, 0.5, 0xffc61a },
    { 700, 60, 0.6, 0xb4e670 }, { 560, 140, 0.95, 0xffb547 }, { 1130, 140, 0.9, 0x6fdcf0 },
    { 456, 170, 0.55, 0xff9db8 }, { 990, 50, 0.6, 0xffe9a8 },
}
local SHELL_BEATS = 7

---The hooks on the left cord, which the right one mirrors from beyond the edge.
local HOOKS = { { 36, 22 }, { 132, 38 }, { 228, 44 }, { 324, 41 }, { 420, 30 }, { 516, 10 } }

---Notes that leap from the river like fish: the picture, where it leaves and lands, and how high.
---@type [string, number, number, number][]
local LEAPS = {
    { "note_ka", 430, 540, 150 }, { "note_don", 1250, 1140, 170 },
    { "note_don", 550, 440, 110 }, { "note_ka", 1140, 1250, 130 },
}

---@class TitleFestival
---@field beat number
---@field pulse number 1 on each beat, dying away before the next
local Festival = { beat = 0, pulse = 0 }

---@param beat number of the music, with a fraction
function Festival:update(beat)
    self.beat, self.pulse = beat, (1 - beat % 1) ^ 3
end

function Festival:draw_lanterns()
    for side = -1, 1, 2 do
        bachi.push(side < 0 and 0 or 1640, 0, { scale_x = -side })
        bachi.sprite("cord", 0, 0, TOP_LEFT)
        for index, hook in ipairs(HOOKS) do
            local bounce = cos(pi * (self.beat + index))
            bachi.sprite(index % 2 == 0 and "lantern_paper" or "lantern_red", hook[1], hook[2] - 4, {
                anchor = "top", scale_x = 1 - 0.04 * bounce, scale_y = 1 + 0.06 * bounce,
            })
        end
        bachi.pop()
    end
end

---@param top number
---@param direction number 1 or -1: the rows sway against each other
---@param colour? bachi.Colour
function Festival:draw_waves(top, direction, colour)
    local sway, swell = 24 * direction * cos(self.beat * pi / 2), 3 * direction * cos(self.beat * pi)
    for x = -80, 880, 480 do
        bachi.sprite("waves", floor(x + sway), floor(top + swell), { anchor = "top_left", colour = colour })
    end
end

function Festival:draw_leaps()
    for index, leap in ipairs(LEAPS) do
        local picture, from, to, height = leap[1], leap[2], leap[3], leap[4]
        local flight = (self.beat + 2 * index) % (2 * #LEAPS) / 3
        if flight < 1 then
            bachi.sprite(picture, from + (to - from) * flight, 690 - 4 * (height + 40) * flight * (1 - flight), {
                scale = 0.85, rotation = (flight - 0.5) * (to - from) / 90,
            })
        end
    end
end

function Festival:draw_logo()
    for side = -1, 1, 2 do
        local raised = 0.5 + 0.5 * side * cos(self.beat * pi)
        bachi.sprite("stick", LOGO_X, 120 - 8 * raised, { scale_x = side })
    end
    bachi.sprite("emblem", LOGO_X, 118, { scale = 1 + 0.035 * self.pulse })
    bachi.sprite("logo", LOGO_X, 322 + floor(5 * self.pulse))
    bachi.sprite("ribbon", LOGO_X, 448)
end

function Festival:draw_back()
    bachi.sprite("sky", 0, 0, TOP_LEFT)
    scenery.fireworks(SHELLS, self.beat + 4, SHELL_BEATS, 18)
    bachi.sprite("cloud", 10 + 14 * sin(self.beat * pi / 16), 190, { scale = 0.8 })
    bachi.sprite("cloud", 424 - 10 * sin(self.beat * pi / 16), 396, { scale_x = -0.6, scale_y = 0.6 })
    bachi.sprite("town", 0, 400, TOP_LEFT)
    self:draw_lanterns()
    self:draw_waves(578, 1, 0x9ca4d8)
    bachi.sprite("boat", 236, 410, TOP)
end

function Festival:draw_fore()
    self:draw_leaps()
    self:draw_waves(624, -1)
    self:draw_logo()
    bachi.sprite("footer", 0, FOOTER_TOP, TOP_LEFT)
end

return Festival
