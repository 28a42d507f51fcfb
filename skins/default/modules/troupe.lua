-- Five dancers, each a puppet whose pictures are pinned at their centres: NAME/body at the hips,
-- NAME/head at the neck and NAME/arm at the shoulder. A background also brings "shadow", and
-- "sparkle" for a GOOD. The eyes, "leg" and "sweat" are in common/, unless it has its own.

local paint = require("paint")
local sin, cos, pi = math.sin, math.cos, math.pi
local mix, ease_out, sprite, push = paint.mix, paint.ease_out, paint.sprite, paint.push

---@class Dancer
---@field name string its folder
---@field x number
---@field fur? integer tints its legs; without it there are none
---@field eye_x number from the neck; 0 gives one large eye
---@field eye_y number
---@field neck? number how far above the hips, 58 unless given; at 0 it has no body
---@field shoulder_x? number from the hips, 25 unless given
---@field shoulder_y? number -46 unless given

---The dance has one of these to a beat. Angles are in radians.
---@class Pose
---@field step number pixels sideways
---@field lean number
---@field left number 0 holds the arm straight out, and more lowers it
---@field right number
---@field kick number above 0 lifts the right leg, and below 0 the left

---@class Troupe
---@field dancers Dancer[]
---@field poses Pose[]
---@field sparkle_colour integer
local Troupe = {}
Troupe.__index = Troupe

-- Two players' wings hide both ends of the stage, so the row closes up. Scenery can do the same.
Troupe.DUET_LEFT, Troupe.DUET_SCALE = 118, 0.76

---@param dancers Dancer[] five, from the left
---@param poses Pose[]
---@param sparkle_colour? integer gold unless given
---@return Troupe
function Troupe.new(dancers, poses, sparkle_colour)
  return setmetatable({ dancers = dancers, poses = poses, sparkle_colour = sparkle_colour or 0xffe98a }, Troupe)
end

---@param dancer Dancer
---@param mood Mood
local function draw_head(dancer, mood)
  local eye = mood.bad > 0.15 and "eye_wince" or mood.gogo > 0.5 and "eye_happy" or "eye_open"
  local is_cyclops = dancer.eye_x == 0
  sprite(dancer.name .. "/head", 0, 0)
  if not is_cyclops then sprite(eye, -dancer.eye_x, dancer.eye_y, 0, 1, nil, 1, -1) end
  sprite(eye, dancer.eye_x, dancer.eye_y, 0, is_cyclops and 1.5 or 1, nil, 1, 1)
end

---@param mood Mood
local function draw_feelings(mood, colour)
  local spread = ease_out(1 - mood.good)
  for side = -1, mood.good > 0 and 1 or -2, 2 do
    sprite("sparkle", side * (58 + 22 * spread), -60 - 24 * spread, 0, mood.good, colour, 1, side)
  end
  if mood.bad > 0 then sprite("sweat", -52, -50 - 20 * mood.bad, 0, ease_out(mood.bad * 2)) end
end

---Only the head and limbs turn. The body, which is larger, slides and squashes.
---@param dancer Dancer
---@param mood Mood
---@param entrance number 0 below the screen, 1 on stage
function Troupe:draw_dancer(dancer, mood, entrance, floor_y, size)
  local from, to = self.poses[(mood.beat - 1) % #self.poses + 1], self.poses[mood.beat % #self.poses + 1]
  local snap, trip = ease_out(mood.phase * 1.6), sin(mood.bad ^ 2 * pi)
  local lean, kick = mix(from.lean, to.lean, snap), mix(from.kick, to.kick, snap)
  local x = (mood.duet and Troupe.DUET_LEFT + Troupe.DUET_SCALE * dancer.x or dancer.x) + mix(from.step, to.step, snap)
  local hop = mood.bounce * mix(6, mood.duet and 12 or 24, mood.gogo) * (1 - mood.bad) * size
  local leap = (1 - entrance) * (300 - (mood.duet and 300 or 700) * entrance) * size -- It overshoots, given room.
  local squash = 0.05 * cos(mood.phase * 2 * pi) + 0.16 * trip
  local lift = 0.1 * mood.gogo + 0.2 * ease_out(mood.cheer)
    + (0.6 * trip + 0.4 * mood.roll) * sin(mood.seconds * 30)
  local tilt = 0.3 * trip - 0.7 * lean
  local neck, shoulder_x, shoulder_y = dancer.neck or 58, dancer.shoulder_x or 25, dancer.shoulder_y or -46

  sprite("shadow", x, floor_y, 0, size * entrance * (1 - hop / 90))
  push(x, floor_y - hop + leap, 0, size * (1 + squash), size * (1 - squash))
  if dancer.fur then
    local side = kick > 0 and 1 or -1 -- The standing leg comes first, so that all that turns is together.
    sprite("leg", -14 * side, -35, 0, 1, dancer.fur, 1, -side)
    sprite("leg", 14 * side, -35, -kick, 1, dancer.fur, 1, side)
  end
  push(30 * lean, -35, neck == 0 and tilt or 0)
  sprite(dancer.name .. "/arm", -shoulder_x, shoulder_y, lift + lean - mix(from.left, to.left, snap), 1, nil, 1, -1)
  sprite(dancer.name .. "/arm", shoulder_x, shoulder_y, mix(from.right, to.right, snap) + lean - lift)
  if neck > 0 then sprite(dancer.name .. "/body", 0, 0) end
  push(30 * lean, -neck, neck > 0 and tilt or 0)
  draw_head(dancer, mood)
  bachi.pop()
  push(0, -58)
  draw_feelings(mood, self.sparkle_colour)
  for _ = 1, 3 do bachi.pop() end
end

---Draws those whom the gauge has brought on. For two players they shrink and close up, clear of the
---lower gauge and nameplate.
---@param mood Mood
---@param floor_y number where their feet are, for one player
function Troupe:draw(mood, floor_y)
  for i, dancer in ipairs(self.dancers) do
    local entrance = mood.entrances[i]
    if entrance > 0 then
      self:draw_dancer(dancer, mood, entrance, mood.duet and 710 or floor_y, mood.duet and 0.58 or 0.93)
    end
  end
end

return Troupe
