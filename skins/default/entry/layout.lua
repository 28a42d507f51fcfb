-- The entry screen. Where a comment says "inside", positions are measured from that group's own.

local inks, kit = require("inks"), require("layout_kit")
local lettering = kit.lettering
local INK, ROLL = inks.INK, inks.ROLL

---@param en string
---@param ja string
---@param fields? table
---@return table
local function says(en, ja, fields)
    fields = fields or {}
    fields.text = { en = en, ja = ja }
    return fields
end

---It stands at `x` on the 1P side, and as far from the other edge on the 2P side.
---@param x number
---@param y number
---@param fields? table
---@return table
local function on_side(x, y, fields)
    fields = fields or {}
    fields.x, fields.y, fields.step_x = x, y, 1280 - 2 * x
    return fields
end

---@param picture string
---@param width number
---@param height number
---@param border number
---@return table
local function stretched(picture, width, height, border)
    return { picture = picture, width = width, height = height, border = border }
end

---@type bachi.Layout
local layout = {
    tempo = { x = 128 },
    sign = { x = 640, y = 92 },
    sign_label = lettering(38, 4, { x = 640, y = 90, width = 316 }),
    heading_side = says("Welcome!", "いらっしゃい！"),
    heading_mode = says("Choose a mode", "モードをえらぶ"),
    heading_costume = says("Dress up Pon", "ポンのきせかえ"),

    -- Wording for gate.lua
    side_lead = says("Hit the drum to join!", "太鼓をたたいて参加しよう！"),
    side_lead_highlighted = says("Ka moves, and don chooses", "カッでえらんで ドンで決定"),
    side_left_don = says("Left don", "左のドン"),
    side_right_don = says("Right don", "右のドン"),
    side_left = says("Left side", "左がわ"),
    side_right = says("Right side", "右がわ"),
    side_cancel = says("Cancel", "やめる"),
    prompt_first_1p = says("Left don joins as 1P", "左のドンで1P参加"),
    prompt_first_2p = says("Right don joins as 2P", "右のドンで2P参加"),
    prompt_highlighted_1p = says("Don joins as 1P", "ドンで1P参加"),
    prompt_highlighted_2p = says("Don joins as 2P", "ドンで2P参加"),
    prompt_second_1p = says("Other drum joins as 1P", "もう1台の太鼓で1P参加"),
    prompt_second_2p = says("Other drum joins as 2P", "もう1台の太鼓で2P参加"),
    hint_move = says("Move", "えらぶ"),
    hint_change = says("Change", "かえる"),
    hint_join = says("Join", "参加"),
    hint_choose = says("Choose", "決定"),
    hint_next = says("Next", "つぎへ"),

    -- The players, inside `sides`
    sides = {},
    cloud = on_side(166, 566),
    leaf = on_side(166, 530, { anchor = "bottom" }),
    vacant_1p = lettering(30, 4, on_side(166, 562, { text = "1P", colour = "#ff7048" })),
    vacant_2p = lettering(30, 4, on_side(166, 562, { text = "2P", colour = "#4cc2d8" })),
    puff = on_side(140, 470),
    player_mascot = on_side(116, 560, { height = 190 }),
    player_drum = on_side(252, 478),
    -- Inside player_drum
    drum = { y = 4 },
    drum_don = { y = -16 },
    drum_ka = { y = -16 },

    nameplate = on_side(152, 626),
    play_count = on_side(372, 634),

    -- The boxes hang from `carousel`. Place 0 is the middle, and a place's width is a percentage.
    carousel = { x = 640, y = 156 },
    place_0 = { x = 0, width = 100 },
    place_1 = { x = 226, width = 62 },
    place_2 = { x = 380, width = 46 },
    place_3 = { x = 470, width = 36 },
    box_cord = { picture = "cord", anchor = "top" },
    box = { y = 204 },
    -- Inside box
    box_halo = {},
    box_face = {},
    box_frame = {},
    box_icon = { y = -16, width = 180, height = 170 },
    plugin_icon = { width = 144, height = 144 },
    box_label = lettering(38, 0, { y = 109, width = 208, colour = INK }),

    about_plate = { picture = "pill", x = 640, y = 562, width = 520, height = 44, border = 15 },
    about = lettering(21, 0, { x = 640, y = 561, width = 484 }),

    -- menu_ID gives the screen ID's box its label, icon and colour, and about_menu_ID a line beneath it.
    menu_song_select = says("Game", "演奏ゲーム", { picture = "icon_game", colour = "#ff8a3c" }),
    about_menu_song_select = says("Pick a song and drum along!", "好きな曲をえらんで たたこう！"),
    menu_song_select_2p = says("Game", "演奏ゲーム", { picture = "icon_duet", colour = "#ff8a3c" }),
    about_menu_song_select_2p = says("Pick a song and drum together!", "ふたりで いっしょに たたこう！"),
    menu_practice = says("Practice", "練習", { picture = "icon_practice", colour = "#8fcc50" }),
    about_menu_practice = says("Learn a song, with no score at stake", "スコアを気にせず じっくり練習"),
    menu_settings = says("Settings", "設定", { picture = "icon_settings", colour = "#45c4dc" }),
    about_menu_settings = says("Keys, sound, timing and profiles", "キー・音・タイミング・プロフィール"),
    own_costume = says("Costume", "きせかえ", { picture = "icon_costume", colour = "#ff9db8" }),
    about_own_costume = says("Choose Pon's outfit and colours", "ポンの衣装と色をえらぼう"),
    own_back = says("Back", "もどる", { picture = "icon_back", colour = "#c08450" }),
    about_own_back = says("Leave, and choose sides again", "参加をやめて えらびなおす"),
    plugin_box = { picture = "icon_plugin", colour = "#a98af0" },

    costume = { x = 640, y = 376 },
    -- Inside costume
    costume_panel = { picture = "side_panel" },
    costume_stage = { x = -176, y = 16 },
    costume_mascot = { x = -176, y = 124, height = 188, anchor = "right" },
    costume_owner_1p = lettering(26, 4, { x = -252, y = -102, text = "1P", colour = "#ff7048" }),
    costume_owner_2p = lettering(26, 4, { x = -252, y = -102, text = "2P", colour = "#4cc2d8" }),
    costume_outfit = says("Outfit", "衣装"),
    costume_fur = says("Fur", "毛の色"),
    costume_cloth = says("Colour", "衣装の色"),
    costume_cancel = says("Cancel", "やめる"),
    costume_keep = says("Keep", "決定"),
    costume_again = says("Again", "もういちど"),
    row = { x = 114, y = -90, step_y = 77 },
    buttons = { x = 4, y = 135, step_x = 110 },
    -- Inside row. A bead's step is the length of the whole string.
    row_plate = stretched("button", 324, 72, 22),
    row_plate_chosen = stretched("button_chosen", 324, 72, 22),
    row_highlight = stretched("highlight", 336, 84, 32),
    row_caption = lettering(17, 3, { x = -134, y = -14, anchor = "left", width = 84 }),
    row_value = lettering(22, 3, { x = 136, y = -14, anchor = "right", width = 184 }),
    row_arrow = { picture = "arrow", x = -164, step_x = 328, width = 34, height = 40 },
    bead = { picture = "swatch", y = 14, step_x = 280, width = 25, height = 25 },
    bead_plain = { picture = "swatch", y = 14, step_x = 280, width = 18, height = 18, colour = "#aab4e0" },
    bead_ring = { picture = "swatch", y = 14, step_x = 280, width = 36, height = 36, colour = ROLL },
    -- Inside buttons
    button_plate = stretched("button", 104, 50, 22),
    button_plate_chosen = stretched("button_chosen", 104, 50, 22),
    button_highlight = stretched("highlight", 114, 62, 30),
    button_label = lettering(20, 3, { y = -3, width = 88 }),

    -- The overlays
    lamp_plate = { picture = "pill", x = 8, y = 8, anchor = "top_left", width = 128, height = 116, border = 15 },
    lamps = { x = 34, y = 32, step_y = 34 },
    lamp_card = says("Card", "カード", { width = 32, height = 32 }),
    lamp_payment = says("Payment", "支払い", { width = 32, height = 32 }),
    lamp_camera = says("Camera", "カメラ", { width = 32, height = 32 }),
    lamp_label = lettering(15, 0, { x = 21, y = -1, anchor = "left", width = 70 }),
    lamp_unlit = { colour = "#6e6278" },
    coin_overlay = { x = 640, y = 634 },
    network_icon = { x = 1154, y = 76 },
    idle_timer = { x = 1222, y = 56 },
}

return layout
