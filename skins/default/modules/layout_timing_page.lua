-- Of result/layout.lua: the timing page, and the footer's hints.

local inks, kit = require("inks"), require("layout_kit")
local footer_hint, label = kit.footer_hint, kit.label
local INK, MIST, BROWN, ROLL = inks.INK, inks.MIST, inks.BROWN, inks.ROLL

local BOARD_WIDTH = 940 -- as on the first page
---@type bachi.Layout
local layout = {}

local EARLY, LATE, WORST = { en = "EARLY", ja = "早い" }, { en = "LATE", ja = "遅い" }, "#ffb547"
local JUDGEMENTS = { ok = { en = "OK", ja = "可" }, bad = { en = "BAD", ja = "不可" } }
local COLOURS = {
    good = ROLL, ok = "#e8e0d4", bad = "#ff4d62", notes = "#414c86",
    early = "#1f66c4", late = "#d0420f", exact = "#1c8448", spread = INK, none = BROWN,
}
for name, colour in pairs(COLOURS) do
    layout["timing_colour_" .. name] = { colour = colour }
end

kit.add(layout, kit.wording {
    timing_figure_early = { en = "# ms early", ja = "# ms 早い" },
    timing_figure_late = { en = "# ms late", ja = "# ms 遅い" },
    timing_figure_exact = "# ms",
    timing_figure_spread = "±# ms",
    timing_figure_none = "—",
    advice_early = { en = "You were steadily # ms early", ja = "いつも # ms 早めでした" },
    advice_late = { en = "You were steadily # ms late", ja = "いつも # ms 遅めでした" },
    advice_unbiased = { en = "No steady bias to correct", ja = "補正がいるずれはありません" },
    advice_fixed_song = { en = "This song's offset is now # ms", ja = "この曲の補正を # ms にしました" },
    advice_fixed_all = { en = "The audio offset is now # ms", ja = "音のずれを # ms にしました" },
    menu_bar = { en = "Bar #", ja = "#小節目" },
    menu_bars = { en = "Bars #", ja = "#小節" },
    menu_correction = { en = "by # ms", ja = "# ms ずらす" },
    menu_offset = { en = "now # ms", ja = "いまは # ms" },
    hint_bias_early = { en = "# ms early: fix it", ja = "# ms 早い:補正" },
    hint_bias_late = { en = "# ms late: fix it", ja = "# ms 遅い:補正" },
})

-- Inside `solo_menu` or `duet_menu`. A choice takes its step when it has a second line.
local PRACTISE = { en = "Practise worst bars", ja = "苦手な所をれんしゅう" }
for name, text in pairs {
    practise = PRACTISE,
    practise_2p = PRACTISE,
    fix_song = { en = "Correct this song", ja = "この曲を補正" },
    fix_all = { en = "Correct all songs", ja = "すべての曲を補正" },
    clear = { en = "Clear song's offset", ja = "この曲の補正を消す" },
    scores = { en = "Back to scores", ja = "成績にもどる" },
    retry = { en = "Play again", ja = "もう一度" },
    coin = { en = "Add a coin to play", ja = "コインを入れてね" },
    continue = { en = "Continue", ja = "つぎへ" },
} do
    layout["menu_" .. name] = label(21, { y = -4, step_y = -9, width = 240, text = text })
end
layout.menu_detail = label(16, { y = 12, width = 240 })
layout.menu_button = { picture = "button", width = 266, height = 70, border = 24 }
layout.menu_button_chosen = { picture = "button_chosen", width = 280, height = 70, border = 24 }
layout.drawer = { x = 1280, y = 70, anchor = "top_right" }
layout.solo_menu = { x = 1130, y = 350, step_y = 75 }
layout.duet_menu = { x = 1130, y = 366, step_y = 72 }

kit.add(layout, {
    hint_timing = footer_hint("hint_left_ka", 330, { en = "Timing (←)", ja = "タイミング (←)" }),
    hint_bias = footer_hint("hint_left_ka", 330, nil, ROLL),
    -- Under either of those, whose words then move by its step
    hint_practise = kit.text(13, MIST, {
        x = 368, y = 710, step_y = -8, anchor = "left", width = 196,
        text = { en = "Space: practise worst bars", ja = "Space: 苦手な所をれんしゅう" },
    }),
    hint_retry = footer_hint("hint_right_ka", 570, { en = "Play again (F1)", ja = "もう一度 (F1)" }),
    hint_coin = footer_hint("coin", 570, { en = "Add a coin to play", ja = "コインを入れてね" }),
    hint_leave = footer_hint("hint_don", 800, { en = "Continue (Enter)", ja = "つぎへ (Enter)" }),
    menu_hint_move = footer_hint("hint_ka", 450, { en = "Move", ja = "えらぶ" }),
    menu_hint_choose = footer_hint("hint_don", 680, { en = "Choose (Enter)", ja = "けってい (Enter)" }),
})

---Adds a set of the timing board's elements. Each graph's origin is on its base line: in the middle of the
---histogram, and at the start of the song.
---@param set "solo"|"duet"
---@param measures table
local function add_timing_set(set, measures)
    local graph, song, row, small = measures.histogram, measures.song, measures.row, measures.small
    local edge, top = graph.width / 2, graph.height + 14
    -- The room for the keys under a narrow graph of the song. A wide one has them beside its caption.
    local foot = measures.foot or 0
    local parts = {
        player = label(30, { x = 46, y = 44 }),
        heading = label(21, { x = 121, y = 44, width = 76, text = { en = "Timing", ja = "精度" } }),
        advice = label(30, { x = 190, y = 44, anchor = "left", width = 720, colour = ROLL }),
        unmeasured = label(24, {
            x = BOARD_WIDTH / 2, y = measures.middle, width = 860, colour = BROWN, outline = 0,
            text = { en = "Timing is measured when you play a whole song yourself", ja = "自分で1曲演奏すると、ずれを測れます" },
        }),

        histogram = graph,
        histogram_plate = {
            picture = "graph", y = small + 12, anchor = "bottom", width = graph.width + 24,
            height = top + small + 20, border = 14,
        },
        window_ok = { anchor = "bottom", height = top, colour = "#ffffff12" },
        window_good = { anchor = "bottom", height = top, colour = "#ffc61a24" },
        centre = { anchor = "bottom", width = 1.5, height = top, colour = "#ffffff90" },
        axis = { y = 1, width = graph.width, height = 2, colour = "#8892c8" },
        scale = label(small, { y = small / 2 + 4, colour = "#c9d3f5", outline = 0 }),
        early = label(small + 2, { x = -edge, y = small - top, anchor = "left", colour = "#8fc8ff", text = EARLY }),
        late = label(small + 2, { x = edge, y = small - top, anchor = "right", colour = "#ffa070", text = LATE }),
        mean_pointer = { picture = "pointer", y = 3 - top, width = 26, height = 20 },

        row = { x = row.x, y = row.y, step_y = row.step },
        row_plate = { picture = "inset", width = row.width, height = row.step - row.gap, border = 14 },
        -- White, to take one of the timing colours
        figure = label(row.text + 3, {
            x = row.width / 2 - 16, y = -1, anchor = "right", width = row.width / 2, colour = "#ffffff", outline = 0,
        }),

        song = song,
        song_plate = {
            picture = "graph", x = -12, y = 10 + foot, anchor = "bottom_left", width = song.width + 24,
            height = song.height + small + 30 + foot, border = 14,
        },
        song_caption = label(small, {
            y = -song.height - small / 2 - 10, anchor = "left", colour = "#ffb547", outline = 0,
            text = { en = "MISSES ALONG THE SONG", ja = "曲のどこでミスしたか" },
        }),
        worst = { anchor = "bottom_left", height = song.height + 4, colour = WORST .. "38" },
        worst_edge = { y = 2, anchor = "top_left", height = 4, colour = WORST },
    }
    for name, text in pairs {
        mean = { en = "Mean", ja = "平均" },
        spread = { en = "Spread", ja = "ばらつき" },
        left = { en = "Left hand", ja = "左手" },
        right = { en = "Right hand", ja = "右手" },
    } do
        parts[name] = label(row.text, {
            x = 16 - row.width / 2, y = -1, anchor = "left", colour = INK, outline = 0, text = text,
        })
    end
    for name, key in pairs {
        ok = { 270, COLOURS.ok, JUDGEMENTS.ok },
        bad = { 200, COLOURS.bad, JUDGEMENTS.bad },
        worst = { 116, WORST, { en = "Worst bars", ja = "苦手な所" } },
    } do
        local x, y = song.width - key[1] * small / 16, foot > 0 and foot - 4 or parts.song_caption.y
        parts["key_" .. name .. "_swatch"] = { x = x, y = y, width = 12, height = 12, colour = key[2] }
        parts["key_" .. name] = label(small, { x = x + 12, y = y, anchor = "left", outline = 0, text = key[3] })
    end
    for name, part in pairs(parts) do
        layout[set .. "_timing_" .. name] = part
    end
end

add_timing_set("solo", {
    small = 16,
    middle = 290,
    histogram = { x = 298, y = 316, width = 520, height = 186 },
    row = { x = 750, y = 135, step = 60, gap = 2, width = 328, text = 22 },
    song = { x = 38, y = 480, width = 864, height = 86 },
})

add_timing_set("duet", {
    small = 13,
    middle = 175,
    foot = 22,
    histogram = { x = 184, y = 238, width = 300, height = 120 },
    row = { x = 482, y = 118, step = 42, gap = 2, width = 258, text = 16 },
    song = { x = 630, y = 231, width = 276, height = 102 },
})

return layout
