-- The Dan result. Where a comment says "inside", positions are measured from that group's own.

local inks, kit = require("inks"), require("layout_kit")
local text = kit.text
local INK, PAPER, BROWN, ROLL = inks.INK, inks.PAPER, inks.BROWN, inks.ROLL

local RIGHT_X = 1124

---@param x number where its figures end
---@param words table
---@return table
local function column(x, words)
    return text(15, BROWN, { x = x, y = 33, anchor = "right", width = 70, text = words })
end

---@param colour string
---@param words table
---@return table
local function record(colour, words)
    return text(20, colour, { x = -4, y = -1, width = 216, text = words })
end

---@type bachi.Layout
return {
    screen_title = text(30, PAPER, {
        x = 20, y = 28, anchor = "left", outline = 4, text = { en = "Exam results", ja = "審査結果" },
    }),
    title = text(30, "#ffb547", { x = 1260, y = 28, anchor = "right", width = 960, outline = 4 }),

    sheet = { x = 492, y = 80 },
    -- Inside `sheet`. The songs and the exams share the `height` of `songs`, and the scroll and its
    -- rollers lose what is left over.
    scroll = { picture = "dojo/scroll", anchor = "top", width = 930, height = 572, border = 20 },
    roller = {
        picture = "dojo/roller", x = -468, y = -16, anchor = "top", step_x = 936, width = 36, height = 604, border = 18,
    },
    column_good = column(4, { en = "GOOD", ja = "良" }),
    column_ok = column(70, { en = "OK", ja = "可" }),
    column_bad = column(134, { en = "BAD", ja = "不可" }),
    column_rolls = column(224, { en = "Roll hits", ja = "連打数" }),
    column_combo = column(302, { en = "Combo", ja = "コンボ" }),
    column_score = column(426, { en = "Score", ja = "スコア" }),
    songs_page = text(15, BROWN, { x = -430, y = 33, anchor = "left" }),
    songs = { y = 46, step_y = 56, height = 500 },
    exams = { y = 52, anchor = "top", width = 880, height = 296 },
    -- Inside `songs`
    song_plate = { picture = "dojo/slip", width = 882, border = 12, colour = "#f3dcb0" },
    song_badge = { picture = "dojo/number", x = -418, width = 28, height = 28 },
    song_number = text(14, PAPER, { x = -418, y = -1 }),
    song_course = { x = -386, width = 26, height = 26 },
    song_title = text(20, INK, { x = -366, y = -1, anchor = "left", width = 306 }),
    song_figure = text(21, INK, { y = -1, anchor = "right" }),
    song_unplayed = text(17, BROWN, { x = 426, y = -1, anchor = "right", text = { en = "Not reached", ja = "未到達" } }),
    total_plate = { picture = "dojo/slip", width = 882, border = 12, colour = "#4a2a1f" },
    total = text(20, PAPER, { x = -426, y = -1, anchor = "left", text = { en = "Whole course", ja = "合計" } }),
    total_figure = text(21, ROLL, { y = -1, anchor = "right" }),

    certificate = { x = RIGHT_X, y = 238 },
    -- Inside `certificate`
    certificate_frame = { picture = "certificate" },
    certificate_title = text(44, INK, { y = -94, width = 200 }),
    certificate_title_long = text(23, INK, { y = -94, width = 206 }),
    rays = { y = 34, width = 310, height = 310 },
    seal = { y = 34, width = 184 },
    record = { y = 152 },
    -- Inside `record`
    record_brush = { picture = "dojo/brush", x = 4, width = 290, height = 48 },
    record_first_pass = record(ROLL, { en = "Your first pass!", ja = "初合格!" }),
    record_first_gold = record(ROLL, { en = "Your first gold pass!", ja = "初の金合格!" }),
    record_best_score = record(ROLL, { en = "Your best score yet!", ja = "自己ベスト更新!" }),
    record_passed_again = record(PAPER, { en = "Passed once more", ja = "今回も合格" }),
    record_failed = record(PAPER, { en = "Train, and try again", ja = "修行してまた挑もう" }),
    record_auto = record(PAPER, { en = "Auto play earns no grade", ja = "オートは記録されません" }),
    record_uncounted = record(PAPER, { en = "This earns no grade", ja = "記録されません" }),
    record_unsaved = record("#ff9db8", { en = "It could not be saved", ja = "保存できませんでした" }),

    mascot = { x = RIGHT_X, y = 598, height = 156, anchor = "left" },
    nameplate = { x = RIGHT_X, y = 632 },
    nameplate_rays = { picture = "rays", x = RIGHT_X - 42, y = 640 },
}
