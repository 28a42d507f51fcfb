-- The result screen. A seat's elements come in two sets: solo_NAME for one player, duet_NAME for two.
-- They are measured from `seat`, the top left corner of the board, which steps to the next seat.

local inks, kit = require("inks"), require("layout_kit")
local label = kit.label
local INK, PAPER, BROWN, ROLL = inks.INK, inks.PAPER, inks.BROWN, inks.ROLL

local BOARD_WIDTH = 940
-- Right of each board, a square of 240 centred here is kept free for the mascot.
local MASCOT_X = 1100

local ROWS = {
    good = { en = "GOOD", ja = "良" },
    ok = { en = "OK", ja = "可" },
    bad = { en = "BAD", ja = "不可" },
    rolls = { en = "Roll hits", ja = "連打数" },
    combo = { en = "Best combo", ja = "最大コンボ" },
    bombs = { en = "Bombs", ja = "爆弾" },
    adlibs = { en = "Ad-libs", ja = "アドリブ" },
}

-- By crown.
local VERDICTS = {
    practice = { ribbon = "clear", text = { en = "PRACTICE", ja = "れんしゅう" } },
    none = { ribbon = "fail", colour = "#dbe2fb", text = { en = "NOT CLEARED", ja = "クリア失敗" } },
    silver = { ribbon = "clear", text = { en = "CLEAR!", ja = "クリア!" } },
    gold = { ribbon = "clear", colour = ROLL, text = { en = "FULL COMBO!", ja = "フルコンボ!" } },
    rainbow = { ribbon = "gold", colour = ROLL, text = { en = "ALL GOOD!", ja = "全良!" } },
}

-- Those with a `margin` colour show it beside their text.
local RECORDS = {
    new = { tag = "gold", margin = PAPER, text = { en = "NEW RECORD!", ja = "自己ベスト更新!" } },
    short = { tag = "plain", margin = "#c9d3f5", text = { en = "Short of your best", ja = "自己ベストとの差" } },
    tied = { tag = "green", margin = PAPER, text = { en = "Level with your best", ja = "自己ベストタイ" } },
    first = { tag = "green", text = { en = "First play: record set!", ja = "初プレイの記録を登録!" } },
    auto = { tag = "plain", text = { en = "Auto play sets no record", ja = "オートは記録されません" } },
    replay = { tag = "plain", text = { en = "Replay: nothing is stored", ja = "リプレイは記録されません" } },
    practice = { tag = "plain", text = { en = "Practice sets no record", ja = "練習は記録されません" } },
    reloaded = { tag = "plain", text = { en = "Hot reload: no record", ja = "リロードのため記録なし" } },
    unsaved = { tag = "warning", text = { en = "This play could not be saved", ja = "記録を保存できませんでした" } },
}

---@type bachi.Layout
local layout = {
    header = { anchor = "top_left" },
    heading = { x = 150, y = 44 },
    heading_label = label(30, { x = 150, y = 40, width = 176, text = { en = "RESULTS", ja = "成績発表" } }),
    title = label(36, { x = 1258, y = 31, anchor = "right", width = 960 }),

    solo_mascot = { x = 24 + MASCOT_X, y = 604, height = 212, anchor = "left" },
    duet_mascot = { x = 24 + MASCOT_X, y = 312, step_y = 290, height = 176, anchor = "left" },

    footer = { y = 720, anchor = "bottom_left" },
}

for name, text in pairs {
    none = { en = "None", ja = "なし" },
    white = { en = "White", ja = "白" },
    bronze = { en = "Bronze", ja = "銅" },
    silver = { en = "Silver", ja = "銀" },
    gold = { en = "Gold", ja = "金" },
    pink = { en = "Pink", ja = "桃" },
    purple = { en = "Purple", ja = "紫" },
    rainbow = { en = "Rainbow", ja = "虹" },
    combo_scoring = { en = "Shin-uchi only", ja = "真打のみ" },
} do
    layout["rank_name_" .. name] = { text = text }
end

---Adds a set of a seat's elements: its own `parts`, and those that follow from its measures.
---@param set "solo"|"duet"
---@param measures table
---@param parts table<string, table>
local function add_set(set, measures, parts)
    local row, record, crown, verdict = measures.row, measures.record, measures.crown, measures.verdict
    parts.board = { picture = "panel", anchor = "top_left", width = BOARD_WIDTH, height = measures.height, border = 30 }
    parts.head_1p = { picture = "head_1p", anchor = "top_left" }
    parts.head_2p = { picture = "head_2p", anchor = "top_left" }
    parts.course_icon = { x = 46, y = 45 }
    parts.course_name = label(21, { x = 121, y = 31, width = 76 })
    parts.course_level = label(22, { x = 118, y = 60, width = 70, colour = ROLL })
    parts.no_gauge = label(26, {
        x = 190, y = 52, anchor = "left", colour = "#ffb547",
        text = { en = "No gauge in practice", ja = "れんしゅうにゲージはありません" },
    })
    parts.gauge_caption = label(18, {
        x = 190, y = 24, anchor = "left", colour = "#ffb547", outline = 0, text = { en = "SOUL GAUGE", ja = "魂ゲージ" },
    })
    parts.gauge = { x = 184, y = 72 }
    parts.tower = { x = 176, y = 66 }
    parts.soul = { x = 916, y = 44 }

    -- Inside `row`, whose step is shared out when bombs or ad-libs add a row
    parts.row_plate = { picture = "inset", width = row.width, height = row.height, border = 14 }
    parts.row_icon = { x = row.icon * 0.75 - row.width / 2, width = row.icon, height = row.icon }
    parts.row_figure = label(row.figure, {
        x = row.width / 2 - 18, y = -1, anchor = "right", colour = INK, outline = 0,
    })
    for name, text in pairs(ROWS) do
        parts["row_" .. name] = label(row.text, {
            x = row.icon * 1.45 - row.width / 2, y = -1, anchor = "left", colour = INK, outline = 0, text = text,
        })
    end

    parts.record = { x = record.x, y = record.y }
    parts.record_slot = {
        picture = "inset", x = record.x, y = record.y, width = record.width, height = record.height, border = 14,
    }
    local edge = record.width / 2 - 18
    parts.old_record_caption = label(record.text - 4, {
        x = record.x - edge, y = record.y - 1, anchor = "left", colour = BROWN, outline = 0,
        text = { en = "Your best", ja = "自己ベスト" },
    })
    parts.old_record = label(record.text + 2, {
        x = record.x + edge, y = record.y - 1, anchor = "right", colour = BROWN, outline = 0,
    })
    -- Inside `record`
    for name, look in pairs(RECORDS) do
        local part = "record_" .. name
        parts[part .. "_plate"] = {
            picture = "tag_" .. look.tag, width = record.width, height = record.height, border = 18,
        }
        if look.margin then
            parts[part] = label(record.text, {
                x = -edge, y = -3, anchor = "left", width = edge * 1.2, text = look.text,
            })
            parts[part .. "_margin"] = label(record.text + 2, {
                x = edge, y = -3, anchor = "right", width = edge * 0.76, colour = look.margin,
            })
        else
            parts[part] = label(record.text, { y = -3, width = edge * 2, text = look.text })
        end
    end

    local x, y, scale = crown.x, crown.y, crown.scale
    parts.rays = { picture = "rays", x = x, y = y, width = crown.rays, height = crown.rays }
    parts.crown_disc = { picture = "crown_disc", x = x, y = y, width = 172 * scale, height = 172 * scale }
    parts.crown = { x = x, y = y - 4 * scale, width = 104 * scale }
    parts.practice_mark = { picture = "note_big_don_open", x = x, y = y, width = 112 * scale, height = 112 * scale }
    parts.no_crown = { picture = "cloud", x = x, y = y, width = 190 * scale, height = 140 * scale }
    for name, look in pairs(VERDICTS) do
        parts["verdict_" .. name .. "_ribbon"] = {
            picture = "ribbon_" .. look.ribbon, x = verdict.x, y = verdict.y,
            width = 304 * verdict.scale, height = 76 * verdict.scale,
        }
        parts["verdict_" .. name] = label(34 * verdict.scale, {
            x = verdict.x, y = verdict.y - 6 * verdict.scale, width = 236 * verdict.scale,
            colour = look.colour, text = look.text,
        })
    end

    parts.score_caption.text = { en = "SCORE", ja = "スコア" }
    parts.rank_caption.text = { en = "RANK", ja = "ランク" }
    for name, part in pairs(parts) do
        layout[set .. "_" .. name] = part
    end
end

add_set("solo", {
    height = 520,
    row = { width = 392, height = 74, icon = 44, text = 28, figure = 46 },
    record = { x = 264, y = 288, width = 472, height = 66, text = 28 },
    crown = { x = MASCOT_X, y = 80, scale = 1, rays = 320 },
    verdict = { x = MASCOT_X, y = 184, scale = 0.96 },
}, {
    seat = { x = 24, y = 138 },
    row = { x = 718, y = 105, step_y = 78 },
    score_plate = { picture = "score_plate", x = 264, y = 176 },
    score_caption = label(22, { x = 48, y = 134, anchor = "left", colour = "#ffb547", outline = 0 }),
    score = label(80, { x = 480, y = 188, anchor = "right", width = 430, outline = 5 }),
    rank_slot = { picture = "rank_slot", x = 106, y = 411, width = 108, height = 108 },
    rank = { x = 106, y = 417, width = 136 },
    rank_caption = label(18, { x = 200, y = 354, anchor = "left", colour = BROWN, outline = 0 }),
    rank_name = label(42, { x = 198, y = 393, anchor = "left", width = 296, colour = INK, outline = 0 }),
    rank_ladder = { x = 218, y = 456, width = 46, step_x = 43 },
    nameplate = { x = MASCOT_X, y = 494 },
})

add_set("duet", {
    height = 280,
    row = { width = 250, height = 35, icon = 26, text = 19, figure = 26 },
    record = { x = 200, y = 236, width = 356, height = 52, text = 21 },
    crown = { x = 834, y = 158, scale = 0.66, rays = 160 },
    verdict = { x = 834, y = 234, scale = 0.6 },
}, {
    seat = { x = 24, y = 90, step_y = 290 },
    row = { x = 512, y = 95, step_y = 34 },
    score_plate = { picture = "score_plate", x = 200, y = 151, width = 352, height = 101 },
    score_caption = label(16, { x = 40, y = 120, anchor = "left", colour = "#ffb547", outline = 0 }),
    score = label(58, { x = 360, y = 161, anchor = "right", width = 320, outline = 4 }),
    rank_slot = { picture = "rank_slot", x = 690, y = 140, width = 78, height = 78 },
    rank = { x = 690, y = 145, width = 98 },
    rank_caption = label(14, { x = 690, y = 212, colour = BROWN, outline = 0 }),
    rank_name = label(21, { x = 690, y = 234, width = 78, colour = INK, outline = 0 }),
    rank_ladder = {}, -- With no step, it is left out.
    nameplate = { x = MASCOT_X, y = 250 },
})

return kit.with_modules(layout, "layout_timing_page")
