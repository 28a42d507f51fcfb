-- The settings. Where a comment says "inside", positions are measured from that group's own.

local inks, kit = require("inks"), require("layout_kit")
local both, text = kit.both, kit.text
local INK, PAPER, NIGHT, MIST, TAN = inks.INK, inks.PAPER, inks.NIGHT, inks.MIST, inks.TAN
local LANTERN, DON, KA, ROLL = inks.LANTERN, inks.DON, inks.KA, inks.ROLL

local PAGE_X, HINT_Y, ROW_WIDTH, TRACK = 790, 691, 590, 152

local sized = kit.sizer { board = 22, frame = 24, heading = 33, panel = 30, row = 16, row_chosen = 18, well = 13 }

---@type bachi.Layout
local layout = {
    tempo = { x = 64 },
    sky = { y = 58, anchor = "top_left", step_x = 320 },
    -- The four windows through which the sky shows, around the page.
    sky_1 = { anchor = "top_left", width = 1280, height = 116 },
    sky_2 = { y = 556, anchor = "top_left", width = 1280, height = 164 },
    sky_3 = { y = 116, anchor = "top_left", width = 328, height = 440 },
    sky_4 = { x = 1252, y = 116, anchor = "top_left", width = 28, height = 440 },
    header = { anchor = "top_left", step_x = 320 },
    footer = { y = 656, anchor = "top_left", step_x = 320 },
    screen_title = text(30, PAPER, { x = 20, y = 27, anchor = "left", outline = 4, text = both("Settings", "せってい") }),
    screen_remark = text(16, MIST, { x = 190, y = 29, anchor = "left",
        text = both("Changes apply and are saved at once", "変更はすぐに反映・保存されます") }),
    coin_overlay = { x = 1130, y = 28 },
    network_icon = { x = 1250, y = 28 },

    tabs = { x = 156, y = 123, step_y = 53.5 },
    -- Inside `tabs`. A tab's own colour is in `tab_NAME`; the resting ones serve while another is open.
    tab = { y = 1 },
    tab_resting = { colour = "#4a5690" },
    tab_resting_ink = { colour = "#b4b8d8" },
    tab_frame = sized("frame", 284, 66, {}),
    tab_icon = { x = -104, width = 44, height = 44 },
    tab_name = text(24, PAPER, { x = -72, y = -2, anchor = "left", width = 190, outline = 4 }),

    page = sized("panel", 934, 484, { x = PAGE_X, y = 336 }),
    band = { x = PAGE_X, y = 99, anchor = "top" },
    page_icon = { x = 370, y = 128, width = 52, height = 52 },
    page_title = text(32, PAPER, { x = 404, y = 126, anchor = "left", outline = 5, width = 300 }),
    -- These two are moved right by the width of the title.
    page_arrow = { picture = "arrow", x = 424, y = 128 },
    page_subtitle = text(26, PAPER, { x = 442, y = 127, anchor = "left", outline = 4, width = 560 }),

    list = { x = 334, y = 175, anchor = "top_left", width = 616, height = 382 },
    row = { x = 642, y = 204, step_y = 54 },
    -- Inside `row`. A name takes its step to clear an icon.
    row_plate = sized("row", ROW_WIDTH, 48, {}),
    row_chosen = sized("row_chosen", ROW_WIDTH + 6, 54, {}),
    row_icon = { x = -268, y = -1, width = 36, height = 36 },
    row_name = text(22, INK, { x = -278, y = -3, anchor = "left", width = 220, step_x = 36 }),
    row_long_name = text(22, INK, { x = -278, y = -3, anchor = "left", width = 520, step_x = 36 }),
    control_live = sized("well", 322, 40, { x = 128, y = -1, colour = DON }),
    value_plate = sized("well", 264, 32, { x = 128, y = -2, colour = NIGHT }),
    value = text(19, PAPER, { x = 128, y = -3, width = 244 }),
    no_value = text(19, MIST, { x = 128, y = -3, width = 244, text = both("Not set", "なし") }),
    value_arrow = { picture = "arrow", x = 275, y = -2, step_x = -294 },
    slider_track = sized("well", TRACK + 16, 16, { x = 2, y = -2, anchor = "left", colour = INK }),
    slider_fill = sized("well", TRACK, 10, { x = 5, y = -2, anchor = "left" }),
    slider_knob = sized("knob", 30, 30, { x = 10, y = -2 }),
    slider_plate = sized("well", 78, 32, { x = 221, y = -2, colour = NIGHT }),
    slider_value = text(18, PAPER, { x = 221, y = -3, width = 70 }),
    switch_rim = sized("well", 116, 36, { x = 203, y = -2, colour = INK }),
    switch_on = sized("well", 110, 30, { x = 203, y = -2, colour = "#5f9e35" }),
    switch_off = sized("well", 110, 30, { x = 203, y = -2, colour = "#6f6788" }),
    switch_value = text(18, PAPER, { x = 218, y = -3, step_x = -30, width = 64 }),
    switch_knob = sized("knob", 38, 38, { x = 162, y = -2, step_x = 82 }),
    tick_on = sized("knob", 34, 34, { x = -268, y = -2 }),
    tick_off = sized("well", 22, 22, { x = -268, y = -2, colour = TAN }),

    scroll_track = sized("well", 10, 372, { x = 952, y = 180, anchor = "top", colour = TAN }),
    scroll_thumb = sized("well", 10, 90, { x = 952, y = 180, anchor = "top", colour = DON }),
    no_plugins = text(28, "#8a6a45", { x = 642, y = 356, width = 560,
        text = both("No plugins are installed", "プラグインはありません") }),
    no_plugins_advice = text(18, "#8a6a45", { x = 642, y = 384, anchor = "top", width = 560,
        text = both("They go in ~/.local/share/bachi/plugins", "~/.local/share/bachi/plugins に入れてください") }),

    watermark = { x = 642, y = 562, anchor = "bottom", width = 590, height = 112 }, -- shown if no row covers it
    preview_card = sized("board", ROW_WIDTH, 210, { x = 642, y = 451 }),
    preview_nameplate = { x = 642, y = 451 },
    signs = { x = 642, y = 531 },
    -- Inside `signs`
    signs_card = sized("well", ROW_WIDTH, 56, { colour = NIGHT }),
    signs_lane = sized("well", 160, 46, { colour = "#38304e" }),
    signs_mark = sized("mark", 44, 44, {}),
    signs_note = sized("note_don", 30, 30, { step_x = 38 }),
    signs_minus = text(28, KA, { x = -65, y = -2, outline = 3, text = "−" }),
    signs_plus = text(28, LANTERN, { x = 65, y = -2, outline = 3, text = "+" }),
    signs_plate = sized("well", 206, 46, { x = -187, step_x = 374, colour = "#2b3775" }),
    signs_meaning = text(15, PAPER, { x = -187, y = -1, step_x = 374, width = 196 }),

    aside = { x = 1100, y = 366 },
    -- Inside `aside`
    aside_card = sized("board", 270, 380, {}),
    aside_rays = { picture = "rays", y = -66 },
    aside_art = { y = -72 },
    pendulum = { y = 38, anchor = "bottom" },
    aside_note_plate = sized("well", 242, 132, { y = 110, colour = "#2b3775" }),
    aside_mascot = { x = -52, y = 10, step_x = 104, height = 112 },
    aside_nameplate = { y = 78, step_y = 64 },
    song_count_plate = sized("well", 222, 34, { y = 150, colour = INK }),
    song_count_caption = text(16, MIST, { x = -98, y = 149, anchor = "left", text = both("Songs found", "見つかった曲") }),
    song_count_scanning = text(16, MIST, { x = -98, y = 149, anchor = "left", text = both("Reading…", "読み込み中…") }),
    song_count = text(20, ROLL, { x = 98, y = 149, anchor = "right", width = 80 }),

    farewell_card = sized("board", 888, 380, { x = PAGE_X, y = 366 }),
    farewell_rays = sized("rays", 350, 350, { x = 560, y = 366, colour = LANTERN }),
    farewell_mascot = { x = 560, y = 500, height = 250 },
    farewell_title = text(44, ROLL, { x = 960, y = 330, outline = 6, width = 460,
        text = both("Ready to drum?", "じゅんびはいい？") }),
    farewell_note = text(20, PAPER, { x = 960, y = 376, anchor = "top", width = 460,
        text = both("Your settings are saved.", "せっていは保存されています。") }),

    keys_back = { x = 489, y = 202 },
    keys_reset = { x = 790, y = 202 },
    keys_drums = { x = 1091, y = 202 },
    -- Inside those three
    keys_button = sized("row", 286, 48, {}),
    keys_button_chosen = sized("row_chosen", 292, 54, {}),
    keys_button_icon = { x = -115, y = -1, width = 36, height = 36 },
    keys_button_name = text(22, INK, { x = -89, y = -3, anchor = "left", width = 220 }),
    keys_drum = { x = 564, y = 396, step_x = 452 },
    -- Inside `keys_drum`
    keys_card = sized("board", 438, 322, {}),
    keys_window = { width = 418, height = 302 },
    keys_rays = sized("rays", 470, 470, { y = -46, colour = "#5b7fc9" }),
    keys_picture = { y = -46 },
    keys_tag = sized("well", 96, 30, { x = -156, y = -132 }),
    keys_tag_name = text(17, PAPER, { x = -156, y = -133, width = 86, outline = 3 }),
    key_1 = { x = -158, y = -26 },
    key_2 = { x = -50, y = 96 },
    key_3 = { x = 50, y = 96 },
    key_4 = { x = 158, y = -26 },
    -- Inside each key
    key_frame = sized("frame", 100, 88, {}),
    keycap = {},
    key_name = text(30, INK, { y = -6, width = 62 }),
    key_ka_plate = sized("well", 56, 22, { y = 36, colour = "#1f94ad" }),
    key_don_plate = sized("well", 56, 22, { y = 36, colour = DON }),
    key_ka = text(15, PAPER, { y = 35, text = both("KA", "カッ") }),
    key_don = text(15, PAPER, { y = 35, text = both("DON", "ドン") }),
    -- A drum, and the lights of its left half
    drum = {},
    zone_ka = { x = 2, anchor = "right" },
    zone_don = { x = 2, anchor = "right" },

    dialogue_shade = { y = 62, anchor = "top_left", width = 1280, height = 598, colour = "#120d24c8" },
    dialogue = { x = 640, y = 334 },
    -- Inside `dialogue`
    small_sheet = sized("panel", 720, 350, { y = 10 }),
    small_heading = { y = -160 },
    typing_sheet = sized("panel", 900, 460, { y = 12 }),
    typing_heading = { y = -218 },
    dialogue_ribbon = sized("heading", 540, 68, {}),
    dialogue_title = text(26, PAPER, { y = -4, width = 440, outline = 4 }),
    capture_drum = { x = -184, y = 4 },
    capture_prompt = text(32, INK, { x = 142, y = -62, width = 360, text = both("Press the new key", "新しいキーを押してね") }),
    capture_key = { x = 142, y = 36 },
    capture_track = sized("well", 626, 20, { y = 144, colour = INK }),
    capture_bar = sized("well", 620, 14, { x = -310, y = 144, anchor = "left", colour = ROLL }),
    typing_field = sized("well", 836, 58, { y = -142, colour = NIGHT }),
    typing_text = text(28, PAPER, { x = -398, y = -143, anchor = "left", width = 790 }),
    typing_caret = { x = -395, y = -142, width = 3, height = 36, colour = ROLL },
    typing_keyboard = { y = 58 },
    confirm_icon = sized("icon_warning", 76, 76, { y = -72 }),
    confirm_plate = sized("well", 620, 52, { y = 8, colour = NIGHT }),
    confirm_subject = text(22, PAPER, { y = 7, width = 590 }),
    answer = { x = -158, y = 108, step_x = 316 },
    -- Inside `answer`
    answer_plate = sized("row", 290, 64, {}),
    answer_chosen = sized("row_chosen", 294, 68, {}),
    answer_text = text(26, INK, { y = -3, width = 250 }),

    help = { x = 640, y = 617 },
    -- Inside `help`
    help_board = sized("board", 1236, 62, {}),
    help_alarm = sized("well", 1218, 44, { colour = "#b3261e" }),
    help_icon = sized("icon_help", 52, 52, { x = -580 }),
    help_text = text(21, PAPER, { x = -542, y = -1, anchor = "left", width = 1130 }),

    -- Their text names the keys that do the same.
    footer_ka = sized("hint_ka", 40, 40, { x = 360, y = HINT_Y, text = both("Arrows", "矢印キー") }),
    footer_don = sized("hint_don", 40, 40, { x = 590, y = HINT_Y, text = "Enter" }),
    -- Inside those two
    hint_words = text(20, PAPER, { x = 28, y = -9, anchor = "left", width = 170, outline = 3 }),
    hint_keys = text(13, MIST, { x = 31, y = 13, anchor = "left", width = 170 }),
    footer_escape = sized("keycap", 49, 42, { x = 820, y = HINT_Y }),
    footer_escape_key = text(15, INK, { x = 820, y = HINT_Y - 3, text = "Esc" }),
    footer_escape_words = text(20, PAPER, { x = 854, y = HINT_Y - 1, anchor = "left", outline = 3,
        text = both("Back", "もどる") }),

    name_drum_1 = { colour = DON, text = both("Drum 1", "太鼓 1") },
    name_drum_2 = { colour = KA, text = both("Drum 2", "太鼓 2") },
}

return kit.with_modules(layout, "layout_settings_words")
