-- Of game/layout.lua: the chart's warnings.

local inks, kit = require("inks"), require("layout_kit")
local label = kit.label
local INK, PAPER, ROLL = inks.INK, inks.PAPER, inks.ROLL

---The words beside the mark on the tab that says how a save of the chart went.
---@param colour string
---@param text table
---@return table
local function tab_words(colour, text)
    return label(14, { x = -114, y = -1, anchor = "left", width = 244, colour = colour, text = text })
end

---@type bachi.Layout
return {
    -- What is wrong with the chart, under --dev. In practice it is a step higher, over the timeline.
    editing = { y = 720, step_y = -60 },
    -- With nothing wrong, the tab stands alone on its plate.
    editing_tab_alone = { x = 150, y = 18 },
    -- Inside `editing`. It rises, and the board grows, by a row's step for each row.
    editing_board = { x = -20, y = -12, anchor = "top_left", width = 1320, height = 26, border = 18 },
    editing_tab = { x = 1142, y = 7 },
    editing_page = label(13, { x = 992, y = 6, anchor = "right", width = 56, outline = 0, colour = "#aab6ee" }),
    editing_row = { x = 8, y = 7, step_y = 21 },
    -- Inside a tab. The last two also give their colours to the rows' tags.
    editing_tab_plate = { picture = "pill", width = 292, height = 30, border = 15 },
    editing_mark = { picture = "editing_clean_mark", x = -129, width = 20, height = 20 },
    editing_clean = tab_words(PAPER, { en = "No warnings. Save the chart to reload", ja = "警告なし。保存すると再読み込み" }),
    editing_warning = tab_words(ROLL, { en = "Chart warnings: #", ja = "譜面の警告 #件" }),
    editing_error = tab_words("#ff8a76", { en = "Not reloaded: the last good save plays", ja = "読み込めません。前の譜面を再生中" }),
    -- Inside `editing_row`
    editing_line_tag = { anchor = "left", height = 18, width = 72 },
    editing_line = label(13, {
        x = 36, y = -1, width = 64, outline = 0, colour = INK, text = { en = "Line #", ja = "#行目" },
    }),
    editing_text = label(15, { x = 80, y = -1, anchor = "left", width = 840, outline = 0 }),
}
