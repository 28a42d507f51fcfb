-- The entry screen's festival gate, side-select panel and footer. The wording comes from layout.lua.

local inks, scenery = require("inks"), require("menu_scenery")

local INK, PAPER, ROLL = inks.INK, inks.PAPER, inks.ROLL
local PANEL_X, PANEL_Y = 640, 376
local FOOTER_TOP, HINT_Y = 660, 694
local BULB_COLOURS = { "#ffd98a", "#ff9db8", "#ffd98a", "#8fe0ee" }

---Where each of the cords on the left begins.
local CORDS = {
    { x = 0, y = 296, scale = 0.66, recession = 0 },
    { x = 290, y = 360, scale = 0.66, recession = 0.35 },
}

---x, y and colour.
local FIREWORKS = {
    { 70, 170, "#ff9db8" }, { 900, 230, "#ffd98a" }, { 1150, 120, "#8fe0ee" }, { 380, 230, "#b6e87f" },
}

---@class Gate
---@field seconds number
---@field beat number
local Gate = { seconds = 0, beat = 0 }

---@param ms number since the screen opened
---@param beat number of the music, with a fraction
function Gate:update(ms, beat)
    self.seconds, self.beat = ms / 1000, beat
end

---A flame's brightness, from about 0.5 to 1. No two lights keep step.
---@param seconds number
---@param seed number
---@return number
local function flicker(seconds, seed)
    return 0.76 + 0.14 * math.sin(seconds * 2.3 + seed * 1.9) + 0.1 * math.sin(seconds * 9.1 + seed * 4.7)
end

---@param x number
---@param y number
---@param size number
---@param alpha number
local function draw_glow(x, y, size, alpha)
    bachi.sprite("glow", x, y, { width = size, height = size, colour = "#ff9a3c", alpha = alpha, blend = "add" })
end

---@param beat number
local function draw_fireworks(beat)
    for index, firework in ipairs(FIREWORKS) do
        local age = (beat + index * 4) % 16 / 5
        if age < 1 then
            bachi.sprite("firework", firework[1], firework[2] + 14 * age * age, {
                scale = 0.8 - 0.8 * (1 - age) ^ 4, alpha = 1 - age * age, colour = firework[3], blend = "add",
            })
        end
    end
end

---Small lanterns, along the cords of grounds.svg.
---@param seconds number
---@param beat number
local function draw_strings(seconds, beat)
    for _, cord in ipairs(CORDS) do
        for index = 1, 5 do
            local along = index / 5.6
            local scale = cord.scale * (1 - cord.recession * along)
            local y = cord.y + 20 * along + 120 * along * (1 - along)
            for side = -1, 1, 2 do
                local x = 640 + side * (640 - cord.x - 250 * along)
                local light = flicker(seconds, index * side + cord.x)
                draw_glow(x, y + 26 * scale, 120 * scale, light * light)
                bachi.sprite("bulb", x, y, {
                    anchor = "top", scale = scale, colour = BULB_COLOURS[index % #BULB_COLOURS + 1],
                    scale_y = 1 + 0.07 * math.cos(math.pi * (beat + index)),
                })
            end
        end
    end
end

---@param seconds number
local function draw_petals(seconds)
    for index = 1, 14 do
        local fall = (seconds * (0.05 + index % 4 * 0.01) + index * 0.29) % 1
        scenery.petal((index * 197 + 160 * fall) % 1320 - 20, 700 * fall - 20,
            math.sin(seconds * 2 + index), 0.75 + 0.25 * math.cos(seconds * 2.6 + index))
    end
end

function Gate:draw_background()
    local seconds = self.seconds
    bachi.sprite("grounds", 0, 0, { anchor = "top_left" })
    draw_fireworks(self.beat)
    draw_strings(seconds, self.beat)
    for side = -1, 1, 2 do
        draw_glow(640 + side * 272, 468, 150, 0.6 * flicker(seconds, 30 + side))
        draw_glow(640 + side * 170, 460, 100, 0.6 * flicker(seconds, 40 + side))
        bachi.sprite("gate_pillar", 640 + side * 370, 100, { anchor = "top" })
    end
    bachi.sprite("gate_top", 640, 0, { anchor = "top" })
    for side = -1, 1, 2 do
        bachi.push(640 + side * 484, 153 + 3 * side * math.cos(math.pi * self.beat))
        bachi.sprite("lantern", 0, 0, { anchor = "top" })
        draw_glow(0, 66, 220, 0.55 * flicker(seconds, 20 + side))
        bachi.pop()
    end
    draw_petals(seconds)
end

---@param presence number from 0 to 1, as the panel comes and goes
local function push_panel(presence)
    bachi.push(PANEL_X, PANEL_Y, { scale = 0.9 + 0.1 * presence, alpha = presence })
end

---@param presence number
---@param lead string what to do
function Gate:draw_side_select(presence, lead)
    push_panel(presence)
    bachi.sprite("side_panel", 0, 0)
    bachi.text(lead, 0, -113, { text_size = 26, width = 560, colour = INK })
    bachi.pop()
end

---@param text string
---@param y number
---@param size number
---@param width number
local function draw_caption(text, y, size, width)
    bachi.text(text, 0, y, {
        text_size = size, width = width, colour = PAPER, outline = size // 9 + 1, outline_colour = INK,
    })
end

---@param presence number
---@param highlight string "1p", "cancel", "2p", or "" before the first ka
---@param highlighted_ms number since the highlight moved
---@param left string
---@param cancel string
---@param right string
function Gate:draw_side_select_buttons(presence, highlight, highlighted_ms, left, cancel, right)
    local kick = math.max(0, 1 - highlighted_ms / 200) ^ 2
    local function push_button(name, x, width, height)
        local chosen = highlight == name
        bachi.push(x, 38, { scale = chosen and 1 + 0.06 * kick or highlight == "" and 1 or 0.92 })
        bachi.sprite("side_" .. name, 0, 0)
        if chosen then
            bachi.sprite("highlight", 0, 0, { width = width + 14, height = height + 14, border = 32 })
            local bob = 5 * math.abs(math.sin(self.beat * math.pi))
            bachi.sprite("arrow", 0, height / 2 + 14 + bob, { rotation = -math.pi / 2 })
        end
    end
    push_panel(presence)
    for index, caption in ipairs({ left, right }) do
        local side = index * 2 - 3
        push_button(index .. "p", side * 178, 200, 236)
        draw_caption(index .. "P", -80, 46, 170)
        draw_caption(caption, 87, 24, 176)
        if highlight == "" then
            local lift = math.sin(math.pi * math.min(1, (self.beat + index) / 2 % 1 * 1.25))
            bachi.sprite("side_stick", side * 90, 54, {
                anchor = "bottom", scale = 0.9, rotation = -side * (0.98 - 0.4 * lift),
            })
        end
        bachi.pop()
    end
    push_button("cancel", 0, 124, 150)
    draw_caption(cancel, 47, 20, 100)
    bachi.pop()
    bachi.pop()
end

---@param x number
---@param picture string
---@param text string
---@param keys string
---@param pulse number
---@param width number for the text
---@param colour string
local function draw_hint(x, picture, text, keys, pulse, width, colour)
    scenery.hint_drum(picture, x, HINT_Y, 1 + 0.12 * pulse)
    scenery.hint_words(x, HINT_Y, text, keys, width, width, colour)
end

---A side that cannot be joined just now has "" for its keys.
---@param ka string what a ka does
---@param ka_keys string
---@param don string what a don does
---@param don_keys string
---@param left string how to join as 1P
---@param left_keys string
---@param right string how to join as 2P
---@param right_keys string
function Gate:draw_footer(ka, ka_keys, don, don_keys, left, left_keys, right, right_keys)
    scenery.footer("footer", FOOTER_TOP)
    local pulse = (1 - self.seconds * 2 % 1) ^ 3
    draw_hint(510, "hint_ka", ka, ka_keys, 0, 120, PAPER)
    draw_hint(690, "hint_don", don, don_keys, 0, 120, PAPER)
    if left_keys ~= "" then
        draw_hint(40, "hint_don", left, left_keys, pulse, 270, ROLL)
    end
    if right_keys ~= "" then
        draw_hint(970, "hint_don", right, right_keys, pulse, 270, ROLL)
    end
end

return Gate
