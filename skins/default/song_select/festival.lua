-- The song select's footer and overlays. `state` is "browsing", "song_selected", "diff_sorting",
-- "searching" or "dan_selected", and for the overlays also "history". The wording of the hints comes
-- from layout.lua.

local scenery, PAPER = require("menu_scenery"), require("inks").PAPER

local FOOTER_TOP, HINT_Y, HINT_WIDTH = 656, 691, 200
local PETALS = 10

---x, the y of the hook, and scale.
local LANTERNS = { { 52, 70, 0.8 }, { 136, 150, 1 }, { 216, 96, 0.66 }, { 1240, 96, 0.8 }, { 1052, 76, 0.66 } }

---x, y, scale and colour. One bursts on each second beat.
local SHELLS = {
    { 1226, 322, 0.5, 0xff9db8 }, { 226, 262, 0.5, 0x6fdcf0 },
    { 1056, 326, 0.42, 0xb4e670 }, { 66, 340, 0.56, 0xffc61a },
}
local SHELL_BEATS = 4

local SPARKLES = {
    browsing = { { 282, 256 }, { 998, 480 }, { 284, 482 } },
    song_selected = { { 272, 100 }, { 1008, 636 }, { 1008, 100 } },
}

---@class Festival
---@field seconds number
---@field beat number
local Festival = { seconds = 0, beat = 0 }

---@param ms number since the screen opened
---@param beat number of the menu's music, with a fraction
function Festival:update(ms, beat)
    self.seconds, self.beat = ms / 1000, beat
end

---@param seconds number
local function draw_petals(seconds)
    for index = 1, PETALS do
        local fall = (seconds * (0.07 + index % 3 * 0.015) + index * 0.37) % 1
        local x = (index % 2 == 0 and 30 or 1050) + index * 83 % 200
        scenery.petal(x + 22 * math.sin(seconds + index), 50 + 620 * fall,
            math.sin(seconds * 3 + index), 0.8 + 0.2 * math.cos(seconds * 2 + index))
    end
end

---They bob in turn, and are hauled up out of the way of a score history.
---@param beat number
---@param left_covered number
---@param right_covered number
local function draw_lanterns(beat, left_covered, right_covered)
    for index, lantern in ipairs(LANTERNS) do
        local x, drop, scale = table.unpack(lantern)
        local y = drop + 4 * math.cos(math.pi * (beat + index)) - 330 * (x < 640 and left_covered or right_covered)
        bachi.sprite("cord", x, y + 6, { anchor = "bottom", width = 6 * scale, height = drop })
        bachi.sprite("lantern", x, y, { anchor = "top", scale = scale })
    end
end

---@param x number
---@param picture string
---@param text string
---@param keys string
---@param pulse number
local function draw_hint(x, picture, text, keys, pulse)
    scenery.hint_drum(picture, x + 22, HINT_Y, 1 + 0.1 * pulse)
    scenery.hint_words(x + 22, HINT_Y, text, keys, HINT_WIDTH - 40, HINT_WIDTH - 60, PAPER)
end

---@param _ string the state
---@param ka string what a ka does
---@param don string what a don does
---@param double_ka string what two quick ka do, or ""
---@param ka_keys string
---@param don_keys string
---@param left_covered number how far a score history has come in on that side, from 0 to 1
---@param right_covered number
function Festival:draw_footer(_, ka, don, double_ka, ka_keys, don_keys, left_covered, right_covered)
    scenery.fireworks(SHELLS, self.beat, SHELL_BEATS, 10)
    bachi.sprite("pier", 0, 614, { anchor = "top_left" })
    bachi.sprite("pier", 1280, 614, { anchor = "top_left", scale_x = -1 })
    draw_petals(self.seconds)
    draw_lanterns(self.beat, left_covered, right_covered)
    scenery.footer("footer_strip", FOOTER_TOP)
    local pulse = (1 - self.beat % 1) ^ 3
    local on_don = self.beat % 2 < 1
    local left = double_ka == "" and 470 or 350
    draw_hint(left, "hint_ka", ka, ka_keys, on_don and 0 or pulse)
    draw_hint(left + HINT_WIDTH, "hint_don", don, don_keys, on_don and pulse or 0)
    if double_ka ~= "" then
        scenery.hint_drum("hint_ka", left + 2 * HINT_WIDTH + 6, HINT_Y, 1)
        draw_hint(left + 2 * HINT_WIDTH, "hint_ka", double_ka, ka_keys, 0)
    end
end

---Sparkles twinkle at the corners of the open box.
---@param state string
function Festival:draw_overlays(state)
    for index, corner in ipairs(SPARKLES[state] or {}) do
        local twinkle = math.sin(math.pi / 2 * (self.beat + index))
        if twinkle > 0 then
            bachi.sprite("sparkle", corner[1], corner[2], { scale = twinkle })
        end
    end
end

return Festival
