-- Of game/layout.lua: a replay's controls, and a ghost's lane.

local inks, kit = require("inks"), require("layout_kit")
local hint, label = kit.hint, kit.label
local ROLL = inks.ROLL

local LANE_X, JUDGE_X = 332, 414 -- under those of the lane above

---@type bachi.Layout
return {
    -- A replay that is being watched
    replay_plate = { picture = "pill", x = 794, y = 97, width = 480, height = 32, border = 16 },
    replay_label = label(19, {
        x = 616, y = 95, width = 104, colour = ROLL, text = { en = "REPLAY", ja = "リプレイ" },
    }),
    replay_player = label(18, { x = 682, y = 95, anchor = "left", width = 184 }),
    replay_date = label(15, { x = 1016, y = 95, anchor = "right", width = 140, outline = 0, colour = "#aab4e0" }),
    replay_board = {
        picture = "editing_board", x = 640, y = 360, anchor = "top", width = 1320, height = 80, border = 18,
    },
    replay_timeline = { x = 48, y = 685, width = 1184, height = 28 },
    replay_bar_caption = label(14, {
        x = 84, y = 383, outline = 0, colour = "#aab4e0", text = { en = "Bar", ja = "小節" },
    }),
    replay_bar = label(26, { x = 84, y = 409, width = 120 }),
    replay_speed_caption = label(14, {
        x = 196, y = 383, outline = 0, colour = "#aab4e0", text = { en = "Speed", ja = "はやさ" },
    }),
    replay_speed = label(26, { x = 196, y = 409, colour = ROLL }),
    replay_hint_seek = hint("hint_ka", 1070, 384, { en = "Skip a bar", ja = "1小節とばす" }),
    replay_hint_pause = hint("hint_don", 1070, 415, { en = "Pause and menu", ja = "ポーズ・メニュー" }),
    replay_hint_move = hint("hint_ka", 1070, 384, { en = "Move", ja = "えらぶ" }),
    replay_hint_choose = hint("hint_don", 1070, 415, { en = "Choose", ja = "けってい" }),
    replay_button = { x = 310, y = 401, step_x = 99 },
    -- Inside `replay_button`. Those that go back are mirrored.
    replay_button_plate = { picture = "button", width = 96, height = 66, border = 24 },
    replay_button_chosen = { picture = "button_chosen", width = 96, height = 66, border = 24 },
    replay_button_name = label(14, { y = 13, width = 82 }),
    replay_quit = { y = -12, text = { en = "Quit", ja = "やめる" } },
    replay_jump_back = { picture = "replay_jump", y = -12, text = { en = "8 bars", ja = "8小節" } },
    replay_bar_back = { picture = "replay_step", y = -12, text = { en = "1 bar", ja = "1小節" } },
    replay_play = { y = -12, text = { en = "Play", ja = "再生" } },
    replay_pause = { y = -12, text = { en = "Pause", ja = "ポーズ" } },
    replay_bar_on = { picture = "replay_step", y = -12, text = { en = "1 bar", ja = "1小節" } },
    replay_jump_on = { picture = "replay_jump", y = -12, text = { en = "8 bars", ja = "8小節" } },
    replay_slower = { y = -12, text = { en = "Slower", ja = "おそく" } },
    replay_faster = { y = -12, text = { en = "Faster", ja = "はやく" } },

    -- A ghost's lane. `ghost_ahead` and the two after it colour the plate of the player's lead.
    ghost_lane = { x = LANE_X, y = 360, width = 1280 - LANE_X, height = 58, anchor = "top_left", colour = "#241a52" },
    ghost_panel = { y = 360, width = LANE_X, height = 58, anchor = "top_left", colour = "#1d1440" },
    ghost_edge = { y = 418, width = 1280, height = 3, anchor = "top_left", colour = "#b9a4ff" },
    ghost = { x = 32, y = 390, width = 50, height = 50 },
    ghost_name = label(14, { x = 64, y = 373, anchor = "left", width = 104, outline = 0, colour = "#cdbfff" }),
    ghost_score = label(24, { x = 62, y = 399, anchor = "left", width = 112, colour = "#e6f4ff" }),
    ghost_lead_plate = { picture = "mark_plate", x = 254, y = 389, width = 144, height = 40, border = 11 },
    ghost_lead = label(24, { x = 254, y = 388, width = 128 }),
    ghost_ahead = { colour = "#3f9e4a" },
    ghost_behind = { colour = "#dc3e26" },
    ghost_level = { colour = "#5a62b0" },
    ghost_circle = { picture = "judge_circle", x = JUDGE_X, y = 389, width = 54, height = 54 },
    ghost_note = { x = JUDGE_X, y = 389, width = 36, height = 36, colour = "#ffffffa0" },
    ghost_big_note = { x = JUDGE_X, y = 389, width = 52, height = 52, colour = "#ffffffa0" },
    ghost_roll = { x = JUDGE_X, y = 389, height = 24, colour = "#ffc61a70" },
    ghost_good = label(16, { x = 362, y = 388, width = 54, colour = ROLL, text = { en = "GOOD", ja = "良" } }),
    ghost_ok = label(16, { x = 362, y = 388, width = 54, text = { en = "OK", ja = "可" } }),
    ghost_bad = label(16, { x = 362, y = 388, width = 54, colour = "#8fa0ff", text = { en = "BAD", ja = "不可" } }),
    ghost_verdict = { x = 866, y = 404 },
    -- Inside `ghost_verdict`
    ghost_ribbon = { picture = "ending_ribbon_fail", width = 500, height = 88 },
    ghost_ribbon_won = { picture = "ending_ribbon_gold", width = 500, height = 88 },
    ghost_player_won = label(30, { y = -4, width = 350, text = { en = "You beat the ghost!", ja = "ゴーストに勝った!" } }),
    ghost_ghost_won = label(30, { y = -4, width = 350, text = { en = "The ghost wins", ja = "ゴーストの勝ち" } }),
    ghost_tie_won = label(30, { y = -4, width = 350, text = { en = "A dead heat!", ja = "ひきわけ!" } }),
}
