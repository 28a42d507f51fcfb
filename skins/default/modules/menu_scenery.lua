-- What the menus' scripts draw alike. It reuses its options tables, as `paint` does.

local inks, paint = require("inks"), require("paint")

local scenery = {}

---Fireworks of the picture "shell", one on each second beat.
---@param shells number[][] the x, y, scale and colour of each
---@param beat number
---@param life number in beats
---@param droop number how far one sinks in that time
function scenery.fireworks(shells, beat, life, droop)
    for index, shell in ipairs(shells) do
        local age = (beat - 2 * index) % (2 * #shells) / life
        if age < 1 then
            local scale, colour = shell[3] * (1 - (1 - age) ^ 6), shell[4] --[[@as integer]]
            paint.sprite("shell", shell[1], shell[2] + droop * age ^ 2, nil, scale, colour, 1 - age ^ 3)
        end
    end
end

local petal = {}

---The picture "petal", which flutters by being squeezed, as turning it is slow in software OpenGL.
---@param across number its scale, from -1 to 1
---@param down number
function scenery.petal(x, y, across, down)
    petal.scale_x, petal.scale_y = across, down
    bachi.sprite("petal", x, y, petal)
end

---Fills the screen's width with a picture that is 320 wide.
---@param picture string
---@param top number
function scenery.footer(picture, top)
    for x = 0, 960, 320 do paint.sheet(picture, x, top) end
end

local drum = { width = 40, height = 40 }
local meaning = { anchor = "left", text_size = 20, outline = 3, outline_colour = inks.INK }
local key_names = { anchor = "left", text_size = 13, colour = inks.MIST }

---A hint's small drum, about its centre.
---@param picture string
---@param scale number
function scenery.hint_drum(picture, x, y, scale)
    drum.scale = scale
    bachi.sprite(picture, x, y, drum)
end

---Beside the drum at that place: what the hit does, over the names of its keys.
---@param text string
---@param keys string
---@param width number
---@param keys_width number
---@param colour bachi.Colour
function scenery.hint_words(x, y, text, keys, width, keys_width, colour)
    meaning.width, meaning.colour, key_names.width = width, colour, keys_width
    bachi.text(text, x + 28, y - 9, meaning)
    bachi.text(keys, x + 31, y + 13, key_names)
end

return scenery
