-- The play screen. Positions are those of the first seat; `seat` steps to the next, whose panel,
-- gauge, counters and ending are turned over about `lane_middle`, `judge_circle` or `ending`.
-- Where a comment says "inside", positions are measured from that group's own.
-- Lyrics, practice, replays and the chart's warnings are in the modules that the last line names.

local inks, kit = require("inks"), require("layout_kit")
local hint, label = kit.hint, kit.label
local INK, PAPER, ROLL = inks.INK, inks.PAPER, inks.ROLL

local LANE_X, LANE_Y, LANE_WIDTH = 332, 184, 948
local BAND_Y, BAND_HEIGHT = 192, 130
local JUDGE_X, JUDGE_Y = 414, 257
local SYLLABLE_Y = JUDGE_Y + 83
local DRUM_X, DRUM_Y = 251, 272
local MEDAL_X = -212

---Something that covers the band that the notes run in, from its left end.
---@param fields table
---@return table
local function band(fields)
    fields.x, fields.y, fields.anchor = LANE_X, fields.y or BAND_Y, "top_left"
    fields.width, fields.height = fields.width or LANE_WIDTH, fields.height or BAND_HEIGHT
    return fields
end

---Something centred on the judge circle, or carried along the lane from there.
---@param fields table
---@return table
local function on_circle(fields)
    fields.x, fields.y = JUDGE_X + (fields.x or 0), JUDGE_Y + (fields.y or 0)
    return fields
end

---A spreading ring, at its full size.
---@param x number
---@param y number
---@param size number
---@return table
local function ring(x, y, size)
    return { picture = "shock_ring", x = x, y = y, width = size, height = size, colour = "#ffe27a" }
end

---The words on an ending's ribbon, to the right of its medal or cloud.
---@param text table
---@param colour? string
---@return table
local function verdict(text, colour)
    return label(56, { x = 64, y = 1, width = 400, colour = colour, text = text })
end

---@type bachi.Layout
local layout = {
    -- Loaded ahead, and the stand-in for a background that fails.
    usual_script = { text = "backgrounds/matsuri" },
    seat = { step_y = 176 },
    mascot = { x = 104, y = 182, step_y = 516, height = 144, anchor = "right" },
    -- Behind the second mascot and, mirrored a step away, behind his meter and nameplate
    wing = { x = -72, y = 536, step_x = 1352, anchor = "top_left" },
    -- In place of the stage, in a Dan and in a paused practice
    dojo = { y = 360, anchor = "top_left" },
    lane_middle = { y = LANE_Y + 88 },
    -- The part of the screen that a seat may draw on
    lone_room = { anchor = "top_left", width = 1280, height = 720 },
    upper_room = { anchor = "top_left", width = 1280, height = 360 },
    lower_room = { anchor = "top_left", y = 360, width = 1280, height = 360 },
    -- Elements named `_upper` and `_lower` stand in for their namesakes when there are two lanes.
    -- The nameplate is scaled from its own width to its place's.
    nameplate_place = { x = 664, y = 84, width = 210 },
    nameplate_place_lower = { x = 1160, y = 514, width = 210 },
    nameplate = { width = 280 },
    practice_plate = { picture = "pill", x = 1044, y = 116, width = 460, height = 42, border = 16 },
    practice_label = label(24, {
        x = 896, y = 115, width = 140, colour = ROLL, text = { en = "PRACTICE", ja = "れんしゅう" },
    }),
    practice_hint = hint("hint_ka", 982, 116, { en = "Both rims 3 times: pause", ja = "両ふち3回でポーズ" }),
    timeline_board = {
        picture = "editing_board", x = 640, y = 668, anchor = "top", width = 1320, height = 72, border = 18,
    },
    -- Inside a timeline, from its top left corner. The first five give only their colours.
    timeline_track = { colour = "#14112b" },
    timeline_notes = { colour = "#7f93e0" },
    timeline_gogo = { colour = "#5e2230" },
    timeline_gogo_notes = { colour = "#ff9a3a" },
    timeline_outside = { colour = "#14112ba0" },
    timeline_miss = {},
    timeline_post = { anchor = "top", width = 3, colour = "#7fd84f" },
    timeline_needle = { picture = "timeline_post", anchor = "top", width = 3, colour = PAPER },
    timeline_head = { picture = "note_don", width = 20, height = 20 },
    timeline_a_flag = { picture = "timeline_flag", x = -10, y = -4 },
    timeline_b_flag = { picture = "timeline_flag", x = 10, y = -4 },
    timeline_a = label(15, { x = -10, y = -5, outline = 0, colour = INK, text = "A" }),
    timeline_b = label(15, { x = 10, y = -5, outline = 0, colour = INK, text = "B" }),
    demo_plate = { picture = "pill", x = 640, y = 676, width = 400, height = 52, border = 16 },
    demo_label = label(30, { x = 524, y = 674, colour = ROLL, text = { en = "DEMO", ja = "デモ" } }),
    demo_hint = hint("hint_don", 604, 676, { en = "Hit the drum to play", ja = "たたいてスタート" }),
    title = label(36, { x = 1258, y = 31, anchor = "right", width = 700, outline = 6 }),
    subtitle = label(20, { x = 1256, y = 67, anchor = "right", width = 470, outline = 4 }),
    -- A chart's own picture covers this, and is multiplied by its colour.
    backdrop = { anchor = "top_left", width = 1280, height = 720 },

    -- The lane
    lane = { x = LANE_X, y = LANE_Y, anchor = "top_left" },
    judge_circle = on_circle {},
    strike_glow_don = band { picture = "glow", width = 380, colour = "#ff403480" },
    strike_glow_ka = band { picture = "glow", width = 380, colour = "#39b8cf6c" },
    -- The glow throbs on the beat, and the shine runs its step as go-go begins.
    gogo_glow = band { picture = "glow", width = 860, colour = "#f0204490" },
    gogo_shine = band { picture = "shine", width = 200, step_x = LANE_WIDTH, colour = "#ff8a2ad0" },
    gogo_edge_top = band { y = BAND_Y - 2, height = 4, colour = "#ff8a2a" },
    gogo_edge_bottom = band { y = BAND_Y + BAND_HEIGHT - 1, height = 4, colour = "#ff8a2a" },
    gogo_flame = on_circle { picture = "flame_1", width = 184, height = 276, y = -2 },
    gogo_firework_upper = { picture = "firework", x = 290, y = 60, step_x = 170, width = 170, height = 170 },
    gogo_firework_lower = { picture = "firework", x = 290, y = 404, step_x = 132, width = 110, height = 110 },
    gogo_firework = { picture = "firework", x = 130, y = 440, step_x = 204 },
    route_normal_tint = band { colour = "#ffffff00" },
    route_expert_tint = band { colour = "#1f8fb04d" },
    route_master_tint = band { colour = "#9a30c03d" },

    -- Notes. `note_reach` is how far from the judge circle a note can be seen, and
    -- `note_clip` holds those that keep to the lane's own line.
    note = on_circle {},
    note_reach = { x = -520, width = 1450 },
    note_clip = band { y = LANE_Y, height = 176 },
    bar_line = on_circle { width = 2, height = BAND_HEIGHT, colour = "#d9cfe099" },
    branch_bar_line = on_circle { width = 4, height = BAND_HEIGHT, colour = ROLL },
    roll_body = on_circle { width = 72, height = 72, border = 35 },
    big_roll_body = on_circle { width = 108, height = 108, border = 53 },
    balloon_tail = on_circle { x = 58 },
    fuse_tail = on_circle { x = 56 },
    -- Centred where two lanes meet
    joined_hands = { x = JUDGE_X, y = LANE_Y + 176 },
    joined_hands_lower = { x = JUDGE_X, y = LANE_Y },
    syllable_line = { x = JUDGE_X, y = SYLLABLE_Y, anchor = "left", height = 3, colour = PAPER },
    syllable_line_end = { x = JUDGE_X, y = SYLLABLE_Y, width = 3, height = 13, colour = PAPER },

    -- Hits. `flight` is how far a note's arc to the gauge rises.
    burst_good = on_circle {},
    burst_ok = on_circle {},
    flash_good = on_circle { picture = "flash", colour = "#ffb547" },
    flash_ok = on_circle { picture = "flash", colour = "#8fa0c0" },
    flight = { height = 136 },
    -- Smoke and stars fly as far as their step.
    blast = on_circle {},
    blast_smoke = on_circle { step_x = 92 },
    adlib_ring = on_circle {},
    adlib_star = on_circle { step_x = 78 },
    adlib_found = label(26, on_circle { colour = "#9dffc8", outline = 5, text = { en = "AD-LIB!", ja = "アドリブ!" } }),

    -- Timing feedback, which is drawn under the notes
    mark = on_circle { y = 51 },
    mark_lower = on_circle { y = -51 },
    meter = { x = 676, y = 127 },
    meter_lower = { x = 1154, y = 462 },
    song_offset = label(18, {
        x = 340, y = 20, anchor = "left", text = { en = "Song offset # ms", ja = "この曲の補正 # ms" },
    }),
    -- Inside `mark`
    mark_early_plate = { picture = "mark_plate", width = 80, height = 24, border = 11, colour = "#2f7fe0" },
    mark_late_plate = { picture = "mark_plate", width = 80, height = 24, border = 11, colour = "#f0561e" },
    mark_early = label(16, { y = -1, width = 66, outline = 2, text = { en = "EARLY", ja = "早い" } }),
    mark_late = label(16, { y = -1, width = 66, outline = 2, text = { en = "LATE", ja = "遅い" } }),
    -- Inside `meter`. The width of `meter_bad` sets the scale of the other windows.
    meter_plate = { picture = "pill", width = 244, height = 30, border = 15 },
    meter_bad = { width = 140, height = 10, colour = "#5a62b0" },
    meter_ok = { height = 10, colour = "#b9b0a8" },
    meter_good = { height = 10, colour = ROLL },
    meter_centre = { width = 2, height = 18, colour = INK },
    meter_tick = {},
    meter_mean = { picture = "pointer", y = -11 },
    meter_early = label(11, {
        x = -93, y = -1, width = 38, outline = 0, colour = "#8fc8ff", text = { en = "EARLY", ja = "早い" },
    }),
    meter_late = label(11, {
        x = 93, y = -1, width = 38, outline = 0, colour = "#ffa070", text = { en = "LATE", ja = "遅い" },
    }),

    -- The side panel
    side_panel = { y = LANE_Y, anchor = "top_left" },
    side_panel_2p = { y = LANE_Y, anchor = "top_left" },
    score = label(30, { x = 164, y = 210, anchor = "right", outline = 2 }),
    score_gain = label(22, { x = DRUM_X + 7, y = 174, step_y = -6, colour = "#ffe27a" }),
    course_icon = { x = 50, y = 281 },
    course_name = label(19, { x = 50, y = SYLLABLE_Y - 1, width = 86 }),
    course_level = label(22, { x = 90, y = 262, anchor = "left", width = 88, colour = ROLL }),
    auto_plate = { x = 130, y = 299 },
    auto_label = label(14, { x = 137, y = 298, width = 50, text = { en = "AUTO", ja = "オート" } }),
    modifier = { x = 114, y = SYLLABLE_Y, step_x = 27 },
    modifier_speed = label(11, { x = 114, y = SYLLABLE_Y, width = 24, outline = 0 }),
    drum_place = { x = DRUM_X, y = DRUM_Y },
    drum = {},
    drum_don = {},
    drum_ka = {},
    combo = label(48, { x = DRUM_X, y = DRUM_Y - 11, outline = 4 }),
    combo_golden = label(50, { x = DRUM_X, y = DRUM_Y - 11, outline = 4, colour = ROLL }),
    combo_caption = label(16, { x = DRUM_X, y = DRUM_Y + 27, text = { en = "COMBO", ja = "コンボ" } }),
    keys = { x = DRUM_X - 52, y = 335, step_x = 36 },
    keys_upper = { x = DRUM_X - 52, y = 335, step_x = 36 },
    -- Inside `keys`
    key_don = { width = 37, height = 39 },
    key_ka = { width = 37, height = 39 },
    key_name = label(20, { y = -4, width = 30 }),

    -- The bottom left corner of the soul gauge, and its emblem. Their look is in common/.
    gauge = { x = 492, y = 185 },
    soul = { x = 1232, y = 152 },
    soul_ring = ring(1232, 152, 260),
    soul_stars = { picture = "adlib_star", x = 1232, y = 120, step_x = 230, step_y = 70 },
    -- The same corner of a Tower's lives, which take their place.
    tower = { x = 492, y = 185 },
    tower_lower = { x = 492, y = 408 },

    roll_counter = { x = JUDGE_X, y = 176 },
    -- Inside `roll_counter`
    roll_fan = { y = 14, anchor = "bottom" },
    roll_count = label(54, { y = -84 }),
    roll_caption = label(18, { y = -44, text = { en = "ROLL", ja = "連打" } }),

    balloon_counter = { x = JUDGE_X, y = 222 },
    -- Inside `balloon_counter`
    balloon = { anchor = "bottom" },
    kusudama = { anchor = "bottom" },
    balloon_count = label(50, { y = -102 }),
    shared_caption = label(26, { y = -184, colour = ROLL, text = { en = "Together!", ja = "ふたりで!" } }),
    -- Confetti flies as far as its step.
    pop_burst = { x = JUDGE_X, y = 116 },
    pop_word = label(38, { x = JUDGE_X, y = 114, outline = 6, text = { en = "POP!", ja = "パーン!" } }),
    pop_ring = ring(JUDGE_X, 116, 280),
    pop_confetti = { picture = "confetti", x = JUDGE_X, y = 100, step_x = 260, step_y = 110 },

    fuse_counter = { x = JUDGE_X, y = 132 },
    -- Inside `fuse_counter`. The spark starts at the far end of the cord.
    fuse_bomb = {},
    fuse_heat = { picture = "flash", width = 130, height = 130, colour = "#d0300c" },
    fuse_count = label(50, { y = -2 }),
    fuse_cord = { x = 72, y = -44, anchor = "left", width = 160, height = 16 },
    fuse_spark = { x = 72, y = -44 },

    milestone = { x = DRUM_X + 7, y = 84, step_y = 6 },
    -- Inside `milestone`
    milestone_lantern = { picture = "lantern", width = 122, height = 140 },
    milestone_ring = ring(0, 4, 200),
    milestone_count = label(42, { y = -2 }),
    milestone_caption = label(17, { y = 31, text = { en = "COMBO", ja = "コンボ" } }),

    -- It rises by its step.
    cheer = { x = 438, y = 78, step_y = 50 },
    -- Inside `cheer`
    cheer_gogo_cloud = { picture = "cheer_cloud", colour = "#ff6a3c" },
    cheer_clear_cloud = { picture = "cheer_cloud", colour = ROLL },
    cheer_full_cloud = { picture = "cheer_cloud", colour = "#ff9db8" },
    cheer_gogo = label(34, { y = -2, width = 170, outline = 5, text = { en = "GO-GO!", ja = "ゴーゴー!" } }),
    cheer_clear = label(34, { y = -2, width = 170, outline = 5, text = { en = "CLEAR!", ja = "クリア!" } }),
    cheer_full = label(34, { y = -2, width = 170, outline = 5, text = { en = "FULL SOUL!", ja = "魂MAX!" } }),

    ending = { x = 866, y = JUDGE_Y },
    -- Inside `ending`
    ending_ribbon = { y = 6 },
    ending_ribbon_gold = { y = 6 },
    ending_ribbon_fail = { y = 6 },
    ending_fan = { picture = "fan", y = 3, anchor = "bottom", width = 160, height = 104, step_x = 296 },
    ending_rays = { x = MEDAL_X, y = 2, width = 220, height = 220 },
    ending_ring = ring(MEDAL_X, 2, 280),
    ending_medal = { x = MEDAL_X, y = 2, width = 140, height = 140 },
    ending_crown = { x = MEDAL_X, y = -1 },
    ending_cloud = { x = MEDAL_X, y = 2 },
    ending_confetti = { picture = "confetti", y = -70, step_x = 560, step_y = 250 },
    ending_fail = verdict({ en = "NOT CLEARED", ja = "クリア失敗" }, "#c9d3f5"),
    ending_clear = verdict { en = "CLEAR!", ja = "クリア!" },
    ending_full_combo = verdict { en = "FULL COMBO!", ja = "フルコンボ!" },
    ending_all_good = verdict { en = "ALL GOOD!", ja = "全良!" },
    ending_dan_failed = verdict({ en = "NOT PASSED", ja = "不合格" }, "#c9d3f5"),
    ending_dan_passed = verdict { en = "PASSED!", ja = "合格!" },
    ending_dan_gold = verdict { en = "GOLD PASS!", ja = "金合格!" },
    ending_practice = label(46, { y = 1, text = { en = "WELL PRACTISED!", ja = "おつかれさま!" } }),
    ending_edited = label(46, { y = 1, text = { en = "END OF THE CHART", ja = "譜面はここまで" } }),
    ending_hint = hint("hint_don", -70, 83, { en = "Result (Enter)", ja = "けっかへ (Enter)" }),

    -- A Dan course. Its exams are common/'s `exams_stage`.
    dan_plate = { picture = "pill", x = 944, y = 98, width = 280, height = 36, border = 16 },
    dan_name = label(22, { x = 822, y = 97, anchor = "left", width = 176, colour = ROLL }),
    dan_place = label(20, { x = 1068, y = 97, anchor = "right", width = 66 }),
    dan_waiting = label(32, {
        x = 640, y = 360, text = { en = "Looking for the course's songs…", ja = "課題曲をさがしています…" },
    }),
    dan_doorway = band { y = LANE_Y, height = 176 },
    dan_door = { x = LANE_X + LANE_WIDTH / 2, y = LANE_Y + 88, anchor = "left", step_x = LANE_WIDTH / 2 },
    dan_next = { x = LANE_X + LANE_WIDTH / 2, y = LANE_Y + 88 },
    -- Inside `dan_next`
    dan_next_place = label(24, { y = -52, colour = ROLL }),
    dan_next_title = label(46, { y = -4, width = 780 }),
    dan_next_subtitle = label(22, { y = 44, width = 780 }),

    background_dim = { anchor = "top_left", width = 1280, height = 720, colour = "#000000" },
    pause_shade = { anchor = "top_left", width = 1280, height = 720, colour = "#120c22b0" },
    pause_menu = { x = 640, y = 372 },
    -- Inside `pause_menu`
    pause_panel = { picture = "panel", width = 420, height = 372, border = 30 },
    pause_waves = { y = 181, anchor = "bottom" },
    pause_heading = { picture = "heading", y = -180 },
    pause_title = label(30, { y = -184, text = { en = "PAUSED", ja = "ポーズ" } }),
    pause_hint_move = hint("hint_ka", -150, 152, { en = "Move", ja = "えらぶ" }),
    pause_hint_choose = hint("hint_don", 30, 152, { en = "Choose", ja = "けってい" }),
    pause_choice = { y = -92, step_y = 74 },
    -- Inside `pause_choice`
    pause_button = { picture = "button", width = 300, height = 60, border = 24 },
    pause_button_chosen = { picture = "button_chosen", width = 330, height = 60, border = 24 },
    pause_cursor = { picture = "note_don", x = -152 },
    pause_resume = label(28, { y = -3, text = { en = "Resume", ja = "つづける" } }),
    pause_restart = label(28, { y = -3, text = { en = "Restart", ja = "はじめから" } }),
    pause_quit = label(28, { y = -3, text = { en = "Quit", ja = "やめる" } }),

    count_in = { x = 640, y = 452, step_y = 176 },
    -- Inside `count_in`
    count_in_disc = {},
    count_in_number = label(80, { y = -3, outline = 7 }),
}

for name, look in pairs {
    good = { colour = ROLL, text = { en = "GOOD", ja = "良" } },
    ok = { text = { en = "OK", ja = "可" } },
    bad = { colour = "#8fa0ff", text = { en = "BAD", ja = "不可" } },
} do
    look.y, look.step_y, look.outline = -52, -18, 5
    layout["judgement_" .. name] = label(32, on_circle(look))
end

for name, look in pairs {
    normal = { colour = "#d9cfe040", text = { en = "NORMAL", ja = "普通譜面" } },
    expert = { colour = "#8fe4f859", text = { en = "EXPERT", ja = "玄人譜面" } },
    master = { colour = "#f4b4ff59", text = { en = "MASTER", ja = "達人譜面" } },
} do
    look.x, look.y, look.anchor, look.step_y = 1256, JUDGE_Y, "right", 36
    look.outline = 0
    layout["route_" .. name] = label(46, look)
end

for name, text in pairs {
    don = { en = "Don", ja = "ドン" },
    ["do"] = { en = "Do", ja = "ド" },
    ko = { en = "Ko", ja = "コ" },
    katsu = { en = "Ka", ja = "カッ" },
    ka = { en = "Ka", ja = "カ" },
    big_don = { en = "DON", ja = "ドン(大)" },
    big_ka = { en = "KA", ja = "カッ(大)" },
    roll = { en = "Roll", ja = "連打" },
    balloon = { en = "Balloon", ja = "ふうせん" },
    fuse = { en = "Fuse", ja = "ばくだん" },
    kusudama = { en = "Kusudama", ja = "くす玉" },
} do
    layout["syllable_" .. name] = label(17, { x = JUDGE_X, y = SYLLABLE_Y - 1, text = text })
end

return kit.with_modules(layout, "layout_lyrics", "layout_practice", "layout_replay", "layout_editing")
