-- The drum set-up screen. Where a comment says "inside", positions are measured from that group's own.
-- A # stands for an input's name.

local inks, kit = require("inks"), require("layout_kit")
local both, text = kit.both, kit.text
local INK, PAPER, NIGHT, MIST = inks.INK, inks.PAPER, inks.NIGHT, inks.MIST
local TAN, DON, KA, ROLL = inks.TAN, inks.DON, inks.KA, inks.ROLL

local BROWN = "#7a5a38"
local STAGE_X, PAPER_X, HINT_Y, LANE = 262, 886, 691, 38

local BORDER = { board = 22, heading = 33, panel = 30, row = 16, row_chosen = 18, well = 10 }

---A picture at a size, which keeps its corners if it has a border.
---@param picture string
---@param x number
---@param y number
---@param width number
---@param height number
---@param more? table
---@return table
local function art(picture, x, y, width, height, more)
    local element = more or {}
    element.picture, element.border = picture, BORDER[picture]
    element.x, element.y, element.width, element.height = x, y, width, height
    return element
end

---@param size number
---@param colour string
---@param fields table
---@param en? string
---@param ja? string
---@return table
local function words(size, colour, fields, en, ja)
    fields.text = en and both(en, ja or en)
    return text(size, colour, fields)
end

---@type bachi.Layout
local layout = {
    wall = { y = 58, anchor = "top_left", step_x = 320 },
    -- The windows through which the wall shows, around the board and the paper.
    wall_1 = { y = 58, anchor = "top_left", width = 1280, height = 60 },
    wall_2 = { y = 556, anchor = "top_left", width = 1280, height = 104 },
    wall_3 = { y = 118, anchor = "top_left", width = 26, height = 438 },
    wall_4 = { x = 498, y = 118, anchor = "top_left", width = 20, height = 438 },
    wall_5 = { x = 1254, y = 118, anchor = "top_left", width = 26, height = 438 },
    header = { anchor = "top_left", step_x = 320 },
    footer = { y = 656, anchor = "top_left", step_x = 320 },
    screen_title = words(30, PAPER, { x = 20, y = 27, anchor = "left", outline = 4 }, "Drum set-up", "太鼓のせってい"),
    screen_remark = words(16, MIST, { x = 262, y = 29, anchor = "left" },
        "USB drums and gamepads", "USBの太鼓とゲームパッド"),
    coin_overlay = { x = 1130, y = 28 },
    network_icon = { x = 1250, y = 28 },

    stage = art("board", STAGE_X, 336, 480, 484),
    stage_plate = art("well", STAGE_X, 128, 440, 36, { colour = INK }),
    stage_name = words(20, PAPER, { x = STAGE_X, y = 127, width = 416 }, "Your hits light this drum", "たたくと、この太鼓が光ります"),
    stage_drum = { x = STAGE_X, y = 356 },
    monitor_drum = { x = STAGE_X, y = 280, width = 272 },
    -- Inside those two
    rays = { width = 420, height = 420 },
    drum = { width = 400, height = 372 },
    zone_ka = { anchor = "right" },
    zone_don = { anchor = "right" },
    stick_side = {},
    stick_ka = { picture = "stick", x = -182, y = 186, anchor = "bottom" },
    stick_don = { picture = "stick", x = -112, y = 186, anchor = "bottom" },
    -- A small drum with one zone lit
    sign_drum = art("drum", 0, 0, 120, 111.6),
    sign_ka = art("zone_ka", 0, 0, 48, 96, { anchor = "right" }),
    sign_don = art("zone_don", 0, 0, 48, 96, { anchor = "right" }),

    tag_left_ka = { x = STAGE_X - 166, y = 184 },
    tag_left_don = { x = STAGE_X - 166, y = 372 },
    tag_right_don = { x = STAGE_X + 166, y = 372 },
    tag_right_ka = { x = STAGE_X + 166, y = 184 },
    -- Inside each
    input_tag = art("well", 0, 0, 108, 28),
    input_tag_name = words(16, PAPER, { y = -1, width = 100, outline = 3 }),

    raw_plate = art("well", STAGE_X, 487, 448, 150, { colour = "#111838" }),
    raw_buttons_caption = words(14, MIST, { x = 50, y = 425, anchor = "left" }, "Buttons", "ボタン"),
    raw_axes_caption = words(14, MIST, { x = 50, y = 502, anchor = "left" }, "Axes", "軸"),
    raw_hats_caption = words(14, MIST, { x = 290, y = 502, anchor = "left" }, "Hats", "十字キー"),
    raw_lit = { colour = "#ff9a1a" },
    raw_buttons = { x = 60, y = 449, step_x = 27, step_y = 27 },
    raw_axes = { x = 50, y = 535 },
    raw_hats = { x = 310, y = 535, step_x = 49 },
    -- Inside those three. The knob's step is how far a full axis moves it.
    raw_button = art("dot", 0, 0, 28, 28, { colour = "#4a5690" }),
    raw_number = words(12, PAPER, { y = -1 }),
    raw_axis = { x = 11, step_x = 28 },
    raw_axis_track = art("well", 0, 0, 8, 44, { colour = "#2b3775" }),
    raw_axis_knob = art("well", 0, 0, 22, 9, { colour = "#7f8bc8", step_y = -18 }),
    raw_way = art("well", 0, -13, 13, 16, { colour = "#4a5690" }),

    paper = art("panel", PAPER_X, 336, 744, 484),
    ribbon = art("heading", PAPER_X, 118, 480, 68),
    ribbon_title = words(26, PAPER, { x = PAPER_X, y = 114, width = 380, outline = 4 }),

    list_pages = words(18, BROWN, { x = 1230, y = 130, anchor = "right" }),
    row = { x = PAPER_X, y = 198, step_y = 80 },
    -- Inside `row`
    row_plate = art("row", 0, 0, 692, 72),
    row_chosen = art("row_chosen", 0, 0, 698, 78),
    row_icon = { x = -304, y = -2, width = 54, height = 54 },
    row_name = words(25, INK, { x = -264, y = -3, anchor = "left", width = 580 }),
    pad_name = words(24, INK, { x = -264, y = -15, anchor = "left", width = 410 }),
    pad_kind = words(16, "#5d4328", { x = -264, y = 13, anchor = "left", width = 410 }),
    pad_drum = { x = 272, y = -2 },
    pad_call = { x = 244, y = -2 },
    -- Inside those two
    drum_tag = art("well", 0, 0, 112, 34),
    drum_tag_name = words(19, PAPER, { y = -1, width = 100, outline = 3 }),
    call_plate = art("well", 0, 0, 168, 38, { colour = "#7a4fd0" }),
    call_words = words(19, PAPER, { y = -1, width = 152, outline = 3 }, "Hit it to set up", "たたいて設定"),
    drum_1 = words(0, DON, {}, "Drum 1", "太鼓 1"),
    drum_2 = words(0, KA, {}, "Drum 2", "太鼓 2"),
    drum_none = words(0, "#8d82a8", {}, "Not in use", "未使用"),

    empty_mascot = { x = 730, y = 350, height = 176, anchor = "right" },
    plug = { x = 996, y = 268 },
    empty_title = words(40, ROLL, { x = PAPER_X, y = 396, outline = 6, width = 660 },
        "Plug in a drum!", "太鼓をつないでね！"),
    empty_note = words(19, BROWN, { x = PAPER_X, y = 446, width = 680 },
        "It will show up here at once. Gamepads work too.", "つなぐと、すぐここに出ます。ゲームパッドも使えます。"),

    prompt = words(46, "#ffffff", { x = PAPER_X, y = 196, outline = 6, width = 660 }),
    prompt_note = words(20, BROWN, { x = PAPER_X, y = 250, width = 680 }),
    step = { x = PAPER_X - 261, y = 392, step_x = 174 },
    -- Inside `step`
    step_card = art("row", 0, 0, 164, 208),
    step_current = art("row_chosen", 0, 0, 170, 216),
    step_drum = { y = -40 },
    step_name = words(21, INK, { y = 34, width = 144 }),
    step_pip = art("dot", -36, 70, 30, 30, { step_x = 36, colour = PAPER }),
    step_plate = art("well", 0, 70, 140, 32, { colour = NIGHT }),
    step_input = words(17, PAPER, { y = 69, width = 128 }),
    step_done = art("icon_done", 54, -76, 42, 42),
    patience_caption = words(16, BROWN, { x = 546, y = 534, anchor = "left", width = 170 },
        "Cancels if you wait", "待つと中止します"),
    patience_track = art("well", 720, 535, 508, 14, { anchor = "left", colour = TAN }),
    patience_bar = art("well", 720, 535, 508, 14, { anchor = "left", colour = "#1f94ad" }),

    trace_plate = art("well", PAPER_X, 220, 704, 212, { colour = NIGHT }),
    trace_lane = { x = 636, y = 143, anchor = "left", width = 590, height = LANE - 4, step_y = LANE,
        colour = "#111838" },
    trace_zone = words(16, "#ffffff", { x = 628, y = 142, anchor = "right", width = 86, step_y = LANE }),
    trace_window = { x = 636, y = 122, anchor = "top_left", width = 590, height = 156 },
    trace_empty = words(21, PAPER, { x = 931, y = 199, width = 560, outline = 4 }),
    trace_now = { x = 1220, y = 143, step_x = 500 }, -- its step is one second
    -- Inside `trace_now`
    guard_double = { anchor = "left", height = LANE - 4, step_y = LANE, colour = "#ffc61a50" },
    guard_crosstalk = { anchor = "left", height = LANE - 4, step_y = LANE, colour = "#c06bff48" },
    hit_counted = art("dot", 0, -2, 24, 24, { step_y = LANE }),
    hit_double = art("mark_retrigger", 0, 7, 20, 20, { step_y = LANE }),
    hit_crosstalk = art("mark_crosstalk", 0, 0, 22, 22, { step_y = LANE }),
    legend_counted = { x = 560, y = 302 },
    legend_double = { x = 722, y = 302 },
    legend_crosstalk = { x = 990, y = 302 },
    -- Inside each. The figures are moved right by the width of the name.
    legend_mark_counted = art("dot", 0, 0, 22, 22, { colour = DON }),
    legend_mark_double = { picture = "mark_retrigger" },
    legend_mark_crosstalk = { picture = "mark_crosstalk" },
    legend_name = words(16, PAPER, { x = 16, y = -1, anchor = "left", width = 116 }),
    legend_figures = words(17, ROLL, { x = 24, y = -1, anchor = "left" }),

    buttons = { x = PAPER_X - 178, y = 362, step_x = 356, step_y = 56 },
    -- Inside `buttons`
    button_plate = art("row", 0, 0, 346, 50),
    button_lit = art("row_chosen", 0, 0, 352, 56),
    button_name = words(21, INK, { x = -120, y = -3, anchor = "left", width = 280 }),
    button_short_name = words(21, INK, { x = -120, y = -3, anchor = "left", width = 154 }),
    button_drum = { x = 102, y = -2 },
    value_plate = art("well", 102, -2, 112, 34, { colour = NIGHT }),
    value_live = art("well", 102, -2, 112, 34, { colour = DON }),
    value = words(18, PAPER, { x = 102, y = -3 }),
    value_arrow = { picture = "arrow", x = 156, y = -2, step_x = -108 },

    question_icon = art("icon_warning", PAPER_X, 370, 60, 60),
    question = words(30, INK, { x = PAPER_X, y = 426, width = 660 }, "Forget this set-up?", "この設定を消しますか？"),
    question_note = words(18, BROWN, { x = PAPER_X, y = 468, width = 680 },
        "Its zones and filter go back to how they came, for every device of this model.",
        "同じ機種すべてで、割り当てとフィルターが最初の状態にもどります。"),

    exit_title = words(22, INK, { x = PAPER_X, y = 354, width = 680 },
        "Drum freely. To get to the menu:", "自由にたたけます。メニューに進むには："),
    exit_rest = words(22, BROWN, { x = PAPER_X - 312, y = 466, width = 70, step_x = 624 }, "Rest", "休む"),
    exit_step = { x = PAPER_X - 172, y = 468, step_x = 172 },
    -- Inside `exit_step`
    exit_card = art("row", 0, 0, 140, 166),
    exit_card_lit = art("row_chosen", 0, 0, 146, 172),
    exit_drum = { y = -20 },
    exit_name = words(20, INK, { y = 54, width = 124 }),
    exit_arrow = { picture = "arrow", x = 87, step_x = -173 },

    help = { x = 640, y = 617 },
    -- Inside `help`
    help_board = art("board", 0, 0, 1236, 62),
    help_alarm = art("well", 0, 0, 1218, 44, { colour = "#b3261e" }),
    help_icon = art("icon_help", -580, 0, 52, 52),
    help_text = words(21, PAPER, { x = -542, y = -1, anchor = "left", width = 1130 }),

    -- Their text names the keys that do the same.
    footer_ka = art("hint_ka", 360, HINT_Y, 40, 40, { text = { en = "Arrows", ja = "矢印キー" } }),
    footer_don = art("hint_don", 590, HINT_Y, 40, 40, { text = "Enter" }),
    -- Inside those two
    hint_words = words(20, PAPER, { x = 28, y = -9, anchor = "left", width = 170, outline = 3 }),
    hint_keys = words(13, MIST, { x = 31, y = 13, anchor = "left", width = 170 }),
    footer_note = words(20, PAPER, { x = 770, y = HINT_Y - 1, anchor = "right", width = 700, outline = 3 }),
    escape_cap = art("row", 820, HINT_Y, 49, 40),
    escape_key = words(15, INK, { x = 820, y = HINT_Y - 3 }, "Esc"),
    escape_words = words(20, PAPER, { x = 854, y = HINT_Y - 1, anchor = "left", outline = 3 }, "Back", "もどる"),
}

for id, icon in pairs {
    test = "test", double = "retrigger", crosstalk = "crosstalk", suggest = "suggest", player = "swap",
    set_up = "drum", forget = "forget", back = "back", keep = "back", agree = "forget",
} do
    layout["badge_" .. id] = art("icon_" .. icon, -146, -2, 36, 36)
end

for id, zone in pairs {
    left_ka = { "Left ka", "左カッ", "left rim", "左のふち", KA },
    left_don = { "Left don", "左ドン", "left of the face", "面の左", DON },
    right_don = { "Right don", "右ドン", "right of the face", "面の右", DON },
    right_ka = { "Right ka", "右カッ", "right rim", "右のふち", KA },
} do
    local en, ja, place_en, place_ja, colour = table.unpack(zone)
    layout["zone_" .. id] = words(0, colour, {}, en, ja)
    layout["prompt_" .. id] = words(0, colour == DON and "#ff7a5c" or "#5fd6ec", {},
        ("Hit the %s!"):format(place_en), place_ja .. "をたたいてね！")
    layout["note_" .. id] = words(0, BROWN, {}, "Three times in a row, at a walking pace.", "歩くくらいの速さで、3回つづけて。")
    layout["refusal_" .. id] = words(0, PAPER, {},
        ("# is already the %s. Each zone needs its own input: hit the lit one."):format(en:lower()),
        ("#は、もう%sです。光っている場所をたたいてください。"):format(ja))
end
layout.prompt_settling = words(0, ROLL, {}, "Hands off for a moment…", "少し手をはなしてね…")
layout.prompt_unplugged = words(0, ROLL, {}, "Plug it back in", "もう一度つないでね")

for name, wording in pairs {
    title_list = { "Connected devices", "つながっている機器" },
    title_set_up = { "Hit each of the four zones", "4か所を順にたたこう" },
    note_settling = { "Checking for anything that moves by itself.", "勝手に動く入力がないか調べています。" },
    note_unplugged = { "The drum was unplugged. Set-up will carry on from here.", "太鼓が外れました。つなぐと、ここから続けられます。" },

    kind_unknown = { "Not set up yet", "まだ設定されていません" },
    kind_gamepad = { "Gamepad, ready to play", "ゲームパッド・そのまま遊べます" },
    kind_known_drum = { "Drum, ready to play", "太鼓・そのまま遊べます" },
    kind_set_up = { "Set up by you", "設定ずみ" },

    verdict_counted = { "Counted", "有効" },
    verdict_double = { "Double trigger", "二重反応" },
    verdict_crosstalk = { "Crosstalk", "巻きこみ" },
    trace_waiting = { "Hit the drum!", "たたいてみよう！" },
    trace_idle = { "Start a test to see each hit here", "テストを始めると、ここに打点が出ます" },

    name_swap = { "Swap drums 1 and 2", "太鼓1と太鼓2を入れかえる" },
    name_test = { "Test the drum", "テストする" },
    name_double = { "Double trigger", "二重反応" },
    name_crosstalk = { "Crosstalk", "巻きこみ" },
    name_suggest = { "Suggested", "おすすめ" },
    name_player = { "Plays as", "使う太鼓" },
    name_set_up = { "Set up the zones", "4か所を設定する" },
    name_forget = { "Forget the set-up", "設定を消す" },
    name_back = { "Back", "もどる" },
    name_keep = { "Keep it", "やめる" },
    name_agree = { "Forget it", "消す" },

    help_empty = { "A drum that acts as a keyboard is not listed here: give it its keys in the settings.",
        "キーボードとして動く太鼓はここに出ません。せっていの「キー」で割り当てます。" },
    help_unknown = { "Bachi does not know this device yet. Hit it anywhere to set it up.",
        "まだ設定されていない機器です。どこかをたたくと設定が始まります。" },
    help_pad = { "Test this device, adjust its filter, or set it up.", "この機器のテスト、フィルターの調整、設定をします。" },
    help_swap = { "Changes which player's drum each device is, until Bachi quits.",
        "どの機器がどちらの太鼓になるかを入れかえます。終了するまで有効です。" },
    help_test = { "Watch each hit as it comes. Hits do not work the menu during a test.",
        "打点をひとつずつ確かめます。テスト中は、たたいてもメニューは動きません。" },
    help_double = { "Drops a second hit on one zone within this time. Raise it if one hit counts twice.",
        "この時間内に同じ場所で続いた反応を捨てます。1打が2回になるなら上げます。" },
    help_crosstalk = { "Drops a hit of the other colour within this time. Raise it if a don also gives a ka.",
        "この時間内に続いた別の色の反応を捨てます。ドンでカッも鳴るなら上げます。" },
    help_suggest = { "Uses the shortest times that cover the double triggers and crosstalk seen in set-up.",
        "設定中に見つかった二重反応と巻きこみを防げる、いちばん短い時間にします。" },
    help_player = { "Which player's drum this device is, until Bachi quits.", "この機器をどちらの太鼓にするかです。終了するまで有効です。" },
    help_set_up = { "Teach Bachi the four zones by hitting them.", "4か所をたたいて、割り当てを覚えさせます。" },
    help_forget = { "Puts back the zones and filter that this model came with.", "この機種の割り当てとフィルターを最初の状態にもどします。" },
    help_back = { "Go up one step.", "ひとつ前にもどります。" },
    help_keep = { "Leave the set-up as it is.", "設定をそのままにします。" },
    help_agree = { "A drum that Bachi does not know will do nothing until it is set up again.",
        "標準で対応していない太鼓は、設定し直すまで使えなくなります。" },
    help_learning = { "Nothing changes until all four zones are done.", "4か所すべてが終わるまで、設定は変わりません。" },
    help_ignored = { "# is held or keeps moving, so it is ignored until it has been still for a moment.",
        "#は動き続けているか押されたままなので、止まるまで無視します。" },
    help_testing = { "One hit should give one dot. The shaded stretches are where the filter drops others.",
        "1打で丸が1つ出れば正常です。色のついた範囲の反応はフィルターが捨てます。" },

    news_saved = { "Saved! Try it out: one hit should give one dot.", "保存しました！ためしてみましょう。1打で丸が1つ出れば正常です。" },
    news_abandoned = { "Set-up was cancelled. Nothing has changed.", "設定を中止しました。何も変わっていません。" },
    news_forgotten = { "The set-up is forgotten.", "設定を消しました。" },
    news_unplugged = { "The device was unplugged.", "機器が外れました。" },
    refusal_tied = { "# fires too. Keep hitting, more softly and well inside the lit zone.",
        "#も反応しています。光る場所を弱めにたたき続けてください。" },

    hint_move = { "Move", "いどう" },
    hint_less_more = { "Less / more", "へらす・ふやす" },
    hint_done = { "Done", "おわる" },
    hint_empty = { "Back", "もどる" },
    hint_back = { "Back", "もどる" },
    hint_pad = { "Open", "ひらく" },
    hint_unknown = { "Set up", "設定する" },
    hint_set_up = { "Start", "はじめる" },
    hint_test = { "Start", "はじめる" },
    hint_swap = { "Swap", "入れかえ" },
    hint_player = { "Swap", "入れかえ" },
    hint_double = { "Change", "かえる" },
    hint_crosstalk = { "Change", "かえる" },
    hint_suggest = { "Use", "つかう" },
    hint_forget = { "Choose", "けってい" },
    hint_keep = { "Choose", "けってい" },
    hint_agree = { "Choose", "けってい" },
    hint_learning = { "To cancel, stop hitting and wait", "やめるときは、たたかずに待ちます" },
    hint_testing = { "Menu: rest, right ka, left don, right ka, rest", "メニュー：休む → 右カッ → 左ドン → 右カッ → 休む" },
} do
    layout[name] = { text = { en = wording[1], ja = wording[2] } }
end

return layout
