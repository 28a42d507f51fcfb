-- The Dan select. Where a comment says "inside", positions are measured from that group's own.
-- The hall behind it and the doors over it are the scripts in dojo/.

local inks, kit = require("inks"), require("layout_kit")
local text = kit.text
local INK, PAPER, BROWN, ROLL = inks.INK, inks.PAPER, inks.BROWN, inks.ROLL

local RED = "#b3261e"

---@param picture string
---@param x number
---@param words table
---@return table
local function hint(picture, x, words)
    return text(20, PAPER, {
        picture = picture, x = x, y = 697, anchor = "left", step_x = 40, step_y = -8, text = words,
    })
end

---@type bachi.Layout
return {
    tempo = { x = 64 },
    -- The doors lead forward, so with no picture the last frame only fades.
    transition_forward = {},

    screen_title = text(30, PAPER, {
        x = 20, y = 28, anchor = "left", outline = 4, text = { en = "Dan dojo", ja = "段位道場" },
    }),
    folder_title = text(20, "#ffb547", { x = 196, y = 30, anchor = "left", width = 540 }),
    timer = { x = 1226, y = 50 },
    -- It takes its step when there is no timer.
    status = { x = 1140, y = 30, step_x = 112 },
    -- Inside `status`
    play_count = { x = -294 },
    coins = { x = -120 },
    network = {},

    nameplate = { x = 148, y = 688 },
    hint_move = hint("hint_ka", 450, { en = "Move", ja = "えらぶ" }),
    hint_start = hint("hint_don", 650, { en = "Take the exam", ja = "挑戦する" }),
    hint_back = hint("hint_don", 650, { en = "Go back", ja = "もどる" }),
    ka_keys = text(13, "#e2c596", { x = 491, y = 709, anchor = "left", width = 140 }),
    don_keys = text(13, "#e2c596", { x = 691, y = 709, anchor = "left", width = 140 }),
    position_plate = { picture = "pill", x = 1196, y = 697, width = 128, height = 32, border = 15 },
    position = text(18, PAPER, { x = 1196, y = 696, width = 108 }),

    cushion = { x = 124, y = 626 },
    mascot = { x = 124, y = 626, height = 176, anchor = "right" },

    -- The plaques hang from here. The row slides once it is longer than `width`.
    rope = { y = 64, anchor = "top_left", step_x = 640 },
    plaques = { x = 640, y = 74, step_x = 178, width = 980 },
    -- Inside `plaques`
    plaque = { y = 68 },
    plaque_glow = { y = 68 },
    plaque_title = text(34, INK, { y = 78, width = 144 }),
    plaque_title_long = text(17, INK, { y = 78, width = 152 }),
    plaque_back_title_long = text(17, PAPER, { y = 78, width = 152, outline = 2 }),
    plaque_back_title = text(34, PAPER, { y = 78, width = 144, outline = 3 }),
    plaque_band = { y = 113, colour = "#c5301f" },
    plaque_arrow = { picture = "back_arrow", x = 62, y = 118, width = 44, height = 44 },
    plaque_mark = { x = 62, y = 118, width = 44, height = 44 },

    record = { x = 124, y = 324 },
    -- Inside `record`
    record_board = { picture = "panel", width = 196, height = 196, border = 30 },
    record_caption = text(17, BROWN, { y = -71, width = 150, text = { en = "Your best", ja = "自己ベスト" } }),
    record_slot = { picture = "seal_none", y = -2 },
    record_none = text(17, BROWN, { y = 67, width = 150, text = { en = "Not taken yet", ja = "未挑戦" } }),
    record_seal = { y = -2, width = 110 },
    record_score = text(22, INK, { y = 68, width = 150 }),

    scroll = { picture = "dojo/scroll", x = 754, y = 441, width = 990, height = 432, border = 20 },
    roller = { picture = "dojo/roller", x = 254, y = 441, step_x = 1002, width = 36, height = 464, border = 18 },
    landscape = { x = 754, y = 642, anchor = "bottom" },
    -- What is on the scroll comes in from a step away.
    contents = { step_x = 16 },
    title_brush = { picture = "dojo/brush", x = 278, y = 270, anchor = "left", width = 350, height = 48 },
    title = text(27, PAPER, { x = 300, y = 269, anchor = "left", width = 262 }),
    exams_brush = { picture = "dojo/brush", x = 640, y = 270, anchor = "left", width = 240, height = 48 },
    exams_heading = text(23, PAPER, { x = 660, y = 269, anchor = "left", text = { en = "To pass", ja = "合格条件" } }),
    key_pass_seal = { picture = "exam_passed", x = 1016, y = 271, width = 28, height = 28 },
    key_pass = text(17, BROWN, { x = 1034, y = 270, anchor = "left", text = { en = "Pass", ja = "合格" } }),
    key_gold_seal = { picture = "exam_gold", x = 1122, y = 271, width = 28, height = 28 },
    key_gold = text(17, BROWN, { x = 1140, y = 270, anchor = "left", text = { en = "Gold pass", ja = "金合格" } }),
    exams = { x = 937, y = 298, anchor = "top", width = 590, height = 328 },
    no_exams = text(24, BROWN, {
        x = 937, y = 330, width = 560, text = { en = "Play it to the end", ja = "最後まで演奏する" },
    }),

    songs_page = text(14, BROWN, { x = 630, y = 634, anchor = "right" }),
    -- Its rows shrink to keep within `height`.
    songs = { x = 280, y = 298, step_y = 62, height = 328 },
    -- Inside `songs`. A song's stars follow its course's name.
    song_plate = { picture = "dojo/slip", anchor = "left", width = 352, height = 60, border = 12, colour = "#f3dcb0" },
    song_plate_missing = { picture = "dojo/slip", anchor = "left", height = 60, border = 12, colour = "#ffc2b4" },
    song_badge = { picture = "dojo/number", x = 26 },
    song_number = text(17, PAPER, { x = 26, y = -1 }),
    song_title = text(21, INK, { x = 52, y = -11, anchor = "left", width = 244 }),
    song_course = text(15, BROWN, { x = 52, y = 14, anchor = "left" }),
    song_level = text(16, RED, { x = 60, y = 14, anchor = "left" }),
    song_missing = text(15, RED, { x = 60, y = 14, anchor = "left", text = { en = "Missing", ja = "見つかりません" } }),
    song_course_icon = { x = 323, width = 44, height = 44 },

    -- In place of a course
    message_icon = { x = 754, y = 300, width = 88, height = 88 },
    message_brush = { picture = "dojo/brush", x = 774, y = 382, width = 640, height = 72 },
    message_heading = text(32, PAPER, { x = 754, y = 381, width = 480 }),
    message_room = { x = 754, y = 426, anchor = "top", width = 900, height = 170 },
    message = text(22, INK, { x = 754, y = 430, anchor = "top", width = 860 }),

    obstacle = { x = 754, y = 650 },
    -- Inside `obstacle`. The song's title follows `obstacle_missing`.
    obstacle_plate = { picture = "exam_row", width = 820, height = 44, border = 14, colour = "#c5301f" },
    obstacle_icon = { x = -382, width = 32, height = 32 },
    obstacle_coin = text(22, PAPER, {
        y = -1, outline = 3, text = { en = "Insert a coin to play", ja = "コインを入れてください" },
    }),
    obstacle_missing = text(19, PAPER, {
        x = -358, y = -1, anchor = "left", width = 290, text = { en = "Add this song to play:", ja = "この曲を追加してください:" },
    }),
    obstacle_song = text(21, ROLL, { x = -350, y = -1, anchor = "left", width = 456, outline = 3 }),

    challenge = { x = 640, y = 500 },
    -- Inside `challenge`
    challenge_plate = { picture = "dojo/brush", x = 16, width = 760, height = 124 },
    challenge_title = text(66, PAPER, { y = -2, width = 560 }),

    label_back = { text = { en = "Back", ja = "もどる" } },
    heading_back = { text = { en = "Leave the dojo", ja = "道場を出る" } },
    heading_unreadable = { text = { en = "This course cannot be read", ja = "この段位は読み込めません" } },
    about_back = { text = { en = "Go back to the songs", ja = "曲えらびにもどります" } },
    about_empty = { text = { en = "There are no Dan courses here", ja = "ここには段位がありません" } },
}
