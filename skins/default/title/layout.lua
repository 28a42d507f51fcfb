-- The title screen. festival.lua draws the scene and the logo.

local inks, kit = require("inks"), require("layout_kit")
local lettering = kit.lettering
local INK, MIST = inks.INK, inks.MIST

local CENTRE, FOOTER = 846, 694
local KA_X, DON_X = 452, 660

---@param picture string
---@param x number
---@param text bachi.Wording
---@return table
local function hint(picture, x, text)
    return lettering(19, 0, {
        picture = picture, x = x, y = FOOTER, anchor = "left", step_x = 42, step_y = -10, text = text,
    })
end

---The names of the drum's keys, under a hint.
---@param x number
---@param others string what follows them
---@return table
local function keys(x, others)
    return lettering(13, 0, { x = x + 42, y = FOOTER + 11, anchor = "left", width = 156, colour = MIST, text = others })
end

---@type bachi.Layout
return {
    -- Its x is the beats per minute of music/title.
    tempo = { x = 150 },

    mascot = { x = 236, y = 452, height = 290, anchor = "right" },
    tagline = lettering(25, 0, {
        x = CENTRE, y = 442, width = 330, text = { en = "Drum up a festival!", ja = "たたけ！ 夏祭り" },
    }),

    prompt = { x = CENTRE, y = 608 },
    prompt_plate = {},
    prompt_note = { picture = "note_big_don", x = -220, width = 88, height = 88 },
    prompt_label = lettering(33, 0, {
        x = 36, y = -3, width = 390, colour = INK,
        text = { en = "Hit the drum to start", ja = "太鼓をたたいてスタート" },
    }),

    dialogue = { x = CENTRE, y = 572 },
    dialogue_panel = { picture = "panel", width = 560, height = 168, border = 30 },
    question = lettering(34, 0, {
        y = -42, width = 480, colour = INK, text = { en = "Quit Bachi?", ja = "ゲームをおわりますか？" },
    }),
    choice = { x = -124, y = 28, step_x = 248 },
    choice_dim = { picture = "button", width = 228, height = 68, border = 22 },
    choice_lit = { picture = "button_chosen", width = 228, height = 68, border = 22 },
    stay = lettering(27, 4, { y = -4, width = 196, text = { en = "Stay", ja = "つづける" } }),
    quit = lettering(27, 4, { y = -4, width = 196, text = { en = "Quit", ja = "おわる" } }),

    version = lettering(16, 0, { x = 24, y = FOOTER, anchor = "left", colour = MIST }),
    hint_quit = hint("hint_ka", KA_X, { en = "Quit", ja = "おわる" }),
    hint_move = hint("hint_ka", KA_X, { en = "Move", ja = "えらぶ" }),
    hint_start = hint("hint_don", DON_X, { en = "Start", ja = "スタート" }),
    hint_choose = hint("hint_don", DON_X, { en = "Choose", ja = "けってい" }),
    quit_keys = keys(KA_X, " / Esc"),
    move_keys = keys(KA_X, ""),
    don_keys = keys(DON_X, " / Enter"),
    coins = { x = 1130, y = FOOTER },
    network = { x = 1250, y = FOOTER },
}
