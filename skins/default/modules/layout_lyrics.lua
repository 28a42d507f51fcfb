-- Of game/layout.lua: lyrics, and the mascot's speech.

local inks, kit = require("inks"), require("layout_kit")
local label = kit.label
local INK = inks.INK

---Lyrics, whose lines stack upwards.
---@param x number
---@param y number
---@param width number
---@param size number
---@return table
local function lyric(x, y, width, size)
    return label(size, { x = x, y = y, width = width, anchor = "bottom", outline = 5 })
end

---Lyrics that hang below the lane.
---@param width number
---@return table
local function hanging_lyric(width)
    return label(24, { x = 640, y = 370, width = width, anchor = "top" })
end

---@type bachi.Layout
return {
    lyric = lyric(640, 712, 1200, 30),
    lyric_duet = lyric(610, 720, 760, 18),
    lyric_practice = hanging_lyric(800),
    lyric_replay = lyric(640, 670, 1200, 18),
    lyric_demo = hanging_lyric(1200),
    lyric_dan = hanging_lyric(1200),
    -- While the chart's warnings show
    lyric_editing = hanging_lyric(800),
    lyric_editing_duet = lyric(840, 594, 440, 18),
    -- Behind any of those. Its size is added to that of the text.
    lyric_shade = { width = 40, height = 12, border = 14 },
    -- A lyric that the mascot speaks. The rest are inside `speech`, or with two lanes `speech_duet`,
    -- and are scaled from the width of `speech_bubble` to its.
    speech_mascot = { x = 100, y = 548, height = 164, anchor = "right" },
    speech_cloud = { x = 100, y = 560 },
    speech = { x = 730, y = 452, width = 1060 },
    speech_duet = { x = 608, y = 654, width = 820 },
    speech_bubble = { picture = "panel", width = 1060, height = 160, border = 30 },
    speech_tail = { x = -541, y = -4 },
    speech_words = label(36, { width = 980, outline = 0, colour = INK }),
    speech_words_beside = label(31, { x = -98, width = 540, outline = 0, colour = INK }),
    speech_note = { x = -444 },
    speech_head = {},
    speech_long_head = { x = -30 },
    speech_roll_body = { picture = "roll_body", width = 132, height = 72, border = 35 },
    speech_balloon_tail = { picture = "balloon_tail", x = 28 },
    -- Inside `speech_drum_place`: the left hand's, which are mirrored for the right.
    speech_drum_place = { x = 246 },
    speech_drum_middle = {},
    speech_drum = { picture = "drum", width = 116, height = 116 },
    speech_drum_don = { picture = "drum_don", width = 116, height = 116 },
    speech_drum_ka = { picture = "drum_ka", width = 122, height = 122 },
    speech_stick_don = { picture = "speech_stick", x = -30, y = 22, step_x = -7, step_y = 12 },
    speech_stick_ka = { picture = "speech_stick", x = -60, y = 30, step_x = -6, step_y = 10 },
    -- A row of keys for each seat
    speech_keys = { x = 354, step_y = 56 },
    speech_key_place = { step_x = 44 },
    speech_key_don = { picture = "speech_key", colour = "#ff7a5c" },
    speech_key_ka = { picture = "speech_key", colour = "#5fdcf2" },
    speech_key_idle = { picture = "speech_key", colour = "#e8dcc458" },
    speech_key_name = label(24, { y = -4, width = 34, outline = 0, colour = INK }),
}
