-- Of game/layout.lua: a practice's board in the gauge's place, the tallies of earlier passes, and its menu.

local inks, kit = require("inks"), require("layout_kit")
local hint, label = kit.hint, kit.label
local INK, PAPER, ROLL = inks.INK, inks.PAPER, inks.ROLL

local MIST, GREEN, BAD = "#b9c3ee", "#9be86c", "#8fa0ff"
local FIGURES_Y = 162

---A word on the board, which ends at `x`.
---@param x number
---@param colour string
---@param text table
---@return table
local function caption(x, colour, text)
    return label(15, {
        x = x, y = FIGURES_Y + 1, anchor = "right", width = 46, outline = 0, colour = colour, text = text,
    })
end

---The number that follows such a word.
---@param x number
---@param colour string
---@return table
local function figure(x, colour)
    return label(21, { x = x + 6, y = FIGURES_Y, anchor = "left", width = 44, outline = 0, colour = colour })
end

---A hint in the menu's bottom line.
---@param picture string
---@param x number
---@param text table
---@return table
local function menu_hint(picture, x, text)
    local fields = hint(picture, x, 216, text)
    fields.outline, fields.step_x = 0, picture == "practice/rims" and 56 or 38
    return fields
end

---@type bachi.Layout
local layout = {
    practice_board = {
        picture = "pill", x = 1274, y = FIGURES_Y + 1, anchor = "right", width = 782, height = 40, border = 16,
    },
    practice_timeline = { x = 48, y = 685, width = 1184, height = 28 },
    practice_bar_caption = caption(542, MIST, { en = "BAR", ja = "小節" }),
    practice_bar = label(22, { x = 586, y = FIGURES_Y, anchor = "right", width = 40, outline = 0 }),
    practice_bar_slash = label(16, { x = 594, y = FIGURES_Y + 1, outline = 0, colour = MIST, text = "/" }),
    practice_bars = label(16, { x = 601, y = FIGURES_Y + 2, anchor = "left", width = 36, outline = 0, colour = MIST }),
    practice_speed_caption = caption(688, MIST, { en = "SPEED", ja = "はやさ" }),
    practice_speed = label(22, { x = 720, y = FIGURES_Y, outline = 0 }),
    practice_faster = label(30, {
        x = 640, y = 440, colour = ROLL, text = { en = "Clean! Faster!", ja = "ノーミス! スピードアップ!" },
    }),
    practice_lamp = { picture = "practice/loop", x = 770, y = FIGURES_Y + 1, width = 25, height = 25, step_x = 28 },
    practice_pass_caption = caption(896, MIST, { en = "PASS", ja = "回数" }),
    practice_pass = figure(896, PAPER),
    practice_good_caption = caption(998, ROLL, { en = "GOOD", ja = "良" }),
    practice_good = figure(998, ROLL),
    practice_ok_caption = caption(1094, PAPER, { en = "OK", ja = "可" }),
    practice_ok = figure(1094, PAPER),
    practice_bad_caption = caption(1204, BAD, { en = "BAD", ja = "不可" }),
    practice_bad = figure(1204, BAD),

    tally = { x = 1172, y = 382, step_y = 33 },
    tally_paused = { x = 1170, y = 646, step_x = -211 },
    -- Inside either
    tally_plate = { picture = "pill", width = 206, height = 32, border = 15 },
    tally_badge = { picture = "practice/badge", x = -86, colour = MIST },
    tally_badge_clean = { picture = "practice/badge", x = -86, colour = GREEN },
    tally_number = label(15, { x = -86, y = -1, width = 22, outline = 0, colour = INK }),
    tally_speed = label(14, { x = -50, y = -1, outline = 0, colour = MIST }),
    tally_good = label(17, { x = -6, y = -1, width = 38, outline = 0, colour = ROLL }),
    tally_ok = label(17, { x = 35, y = -1, width = 38, outline = 0 }),
    tally_bad = label(17, { x = 75, y = -1, width = 38, outline = 0, colour = BAD }),

    practice_menu = { x = 640, y = 382 },
    -- Inside `practice_menu`
    practice_panel = { picture = "practice/board", y = 152, anchor = "top", width = 900, height = 90, border = 18 },
    practice_no_routes = label(21, {
        y = 180, outline = 0, text = { en = "This chart has no branches", ja = "この譜面に分岐はありません" },
    }),
    practice_ka_move = menu_hint("hint_ka", -380, { en = "Move", ja = "えらぶ" }),
    practice_ka_bar = menu_hint("hint_ka", -380, { en = "Step a bar", ja = "1小節うごく" }),
    practice_ka_mark = menu_hint("hint_ka", -380, { en = "Jump", ja = "ジャンプ" }),
    practice_ka_a = menu_hint("hint_ka", -380, { en = "Move A", ja = "Aをうごかす" }),
    practice_ka_b = menu_hint("hint_ka", -380, { en = "Move B", ja = "Bをうごかす" }),
    practice_ka_speed = menu_hint("hint_ka", -380, { en = "Slower, faster", ja = "おそく・はやく" }),
    practice_don_choose = menu_hint("hint_don", -150, { en = "Choose", ja = "けってい" }),
    practice_don_play = menu_hint("hint_don", -150, { en = "Play from here", ja = "ここからえんそう" }),
    practice_don_set = menu_hint("hint_don", -150, { en = "Done", ja = "けってい" }),
    practice_rims_menu = menu_hint("practice/rims", 110, { en = "Both rims: menu (↓)", ja = "両ふち: メニュー (↓)" }),
    practice_rims_bar = menu_hint("practice/rims", 110, { en = "Both rims: bars (↑)", ja = "両ふち: 小節えらび (↑)" }),
    practice_tile = { x = -576, y = 86, step_x = 96 },
    -- Inside `practice_tile`
    practice_button = { picture = "button", width = 92, height = 116, border = 24 },
    practice_button_chosen = { picture = "button_chosen", width = 92, height = 116, border = 24 },
    practice_icon = { picture = "practice/play", y = -25 },
    practice_less = { picture = "practice/arrow", x = -44, y = -25 },
    practice_more = { picture = "practice/arrow", x = 44, y = -25 },
    practice_value = label(18, { y = 32, width = 76, colour = ROLL }),
    practice_on = label(18, { y = 32, colour = GREEN, text = { en = "On", ja = "オン" } }),
    practice_off = label(18, { y = 32, colour = MIST, text = { en = "Off", ja = "オフ" } }),
    practice_unset = label(18, { y = 32, colour = MIST, text = "–" }),
    practice_route_earned = { text = { en = "Earned", ja = "成績どおり" } },
    practice_route_normal = { text = { en = "Normal", ja = "普通" } },
    practice_route_expert = { text = { en = "Expert", ja = "玄人" } },
    practice_route_master = { text = { en = "Master", ja = "達人" } },
}

-- Each tile's name, and then what it does.
for name, words in pairs {
    play = { "Play", "えんそう", "Play from this bar, after a bar's lead-in", "1小節まえから再開します" },
    bar = { "Bar", "小節", "Choose the bar to play from", "はじめる小節をえらびます" },
    mark = { "Jump", "ジャンプ", "Jump between go-go times, sections and the loop", "ゴーゴータイムや区切り、ループへとびます" },
    a = { "From", "ここから", "Set the loop's first bar", "ループの最初の小節をきめます" },
    b = { "To", "ここまで", "Set the loop's last bar", "ループの最後の小節をきめます" },
    loop = { "Loop", "ループ", "Loop four bars from here, or end the loop", "ここから4小節をくりかえします。もう一度で解除" },
    speed = { "Speed", "はやさ", "Slow the song down or speed it up, at the same pitch", "音の高さはそのままで、曲のはやさをかえます" },
    speed_up = { "Speed up", "だんだん", "Go 0.1× faster after each pass with no BAD", "不可なしで通すたびに0.1×はやくなります" },
    route = { "Route", "分岐", "Take every branch one way", "譜面分岐を固定します" },
    auto = { "Auto", "オート", "Watch and hear how it goes", "お手本をえんそうします" },
    metronome = { "Metronome", "メトロノーム", "A click on every beat", "拍ごとにクリック音をならします" },
    restart = { "Restart", "はじめから", "Go back to the start of the loop or the song", "ループまたは曲の最初にもどります" },
    quit = { "Quit", "やめる", "Leave this practice", "れんしゅうをおわります" },
} do
    layout["practice_name_" .. name] = label(15, { y = 10, width = 80, text = { en = words[1], ja = words[2] } })
    layout["practice_about_" .. name] = label(21, { y = 180, outline = 0, text = { en = words[3], ja = words[4] } })
end

return layout
