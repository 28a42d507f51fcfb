-- Of game/layout.lua: the chart's warnings.

local inks, kit = require("inks"), require("layout_kit")
local label = kit.label
local INK, PAPER, ROLL = inks.INK, inks.PAPER, inks.ROLL

---The words beside the mark on the tab that says how a save of the chart went.
---@param colour string
---@param text table
---@return table
local function tab_words(colour, text)
    return label(17, { x = -138, y = -1, anchor = "left", width = 304, colour = colour, text = text })
end

---@type bachi.Layout
return {
    -- What is wrong with the chart, under --dev. With nothing wrong, the tab stands alone.
    editing = { x = 224, y = 592 },
    editing_tab_alone = { x = 1090, y = 640 },
    -- Inside `editing`. The board grows by a row's step for each row.
    editing_board = { anchor = "top_left", width = 1046, height = 30, border = 18 },
    editing_tab = { x = 196 },
    editing_page_plate = { picture = "pill", x = 986, width = 76, height = 32, border = 16 },
    editing_page = label(15, { x = 986, y = -1, outline = 0 }),
    editing_row = { x = 14, y = 33, step_y = 23 },
    -- Inside a tab. The last two also give their colours to the rows' tags.
    editing_tab_plate = { picture = "pill", width = 360, height = 36, border = 16 },
    editing_mark = { picture = "editing_clean_mark", x = -160 },
    editing_clean = tab_words(PAPER, { en = "No warnings. Save the chart to reload", ja = "警告なし。保存すると再読み込み" }),
    editing_warning = tab_words(ROLL, { en = "Chart warnings: #", ja = "譜面の警告 #件" }),
    editing_error = tab_words("#ff8a76", { en = "Not reloaded: the last good save plays", ja = "読み込めません。前の譜面を再生中" }),
    -- Inside `editing_row`
    editing_line_tag = { anchor = "left" },
    editing_line = label(14, { x = 38, width = 68, outline = 0, colour = INK, text = { en = "Line #", ja = "#行目" } }),
    editing_text = label(16, { x = 86, anchor = "left", width = 930, outline = 0 }),
}
