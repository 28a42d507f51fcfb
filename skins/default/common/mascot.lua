-- Pon, the tanuki who drums on his belly. He is 112 units tall and stands on the origin.
-- This poses and draws him, and leaves nothing for the garbage collector. The modules hold his solids and motions.

local model, motions, mix = require("pon_model"), require("pon_motions"), require("paint").mix

local sin, cos, pi, abs, min, max = math.sin, math.cos, math.pi, math.abs, math.min, math.max
local sqrt, exp, atan, asin = math.sqrt, math.exp, math.atan, math.asin

local GOLD, ORANGE, DON, KA = 0xffc61a, 0xff8a2b, 0xf2482b, 0x39b8cf
local REST, MOTIONS, OUTFITS = motions.REST, motions.MOTIONS, model.OUTFITS
local ARM, PAW, EARS = model.ARM, model.PAW, model.EARS
local RUBBER, SHRED, RIPPLE = model.RUBBER, model.SHRED, model.RIPPLE
local BLEND_MS, SPIN_MS, STRIKE_MS, POP_MS = 60, 105, 190, 380

-- What the game tells him -----------------------------------------------------------------------

local Pon = {}
Pon.__index = Pon

function Pon.new()
    local self = setmetatable({ mood = "idle", beat = 0, outfit = OUTFITS[1], spin = 0, fullness = 0 }, Pon)
    self.weights, self.ages, self.strikes = {}, {}, { left = { age = 1e6 }, right = { age = 1e6 } }
    for _, motion in ipairs(MOTIONS) do
        self.weights[motion.name], self.ages[motion.name] = motion.name == "idle" and 1 or 0, 1e6
    end
    return self
end

---`outfit` counts from 1, and the colours are 0xRRGGBB.
function Pon:dress(outfit, fur, cloth)
    self.outfit = OUTFITS[outfit] or OUTFITS[1]
    model.dye(fur, cloth)
end

function Pon:set_mood(mood) self.mood = mood end
function Pon:set_balloon(fullness) self.balloon = fullness end -- 0 to 1, or nil for none

function Pon:perform(act)
    if act == "spin" then self.spin = self.spin % (2 * pi) + 2 * pi else self.ages[act] = 0 end
end

---`hand` is "left" or "right", and `zone` is "don" or "ka".
function Pon:strike(hand, zone) self.strikes[hand].age, self.strikes[hand].zone = 0, zone end

function Pon:update(ms, beat)
    local passed = max(ms - (self.now or ms), 0)
    local kept = exp(-passed / BLEND_MS)
    self.now, self.beat, self.spin = ms, beat, self.spin * exp(-passed / SPIN_MS)
    self.fullness = mix(self.balloon or 0, self.fullness, kept)
    for _, strike in pairs(self.strikes) do strike.age = strike.age + passed end
    for _, motion in ipairs(MOTIONS) do
        local name = motion.name
        self.ages[name] = self.ages[name] + passed
        local is_on = self.ages[name] < (motion.ms or 0) or name == (self.balloon and "blow" or self.mood)
        self.weights[name] = mix(is_on and 1 or 0, self.weights[name], kept)
    end
end

-- Drawing ---------------------------------------------------------------------------------------

local pose, aim, turn = {}, {}, {}

---Fills `pose` with the blend of all that he is doing, and returns the motion whose face shows.
local function blend_pose(self)
    local moods, face = 0, MOTIONS[1]
    for _, motion in ipairs(MOTIONS) do
        local weight = self.weights[motion.name]
        if weight > 0.001 then
            for key, value in pairs(REST) do aim[key] = value end
            motion.move(aim, abs(sin(self.beat * pi)), cos(self.beat * pi), self.ages[motion.name])
            moods = moods + weight
            local share = motion.ms and weight or weight / moods
            for key, value in pairs(aim) do pose[key] = mix(pose[key] or value, value, share) end
            face = share > 0.5 and motion or face
        end
    end
    return face
end

---1 at the instant of a strike, easing to 0.
local function force_of(strike) return (1 + cos(min(strike.age / STRIKE_MS, 1) * pi)) / 2 end

local function joint(x, y, z, yaw, pitch, roll, across, down)
    turn.yaw, turn.pitch, turn.roll, turn.scale_x, turn.scale_y, turn.scale_z = yaw, pitch, roll, across, down, across
    bachi.joint(x, y, z, turn)
end

---Draws solids, lists and groups, and skips any that is nil or false.
local function draw(part, ...)
    if part and part.width then
        bachi.solid(part)
    elseif part then
        if part.turn then bachi.joint(part.x, part.y, part.z, part.turn) end
        draw(table.unpack(part))
        if part.turn then bachi.pop() end
    end
    if select("#", ...) > 0 then return draw(...) end
end

---An arm, stretched from the shoulder to where the pose or a strike puts the paw.
local function draw_arm(side, out, up, fore, strike, sleeve)
    local force, is_ka = force_of(strike), strike.zone == "ka"
    local x = side * (mix(out, is_ka and 29 or 11, force) - 29)
    local y, z = 13 - mix(up, is_ka and -9 or -2, force), mix(fore, is_ka and 26 or 38, force) - 15
    local reach = sqrt(x * x + y * y + z * z)
    joint(side * 29, -13, 15, 0, atan(-z, y), -asin(x / reach))
    ARM.y, ARM.height, PAW.y = reach / 2 - 2, reach + 8, reach
    draw(ARM, PAW, sleeve)
    bachi.pop()
end

---A ring in the colour of the note, which spreads from the middle of the belly or from its edge.
local function draw_ripple(strike)
    local progress, is_ka = strike.age / STRIKE_MS, strike.zone == "ka"
    if progress >= 1 then return end
    local width = is_ka and 50 + 8 * progress or 22 + 18 * progress
    RIPPLE.colour, RIPPLE.width, RIPPLE.depth = is_ka and KA or DON, width, width * 0.92
    RIPPLE.hole, RIPPLE.z = mix(is_ka and 0.75 or 0.2, 0.99, progress), is_ka and 28 or 36.5
    draw(RIPPLE)
end

local function draw_balloon(self, facing)
    local size, burst = 14 + 40 * self.fullness, self.ages.pop / POP_MS
    RUBBER.width, RUBBER.height, RUBBER.depth, RUBBER.y = size, size * 1.15, size, 4 + size * 0.575
    draw(self.balloon and model.BALLOON)
    for shred = 1, burst < 1 and 8 or 0 do
        local angle, far = shred * pi / 4, 42 * sqrt(burst)
        SHRED.x, SHRED.y, SHRED.z, SHRED.roll = 48 * facing + far * sin(angle), -far * cos(angle), 60, angle
        SHRED.width, SHRED.height, SHRED.depth = 18 * (1 - burst), 26 * (1 - burst), 4
        SHRED.colour = shred % 2 == 0 and GOLD or ORANGE
        draw(SHRED)
    end
end

---`facing` is -1 for the player's left, and 1 for the right.
function Pon:draw(height, facing)
    local face, left, right = blend_pose(self), self.strikes.left, self.strikes.right
    local thump, swing = max(force_of(left), force_of(right)), force_of(right) - force_of(left)
    local size, squash = height / 112, pose.squash + 0.04 * thump
    local blinks = face.eyes == "open" and (self.now or 0) % 3400 > 3270
    local outfit, heading = self.outfit, (pose.turn - self.spin) * facing

    joint(pose.step * facing * size, -pose.hop * size, 0, 0, 0.08, pose.lean * facing,
        size * (1 + squash * 0.6), size * (1 - squash))
    joint(0, 0, 0, heading, 0, 0)
    for side = -1, 1, 2 do
        local lift = max(pose.kick * side * facing, 0)
        joint(side * (17 + 7 * lift), -9 * lift, 6 + 8 * lift, side * 0.35, -0.7 * lift, -side * 0.4 * lift)
        draw(model.FOOT)
        bachi.pop()
    end
    joint(-facing * 20, -14, -22, 0, 0.3, facing * (pose.wag * 0.6 - 0.95))
    draw(model.TAIL)
    bachi.pop()

    joint(0, -35, 0, 0, pose.bow, 0)
    draw(model.TRUNK, outfit.body)
    draw_ripple(left.age < right.age and left or right)
    draw_arm(-1, pose.left_out, pose.left_up, pose.left_fore, left, outfit.sleeve)
    draw_arm(1, pose.right_out, pose.right_up, pose.right_fore, right, outfit.sleeve)

    -- The head is nearer to the player than it looks, so that its outline shows under the chin.
    joint(-22 * sin(heading), -44 + 4 * pose.droop, 5 + 22 * cos(heading), 0, pose.nod - 0.08,
        pose.tilt * facing + 0.06 * swing, 1.06, 1.06)
    for index, ear in ipairs(EARS) do
        local side = index * 2 - 3
        ear.x, ear.y, ear.turn.roll = side * (24 + 6 * pose.droop), 7 * pose.droop - 23, side * (0.55 + pose.droop)
    end
    draw(model.SKULL, model.EYES[blinks and "shut" or face.eyes], model.MOUTHS[face.mouth],
        outfit.head, not outfit.hides_ears and EARS)
    draw_balloon(self, facing)
    for _ = 1, 4 do bachi.pop() end
end

return Pon
