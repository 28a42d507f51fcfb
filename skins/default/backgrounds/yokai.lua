-- A night parade through the bamboo below a mountain shrine. Fox-fires kindle as the gauge fills
-- and turn gold at clear, when the moon wakes. Eyes peer out in a roll, bolts of cotton fly in
-- go-go, and ghosts float up for a balloon or a full gauge.

local Mood, Troupe, paint = require("mood"), require("troupe"), require("paint")
local sin, cos, pi = math.sin, math.cos, math.pi
local mix, ease_out, sprite = paint.mix, paint.ease_out, paint.sprite

-- They creep three steps to one side, and pounce.
local TROUPE = Troupe.new({
  { name = "kappa", x = 240, fur = 0x8fd878, eye_x = 21, eye_y = -33 },
  { name = "umbrella", x = 440, eye_x = 0, eye_y = -82, neck = 0, shoulder_x = 26, shoulder_y = -58 },
  { name = "oni", x = 640, fur = 0xff6a48, eye_x = 20, eye_y = -35 },
  { name = "lantern", x = 840, fur = 0xffd470, eye_x = 19, eye_y = -68, neck = 0, shoulder_x = 44 },
  { name = "kitsune", x = 1040, fur = 0xfffaf0, eye_x = 20, eye_y = -35 },
}, {
  { step = -8, lean = 0.1, left = 0.8, right = -0.2, kick = 0.8 },
  { step = 6, lean = 0.04, left = -0.2, right = 0.8, kick = -0.5 },
  { step = 20, lean = 0.12, left = 0.8, right = -0.2, kick = 0.8 },
  { step = 20, lean = 0, left = -0.6, right = -0.6, kick = 0 },
  { step = 8, lean = -0.1, left = -0.2, right = 0.8, kick = -0.8 },
  { step = -6, lean = -0.04, left = 0.8, right = -0.2, kick = 0.5 },
  { step = -20, lean = -0.12, left = -0.2, right = 0.8, kick = -0.8 },
  { step = -20, lean = 0, left = -0.6, right = -0.6, kick = 0 },
}, 0x9cf4ff)

local FIRE_XS = { 500, 780, 300, 980, 190, 1090, 50, 1230 } -- In the order that they kindle.
local EYE_XS = { 42, 108, 200, 250, 1050, 1094, 1180, 1240 }
local GHOST_XS = { 530, 1130, 750, 150 }
local MUSHROOM_XS = { 50, 130, 340, 540, 740, 940, 1150, 1230 }
local MUSHROOM_COLOURS = { 0xffa8d0, 0x9cf4ff, 0xffe08a }

---@class Yokai: Mood
local Yokai = Mood.background()

function Yokai:scale() return self.duet and 0.65 or 1 end

function Yokai:draw_moon()
  local eye = self.bad > 0.15 and "eye_wince" or self.clear > 0.5 and "eye_open" or "eye_happy"
  sprite("moon", 400, 428)
  for side = -1, 1, 2 do -- A smile upside down is an eye asleep.
    sprite(eye, 400 + side * 19, 428, 0, eye == "eye_happy" and -0.9 or 0.9, nil, 1, side)
  end
end

---Everything beyond the path.
function Yokai:draw_forest(light)
  paint.sheet("forest", 0, 360, light)
  self:draw_moon()
  for left = 160, 744, 584 do -- The far parade shows between the nearest bamboo and the gate.
    paint.within(left, 530, 377, 70)
    paint.strip("parade", -self.scroll, 542 - 3 * self.bounce)
    bachi.pop()
  end
  for side = -1, 1, 2 do sprite("guardian", 640 + side * 300, 582, 0, 0.95, light, 1, -side) end
  for x = 106, 1174, 1068 do paint.glow("glow", x, 558, 1.3, self.clear * (0.8 + 0.2 * self.cheer), 0xffa040) end
  for i, x in ipairs(EYE_XS) do
    local open = ease_out(self.roll * 2 - i % 3 * 0.3)
    local y = 476 + i * 29 % 60
    if self.duet then x, y = 100 * i + 160, 526 + i % 2 * 10 end
    if open > 0 then sprite("eyes", x, y, 0, open, nil, 1, 1 / open) end
  end
end

---They flare at a hit, and gutter at a miss.
function Yokai:draw_foxfires()
  for i, x in ipairs(FIRE_XS) do
    local is_gold = self.clear * 8 >= i
    local size = self:scale() * ease_out(self.gauge * 9 + 3 - i) * (0.85 + 0.25 * self.cheer - 0.4 * self.bad)
    local turn = (self.beat + self.phase) * pi / 2 + i
    local y = self.top + (self.duet and 54 or 62 + i * 23 % 50) + 8 * sin(turn)
    x = x + mix(4, 22, self.gogo) * cos(turn)
    paint.glow("glow", x, y - 4, 1.05 * size, 0.8, is_gold and 0xffa040 or 0x58c8ff)
    sprite(is_gold and "foxfire_gold" or "foxfire_blue", x, y, 0, size, nil, 1, self.phase < 0.5 and 1 or -1)
  end
end

function Yokai:draw_spirits(path_y)
  for i = 1, self.gogo > 0 and 3 or 0 do
    local x = (self.seconds * 170 + i * 490) % 1470 - 95
    local y = self.top + 30 + 12 * i + 12 * sin(x / 70)
    sprite("cloth", x, y, 0, 0.9 * self:scale(), nil, self.gogo, 1 + 0.1 * self.bounce)
  end
  for i, age in ipairs(self.bursts) do
    local x, y = GHOST_XS[i] + 22 * sin(age * 7), mix(path_y, self.top + 50, ease_out(age))
    if age < 1 then sprite("ghost", x, y, 0, self:scale() * ease_out(age * 4), nil, 1 - age ^ 6, i % 2 * 2 - 1) end
  end
end

function Yokai:draw_crowd()
  for i, x in ipairs(MUSHROOM_XS) do
    local bob = mix(2, 5, self.gogo) * cos((self.beat + self.phase + i) * pi)
    local y = 698 + bob - 9 * ease_out(self.cheer) + 14 * self.bad
    sprite("mushroom", x, y, 0, 0.85, MUSHROOM_COLOURS[i % 3 + 1])
    for side = -1, 1, 2 do sprite("eye_open", x + side * 8, y + 7, 0, 0.4) end
  end
end

function Yokai:draw_back()
  local path_y = self.duet and 680 or 630
  local light = paint.mix_colours(0xb4b8e0, 0xffffff, math.max(self.clear, self.gogo))
  self:draw_band("band_green", "band_violet")
  paint.within(0, self.top, 1280, path_y - self.top)
  paint.push(0, self.duet and 50 or 0) -- For two players the forest sinks with the path.
  self:draw_forest(light)
  bachi.pop()
  bachi.pop()
  paint.sheet("path", 0, path_y, light)
  self:draw_spirits(path_y)
  self:draw_foxfires()
  TROUPE:draw(self, 676)
  if self.duet then return end
  paint.strip("grass", 0, 678)
  self:draw_crowd()
end

return Yokai
