-- The song select. Where a comment says "inside", positions are measured from that group's own.
-- The pictures of elements marked "dyed" are white, and are tinted with a genre's colour.

local INK, NIGHT, PAPER, LANTERN, ROLL = "#1d1420", "#1b2550", "#fff4df", "#ffb547", "#ffc61a"
local DON, KA, MIST, SHADE = "#f2482b", "#39b8cf", "#aab4e0", "#1d142080"
local WHEEL_Y, HEADER_Y, FOOTER_Y = 368, 28, 690

---Outlined text: paper on ink, unless `fields` says otherwise.
---@param size number
---@param fields table
---@return table
local function label(size, fields)
    fields.text_size = size
    fields.outline = fields.outline or math.floor(size / 10 + 1.5)
    fields.colour = fields.colour or PAPER
    fields.outline_colour = INK
    return fields
end

---Text with no outline, for a plain ground.
---@param size number
---@param colour string
---@param fields table
---@return table
local function plain(size, colour, fields)
    fields.text_size, fields.colour = size, colour
    return fields
end

---@param picture string
---@param size number
---@param fields table
---@return table
local function square(picture, size, fields)
    fields.picture, fields.width, fields.height = picture, size, size
    return fields
end

local borders = { board = 24, card = 16, cursor_frame = 24, jacket_frame = 16, panel = 30, well = 13 }

---A picture stretched to a size, with its corners kept.
---@param picture string
---@param width number
---@param height number
---@param fields table
---@return table
local function plate(picture, width, height, fields)
    fields.picture, fields.width, fields.height = picture, width, height
    fields.border = borders[picture]
    return fields
end

---The picture and the name of a count in difficulty sort.
---@param fields table
---@return table
local function tally(fields)
    fields.x, fields.y, fields.width, fields.height = -82, -16, 62, 53
    return fields
end

---@param en string
---@param ja string
---@return table
local function words(en, ja)
    return { en = en, ja = ja }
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
    box_count_plate = plate("well", 58, 28, { x = 260, y = -1, colour = "#1d1420c0" }),
    box_count = plain(17, PAPER, { x = 260, y = -2, width = 50 }),
    box_crown = { x = -262, y = -2, width = 46 },
    box_crown_course = square("course_easy", 25, { x = -241, y = 12 }),
    box_favourite = { picture = "favourite_mark", x = 266, width = 37, height = 34 },

    -- Inside the open box
    open_box = { width = 720, height = 236, border = 40 }, -- dyed
    open_trim = { x = -14, y = 14, anchor = "top_right" }, -- from the top right corner
    open_rim = { border = 40 },
    open_solid = { x = 24, y = 24 }, -- this far inside its edges, it hides all and has no rim or glow
    open_glow = { x = 4, step_x = 4, border = 40 }, -- reaches `x` past the box, and swells a step
    open_genre_plate = plate("card", 190, 32, { x = -232, y = -116, colour = NIGHT }),
    open_genre = plain(15, PAPER, { x = -232, y = -118, width = 168 }),
    open_position_plate = plate("card", 124, 32, { x = 266, y = -116, colour = NIGHT }),
    open_position = plain(15, PAPER, { x = 266, y = -118, width = 104 }),
    open_jacket = { x = -248, y = 2 },
    open_rosette = { picture = "rosette", x = -248, y = -2, width = 178, height = 178, colour = PAPER },
    open_icon = { picture = "icon_folder", x = -248, y = -2 },
    open_title = label(36, { x = 94, y = -68, step_y = 12, width = 486, outline = 6 }),
    open_long_title = label(23, { x = 94, y = -72, step_y = 12, width = 486, height = 26 }), -- `height` a line
    open_subtitle = label(18, { x = 94, y = -32, width = 480 }),
    open_heading = label(42, { x = 94, y = -58, width = 486, outline = 6 }),
    open_note_plate = plate("well", 480, 104, { x = 94, y = 36, colour = NIGHT }),
    open_note = plain(21, PAPER, { x = 94, y = 35, step_y = 25, width = 456 }),
    open_count = plain(22, ROLL, { x = 94, y = 35, step_y = 25, width = 456 }),
    open_lone_count = label(38, { x = 94, y = 34, width = 456, colour = ROLL }),
    open_reason = plain(17, PAPER, { x = 94, y = 35, width = 456 }),
    open_courses = { x = 94, y = 42, step_x = 97, width = 480 },
    -- Inside a jacket
    no_jacket = {}, -- dyed
    no_jacket_drum = {},
    jacket = { width = 168, height = 168, colour = INK },
    jacket_frame = plate("jacket_frame", 180, 180, {}),
    jacket_favourite = { picture = "favourite_mark", x = -76, y = 74 },
    -- Inside one of `open_courses`
    card = plate("card", 92, 104, {}),
    card_icon = square("course_easy", 44, { x = -19, y = -24 }),
    card_crown = { x = 23, y = -25, width = 36 },
    card_name = label(15, { y = 7, width = 82 }),
    card_star = square("star", 24, { x = -16, y = 30 }),
    card_level = label(21, { x = 12, y = 29, width = 40 }),
    card_branch = square("branch_mark", 24, { x = -36, y = -44 }),

    -- The score history, a board for each seat
    history = { x = 134, y = 96, step_x = 1012 },
    -- Inside `history`. The board grows by a `history_row` for each course.
    history_board = plate("board", 252, 58, { anchor = "top" }),
    history_ribbon = plate("card", 150, 34, { x = -43, y = 27, colour = "#dc3e26" }),
    history_title = plain(17, PAPER, { x = -43, y = 24, width = 130,
        text = words("Best scores", "ベストスコア") }),
    history_key_icon = { picture = "clock", x = 52, y = 28 },
    history_key = plain(13, MIST, { x = 64, y = 27, anchor = "left", width = 46,
        text = words("Latest", "最近") }),
    history_row = { y = 46, step_y = 60 },
    -- Inside `history_row`
    history_plate = plate("well", 226, 56, { y = 28, colour = "#2c3970" }),
    history_icon = square("course_easy", 32, { x = -92, y = 19 }),
    history_crown = { x = -54, y = 18, width = 32 },
    history_best = label(23, { x = 106, y = 18, anchor = "right", width = 138, colour = ROLL }),
    history_latest_icon = square("clock", 14, { x = -100, y = 45 }),
    history_latest = plain(13, MIST, { x = -30, y = 44, step_x = 68, anchor = "right", width = 56 }),
    history_unplayed_icon = square("course_easy", 44, { x = -85, y = 28 }),
    history_course = plain(17, PAPER, { x = -54, y = 17, anchor = "left", width = 156 }),
    history_unplayed = plain(14, MIST, { x = -54, y = 38, anchor = "left", width = 156,
        text = words("Not played yet", "まだあそんでいません") }),

    -- Under the board while its song is open, if there are plays to list
    history_more = { y = 82, step_y = 60 },
    -- Inside `history_more`
    history_more_plate = plate("card", 248, 52, { colour = LANTERN }),
    history_more_icon = square("hint_ka", 34, { x = -98, y = -2 }),
    history_more_name = plain(17, INK, { x = -74, y = -11, anchor = "left", width = 186,
        text = words("All plays and replays", "プレイ履歴・リプレイ") }),
    history_more_keys = plain(13, INK, { x = -74, y = 8, anchor = "left", width = 186,
        text = words("Both rims together, or PgDn", "両ふち同時 または PgDn") }),

    -- The board of stored plays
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
    plays_track = plate("well", 10, 318, { x = 547, y = 23, colour = INK }),
    plays_thumb = plate("well", 10, 58, { x = 547, y = -107, step_y = 260, colour = LANTERN }),
    plays_action = { x = -423, y = 228, step_x = 282 },
    -- Inside `plays_tab`
    plays_tab_card = plate("card", 154, 56, {}),
    plays_tab_frame = plate("cursor_frame", 166, 68, { colour = ROLL }),
    plays_tab_icon = square("course_easy", 40, { x = -50, y = -2 }),
    plays_tab_name = label(18, { x = -28, y = 0, anchor = "left", width = 96 }),
    plays_tab_count_plate = plate("well", 44, 22, { x = 50, y = -24, colour = NIGHT }),
    plays_tab_count = plain(14, PAPER, { x = 50, y = -25, width = 38 }),
    -- Inside `plays_row`
    plays_row_plate = plate("card", 1088, 52, { colour = "#39468a" }),
    plays_row_chosen = plate("card", 1088, 52, { colour = "#5468c8" }),
    plays_row_frame = plate("cursor_frame", 1096, 56, { colour = ROLL }),
    plays_date = plain(17, PAPER, { x = -528, y = -1, anchor = "left" }),
    plays_tag_plate = plate("well", 72, 24, { x = -315 }),
    plays_tag = plain(14, PAPER, { x = -315, y = -1, width = 62 }),
    plays_tag_best = { colour = "#dc3e26", text = words("BEST", "ベスト") },
    plays_tag_shinuchi = { colour = NIGHT, text = words("Shin-uchi", "真打") },
    plays_tag_combo = { colour = NIGHT, text = words("Combo", "コンボ配点") },
    plays_crown = { x = -250, width = 46 },
    plays_no_crown = { picture = "crown_none", x = -250, width = 46, height = 39 },
    plays_rank = { x = -198, width = 44 },
    plays_score = label(28, { x = -20, y = -2, anchor = "right", width = 150, colour = ROLL }),
    plays_figure = plain(21, PAPER, { x = 66, y = -1, step_x = 78, anchor = "right", width = 68 }),
    plays_modifier = square("modifier_blank", 28, { x = 424, step_x = 31 }),
    plays_speed = plain(11, PAPER, { x = 424, width = 24 }),
    plays_back_icon = square("icon_back", 38, { x = -508 }),
    plays_back = plain(20, PAPER, { x = -480, y = -1, anchor = "left", text = words("Back", "もどる") }),
    -- Inside `plays_action`
    plays_action_card = plate("card", 268, 58, { colour = "#f0dcb8" }),
    plays_action_chosen = plate("card", 268, 58, { colour = ROLL }),
    plays_action_frame = plate("cursor_frame", 280, 70, { colour = DON }),
    plays_action_name = plain(21, INK, { x = 22, y = -3, width = 190 }),
    plays_action_back = square("icon_back", 42, { x = -102, y = -2, text = words("Back", "もどる") }),
    plays_action_watch = square("icon_watch", 42, { x = -102, y = -2, text = words("Watch", "リプレイを見る") }),
    plays_action_race = square("ghost", 42, { x = -102, y = -2, text = words("Race as a ghost", "ゴーストと対戦") }),
    plays_action_export = square("icon_export", 42, { x = -102, y = -2, text = words("Export", "書き出す") }),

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
    button = plate("card", 62, 92, { colour = PAPER }),
    button_icon = square("icon_back", 52, { y = -14 }),
    button_name = plain(13, INK, { y = 25, width = 50 }),
    button_lamp = square("star", 22, { y = -46 }),
    -- Inside one of `selector_courses`. They narrow to fit its `width`.
    column = plate("card", 102, 356, {}),
    column_gap = { width = 6 },
    column_crown = { y = -150, width = 46 },
    column_icon = square("course_easy", 64, { y = -95 }),
    column_branch = { picture = "branch_mark", x = 24, y = -72 },
    column_name = label(18, { y = -46, width = 76 }),
    column_well = plate("well", 34, 166, { y = 54, colour = SHADE }),
    column_star = square("star", 20, { y = 125, step_y = -15.8 }),
    column_star_slot = square("well", 6, { y = 125, step_y = -15.8, colour = "#fff4df50" }),
    column_level = label(26, { y = 153, width = 60 }),
    -- A seat's cursor. The frames reach `x` past its column; the rest are on its top edge.
    cursor_halo = { picture = "cursor_frame", x = 10, border = 24, colour = PAPER },
    cursor_frame = { x = 5, border = 24 },
    cursor_tag = { y = -20, width = 58, height = 47 },
    cursor_name = label(20, { y = -26 }),
    ready_stamp = { y = 230, step_y = 50 },
    ready_name = label(24, { y = 229, step_y = 50, width = 80, text = words("Ready!", "けってい") }),
    side_1 = { colour = DON, text = "1P" },
    side_2 = { colour = KA, text = "2P" },

    -- The modifier and drum sound panels, one for each side
    options = { x = 458, y = 426, step_x = 364 },
    -- Two seats have theirs at the sides, shrunk to `width`, so that neither hides the other's course.
    options_beside = { x = 134, y = 262, step_x = 1012, width = 258 },
    -- Inside `options`
    options_panel = plate("panel", 360, 404, {}),
    options_ribbon = plate("card", 240, 48, { y = -192 }),
    options_title = label(24, { y = -195, width = 210 }),
    option_row = { y = -122, step_y = 67 },
    drum_choice = square("icon_drum_taiko", 60, { x = -111, y = 132, step_x = 74 }),
    drum_rosette = { picture = "rosette", y = -66, width = 178, height = 178, colour = LANTERN },
    drum_chosen = square("icon_drum_taiko", 108, { y = -66 }),
    drum_name = label(30, { y = 50, width = 220 }),
    drum_arrow = { picture = "arrow", x = 126, y = -66 },
    -- Inside `option_row`
    option_plate = plate("well", 320, 58, { colour = "#f0dcb8" }),
    option_highlight = plate("card", 328, 62, { colour = ROLL }),
    option_icon = { x = -136, y = -1 },
    option_name = plain(19, INK, { x = -114, y = -2, anchor = "left", width = 108 }),
    option_value_plate = plate("well", 108, 34, { x = 76, y = -1, colour = NIGHT }),
    option_value_changed = { colour = "#dc3e26" },
    option_value = plain(18, PAPER, { x = 76, y = -2, width = 96 }),
    option_arrow = { picture = "arrow", x = 66, width = 20, height = 26 },

    -- Difficulty sort
    veil = { y = 62, width = 1280, height = 594, anchor = "top_left", colour = "#141a45a8" },
    sort = { x = 640, y = 372 },
    -- Inside `sort`
    sort_panel = plate("panel", 900, 500, {}),
    sort_ribbon = { picture = "heading", y = -244, width = 440, height = 68, border = 33 },
    sort_title = label(28, { y = -248, width = 340, text = words("Difficulty sort", "むずかしさでさがす") }),
    sort_course = { x = -360, y = -128, step_x = 120 },
    sort_stars = { x = -378, y = 12, step_x = 75.6 },
    sort_tally = { x = -280, y = 152, step_x = 280 },
    -- Inside those
    sort_course_card = plate("card", 110, 128, {}),
    sort_course_frame = plate("cursor_frame", 126, 144, { colour = ROLL }),
    sort_course_icon = square("course_easy", 72, { y = -18 }),
    sort_course_name = label(19, { y = 38, width = 96 }),
    sort_stars_card = plate("card", 68, 108, {}),
    sort_stars_frame = plate("cursor_frame", 84, 124, { colour = ROLL }),
    sort_stars_back = square("icon_back", 54, { y = -2 }),
    sort_stars_star = square("star", 30, { y = -33 }),
    sort_stars_level = label(28, { y = -3 }),
    sort_stars_count_plate = plate("well", 54, 24, { y = 31, colour = "#1d1420b0" }),
    sort_stars_count = plain(15, PAPER, { y = 30, width = 46 }),
    sort_idle = { colour = "#ecd2a4" },
    tally_plate = plate("card", 264, 124, { colour = "#2c3970" }),
    tally_name = plain(18, LANTERN, { x = 112, y = -38, anchor = "right", width = 150 }),
    tally_number = label(38, { x = 114, y = -2, anchor = "right", width = 150, text = "–" }),
    tally_track = plate("well", 228, 14, { x = -114, y = 36, anchor = "left", colour = INK }),
    tally_bar = plate("well", 228, 14, { x = -114, y = 36, anchor = "left", colour = ROLL }),
    tally_total = tally { picture = "songs_mark", text = words("Songs", "曲数") },
    tally_cleared = tally { picture = "crown_silver", text = words("Cleared", "クリア") },
    tally_full_combo = tally { picture = "crown_gold", text = words("Full combo", "フルコンボ") },

    -- The search box
    search = { x = 640, y = 128 },
    -- Inside `search`
    search_panel = plate("panel", 720, 80, {}),
    search_icon = square("icon_search", 56, { x = -316 }),
    search_text = plain(30, INK, { x = -276, y = -1, anchor = "left", width = 470 }),
    search_prompt = plain(24, "#9c8f80", { x = -268, y = -1, anchor = "left", width = 460,
        text = words("Type a title, artist or maker", "曲名・アーティスト・作者を入力") }),
    search_caret = { x = -274, width = 3, height = 36, colour = DON },
    search_count_plate = plate("well", 124, 38, { x = 276, colour = NIGHT }),
    search_count = plain(18, PAPER, { x = 276, y = -1, width = 108 }),

    -- Shown while there are no songs
    welcome = { x = 640, y = 162 },
    -- Inside `welcome`
    welcome_panel = plate("panel", 720, 144, {}),
    welcome_title = plain(23, INK, { y = -40, width = 660,
        text = words("No songs yet. Put TJA charts and their music in:",
            "曲がありません。TJA譜面と音源をここに入れてください") }),
    welcome_plate = plate("well", 660, 38, { colour = NIGHT }),
    welcome_folder = plain(19, ROLL, { y = -1, width = 636 }),
    welcome_drop = plain(18, INK, { y = 38, width = 660,
        text = words("Or drop any folder of songs on this window.",
            "曲のフォルダをこのウィンドウにドロップしても追加できます") }),

    -- The header. `status` takes its step when there is no timer.
    header = { anchor = "top_left", step_x = 320 },
    screen_title = label(30, { x = 18, y = HEADER_Y - 1, anchor = "left", width = 236 }),
    practice_plate = plate("well", 244, 44, { x = 12, y = HEADER_Y, anchor = "left", colour = "#3f9e4a" }),
    practice_title = label(30, { x = 134, y = HEADER_Y - 1, width = 220, text = words("Practice", "れんしゅう") }),
    path_plate = plate("well", 490, 38, { x = 268, y = HEADER_Y, anchor = "left", colour = "#10163a" }),
    path_icon = square("icon_folder", 40, { x = 288, y = HEADER_Y }),
    path = plain(18, PAPER, { x = 313, y = HEADER_Y - 1, anchor = "left", width = 432 }),
    short_path = plain(18, PAPER, { x = 313, y = HEADER_Y - 1, anchor = "left", width = 252 }),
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
    song_count_plate = plate("card", 236, 48, { colour = "#39468a" }),
    song_count_icon = { picture = "songs_mark", x = -88, y = -2, width = 40, height = 34 },
    song_count_text = label(22, { x = 18, y = -3, width = 160 }),
    scan_text = plain(14, PAPER, { x = -60, y = -10, anchor = "left", width = 110,
        text = words("Reading songs", "読み込み中") }),
    scan_count = plain(14, ROLL, { x = 104, y = -10, anchor = "right", width = 52 }),
    scan_track = plate("well", 164, 10, { x = -60, y = 8, anchor = "left", colour = INK }),
    scan_bar = plate("well", 164, 10, { x = -60, y = 8, anchor = "left", colour = ROLL }),

    notice = { x = 640, y = 602 },
    -- Inside `notice`
    notice_plate = plate("panel", 740, 84, {}),
    notice_icon = square("icon_unreadable", 60, { x = -318 }),
    notice_text = plain(28, "#b3261e", { y = -2, width = 560 }),

    -- The transition. `loading` takes its step to leave a Loading.png in view.
    curtain = { x = 640, anchor = "top_right", step_x = -640 }, -- dyed
    loading_picture = { x = 640, y = 360, width = 1280, height = 720, colour = INK },
    loading_jacket = { x = 640, y = 250, width = 270 },
    loading = { x = 640, y = 490, step_y = 140 },
    -- Inside `loading`
    loading_plate = plate("board", 920, 140, {}),
    loading_title = label(48, { step_y = -18, y = -2, width = 850, outline = 6 }),
    loading_long_title = label(34, { step_y = -16, y = -2, width = 850, height = 38 }),
    loading_subtitle = plain(22, LANTERN, { y = 34, width = 840 }),
}

-- A # stands for a number.
for name, text in pairs {
    title_browsing = words("Select a song", "曲をえらぶ"),
    title_selector = words("Select a course", "むずかしさをえらぶ"),
    title_plays = words("Score history", "プレイ履歴"),
    plays_leave = words("Back to the courses", "むずかしさ選択にもどります"),
    path_top = words("All songs", "すべての曲"),
    path_separator = "  ›  ",
    dans_one = words("# course", "#コース"),
    dans_many = words("# courses", "#コース"),
    songs_one = words("# song", "#曲"),
    songs_many = words("# songs", "#曲"),
    search_found = words("# found", "#件"),
    message_empty = words("Nothing here yet", "まだ曲がありません"),
    message_no_match = words("No song matches", "みつかりませんでした"),

    label_back = words("Back", "もどる"),
    label_favourites = words("Favourites", "お気に入り"),
    label_recent = words("Recent", "最近あそんだ曲"),
    label_new = words("New", "新しい曲"),
    label_recommended = words("Recommended", "おすすめ"),
    label_difficulty = words("Difficulty sort", "むずかしさでさがす"),
    label_search = words("Search", "曲をさがす"),
    about_back = words("Go up one step", "ひとつ前にもどります"),
    about_dan = words("Dan dojo: pass the exams to earn a grade", "段位道場:審査に合格して段位をめざそう"),
    about_favourites = words("The songs that you have given a heart", "ハートをつけた曲"),
    about_recent = words("The songs that you chose last", "最近えらんだ曲"),
    about_new = words("Added in the last two weeks", "この2週間に追加された曲"),
    about_recommended = words("Near the stars that you have been clearing", "クリアした★の数に近い曲"),
    about_difficulty = words("Find songs by course and stars", "コースと★の数で曲をしぼりこみます"),
    about_search = words("Find songs by title, artist or maker", "曲名・アーティスト・作者でさがします"),

    button_back = words("Back", "もどる"),
    button_favourite = words("Favourite", "お気に入り"),
    button_modifiers = words("Options", "オプション"),
    button_drum_sound = words("Sound", "音色"),
    panel_modifiers = words("Options", "演奏オプション"),
    panel_drum_sound = words("Drum sound", "音色"),
    value_off = words("Off", "しない"),
    value_on = words("On", "する"),
    value_random_1 = words("Some", "きまぐれ"),
    value_random_2 = words("Half", "でたらめ"),
    drum_taiko = words("Taiko", "太鼓"),
    drum_wood = words("Woodblock", "ウッドブロック"),
    drum_bell = words("Bell", "鐘"),
    drum_kit = words("Drum kit", "ドラム"),

    hint_move = words("Move", "えらぶ"),
    hint_change = words("Change", "かえる"),
    hint_open = words("Open", "ひらく"),
    hint_choose = words("Choose", "けってい"),
    hint_play = words("Play", "スタート"),
    hint_next = words("Next", "つぎへ"),
    hint_close = words("Done", "とじる"),
    hint_back = words("Go back", "もどる"),
    hint_jump = words("Twice: skip ten", "2回で10とばす"),
    hint_typing_ka = "↑ ↓",
    hint_typing_don = "Enter",

    notice_no_credit = words("Insert a coin to play", "コインを入れてください"),
    notice_unreadable = words("This cannot be read", "読み込めません"),
    notice_dan_alone = words("Dan courses are for one player", "段位道場は1人用です"),
    notice_dan_practice = words("Dan courses cannot be practised", "段位は練習モードではあそべません"),
    notice_race_alone = words("Races are for one player, in Game", "ゴースト対戦は1人用の演奏ゲームで"),
    notice_song_gone = words("That song is no longer there", "その曲はなくなりました"),
} do
    layout[name] = { text = text }
end

-- Over the columns of the board of stored plays
for index, heading in ipairs {
    { -534, "left", MIST, words("Date", "日時") },
    { -28, "right", MIST, words("Score", "スコア") },
    { 58, "right", ROLL, words("GOOD", "良") },
    { 136, "right", PAPER, words("OK", "可") },
    { 214, "right", "#8fa0ff", words("BAD", "不可") },
    { 292, "right", MIST, words("Roll", "連打") },
    { 370, "right", MIST, words("Combo", "コンボ") },
    { 402, "left", MIST, words("Options", "オプション") },
} do
    local x, anchor, colour, text = table.unpack(heading)
    layout["plays_heading_" .. index] = plain(15, colour, { x = x, y = -154, anchor = anchor, text = text })
end

for key, row in pairs {
    auto = { picture = "modifier_auto", text = words("Auto play", "オート") },
    speed = { picture = "modifier_speed", text = words("Speed", "はやさ") },
    hidden = { picture = "modifier_hidden", text = words("Hidden", "ドロン") },
    inverse = { picture = "modifier_inverse", text = words("Inverse", "あべこべ") },
    random = { picture = "modifier_random_half", text = words("Random", "ランダム") },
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

return layout
