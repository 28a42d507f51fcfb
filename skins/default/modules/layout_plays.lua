-- Of song_select/layout.lua: the board of stored plays.

local inks, kit = require("inks"), require("layout_kit")
local both, label, square, text = kit.both, kit.label, kit.square, kit.text
local INK, PAPER, NIGHT, MIST = inks.INK, inks.PAPER, inks.NIGHT, inks.MIST
local LANTERN, DON, ROLL = inks.LANTERN, inks.DON, inks.ROLL

local sized = kit.sizer { card = 16, cursor_frame = 24, well = 13 }

---@type bachi.Layout
local layout = {
    plays = { x = 640, y = 372 },
    -- Inside `plays`. The list shows six rows, and the thumb's step is its whole travel.
    plays_panel = { width = 1180, height = 556 },
    plays_ribbon = { picture = "heading", y = -276, width = 620, height = 62, border = 30 },
    plays_title = label(26, { y = -280, width = 520 }),
    plays_tab = { x = -480, y = -204, step_x = 160 },
    plays_well = { y = 9, width = 1124, height = 362 },
    plays_message = label(30, { y = 78, width = 900 }),
    plays_rosette = { picture = "rosette", y = -42, width = 164, height = 164 },
    plays_emblem = square("course_easy", 96, { y = -42 }),
    plays_window = { x = -562, y = -140, width = 1124, height = 326, anchor = "top_left" },
    plays_row = { x = -8, y = -112, step_y = 54 },
    plays_track = sized("well", 10, 318, { x = 547, y = 23, colour = INK }),
    plays_thumb = sized("well", 10, 58, { x = 547, y = -107, step_y = 260, colour = LANTERN }),
    plays_action = { x = -423, y = 228, step_x = 282 },
    -- Inside `plays_tab`
    plays_tab_card = sized("card", 154, 56, {}),
    plays_tab_frame = sized("cursor_frame", 166, 68, { colour = ROLL }),
    plays_tab_icon = square("course_easy", 40, { x = -50, y = -2 }),
    plays_tab_name = label(18, { x = -28, y = 0, anchor = "left", width = 96 }),
    plays_tab_count_plate = sized("well", 44, 22, { x = 50, y = -24, colour = NIGHT }),
    plays_tab_count = text(14, PAPER, { x = 50, y = -25, width = 38 }),
    -- Inside `plays_row`
    plays_row_plate = sized("card", 1088, 52, { colour = "#39468a" }),
    plays_row_chosen = sized("card", 1088, 52, { colour = "#5468c8" }),
    plays_row_frame = sized("cursor_frame", 1096, 56, { colour = ROLL }),
    plays_date = text(17, PAPER, { x = -528, y = -1, anchor = "left" }),
    plays_tag_plate = sized("well", 72, 24, { x = -315 }),
    plays_tag = text(14, PAPER, { x = -315, y = -1, width = 62 }),
    plays_tag_best = { colour = "#dc3e26", text = both("BEST", "ベスト") },
    plays_tag_shinuchi = { colour = NIGHT, text = both("Shin-uchi", "真打") },
    plays_tag_combo = { colour = NIGHT, text = both("Combo", "コンボ配点") },
    plays_crown = { x = -250, width = 46 },
    plays_no_crown = { picture = "crown_none", x = -250, width = 46, height = 39 },
    plays_rank = { x = -198, width = 44 },
    plays_score = label(28, { x = -20, y = -2, anchor = "right", width = 150, colour = ROLL }),
    plays_figure = text(21, PAPER, { x = 66, y = -1, step_x = 78, anchor = "right", width = 68 }),
    plays_modifier = square("modifier_blank", 28, { x = 424, step_x = 31 }),
    plays_speed = text(11, PAPER, { x = 424, width = 24 }),
    plays_back_icon = square("icon_back", 38, { x = -508 }),
    plays_back = text(20, PAPER, { x = -480, y = -1, anchor = "left", text = both("Back", "もどる") }),
    -- Inside `plays_action`
    plays_action_card = sized("card", 268, 58, { colour = "#f0dcb8" }),
    plays_action_chosen = sized("card", 268, 58, { colour = ROLL }),
    plays_action_frame = sized("cursor_frame", 280, 70, { colour = DON }),
    plays_action_name = text(21, INK, { x = 22, y = -3, width = 190 }),
    plays_action_back = square("icon_back", 42, { x = -102, y = -2, text = both("Back", "もどる") }),
    plays_action_watch = square("icon_watch", 42, { x = -102, y = -2, text = both("Watch", "リプレイを見る") }),
    plays_action_race = square("ghost", 42, { x = -102, y = -2, text = both("Race as a ghost", "ゴーストと対戦") }),
    plays_action_export = square("icon_export", 42, { x = -102, y = -2, text = both("Export", "書き出す") }),
}

-- Over the columns of the board of stored plays
for index, heading in ipairs {
    { -534, "left", MIST, both("Date", "日時") },
    { -28, "right", MIST, both("Score", "スコア") },
    { 58, "right", ROLL, both("GOOD", "良") },
    { 136, "right", PAPER, both("OK", "可") },
    { 214, "right", "#8fa0ff", both("BAD", "不可") },
    { 292, "right", MIST, both("Roll", "連打") },
    { 370, "right", MIST, both("Combo", "コンボ") },
    { 402, "left", MIST, both("Options", "オプション") },
} do
    local x, anchor, colour, words = heading[1], heading[2], heading[3] --[[@as string]], heading[4]
    layout["plays_heading_" .. index] = text(15, colour, { x = x, y = -154, anchor = anchor, text = words })
end

return layout
