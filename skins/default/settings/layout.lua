-- The settings. Where a comment says "inside", positions are measured from that group's own.

local INK, NIGHT, PAPER, LANTERN, ROLL = "#1d1420", "#1b2550", "#fff4df", "#ffb547", "#ffc61a"
local DON, KA, MIST, TAN = "#f2482b", "#39b8cf", "#aab4e0", "#e2c596"
local PAGE_X, HINT_Y, ROW_WIDTH, TRACK = 790, 691, 590, 152

local borders = { board = 22, frame = 24, heading = 33, panel = 30, row = 16, row_chosen = 18 }

---A picture at a size. One that has a border keeps its corners.
---@param picture string
---@param width number
---@param height number
---@param fields table
---@return table
local function sized(picture, width, height, fields)
    fields.picture, fields.width, fields.height = picture, width, height
    fields.border = picture == "well" and 13 or borders[picture]
    return fields
end

---Text, with an ink outline if it is given a thickness.
---@param size number
---@param colour string
---@param fields table
---@return table
local function text(size, colour, fields)
    fields.text_size, fields.colour, fields.outline_colour = size, colour, INK
    return fields
end

---@param en string
---@param ja string
---@return table
local function both(en, ja)
    return { en = en, ja = ja }
end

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

---Each tab's colour, name, help, and the note under its picture.
local tabs = {
    back = { "#c9824a", both("Back", "もどる"), both("Leave the settings.", "せっていを終わります。") },
    keys = { "#ff5a3c", both("Keys", "キー"),
        both("Choose the keys that strike each drum, or set up a USB drum.", "太鼓をたたくキーや、USBの太鼓を設定します。") },
    timing = { "#3cc8e2", both("Timing", "タイミング"),
        both("Make up for delay in your speakers and your screen.", "スピーカーや画面の遅れを補正します。"),
        both("Set the audio offset first, by ear, and then the visual one, by eye.",
            "まず耳で音のずれを、\n次に音符の見え方を\n合わせましょう。") },
    sound = { "#ffa92e", both("Sound", "サウンド"),
        both("Volumes, the output device and its delay.", "音量、出力デバイス、音の遅れを調整します。"),
        both("Wired speakers answer a hit much sooner than wireless ones.",
            "有線のスピーカーや\nヘッドホンなら、無線より\n音がはやく届きます。") },
    display = { "#5596ff", both("Display", "画面"),
        both("The window, the frame rate and the skin.", "ウィンドウ、フレームレート、スキンをえらびます。"),
        both("Hits are timed apart from the picture, so the frame rate never changes a score.",
            "判定は描画とは別なので、\nフレームレートで\nスコアは変わりません。") },
    songs = { "#84ca48", both("Songs", "曲フォルダ"),
        both("The folders where Bachi looks for TJA charts.", "TJA譜面をさがすフォルダを管理します。"),
        both("Drop a folder on this window to add it.", "フォルダをドロップしても\n追加できます。") },
    plugins = { "#a67bf7", both("Plugins", "プラグイン"),
        both("Turn the plugins that you have installed on and off.", "インストールしたプラグインのオン・オフを切りかえます。"),
        both("A plugin is a program. It can do all that you can on this computer, so keep only those you trust.",
            "プラグインはあなたと同じ\n権限で動くプログラムです。\n信頼できるものだけを\n使ってください。") },
    profiles = { "#ff84ab", both("Profiles", "プロフィール"),
        both("Names, titles, and who plays on each drum.", "名前、称号、それぞれの太鼓で遊ぶ人を決めます。") },
    game = { "#2cc4a6", both("Game", "ゲーム"),
        both("Language, scoring and arcade mode.", "言語、スコア方式、アーケードモードをえらびます。"),
        both("In arcade mode, Insert is the coin key.", "アーケードモードでは、\nInsertキーで\nコインが入ります。") },
}
for name, tab in pairs(tabs) do
    layout["tab_" .. name] = { colour = tab[1], text = tab[2] }
    layout["about_" .. name] = { text = tab[3] }
    if tab[4] then
        layout["art_" .. name] = {}
        layout["note_" .. name] = text(16, PAPER, { y = name == "songs" and 89 or 109, width = 220, text = tab[4] })
    end
end

---Each row's name, unless the game gives it, and its help.
local rows = {
    back = { both("Back", "もどる"), both("Go up one step.", "ひとつ前にもどります。") },
    drums = { both("USB drums", "USBの太鼓"),
        both("Set up and test USB drums and gamepads.", "USBの太鼓やゲームパッドを設定・テストします。") },
    reset_keys = { both("Reset the keys", "キーを元にもどす"),
        both("Give both drums the keys that they came with.", "両方の太鼓のキーを最初の状態にもどします。") },
    calibration = { both("Find the offsets by tapping", "たたいてずれをはかる"),
        both("Two short tests, by ear and by eye, set both offsets for you.", "耳と目の2つの短いテストで、両方のずれを合わせます。") },
    ["timing.audio_offset"] = { both("Audio offset", "音のずれ"),
        both("Moves the judging of your hits against the music. Page Up and Page Down move it by ten.",
            "曲に対する判定の位置を動かします。Page Up・Page Downで10ずつ動きます。") },
    ["timing.visual_offset"] = { both("Visual offset", "表示のずれ"),
        both("Moves where notes are drawn, and leaves the judging alone.",
            "音符の表示位置だけを動かします。判定は変わりません。") },
    ["timing.marks"] = { both("Early and late marks", "早い・遅いの表示"),
        both("Says which way you were off, after a hit that was not GOOD.",
            "良でなかったとき、早いか遅いかを表示します。") },
    ["timing.meter"] = { both("Error meter", "ずれメーター"),
        both("Shows your last hits against the judgement windows, with their mean.",
            "直前の打のずれと平均を、判定の幅とともに表示します。") },
    ["audio.master_volume"] = { both("Master volume", "全体の音量"),
        both("How loud everything is.", "すべての音の大きさです。") },
    ["audio.music_volume"] = { both("Music", "曲"), both("Songs and menu music.", "曲とメニューの音楽の大きさです。") },
    ["audio.drum_volume"] = { both("Drums", "太鼓"), both("The sound of your hits.", "太鼓をたたく音の大きさです。") },
    ["audio.effect_volume"] = { both("Effects", "効果音"),
        both("Menu sounds, voices and fanfares.", "メニューの音、声、ファンファーレの大きさです。") },
    ["audio.device"] = { both("Output device", "出力デバイス"),
        both("Where the sound goes. While that device is missing, the default one plays.",
            "音を出す機器です。見つからないあいだは標準の機器で鳴らします。") },
    ["audio.buffer"] = { both("Buffer", "バッファ"),
        both("Smaller answers a hit sooner; go larger if the sound crackles. A change restarts Bachi.",
            "小さいほど音がはやく出ます。音が途切れるなら大きくします。変更すると再起動します。") },
    ["window.fullscreen"] = { both("Full screen", "フルスクリーン"),
        both("Fill the whole monitor. F11 does the same on any screen.", "画面いっぱいに表示します。F11キーでも切りかえられます。") },
    ["window.size"] = { both("Window size", "ウィンドウサイズ"),
        both("The size of the window when it is not full screen.", "フルスクリーンでないときの大きさです。") },
    ["window.frame_limit"] = { both("Frame limit", "フレーム上限"),
        both("Frames each second. A limit above the monitor's rate turns vertical sync off.",
            "1秒あたりの描画回数です。モニターより高くすると垂直同期が切れます。") },
    ["skin.name"] = { both("Skin", "スキン"),
        both("The game's pictures and sounds. Your own skins go in ~/.local/share/bachi/skins.",
            "ゲームの絵と音です。スキンは ~/.local/share/bachi/skins に入れます。") },
    ["comfort.background_dim"] = { both("Dim background", "背景を暗くする"),
        both("Darkens the scenery in play, so that only the lane stands out.", "演奏中の背景を暗くして、レーンを見やすくします。") },
    ["comfort.reduce_flashes"] = { both("Reduce flashes", "点滅をおさえる"),
        both("Evens out flashing on every screen, whatever the skin.", "どのスキンでも、すべての画面で光の点滅をおさえます。") },
    ["comfort.mute_drums"] = { both("Mute the drums", "太鼓の音を消す"),
        both("Your hits make no sound in play. Try it with a real drum, or with wireless headphones.",
            "演奏中に太鼓の音を鳴らしません。太鼓コントローラーや無線ヘッドホンのときに。") },
    add_folder = { both("Add a folder", "フォルダを追加"),
        both("Type the path of a folder of songs, or drop the folder on this window.",
            "曲のフォルダのパスを入力するか、ウィンドウにドロップします。") },
    main_folder = { nil,
        both("The main folder. Songs that you put here always show.", "メインのフォルダです。ここに入れた曲はいつも表示されます。") },
    ["songs.folder"] = { nil,
        both("Removing a folder only takes it off this list. Its files and your scores stay.",
            "リストから外すだけです。ファイルやスコアは消えません。") },
    plugin = { nil,
        both("A plugin is trusted code, with no sandbox. Turn it on only if you trust its maker.",
            "プラグインは制限なしで動きます。作者を信頼できるときだけオンにしてください。") },
    plugin_installed = { nil,
        both("A plugin is trusted code. To let this one replace built-in screens too, switch it off and on.",
            "プラグインは制限なしで動きます。標準の画面の置きかえも許可するには、オンにし直します。") },
    plugin_failed = { nil,
        both("This plugin is switched on, but could not be used. The command bachi check-plugin examines it.",
            "オンになっていますが、使えませんでした。bachi check-plugin で調べられます。") },
    drum_profile = { nil,
        both("Who plays on this drum. Scores and favourites belong to the profile.",
            "この太鼓で遊ぶ人です。スコアとお気に入りはプロフィールごとに残ります。") },
    new_profile = { both("New profile", "新しいプロフィール"),
        both("Add a player, with scores of their own.", "自分だけのスコアを持つプレイヤーを追加します。") },
    profile = { nil, both("Change this profile's name or title.", "このプロフィールの名前や称号を変えます。") },
    profile_name = { both("Name", "名前"), both("The name on the nameplate.", "ネームプレートに出る名前です。") },
    profile_title = { both("Title", "称号"),
        both("The line above the name. Leave it empty for the usual one.", "名前の上に出ることばです。空にすると標準の称号になります。") },
    ["game.language"] = { both("Language / 言語", "言語 / Language"),
        both("The language of the menus, and of song titles that have a translation.", "メニューと曲名の言語です。") },
    ["game.scoring"] = { both("Scoring", "スコア方式"),
        both("How points are counted. Each method keeps its own records.", "点数の数え方です。記録は方式ごとに残ります。") },
    ["game.scoring.shinuchi"] = { nil,
        both("Every note is worth the same, and a perfect play makes about a million.",
            "どの音符も同じ点数で、全良でおよそ100万点になります。") },
    ["game.scoring.combo"] = { nil,
        both("Notes are worth more as the combo grows, and in go-go time.", "コンボがつながるほど、またゴーゴータイム中は点数が上がります。") },
    ["game.arcade"] = { both("Arcade mode", "アーケードモード"),
        both("Menus run on a timer, and songs cost credits.", "メニューに制限時間がつき、遊ぶのにクレジットが必要になります。") },
    ["game.songs_per_credit"] = { both("Songs per credit", "1クレジットの曲数"),
        both("How many songs one credit buys in arcade mode.", "アーケードモードで、1クレジットで遊べる曲数です。") },
}
for drum = 1, 2 do
    for zone, names in pairs {
        left_ka = { "left ka", "左カッ" }, left_don = { "left don", "左ドン" },
        right_don = { "right don", "右ドン" }, right_ka = { "right ka", "右カッ" },
    } do
        local en, ja = ("Drum %d, %s"):format(drum, names[1]), ("太鼓%dの%s"):format(drum, names[2])
        rows[("keys.p%d_%s"):format(drum, zone)] = { both(en, ja),
            both(en .. ". Choose it, then press its new key.", ja .. "です。えらんでから、新しいキーを押します。") }
    end
end
for id, row in pairs(rows) do
    layout["name_" .. id] = row[1] and { text = row[1] }
    layout["help_" .. id] = { text = row[2] }
end

for name, wording in pairs {
    ["minus_timing.audio_offset"] = both("Lower it if hits on the music are judged early", "曲に合わせてたたくと\n「早い」ならマイナス"),
    ["plus_timing.audio_offset"] = both("Raise it if hits on the music are judged late", "曲に合わせてたたくと\n「遅い」ならプラス"),
    ["minus_timing.visual_offset"] = both("Lower it if notes arrive before their sound", "音符が音より先に\n届くならマイナス"),
    ["plus_timing.visual_offset"] = both("Raise it if notes arrive after their sound", "音符が音より遅れて\n届くならプラス"),

    unit_ms = " ms",
    unit_percent = "%",
    unit_songs = both("", "曲"),
    value_on = both("On", "オン"),
    value_off = both("Off", "オフ"),

    hint_move = both("Move", "いどう"),
    hint_row = both("Pick a row", "行をえらぶ"),
    hint_less_more = both("Less / more", "へらす・ふやす"),
    hint_open = both("Open", "ひらく"),
    hint_back = both("Back", "もどる"),
    hint_choose = both("Choose", "けってい"),
    hint_adjust = both("Change", "かえる"),
    hint_switch = both("Switch", "きりかえ"),
    hint_type = both("Type", "入力する"),
    hint_remove = both("Remove", "はずす"),
    hint_done = both("Done", "おわる"),

    about_capture = both("To keep the key as it is, press Esc or wait.", "変えないときは、Escキーを押すか、そのまま待ちます。"),
    about_typing = both("Type on the keyboard, then press Enter. The arrows reach the kana on the grid.",
        "キーボードで入力して、Enterで決定します。かなは矢印キーでえらべます。"),
    about_drum_typing = both("Pick a row, then a character in it. To type on the keyboard instead, press Enter.",
        "行をえらんでから文字をえらびます。キーボードで入力するにはEnterを押します。"),

    question_reset_keys = both("Reset the keys?", "キーを元にもどしますか？"),
    answer_reset_keys = both("Reset", "もどす"),
    ["question_songs.folder"] = both("Remove this folder?", "このフォルダを外しますか？"),
    ["answer_songs.folder"] = both("Remove", "はずす"),
    answer_no = both("Cancel", "やめる"),

    refusal_name = both("A name needs from 1 to 64 characters.", "名前は1〜64文字で入力してください。"),
    refusal_title = both("A title can have at most 64 characters.", "称号は64文字までです。"),
    refusal_main_folder = both("The main folder cannot be removed.", "メインのフォルダは外せません。"),
} do
    layout[name] = { text = wording }
end

return layout
