-- The moods and acts of Pon, for common/mascot.lua.

local sin, pi, min, max = math.sin, math.pi, math.min, math.max

-- Each paw is `out` from the middle of the body, `up` from it and `fore` of it. The rest is in
-- units or radians, and sideways is the way that he faces.
local REST = {
    step = 0, hop = 0, squash = 0, turn = 0.3, lean = 0, bow = 0, nod = 0, tilt = 0, kick = 0, wag = 0, droop = 0,
    left_out = 33, left_up = -2, left_fore = 24, right_out = 33, right_up = -2, right_fore = 24,
}

local function set_paws(p, out, up, fore)
    p.left_out, p.left_up, p.left_fore, p.right_out, p.right_up, p.right_fore = out, up, fore, out, up, fore
end

-- `move(p, bounce, sway, ms)` changes a resting pose. `bounce` is 0 on each beat and 1 between, `sway` is 1 and -1
-- on alternate beats, and `ms` is an act's age. Moods last, and acts end after their `ms`. Later ones cover earlier.
---@class MascotMotion
---@field name string
---@field ms? number
---@field eyes string
---@field mouth string
---@field move fun(p: table, bounce: number, sway: number, ms: number)
---@type MascotMotion[]
local MOTIONS = {
    { name = "idle", eyes = "open", mouth = "smile", move = function(p, bounce, sway)
        p.squash, p.tilt, p.wag, p.nod = 0.05 - 0.07 * bounce, 0.05 * sway, 0.2 * sway, 0.04 - 0.08 * bounce
        set_paws(p, 33 + 2 * bounce, 4 * bounce - 3, 25)
    end },
    { name = "happy", eyes = "open", mouth = "open", move = function(p, bounce, sway)
        p.hop, p.squash, p.lean, p.tilt = 4 * bounce, 0.07 - 0.1 * bounce, 0.07 * sway, 0.08 * sway
        p.wag, p.kick = 0.4 * sway, -0.3 * sway
        set_paws(p, 42, 6 + 10 * bounce, 22)
    end },
    { name = "dancing", eyes = "glad", mouth = "open", move = function(p, bounce, sway)
        p.step, p.hop, p.squash, p.turn = 6 * sway, 9 * bounce, 0.08 - 0.13 * bounce, 0.15 + 0.4 * sway
        p.lean, p.tilt, p.kick, p.wag = 0.14 * sway, 0.1 * sway, -sway, -0.5 * sway
        p.left_out, p.left_up, p.right_out, p.right_up = 51, 14 - 14 * sway, 51, 14 + 14 * sway
    end },
    { name = "cheering", eyes = "glad", mouth = "open", move = function(p, bounce, sway)
        p.hop, p.squash, p.nod, p.wag = 14 * bounce, 0.12 - 0.18 * bounce, -0.15 * bounce, 0.8 * bounce * sway
        set_paws(p, 53, 14 + 17 * bounce, 10)
    end },
    { name = "slumped", eyes = "sad", mouth = "frown", move = function(p, _, sigh)
        p.squash, p.bow, p.nod, p.tilt, p.droop, p.wag = 0.1 + 0.01 * sigh, 0.08, 0.14 + 0.03 * sigh, 0.1, 1, -0.7
        set_paws(p, 37, -11, 17)
    end },
    { name = "blow", eyes = "tight", mouth = "puff", move = function(p)
        p.turn, p.bow, p.nod = 0.7, -0.08, -0.12
        set_paws(p, 22, 14, 35)
    end },
    { name = "wave", ms = 1300, eyes = "glad", mouth = "open", move = function(p, _, _, ms)
        p.lean, p.tilt, p.turn, p.kick, p.wag = -0.08, -0.12, 0.1, 0.4, 0.3 * sin(ms / 70)
        p.right_out, p.right_up = 53 + 5 * sin(ms / 55), 27 - 7 * sin(ms / 55)
    end },
    { name = "flinch", ms = 380, eyes = "tight", mouth = "frown", move = function(p, _, _, ms)
        p.squash, p.nod, p.droop, p.tilt, p.wag = 0.13, 0.15, 0.8, 0.1 * sin(ms / 35), -0.6
        set_paws(p, 37, -9, 17)
    end },
    { name = "jump", ms = 620, eyes = "glad", mouth = "open", move = function(p, _, _, ms)
        local height = max(sin(min(ms, 620) / 540 * pi), -0.4)
        p.hop, p.squash, p.nod, p.kick = 18 * max(height, 0), -0.1 * height, -0.15, 0.6 * height
        set_paws(p, 53, 31, 10)
    end },
    { name = "pop", ms = 450, eyes = "open", mouth = "open", move = function(p, _, _, ms)
        p.hop, p.step, p.lean, p.squash = 10 * sin(min(ms / 450, 1) * pi), -5, -0.18, -0.06
        set_paws(p, 50, 24, 16)
    end },
}

return { REST = REST, MOTIONS = MOTIONS }
