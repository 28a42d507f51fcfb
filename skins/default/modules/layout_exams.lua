-- Of common/layout.lua: a Dan course's exams. A row's parts are measured from its left end, or from where the
-- meter or a song's cell begins. In wording, # stands for a figure or a condition.

local inks, kit = require("inks"), require("layout_kit")
local lettering = kit.lettering
local ROLL = inks.ROLL

local MIST = "#b9c3ee"

---@type bachi.Layout
return {
    exams_stage = { x = 640, y = 700, anchor = "bottom", width = 1000, height = 322 },
    exam_board = { border = 22, step_x = 13 }, -- in play, it reaches a step past the rows
    exam_rows = { step_y = 62 },
    exam_row = { height = 58, border = 14, colour = "#2b3a7a" },
    exam_row_failed = { picture = "exam_row", height = 58, border = 14, colour = "#4a4458" },
    exam_name = lettering(22, 3, { x = 14, y = -12, anchor = "left", width = 180 }),
    exam_note = lettering(18, 0, { x = 17, y = 13, anchor = "left", width = 174, colour = "#dbe2fb" }),
    exam_stamp = { picture = "exam_open", x = -32 },
    -- These begin `x` from the row's left end, and stop `step_x` short of its right.
    exam_limits_room = { x = 204, step_x = 12 },
    exam_meter_room = { x = 204, step_x = 62 },

    exam_limit_pass_seal = { picture = "exam_passed", x = 12, width = 30, height = 30 },
    exam_limit_gold_seal = { picture = "exam_gold", x = 12, width = 30, height = 30 },
    exam_limit_pass = lettering(20, 2, { x = 31, y = -1, anchor = "left", width = 148 }),
    exam_limit_gold = lettering(20, 2, { x = 31, y = -1, anchor = "left", width = 156, colour = ROLL }),

    exam_track = { picture = "plate", y = 2, anchor = "left", height = 38, border = 10 },
    exam_bar = { x = 4, y = 2, anchor = "left", height = 30, border = 2 },
    exam_bar_short = { colour = "#45c8ee" },
    exam_bar_passed = { colour = "#ff5632" },
    exam_bar_gold = { colour = "#ffd428" },
    exam_bar_failed = { colour = "#77718c" },
    exam_mark_line = { y = 2, width = 3, height = 30, colour = "#fff4dfa0" },
    exam_mark_pass = { picture = "exam_mark", y = -18, colour = "#ff5632" },
    exam_mark_gold = { picture = "exam_mark", y = -18, colour = "#ffd428" },
    exam_value = lettering(27, 4, { x = 14, y = 1, anchor = "left" }),
    -- Beside the meter, which gives up `step_x` for them
    exam_gold_caption = lettering(13, 0, {
        x = 16, y = -10, anchor = "left", colour = MIST, text = { en = "For gold", ja = "金合格" },
    }),
    exam_gold_limit = lettering(17, 0, { x = 16, y = 10, anchor = "left", width = 124, step_x = 140, colour = ROLL }),

    -- A cell for each song: at least `width` wide, and `step_x` apart
    exam_limit_cells = { width = 62, step_x = 10 },
    exam_meter_cells = { width = 104, step_x = 14 },
    exam_cell = { picture = "plate", anchor = "left", height = 46, border = 10, colour = "#ffffff90" },
    exam_cell_badge = { picture = "dojo/number", y = 2, width = 24, height = 24 },
    exam_cell_song = lettering(12, 0, { y = 1 }),
    exam_cell_pass = lettering(18, 0, { x = 3, y = -10 }),
    exam_cell_gold = lettering(16, 0, { x = 3, y = 10, colour = ROLL }),
    exam_cell_value = lettering(19, 3, { x = 3, y = 2 }),
    exam_cell_unplayed = lettering(19, 0, { y = 1, colour = "#77718c", text = "–" }),

    exam_at_least = { text = { en = "At least #", ja = "#以上" } },
    exam_fewer_than = { text = { en = "Fewer than #", ja = "#未満" } },
    exam_under = { text = { en = "Under #", ja = "#未満" } },
    exam_whole_course = { text = { en = "Whole course", ja = "全曲通して" } },
    exam_this_song = { text = { en = "# this song", ja = "この曲で#" } },
    exam_other_songs = { text = { en = "Not in this song", ja = "この曲は対象外" } },
    exam_each_more = { text = { en = "Each song: at least", ja = "曲ごと・この値以上" } },
    exam_each_less = { text = { en = "Each song: fewer than", ja = "曲ごと・この値未満" } },
    exam_type_gauge = { text = { en = "Soul gauge", ja = "魂ゲージ" } },
    exam_type_good = { text = { en = "GOOD", ja = "良の数" } },
    exam_type_ok = { text = { en = "OK", ja = "可の数" } },
    exam_type_bad = { text = { en = "BAD", ja = "不可の数" } },
    exam_type_score = { text = { en = "Score", ja = "スコア" } },
    exam_type_rolls = { text = { en = "Roll hits", ja = "連打数" } },
    exam_type_hits = { text = { en = "Total hits", ja = "たたけた数" } },
    exam_type_combo = { text = { en = "Best combo", ja = "最大コンボ" } },
    exam_type_accuracy = { text = { en = "Accuracy", ja = "精度" } },
    exam_type_bombs = { text = { en = "Bombs", ja = "爆弾の数" } },
    exam_type_adlibs = { text = { en = "Ad-libs", ja = "アドリブの数" } },

    -- A grade's seal, which is scaled from this width
    dan_seal = { width = 200 },
    dan_seal_failed = { picture = "dojo/seal_failed" },
    dan_seal_passed = { picture = "dojo/seal_passed" },
    dan_seal_gold = { picture = "dojo/seal_gold" },
    dan_seal_failed_word = lettering(54, 0, { y = -3, width = 120, text = { en = "FAIL", ja = "不合格" } }),
    dan_seal_passed_word = lettering(58, 0, { y = -3, width = 120, text = { en = "PASS", ja = "合格" } }),
    dan_seal_gold_word = lettering(54, 0, {
        y = -3, width = 120, colour = "#a3241f", text = { en = "GOLD", ja = "金合格" },
    }),
    dan_secret_title = { text = "? ? ?" },
}
