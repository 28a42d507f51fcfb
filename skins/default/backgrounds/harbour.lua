-- A herring port in Hokkaido at dawn. The sun rises with the gauge, more flags go up at clear, and
-- great waves rear in go-go. Herring leap in a roll, and sea bream for a balloon or a full gauge.

local Mood, Troupe, paint = require("mood"), require("troupe"), require("paint")
local sin, cos, pi = math.sin, math.cos, math.pi
local mix, ease_out, sprite = paint.mix, paint.ease_out, paint.sprite

-- They haul the net to one side and then the other, and throw the catch over their shoulders.
local TROUPE = Troupe.new({
  { name = "puffin", x = 240, fur = 0xff7a3c, eye_x = 21, eye_y = -37 },
  { name = "otter", x = 440, fur = 0xa9805e, eye_x = 20, eye_y = -35 },
  { name = "bear", x = 640, fur = 0xc47c3e, eye_x = 22, eye_y = -36 },
  { name = "octopus", x = 840, eye_x = 19, eye_y = -36, neck = 44, shoulder_y = -34 },
  { name = "crab", x = 1040, fur = 0xff8a3c, eye_x = 19, eye_y = -91, neck = 0, shoulder_x = 46, shoulder_y = -40 },
}, {
  { step = -18, lean = -0.16, left = 0.7, right = 0.9, kick = 0 },
  { step = 12, lean = 0.14, left = 0.2, right = -0.6, kick = -0.7 },
  { step = 18, lean = 0.16, left = 0.9, right = 0.7, kick = 0 },
  { step = -12, lean = -0.14, left = -0.6, right = 0.2, kick = 0.7 },
  { step = 0, lean = 0, left = 0.9, right = 0.9, kick = 0 },
  { step = 8, lean = 0.1, left = -0.5, right = -0.5, kick = 0.6 },
  { step = 0, lean = 0, left = 0.9, right = 0.9, kick = 0 },
  { step = -8, lean = -0.1, left = -0.5, right = -0.5, kick = -0.6 },
}, 0xe0f8ff)

local HORIZON = 510
local BREAM_XS = { 540, 1130, 740, 150 }
local SEAL_XS = { 120, 340, 540, 740, 940, 1160 }

---@class Harbour: Mood
local Harbour = Mood.background()

function Harbour:draw_boat(x, flag, extra_flag)
  local heave = sin((self.beat + self.phase) * pi / 2 + x) * mix(3, 7, self.gogo)
  local flutter = 0.94 + 0.06 * sin(self.seconds * mix(5, 12, self.gogo) + x)
  local hoist, size = ease_out(self.clear), self.duet and 0.5 or 0.84
  paint.push(x, 526 + heave, 0, size, size)
  sprite("boat", 0, 0)
  sprite(flag, -61, -125 + 14 * self.bad, 0, 1, nil, 1, flutter * (1 - 0.6 * self.bad))
  sprite(extra_flag, 31, -mix(50, 106, hoist), 0, 0.9 * hoist, nil, 1, flutter)
  bachi.pop()
end

function Harbour:draw_gulls()
  for i = 1, 7 do
    local x = (self.scroll * (2 + i % 3) + i * 410) % 1360 - 40
    local y = 384 + i * 37 % 70 + 6 * sin(self.seconds * 2 + i) - 8 * self.cheer
    sprite((self.phase < 0.5) == (i % 2 == 0) and "gull_up" or "gull_down", x, y, 0, 0.7 + i % 3 * 0.15)
  end
end

---Everything beyond the pier.
function Harbour:draw_bay(light)
  paint.sheet("bay", 0, 360, light)
  paint.within(0, 360, 1280, HORIZON - 360)
  sprite("sun", 640, HORIZON - mix(-16, self.duet and 10 or 58, self.gauge), 0, 1 + 0.04 * self.cheer)
  bachi.pop()
  self:draw_gulls()
  self:draw_boat(340, "flag_red", "flag_gold")
  self:draw_boat(950, "flag_gold", "flag_red")
  paint.strip("swell", -self.scroll, 522 + 3 * self.bounce, light)
  for side = -1, self.gogo > 0 and 1 or -2, 2 do
    local y = mix(650, 464, ease_out(self.gogo)) + 14 * (1 - self.bounce)
    local x, size = self.duet and 610 + side * 430 or 640 + side * 640, self.duet and 0.6 or 0.88
    paint.push(x, y, 0, -side * size, size)
    paint.sheet("breaker", 0, 0)
    bachi.pop()
  end
end

---A fish flies in an arc, nose first.
---@param age number 0 as it leaves the water, and 1 as it lands
---@param side integer 1 to the right, or -1 to the left
local function leap(name, x, water_y, height, age, side)
  local y = water_y - 4 * height * age * (1 - age)
  sprite(name, x + side * (age - 0.5) * 130, y, side * (age - 0.5) * 2.4, 0.82, nil, 1, side)
  if age < 0.3 then sprite("sparkle", x - side * 60, water_y - 30 - 90 * age, 0, 1 - 3 * age, nil, 1, -side) end
end

function Harbour:draw_fish(pier_y)
  local room = pier_y - self.top - 30
  for i = 1, self.roll > 0 and 10 or 0 do
    local age = (self.seconds * 1.3 + i * 0.618) % 1
    leap("herring", i * 124 - 42, pier_y + 24, room * 0.8 * self.roll, age, i % 2 * 2 - 1)
  end
  for i, age in ipairs(self.bursts) do
    if age < 1 then leap("bream", BREAM_XS[i], pier_y + 46, room + 20, age, i % 2 * 2 - 1) end
  end
end

---Seals bob up at each hit, and duck at a miss.
function Harbour:draw_surf(y)
  local eye = self.clear > 0.5 and "eye_happy" or "eye_open"
  for i, x in ipairs(SEAL_XS) do
    local seal_y = y + 20 - 10 * ease_out(self.cheer) + 22 * self.bad + 4 * cos((self.beat + self.phase + i) * pi)
    sprite("seal", x, seal_y)
    for side = -1, 1, 2 do sprite(eye, x + side * 12, seal_y - 11, 0, 0.55) end
  end
  paint.strip("surf", self.scroll * 2, y + 6 - 4 * self.bounce)
end

function Harbour:draw_back()
  local pier_y = self.duet and 676 or 630
  local light = paint.mix_colours(0xc4c4ec, 0xffffff, math.max(self.clear, self.gogo, self.gauge * 0.7))
  self:draw_band("band_blue", "band_gold")
  paint.within(0, self.top, 1280, pier_y - self.top)
  paint.push(0, self.duet and 116 or 0) -- For two players the bay sinks, to keep the horizon in sight.
  self:draw_bay(light)
  bachi.pop()
  self:draw_fish(pier_y)
  bachi.pop()
  paint.sheet("pier", 0, pier_y, light)
  for side = -1, 1, 2 do sprite("catch", 640 + side * 572, pier_y - 2, 0, 0.85, light, 1, -side) end
  TROUPE:draw(self, 676)
  if not self.duet then self:draw_surf(678) end
end

return Harbour
