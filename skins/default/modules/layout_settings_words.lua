-- Of settings/layout.lua: the wording of the tabs, rows and dialogues.

local inks, kit = require("inks"), require("layout_kit")
local both, text = kit.both, kit.text
local PAPER = inks.PAPER

---@type bachi.Layout
local layout = {}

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

kit.add(layout, kit.wording {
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
})

return layout
