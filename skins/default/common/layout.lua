-- Elements that every screen can use.

local inks, kit = require("inks"), require("layout_kit")
local footer_hint, lettering = kit.footer_hint, kit.lettering
local INK, PAPER, ROLL = inks.INK, inks.PAPER, inks.ROLL

local CELL = 14

---@param colour string
---@return table
local function clear_label(colour)
    return lettering(17, 4, {
        x = 2, y = -51, anchor = "left", step_x = CELL, colour = colour, text = { en = "CLEAR", ja = "クリア" },
    })
end

---@type bachi.Layout
local layout = {
    -- Which of a chart's translated titles to show.
    language = { text = { en = "en", ja = "ja" } },

    -- What sweeps a screen away: rows of the picture, each step_x from the one above.
    transition_forward = { picture = "carp_forward", step_x = 80 },
    transition_back = { picture = "carp_back", step_x = -80 },

    -- Its x is the beats per minute that a menu moves to. A screen with music gives its own.
    tempo = { x = 120 },

    course_easy = { text = { en = "Easy", ja = "かんたん" } },
    course_normal = { text = { en = "Normal", ja = "ふつう" } },
    course_hard = { text = { en = "Hard", ja = "むずかしい" } },
    course_oni = { text = { en = "Oni", ja = "おに" } },
    course_ura = { text = { en = "Ura", ja = "うら" } },
    course_tower = { text = { en = "Tower", ja = "タワー" } },
    course_dan = { text = { en = "Dan", ja = "段位" } },

    -- A Tower's floors and lives, from their bottom left corner
    tower_plate = { picture = "pill", anchor = "bottom_left", width = 740, height = 42, border = 16 },
    tower_floor_caption = lettering(17, 0, {
        x = 18, y = -21, anchor = "left", width = 64, colour = "#ffb547", text = { en = "FLOOR", ja = "フロア" },
    }),
    tower_floor = lettering(28, 3, { x = 146, y = -22, anchor = "right", width = 64 }),
    tower_slash = lettering(18, 0, { x = 153, y = -19, text = "/" }),
    tower_floors = lettering(18, 0, { x = 161, y = -19, anchor = "left", width = 40 }),
    tower_track = { x = 206, y = -21, anchor = "left", width = 160, height = 10, colour = "#5a4d70" },
    tower_climbed = { x = 206, y = -21, anchor = "left", height = 10, colour = ROLL },
    tower_heart = { picture = "heart", x = 398, y = -21, width = 30, height = 28, step_x = 31 },
    tower_emblem = { x = 740, y = -30 },
    -- Inside `tower_emblem`
    tower_big_heart = { picture = "heart" },
    tower_lives = lettering(34, 4, { y = -4, width = 60 }),

    -- The soul gauge, from its bottom left corner. The tall frame's width is its margin around the cells.
    gauge_frame = {
        picture = "plate", x = -6, y = 3, anchor = "bottom_left", width = 50 * CELL + 12, height = 32, border = 10,
    },
    gauge_frame_tall = {
        picture = "plate", x = 50 * CELL + 6, y = 3, anchor = "bottom_right", width = 12, height = 50, border = 10,
    },
    gauge_cell = { x = 1, y = -3, anchor = "bottom_left", step_x = CELL, colour = "#ff5632" },
    gauge_cell_tall = { x = 1, y = -3, anchor = "bottom_left", step_x = CELL, colour = "#ffd428" },
    gauge_cell_empty = { colour = "#5c2a33" },
    gauge_cell_tall_empty = { colour = "#5e4a2b" },
    gauge_clear_label = clear_label("#b3a48a"),
    gauge_clear_label_lit = clear_label(PAPER),
    -- Its emblem
    soul_dim = {},
    soul_lit = {},
    soul_sparks = {},
    soul_flame = { picture = "flame_1", width = 116, height = 140 },
    soul_label = lettering(32, 3, { y = -1, colour = "#8d82a8", text = "魂" }),
    soul_label_lit = lettering(32, 3, { y = -1, text = "魂" }),

    -- The footer of the result and the Dan result.
    show_skip = footer_hint("hint_don", 580, { en = "Skip (Enter)", ja = "スキップ (Enter)" }),
    show_rewatch = footer_hint("hint_ka", 400, { en = "Watch again (F1)", ja = "もう一度見る (F1)" }),
    show_retry = footer_hint("hint_ka", 400, { en = "Play again (F1)", ja = "もう一度 (F1)" }),
    show_coin = footer_hint("coin", 340, { en = "Add a coin to play again", ja = "コインを入れてもう一度" }),
    show_leave = footer_hint("hint_don", 680, { en = "Continue (Enter)", ja = "つぎへ (Enter)" }),
    show_play_count = { x = 90, y = 699, step_x = 148 },
    show_coins = { x = 1130, y = 699 },
    show_network = { x = 1250, y = 699 },

    -- Widgets, each measured from the place that a screen's own layout gives it.
    widget_award = {},

    widget_nameplate_1p = { picture = "nameplate_1p" },
    widget_nameplate_2p = { picture = "nameplate_2p" },
    widget_side_1p = lettering(24, 3, { x = -108, y = -1, text = "1P" }),
    widget_side_2p = lettering(24, 3, { x = -108, y = -1, text = "2P" }),
    widget_title = lettering(13, 0, {
        x = 22, y = -17, width = 190, text = { en = "Festival drummer", ja = "祭りの叩き手" },
    }),
    widget_name = lettering(22, 0, { x = 24, y = 9, width = 196, colour = INK }),
    widget_name_graded = lettering(22, 0, { x = 60, y = 9, width = 128, colour = INK }),
    widget_grade_plate = { picture = "nameplate_grade", x = -42, y = 10 },
    widget_grade = lettering(14, 0, { x = -42, y = 9, width = 52 }),
    widget_gold_grade_plate = { picture = "nameplate_gold_grade", x = -42, y = 10 },
    widget_gold_grade = lettering(14, 0, { x = -42, y = 9, width = 52, colour = INK }),

    widget_play_count_plate = { picture = "pill", x = 6, width = 128, height = 32, border = 15 },
    widget_play_count_icon = { picture = "play_count_icon", x = -50 },
    widget_play_count_caption = lettering(14, 0, {
        x = -27, y = -1, anchor = "left", width = 52, text = { en = "Played", ja = "プレイ数" },
    }),
    widget_play_count = lettering(20, 0, { x = 44, y = -1, width = 32, colour = ROLL }),

    widget_coin_plate = { picture = "pill", width = 180, height = 32, border = 15 },
    widget_coin = { picture = "coin", x = -74 },
    widget_free_play = lettering(17, 0, { x = 11, y = -1, width = 130, text = { en = "Free play", ja = "フリープレイ" } }),
    widget_credits_caption = lettering(17, 0, {
        x = -50, y = -1, anchor = "left", width = 90, text = { en = "Credits", ja = "クレジット" },
    }),
    widget_credits = lettering(20, 0, { x = 61, y = -1, width = 36, colour = ROLL }),

    widget_online = { picture = "network_online" },
    widget_offline = { picture = "network_offline" },

    widget_timer = { picture = "timer" },
    widget_timer_hurry = { picture = "timer_hurry" },
    widget_seconds = lettering(31, 0, { y = -2, width = 62, colour = INK }),
    widget_seconds_hurry = lettering(38, 3, { y = -2 }),
}

local rainbow = { "#ff5a4a", "#ffa22e", "#ffe23d", "#7fd84f", "#45c8ee", "#b483ff" }
for index, colour in ipairs(rainbow) do
    layout["rainbow_" .. index] = { colour = colour }
end

-- The mascot's choices, as mascot_outfit_1 and so on. Profiles keep the numbers, so add only at the end.
local mascot_choices = {
    outfit = {
        { "Happi coat", "はっぴ" }, { "Headband", "はちまき" }, { "Leaf", "はっぱ" }, { "Fox mask", "きつねのお面" },
        { "Straw hat", "編みがさ" }, { "Yukata", "ゆかた" }, { "Samurai helmet", "かぶと" },
    },
    fur = {
        { "Chestnut", "くり", "#c9874a" }, { "Silver", "ぎん", "#a9aec4" }, { "Honey", "はちみつ", "#f5b847" },
        { "Cocoa", "ココア", "#96604a" }, { "Snow", "ゆき", "#f1e6e0" }, { "Sakura", "さくら", "#ffa9bf" },
        { "Matcha", "まっちゃ", "#9cc468" }, { "Wisteria", "ふじ", "#b69be6" },
    },
    cloth = {
        { "Red", "あか", "#f2482b" }, { "Sky blue", "そらいろ", "#39b8cf" }, { "Yellow", "きいろ", ROLL },
        { "Green", "みどり", "#58a846" }, { "Pink", "ももいろ", "#ff7fa8" }, { "Purple", "むらさき", "#8f5fd6" },
        { "Indigo", "あい", "#3d58b8" }, { "Charcoal", "すみ", "#4c445c" },
    },
}
for part, choices in pairs(mascot_choices) do
    for index, choice in ipairs(choices) do
        layout["mascot_" .. part .. "_" .. index] = { text = { en = choice[1], ja = choice[2] }, colour = choice[3] }
    end
end

-- The grid for typing with a drum, from its centre. The keys of a row share the width of
-- `keyboard_keys`, and the one that leaves the row takes its step.
layout.keyboard_row = { y = -132, step_y = 44 }
layout.keyboard_row_chosen = { picture = "button_chosen", width = 772, height = 56, border = 20, y = 1 }
layout.keyboard_keys = { x = -375, width = 750, step_x = -44 }
layout.keyboard_row_entered = { picture = "plate", x = -22, width = 808, height = 50, border = 10 }
layout.keyboard_key = { picture = "button", height = 44, border = 20 }
layout.keyboard_key_chosen = { picture = "button_chosen", height = 44, border = 20 }
layout.keyboard_character = lettering(22, 0, { y = -4, width = 40 })
layout.keyboard_command = lettering(19, 0, { y = -4, width = 124 })
for name, text in pairs {
    leave = "↑", page_1 = "ABC", page_2 = "かな", page_3 = "カナ",
    cancel = { en = "Cancel", ja = "やめる" }, space = { en = "Space", ja = "スペース" },
    erase = { en = "Erase", ja = "けす" }, done = { en = "Done", ja = "けってい" },
} do
    layout["keyboard_" .. name] = { text = text }
end
local keyboard_pages = {
    { "ABCDEFGHIJKLM", "NOPQRSTUVWXYZ", "abcdefghijklm", "nopqrstuvwxyz", "0123456789+=#", "/~._-!?&'()★♪" },
    {
        "あいうえおかきくけこさしすせそ", "たちつてとなにぬねのはひふへほ", "まみむめもやゆよらりるれろわん",
        "がぎぐげござじずぜぞだぢづでど", "ばびぶべぼぱぴぷぺぽっゃゅょを", "ぁぃぅぇぉゔー〜・、。！？「」",
    },
    {
        "アイウエオカキクケコサシスセソ", "タチツテトナニヌネノハヒフヘホ", "マミムメモヤユヨラリルレロワン",
        "ガギグゲゴザジズゼゾダヂヅデド", "バビブベボパピプペポッャュョヲ", "ァィゥェォヴー〜・、。！？「」",
    },
}
for page, rows in ipairs(keyboard_pages) do
    for row, characters in ipairs(rows) do
        layout["keyboard_" .. page .. "_" .. row] = { text = characters }
    end
end

return kit.with_modules(layout, "layout_exams")
