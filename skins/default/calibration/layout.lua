-- The calibration. Where a comment says "inside", positions are measured from that group's own.

local inks, kit = require("inks"), require("layout_kit")
local both, text = kit.both, kit.text
local INK, PAPER, MIST, LANTERN, KA, ROLL = inks.INK, inks.PAPER, inks.MIST, inks.LANTERN, inks.KA, inks.ROLL

local HINT_Y, TARGET_X, LANE_Y, BEAT_WIDTH, PLOT_WIDTH = 691, -300, -10, 300, 490

local sized = kit.sizer { button = 20, button_chosen = 20, slot = 13 }

---@type bachi.Layout
local layout = {
    stage = { anchor = "top_left" },
    screen_title = text(30, PAPER, { x = 20, y = 27, anchor = "left", outline = 4, width = 300,
        text = both("Calibration", "タイミング測定") }),
    coin_overlay = { x = 1130, y = 28 },
    network_icon = { x = 1250, y = 28 },
    output_plate = sized("slot", 670, 34, { x = 350, y = 28, anchor = "left", colour = INK }),
    output_caption = text(16, MIST, { x = 366, y = 27, anchor = "left", width = 110,
        text = both("Sound output", "出力デバイス") }),
    output_name = text(18, PAPER, { x = 486, y = 27, anchor = "left", width = 520 }),

    guide = { x = 172, y = 572, height = 270, anchor = "right" },
    bubble = { x = 130, y = 80, anchor = "top_left" },
    speech = text(25, INK, { x = 694, y = 133, width = 1050 }),

    board = { x = 804, y = 420 },
    -- All from here to the footer is inside `board`.
    card = { x = -208, y = -42, step_x = 416 },
    -- Inside `card`
    card_plate = sized("button", 392, 296, {}),
    card_chosen = sized("button_chosen", 398, 302, {}),
    card_rays = { picture = "rays", y = -46 },
    card_art = { picture = "art_audio", y = -52 },
    card_name = text(32, PAPER, { y = 46, width = 340, outline = 5 }),
    card_value_plate = sized("slot", 340, 44, { y = 102, colour = INK }),
    card_setting = text(19, MIST, { x = -152, y = 101, anchor = "left", width = 170 }),
    card_value = text(25, ROLL, { x = 152, y = 100, anchor = "right", width = 130 }),
    card_kept = { picture = "kept", x = 148, y = -102 },
    menu_back = { y = 156 },

    run_ribbon = { picture = "heading", y = -156, width = 460, height = 68, border = 33 },
    run_title = text(34, PAPER, { y = -161, width = 360, outline = 5 }),
    listening_stage = { y = 2 },
    listening = sized("art_audio", 304, 190, { y = -6 }),
    lane = { y = LANE_Y, width = 830, height = 166 },
    lane_window = { y = LANE_Y, width = 822, height = 150 },
    target = { x = TARGET_X, y = LANE_Y },
    -- These move by a step each beat.
    note = { picture = "note_don", x = TARGET_X, y = LANE_Y, step_x = BEAT_WIDTH },
    count_in_note = { x = TARGET_X, y = LANE_Y, step_x = BEAT_WIDTH },
    count_in_number = text(36, PAPER, { x = TARGET_X, y = LANE_Y - 2, step_x = BEAT_WIDTH, outline = 4 }),
    progress_track = sized("slot", 660, 36, { x = -415, y = 154, anchor = "left", colour = INK }),
    progress_bar = sized("slot", 650, 26, { x = -410, y = 154, anchor = "left", colour = KA }),
    taps_plate = sized("slot", 160, 48, { x = 335, y = 154, colour = INK }),
    taps_caption = text(19, MIST, { x = 268, y = 154, anchor = "left", width = 70, text = both("Taps", "打数") }),
    taps = text(34, PAPER, { x = 404, y = 152, anchor = "right", outline = 4 }),

    plot_plate = sized("chart", 620, 296, { x = -415, y = -42, anchor = "left" }),
    plot = { x = -345, y = 90, width = PLOT_WIDTH, height = 264 }, -- from its bottom left corner
    -- Inside `plot`
    plot_late = text(15, MIST, { x = -10, y = -260, anchor = "right", width = 54, text = both("Late", "おそい") }),
    plot_early = text(15, MIST, { x = -10, y = -2, anchor = "right", width = 54, text = both("Early", "はやい") }),
    plot_beat_line = { anchor = "left", width = PLOT_WIDTH, height = 2, colour = KA },
    plot_beat = text(17, KA, { x = -10, y = -1, anchor = "right", width = 54, text = both("Beat", "ビート") }),
    plot_finding_line = { anchor = "left", width = PLOT_WIDTH, height = 3, colour = ROLL },
    plot_finding = text(17, ROLL, { x = PLOT_WIDTH + 8, y = -1, anchor = "left", width = 48,
        text = both("You", "あなた") }),
    tap_used = {},
    tap_stray = {},

    finding_plate = sized("slot", 202, 296, { x = 316, y = -42, colour = "#120d24" }),
    finding_name = text(22, PAPER, { x = 316, y = -162, width = 180 }),
    finding = text(46, ROLL, { x = 316, y = -112, width = 184, outline = 6 }),
    no_finding = text(34, LANTERN, { x = 316, y = -112, width = 184, outline = 5, text = both("No result", "測定できず") }),
    figure = text(19, PAPER, { x = 252, y = -40, step_y = 38, anchor = "left", width = 156 }),
    legend_used = { picture = "tap_used", x = 234, y = -1 },
    legend_stray = { picture = "tap_stray", x = 234, y = 37 },
    answer = { x = -282, y = 156, step_x = 282 },
    -- Inside `answer` and `menu_back`
    answer_plate = sized("button", 266, 66, {}),
    answer_chosen = sized("button_chosen", 272, 72, {}),
    answer_text = text(27, PAPER, { y = -4, width = 230, outline = 4 }),

    -- The footer. # stands for the drum's keys.
    footer_ka = sized("hint_ka", 40, 40, { x = 340, y = HINT_Y, text = both("#    Arrows", "#    矢印キー") }),
    footer_don = sized("hint_don", 40, 40, { x = 590, y = HINT_Y, text = "#    Enter" }),
    -- Inside those two
    hint_words = text(20, PAPER, { x = 28, y = -9, anchor = "left", width = 190, outline = 3 }),
    hint_keys = text(13, MIST, { x = 31, y = 13, anchor = "left", width = 190 }),
    escape_cap = sized("slot", 48, 34, { x = 820, y = HINT_Y, colour = PAPER }),
    escape_key = text(15, INK, { x = 820, y = HINT_Y - 1, text = "Esc" }),
    escape_words = text(20, PAPER, { x = 854, y = HINT_Y - 1, anchor = "left", outline = 3 }),
}

-- Wording. # stands for a figure.
kit.add(layout, kit.wording {
    name_audio = both("1  Sound test", "1  音のテスト"),
    name_visual = both("2  Picture test", "2  表示のテスト"),
    setting_audio = both("Audio offset", "音のずれ"),
    setting_visual = both("Visual offset", "表示のずれ"),
    get_ready = both("Get ready…", "よーい…"),
    tap_now = both("Tap along!", "たたこう！"),
    milliseconds = "# ms",
    figure_now = both("Now #", "いまは #"),
    figure_used = both("Used: #", "有効 #"),
    figure_strays = both("Left out: #", "除外 #"),
    figure_spread = both("Spread ±# ms", "ばらつき ±# ms"),
    answer_keep = both("Keep", "保存する"),
    answer_again = both("Again", "もう一度"),
    answer_cancel = both("Cancel", "やめる"),
    answer_back = both("Back", "もどる"),
    hint_move = both("Move", "えらぶ"),
    hint_choose = both("Choose", "けってい"),
    hint_tap = both("Tap", "たたく"),
    hint_stop = both("×3  Cancel", "×3  やめる"),

    say_audio = both("Hit don on every click that you hear, and I'll find how late your sound is.",
        "聞こえたクリック音に合わせてドンをたたいてね。音の遅れをはかるよ。"),
    say_visual = both("Hit don as each note meets the ring, and I'll find how late your picture is.",
        "音符が輪に重なったらドンをたたいてね。画面の遅れをはかるよ。"),
    say_back = both("Come again when you change your speakers, your screen or your drum.",
        "スピーカーや画面、太鼓をかえたら、またはかりに来てね。"),
    say_count_in_audio = both("Listen to four high clicks, and then join in.", "高い音を4回聞いてから、たたきはじめてね。"),
    say_count_in_visual = both("Let the four numbers go by, and then join in.", "数字を4つ見送ってから、たたきはじめてね。"),
    say_tap_audio = both("Go by ear alone: you can shut your eyes. Your drum is silent for this test.",
        "耳だけがたより。目をとじてもいいよ。このテストでは太鼓の音は鳴らないよ。"),
    say_tap_visual = both("Go by eye alone: hit when the note is right in the ring. There is no sound.",
        "目だけがたより。音符が輪にぴったり重なったらドン！音は鳴らないよ。"),
    say_found = both("Got it! Keep this offset, and I'll allow for it in every song.",
        "はかれたよ！保存すると、どの曲でもこのずれを補正するよ。"),
    say_too_few = both("That was too few taps to tell. Try again, with a don on every beat.",
        "打数が少なくて、はかれなかったよ。毎回ドンをたたいてみてね。"),
    say_scattered = both("Those taps were too scattered to tell. Try again, with one steady don a beat.",
        "ばらつきが大きくて、はかれなかったよ。1拍に1回、落ちついてたたいてね。"),
    say_kept = both("Both offsets are saved. Let's drum!", "両方とも保存したよ。さあ、たたこう！"),
    say_muted = both("You wouldn't hear my clicks. Turn up the master and drum volumes in the settings.",
        "このままではクリック音が聞こえないよ。せっていで全体と太鼓の音量を上げてね。"),
    say_device = both("The sound output changed, so I stopped. Nothing was saved.",
        "出力デバイスが変わったので中止したよ。何も保存していないよ。"),
})

return layout
