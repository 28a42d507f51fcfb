-- The song select's footer and overlays. `state` is "browsing", "song_selected", "diff_sorting",
-- "searching" or "dan_selected", and for the overlays also "history". The wording of the hints comes
-- from layout.lua.

local INK, PAPER, MIST = "#1d1420", "#fff4df", "#aab4e0"
local FOOTER_TOP, HINT_Y, HINT_WIDTH = 656, 691, 200
local PETALS = 10

---x, the y of the hook, and scale.
local LANTERNS = {
    { 52, 70, 0.8 }, { 136, 170, 1 }, { 216, 96, 0.66 },
    { 1228, 110, 0.8 }, { 1144, 190, 1 }, { 1064, 76, 0.66 },
}

local SPARKLES = {
    browsing = { { 282, 256 }, { 998, 480 }, { 284, 482 } },
    song_selected = { { 272, 100 }, { 1008, 636 }, { 1008, 100 } },
}

---@class Festival
---@field seconds number
local Festival = { seconds = 0 }

---@param ms number since the screen opened
function Festival:update(ms)
    self.seconds = ms / 1000
end

---@param seconds number
local function draw_petals(seconds)
    for index = 1, PETALS do
        local fall = (seconds * (0.07 + index % 3 * 0.015) + index * 0.37) % 1
        local x = (index % 2 == 0 and 30 or 1050) + index * 83 % 200
        bachi.sprite("petal", x + 22 * math.sin(seconds + index), 50 + 620 * fall, {
            rotation = seconds + index,
            scale_x = 0.7 + 0.3 * math.sin(seconds * 3 + index),
        })
    end
end

---They are hauled up out of the way of a score history.
---@param seconds number
---@param left_covered number
---@param right_covered number
local function draw_lanterns(seconds, left_covered, right_covered)
    for index, lantern in ipairs(LANTERNS) do
        local x, drop, scale = table.unpack(lantern)
        local hauled = 330 * (x < 640 and left_covered or right_covered)
        bachi.push(x, 50 - hauled, { rotation = 0.035 * math.sin(seconds * 1.5 + index * 2) })
        bachi.sprite("cord", 0, 0, { anchor = "top", width = 6 * scale, height = drop - 44 })
        bachi.sprite("lantern", 0, drop - 50, { anchor = "top", scale = scale })
        bachi.pop()
    end
end

---@param x number
---@param picture string
---@param text string
---@param keys string
---@param pulse number
local function draw_hint(x, picture, text, keys, pulse)
    bachi.sprite(picture, x + 22, HINT_Y, { width = 40, height = 40, scale = 1 + 0.1 * pulse })
    bachi.text(text, x + 50, HINT_Y - 9, {
        anchor = "left", width = HINT_WIDTH - 40, text_size = 20,
        colour = PAPER, outline = 3, outline_colour = INK,
    })
    bachi.text(keys, x + 53, HINT_Y + 13, {
        anchor = "left", width = HINT_WIDTH - 60, text_size = 13, colour = MIST,
    })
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
    draw_petals(self.seconds)
    draw_lanterns(self.seconds, left_covered, right_covered)
    for x = 0, 960, 320 do
        bachi.sprite("footer_strip", x, FOOTER_TOP, { anchor = "top_left" })
    end
    local beat = self.seconds * 2
    local pulse = (1 - beat % 1) ^ 3
    local on_don = beat % 2 < 1
    local left = double_ka == "" and 470 or 350
    draw_hint(left, "hint_ka", ka, ka_keys, on_don and 0 or pulse)
    draw_hint(left + HINT_WIDTH, "hint_don", don, don_keys, on_don and pulse or 0)
    if double_ka ~= "" then
        bachi.sprite("hint_ka", left + 2 * HINT_WIDTH + 6, HINT_Y, { width = 40, height = 40 })
        draw_hint(left + 2 * HINT_WIDTH, "hint_ka", double_ka, ka_keys, 0)
    end
end

---Sparkles twinkle at the corners of the open box.
---@param state string
function Festival:draw_overlays(state)
    for index, corner in ipairs(SPARKLES[state] or {}) do
        local twinkle = math.sin(self.seconds * 3 + index * 2.2)
        if twinkle > 0 then
            bachi.sprite("sparkle", corner[1], corner[2], { scale = twinkle, rotation = twinkle / 3 })
        end
    end
end

return Festival
