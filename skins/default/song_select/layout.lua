-- The song select. Where a comment says "inside", positions are measured from that group's own.
-- The pictures of elements marked "dyed" are white, and are tinted with a genre's colour.

local inks, kit = require("inks"), require("layout_kit")
local both, label, square, text = kit.both, kit.label, kit.square, kit.text
local INK, PAPER, NIGHT, MIST = inks.INK, inks.PAPER, inks.NIGHT, inks.MIST
local LANTERN, DON, KA, ROLL = inks.LANTERN, inks.DON, inks.KA, inks.ROLL

local SHADE = "#1d142080"
local WHEEL_Y, HEADER_Y, FOOTER_Y = 368, 28, 690

local sized = kit.sizer { board = 24, card = 16, cursor_frame = 24, jacket_frame = 16, panel = 30, well = 13 }

---The picture and the name of a count in difficulty sort.
---@param fields table
---@return table
local function tally(fields)
    fields.x, fields.y, fields.width, fields.height = -82, -16, 62, 53
    return fields
end

---@type bachi.Layout
local layout = {
    -- This screen has its own ways forward, so with no picture its last frame only fades.
    transition_forward = {},

    script = { text = "song_select/festival" },

    tempo = { x = 128 },

    -- The background. A layer with a `step_x` repeats by that, and drifts `x` each second.
    sky = { y = 56, anchor = "top_left", step_x = 1280 },
    dusk = { y = 300, anchor = "top_left", step_x = 1280 }, -- dyed
    town_left = { y = 326, anchor = "top_left" },
    town_right = { x = 1280, y = 326, anchor = "top_right" },
    waves = { x = -30, y = 592, anchor = "top_left", step_x = 640 }, -- dyed
    emblem = { x = 218, y = 566, step_x = 844 },
    -- Inside `emblem`
    rosette = { width = 92, height = 92 },
    emblem_icon = square("course_easy", 52, {}),

    -- The wheel. A title takes its step when there is no subtitle.
    -- `wheel_entry` is how far away its boxes start when a folder opens, and `wheel_sway` how far
    -- they run on when it stops.
    wheel = { x = 640, y = WHEEL_Y, step_x = 14, step_y = 73 },
    wheel_entry = { x = 260 },
    wheel_sway = { y = 11 },
    wheel_message = label(32, { x = 640, y = 548, width = 700 }),
    -- Inside a closed box
    box = { y = 2, width = 600, height = 64, border = 24 }, -- dyed
    box_tab = { x = -150, y = -31, width = 130, height = 16 }, -- dyed
    box_trim = { x = 298, y = -1, anchor = "right" },
    box_shine = { picture = "well", y = -20, width = 570, height = 3, border = 1, colour = "#fff4df78" },
    box_icon = square("icon_folder", 48, { x = -266 }),
    box_title = label(26, { y = -2, width = 446 }),
    box_count_plate = sized("well", 58, 28, { x = 260, y = -1, colour = "#1d1420c0" }),
    box_count = text(17, PAPER, { x = 260, y = -2, width = 50 }),
    box_crown = { x = -262, y = -2, width = 46 },
    box_crown_course = square("course_easy", 25, { x = -241, y = 12 }),
    box_favourite = { picture = "favourite_mark", x = 266, width = 37, height = 34 },

    -- Inside the open box
    open_box = { width = 720, height = 236, border = 40 }, -- dyed
    open_trim = { x = -14, y = 14, anchor = "top_right" }, -- from the top right corner
    open_rim = { border = 40 },
    open_solid = { x = 24, y = 24 }, -- this far inside its edges, it hides all and has no rim or glow
    open_glow = { x = 4, step_x = 4, border = 40 }, -- reaches `x` past the box, and swells a step
    open_genre_plate = sized("card", 190, 32, { x = -232, y = -116, colour = NIGHT }),
    open_genre = text(15, PAPER, { x = -232, y = -118, width = 168 }),
    open_position_plate = sized("card", 124, 32, { x = 266, y = -116, colour = NIGHT }),
    open_position = text(15, PAPER, { x = 266, y = -118, width = 104 }),
    open_jacket = { x = -248, y = 2 },
    open_rosette = { picture = "rosette", x = -248, y = -2, width = 178, height = 178, colour = PAPER },
    open_icon = { picture = "icon_folder", x = -248, y = -2 },
    open_title = label(36, { x = 94, y = -68, step_y = 12, width = 486, outline = 6 }),
    open_long_title = label(23, { x = 94, y = -72, step_y = 12, width = 486, height = 26 }), -- `height` a line
    open_subtitle = label(18, { x = 94, y = -32, width = 480 }),
    open_heading = label(42, { x = 94, y = -58, width = 486, outline = 6 }),
    open_note_plate = sized("well", 480, 104, { x = 94, y = 36, colour = NIGHT }),
    open_note = text(21, PAPER, { x = 94, y = 35, step_y = 25, width = 456 }),
    open_count = text(22, ROLL, { x = 94, y = 35, step_y = 25, width = 456 }),
    open_lone_count = label(38, { x = 94, y = 34, width = 456, colour = ROLL }),
    open_reason = text(17, PAPER, { x = 94, y = 35, width = 456 }),
    open_courses = { x = 94, y = 42, step_x = 97, width = 480 },
    -- Inside a jacket
    no_jacket = {}, -- dyed
    no_jacket_drum = {},
    jacket = { width = 168, height = 168, colour = INK },
    jacket_frame = sized("jacket_frame", 180, 180, {}),
    jacket_favourite = { picture = "favourite_mark", x = -76, y = 74 },
    -- Inside one of `open_courses`
    card = sized("card", 92, 104, {}),
    card_icon = square("course_easy", 44, { x = -19, y = -24 }),
    card_crown = { x = 23, y = -25, width = 36 },
    card_name = label(15, { y = 7, width = 82 }),
    card_star = square("star", 24, { x = -16, y = 30 }),
    card_level = label(21, { x = 12, y = 29, width = 40 }),
    card_branch = square("branch_mark", 24, { x = -36, y = -44 }),

    -- The score history, a board for each seat
    history = { x = 134, y = 96, step_x = 1012 },
    -- Inside `history`. The board grows by a `history_row` for each course.
    history_board = sized("board", 252, 58, { anchor = "top" }),
    history_ribbon = sized("card", 150, 34, { x = -43, y = 27, colour = "#dc3e26" }),
    history_title = text(17, PAPER, { x = -43, y = 24, width = 130,
        text = both("Best scores", "ベストスコア") }),
    history_key_icon = { picture = "clock", x = 52, y = 28 },
    history_key = text(13, MIST, { x = 64, y = 27, anchor = "left", width = 46,
        text = both("Latest", "最近") }),
    history_row = { y = 46, step_y = 60 },
    -- Inside `history_row`
    history_plate = sized("well", 226, 56, { y = 28, colour = "#2c3970" }),
    history_icon = square("course_easy", 32, { x = -92, y = 19 }),
    history_crown = { x = -54, y = 18, width = 32 },
    history_best = label(23, { x = 106, y = 18, anchor = "right", width = 138, colour = ROLL }),
    history_latest_icon = square("clock", 14, { x = -100, y = 45 }),
    history_latest = text(13, MIST, { x = -30, y = 44, step_x = 68, anchor = "right", width = 56 }),
    history_unplayed_icon = square("course_easy", 44, { x = -85, y = 28 }),
    history_course = text(17, PAPER, { x = -54, y = 17, anchor = "left", width = 156 }),
    history_unplayed = text(14, MIST, { x = -54, y = 38, anchor = "left", width = 156,
        text = both("Not played yet", "まだあそんでいません") }),

    -- Under the board while its song is open, if there are plays to list
    history_more = { y = 82, step_y = 60 },
    -- Inside `history_more`
    history_more_plate = sized("card", 248, 52, { colour = LANTERN }),
    history_more_icon = square("hint_ka", 34, { x = -98, y = -2 }),
    history_more_name = text(17, INK, { x = -74, y = -11, anchor = "left", width = 186,
        text = both("All plays and replays", "プレイ履歴・リプレイ") }),
    history_more_keys = text(13, INK, { x = -74, y = 8, anchor = "left", width = 186,
        text = both("Both rims together, or PgDn", "両ふち同時 または PgDn") }),

    -- Inside the difficulty selector, which grows out of the open box
    selector_box = { width = 744, height = 552 },
    selector_title = label(42, { y = -224, step_y = 16, width = 680, outline = 6 }),
    selector_long_title = label(29, { y = -226, step_y = 16, width = 680, height = 33 }),
    selector_subtitle = label(20, { y = -178, width = 670 }),
    selector_floor = { y = 54, width = 716, height = 416 },
    selector_jacket = { x = -215, y = -20, width = 236 },
    selector_buttons = { x = -314, y = 196, step_x = 66 },
    selector_courses = { x = 135, y = 64, step_x = 108, width = 424 },
    -- Inside one of `selector_buttons`
    button = sized("card", 62, 92, { colour = PAPER }),
    button_icon = square("icon_back", 52, { y = -14 }),
    button_name = text(13, INK, { y = 25, width = 50 }),
    button_lamp = square("star", 22, { y = -46 }),
    -- Inside one of `selector_courses`. They narrow to fit its `width`.
    column = sized("card", 102, 356, {}),
    column_gap = { width = 6 },
    column_crown = { y = -150, width = 46 },
    column_icon = square("course_easy", 64, { y = -95 }),
    column_branch = { picture = "branch_mark", x = 24, y = -72 },
    column_name = label(18, { y = -46, width = 76 }),
    column_well = sized("well", 34, 166, { y = 54, colour = SHADE }),
    column_star = square("star", 20, { y = 125, step_y = -15.8 }),
    column_star_slot = square("well", 6, { y = 125, step_y = -15.8, colour = "#fff4df50" }),
    column_level = label(26, { y = 153, width = 60 }),
    -- A seat's cursor. The frames reach `x` past its column; the rest are on its top edge.
    cursor_halo = { picture = "cursor_frame", x = 10, border = 24, colour = PAPER },
    cursor_frame = { x = 5, border = 24 },
    cursor_tag = { y = -20, width = 58, height = 47 },
    cursor_name = label(20, { y = -26 }),
    ready_stamp = { y = 230, step_y = 50 },
    ready_name = label(24, { y = 229, step_y = 50, width = 80, text = both("Ready!", "けってい") }),
    side_1 = { colour = DON, text = "1P" },
    side_2 = { colour = KA, text = "2P" },

    -- The modifier and drum sound panels. A lone seat's is widened by the spread, to cover the courses.
    options = { x = 775, y = 426 },
    options_spread = { width = 72 },
    -- Two seats have theirs at the sides, shrunk to `width`, so that neither hides the other's course.
    options_beside = { x = 134, y = 262, step_x = 1012, width = 258 },
    -- Inside `options`
    options_panel = sized("panel", 360, 404, {}),
    options_ribbon = sized("card", 240, 48, { y = -192 }),
    options_title = label(24, { y = -195, width = 210 }),
    option_row = { y = -122, step_y = 67 },
    drum_choice = square("icon_drum_taiko", 60, { x = -111, y = 132, step_x = 74 }),
    drum_rosette = { picture = "rosette", y = -66, width = 178, height = 178, colour = LANTERN },
    drum_chosen = square("icon_drum_taiko", 108, { y = -66 }),
    drum_name = label(30, { y = 50, width = 220 }),
    drum_arrow = { picture = "arrow", x = 126, y = -66 },
    -- Inside `option_row`
    option_plate = sized("well", 320, 58, { colour = "#f0dcb8" }),
    option_highlight = sized("card", 328, 62, { colour = ROLL }),
    option_icon = { x = -136, y = -1 },
    option_name = text(19, INK, { x = -114, y = -2, anchor = "left", width = 108 }),
    option_value_plate = sized("well", 108, 34, { x = 76, y = -1, colour = NIGHT }),
    option_value_changed = { colour = "#dc3e26" },
    option_value = text(18, PAPER, { x = 76, y = -2, width = 96 }),
    option_arrow = { picture = "arrow", x = 66, width = 20, height = 26 },

    -- Difficulty sort
    veil = { y = 62, width = 1280, height = 594, anchor = "top_left", colour = "#141a45a8" },
    sort = { x = 640, y = 372 },
    -- Inside `sort`
    sort_panel = sized("panel", 900, 500, {}),
    sort_ribbon = { picture = "heading", y = -244, width = 440, height = 68, border = 33 },
    sort_title = label(28, { y = -248, width = 340, text = both("Difficulty sort", "むずかしさでさがす") }),
    sort_course = { x = -360, y = -128, step_x = 120 },
    sort_stars = { x = -378, y = 12, step_x = 75.6 },
    sort_tally = { x = -280, y = 152, step_x = 280 },
    -- Inside those
    sort_course_card = sized("card", 110, 128, {}),
    sort_course_frame = sized("cursor_frame", 126, 144, { colour = ROLL }),
    sort_course_icon = square("course_easy", 72, { y = -18 }),
    sort_course_name = label(19, { y = 38, width = 96 }),
    sort_stars_card = sized("card", 68, 108, {}),
    sort_stars_frame = sized("cursor_frame", 84, 124, { colour = ROLL }),
    sort_stars_back = square("icon_back", 54, { y = -2 }),
    sort_stars_star = square("star", 30, { y = -33 }),
    sort_stars_level = label(28, { y = -3 }),
    sort_stars_count_plate = sized("well", 54, 24, { y = 31, colour = "#1d1420b0" }),
    sort_stars_count = text(15, PAPER, { y = 30, width = 46 }),
    sort_idle = { colour = "#ecd2a4" },
    tally_plate = sized("card", 264, 124, { colour = "#2c3970" }),
    tally_name = text(18, LANTERN, { x = 112, y = -38, anchor = "right", width = 150 }),
    tally_number = label(38, { x = 114, y = -2, anchor = "right", width = 150, text = "–" }),
    tally_track = sized("well", 228, 14, { x = -114, y = 36, anchor = "left", colour = INK }),
    tally_bar = sized("well", 228, 14, { x = -114, y = 36, anchor = "left", colour = ROLL }),
    tally_total = tally { picture = "songs_mark", text = both("Songs", "曲数") },
    tally_cleared = tally { picture = "crown_silver", text = both("Cleared", "クリア") },
    tally_full_combo = tally { picture = "crown_gold", text = both("Full combo", "フルコンボ") },

    -- The search box
    search = { x = 640, y = 128 },
    -- Inside `search`
    search_panel = sized("panel", 720, 80, {}),
    search_icon = square("icon_search", 56, { x = -316 }),
    search_text = text(30, INK, { x = -276, y = -1, anchor = "left", width = 470 }),
    search_prompt = text(24, "#9c8f80", { x = -268, y = -1, anchor = "left", width = 460,
        text = both("Type a title, artist or maker", "曲名・アーティスト・作者を入力") }),
    search_caret = { x = -274, width = 3, height = 36, colour = DON },
    search_count_plate = sized("well", 124, 38, { x = 276, colour = NIGHT }),
    search_count = text(18, PAPER, { x = 276, y = -1, width = 108 }),

    -- Shown while there are no songs
    welcome = { x = 640, y = 162 },
    -- Inside `welcome`
    welcome_panel = sized("panel", 720, 144, {}),
    welcome_title = text(23, INK, { y = -40, width = 660,
        text = both("No songs yet. Put TJA charts and their music in:",
            "曲がありません。TJA譜面と音源をここに入れてください") }),
    welcome_plate = sized("well", 660, 38, { colour = NIGHT }),
    welcome_folder = text(19, ROLL, { y = -1, width = 636 }),
    welcome_drop = text(18, INK, { y = 38, width = 660,
        text = both("Or drop any folder of songs on this window.",
            "曲のフォルダをこのウィンドウにドロップしても追加できます") }),

    -- The header. `status` takes its step when there is no timer.
    header = { anchor = "top_left", step_x = 320 },
    screen_title = label(30, { x = 18, y = HEADER_Y - 1, anchor = "left", width = 236 }),
    practice_plate = sized("well", 244, 44, { x = 12, y = HEADER_Y, anchor = "left", colour = "#3f9e4a" }),
    practice_title = label(30, { x = 134, y = HEADER_Y - 1, width = 220, text = both("Practice", "れんしゅう") }),
    path_plate = sized("well", 490, 38, { x = 268, y = HEADER_Y, anchor = "left", colour = "#10163a" }),
    path_icon = square("icon_folder", 40, { x = 288, y = HEADER_Y }),
    path = text(18, PAPER, { x = 313, y = HEADER_Y - 1, anchor = "left", width = 432 }),
    short_path = text(18, PAPER, { x = 313, y = HEADER_Y - 1, anchor = "left", width = 252 }),
    timer = { x = 1226, y = 50 },
    status = { y = HEADER_Y, step_x = 96 },
    -- Inside `status`
    play_count = { x = 862 },
    coin_overlay = { x = 1032 },
    network_icon = { x = 1150 },

    -- The footer. With a nameplate on the right, the song count is above and the path is short.
    mascot = { x = 108, y = FOOTER_Y - 32, step_x = 1064, height = 176 },
    nameplate = { x = 146, y = FOOTER_Y - 4, step_x = 988 },
    song_count = { x = 1150, y = FOOTER_Y },
    song_count_above = { x = 670, y = HEADER_Y + 1, width = 192 },
    -- Inside `song_count`
    song_count_plate = sized("card", 236, 48, { colour = "#39468a" }),
    song_count_icon = { picture = "songs_mark", x = -88, y = -2, width = 40, height = 34 },
    song_count_text = label(22, { x = 18, y = -3, width = 160 }),
    scan_text = text(14, PAPER, { x = -60, y = -10, anchor = "left", width = 110,
        text = both("Reading songs", "読み込み中") }),
    scan_count = text(14, ROLL, { x = 104, y = -10, anchor = "right", width = 52 }),
    scan_track = sized("well", 164, 10, { x = -60, y = 8, anchor = "left", colour = INK }),
    scan_bar = sized("well", 164, 10, { x = -60, y = 8, anchor = "left", colour = ROLL }),

    notice = { x = 640, y = 572 },
    -- Inside `notice`
    notice_plate = sized("panel", 740, 144, {}),
    notice_icon = square("icon_unreadable", 76, { x = -304 }),
    notice_text = text(34, "#b3261e", { x = 36, y = -2, width = 580 }),

    -- The transition. `loading` takes its step to leave a Loading.png in view.
    curtain = { x = 640, anchor = "top_right", step_x = -640 }, -- dyed
    loading_picture = { x = 640, y = 360, width = 1280, height = 720, colour = INK },
    loading_jacket = { x = 640, y = 250, width = 270 },
    loading = { x = 640, y = 490, step_y = 140 },
    -- Inside `loading`
    loading_plate = sized("board", 920, 140, {}),
    loading_title = label(48, { step_y = -18, y = -2, width = 850, outline = 6 }),
    loading_long_title = label(34, { step_y = -16, y = -2, width = 850, height = 38 }),
    loading_subtitle = text(22, LANTERN, { y = 34, width = 840 }),
}

for key, row in pairs {
    auto = { picture = "modifier_auto", text = both("Auto play", "オート") },
    speed = { picture = "modifier_speed", text = both("Speed", "はやさ") },
    hidden = { picture = "modifier_hidden", text = both("Hidden", "ドロン") },
    inverse = { picture = "modifier_inverse", text = both("Inverse", "あべこべ") },
    random = { picture = "modifier_random_half", text = both("Random", "ランダム") },
} do
    layout["row_" .. key] = row
end

for name, colour in pairs {
    easy = "#ff9db8", normal = "#9ccf62", hard = "#6fb4ee", oni = "#f2684b", ura = "#9670e0",
    tower = LANTERN, dan = "#3d4f9f",

    back = "#b8703a", unreadable = "#6d6880", favourites = "#f0648c", recent = "#2fa6a0",
    new = "#7fb547", recommended = "#f0a028", difficulty = "#8a62d6", search = "#3f7fd8",
} do
    layout["colour_" .. name] = { colour = colour }
end

-- A box that no box.def colours takes the first of these with a word that its genre contains.
-- Any other genre always gets the same one of them.
for index, genre in ipairs {
    { "#f0508c", "anime|アニメ|动漫|動漫" },
    { "#7d8fd0", "vocaloid|ボーカロイド|ボカロ" },
    { "#2fb0cc", "pop|ポップ|流行" },
    { "#f5b31c", "kids|children|folk|キッズ|どうよう|童謡|民謡" },
    { "#6fb83c", "variety|バラエティ" },
    { "#c79a32", "classic|クラシック|古典" },
    { "#a060d8", "game|ゲーム|游戏|遊戲" },
    { "#f2682b", "original|オリジナル" },
    { "#3c58b0", "段位|dojo" },
    { "#28a884", "touhou|東方" },
} do
    layout["genre_" .. index] = { colour = genre[1], text = genre[2] }
end

return kit.with_modules(layout, "layout_plays", "layout_select_words")
